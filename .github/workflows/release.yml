# A tag such as v0.2.0 makes a draft release with a binary for each system and the container image.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The older Ubuntu links against an older C library, so its binaries also run on Debian 12.
          - { name: linux-x86_64, runner: ubuntu-22.04 }
          - { name: linux-arm64, runner: ubuntu-22.04-arm }
          - { name: windows-x86_64, runner: windows-2022, suffix: .exe }
          - { name: macos-arm64, runner: macos-14 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      BINARY: target/release/janggi-bot${{ matrix.suffix }}
      FOLDER: janggi-bot-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --release --locked
      - name: Check that the binary runs and has the tag's version
        run: test "$("$BINARY" --version)" = "janggi-bot ${GITHUB_REF_NAME#v}"
      - name: Pack it with the licences
        run: |
          mkdir "$FOLDER" packed
          cp -R "$BINARY" docs deploy README.md README.ko.md CHANGELOG.md config.example.toml LICENSE-* fonts/OFL.txt "$FOLDER"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: packed

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag janggi-bot .
      - run: docker run --rm janggi-bot --version
      - name: Save it as a file for `docker load`
        run: |
          mkdir packed
          docker save janggi-bot | gzip > "packed/janggi-bot-$GITHUB_REF_NAME-image-x86_64.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: image
          path: packed

  draft:
    needs: [binary, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum janggi-bot-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes "See CHANGELOG.md." janggi-bot-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
