name: CI

on:
  push:
    branches: [main]
  pull_request:
  # A new advisory can appear while nothing here changes.
  schedule:
    - cron: "0 20 * * 0"

permissions:
  contents: read

jobs:
  checks:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    # As root on Debian, the script installs the browser and the fonts that it needs.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  audit:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked cargo-audit
      - run: cargo audit
