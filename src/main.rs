//! The `janggi-bot` command.

use std::process::ExitCode;

/// With many chats at once, the system's allocator takes a sixth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    janggi_bot::main()
}
