//! The `janggi-bot` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    janggi_bot::main()
}
