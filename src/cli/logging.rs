//! The log, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use tracing_subscriber::EnvFilter;

/// Starts logging. Our own lines hold no secrets, but the libraries' may at `trace`, so secrets are removed from every
/// line.
pub fn start(filter: &str, secrets: Vec<String>) -> anyhow::Result<()> {
    let secrets: Arc<[String]> = secrets.into();
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_new(filter)?)
        .with_ansi(io::stderr().is_terminal())
        .log_internal_errors(false)
        .with_writer(move || Screened { secrets: secrets.clone(), log: io::stderr() })
        .try_init()
        .map_err(anyhow::Error::from_boxed)
}

pub fn screened(line: &str, secrets: &[String]) -> String {
    secrets.iter().fold(line.to_owned(), |line, secret| line.replace(secret, "[secret]"))
}

struct Screened<W> {
    secrets: Arc<[String]>,
    log: W,
}

impl<W: Write> Write for Screened<W> {
    /// The subscriber writes each line in one piece, so no secret is split between calls.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line = screened(&String::from_utf8_lossy(bytes), &self.secrets);
        self.log.write_all(line.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.log.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_screened_out() {
        let mut screened = Screened { secrets: ["AAF7".to_owned(), "hush".to_owned()].into(), log: Vec::new() };
        screened.write_all(b"POST /bot1%3AAAF7/getMe hush").unwrap();
        assert_eq!(screened.log, b"POST /bot1%3A[secret]/getMe [secret]");
    }
}
