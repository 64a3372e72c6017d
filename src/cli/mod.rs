//! The command line.

mod database;
mod doctor;
mod lan;
mod logging;
mod monitor;
mod offline;
mod owner;
mod records;
mod rooms;
mod run;
mod uci;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tokio::runtime::Builder;
use tokio_util::sync::CancellationToken;

use crate::config::Config;
use crate::shares::spare_cores;

/// Runs the `janggi-bot` command with the process's arguments.
pub fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of the output has closed it, as `head` does.
        Err(error) if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            writeln!(io::stderr(), "janggi-bot: {error:#}").ok();
            ExitCode::FAILURE
        }
    }
}

/// Hosts, referees and teaches Janggi (Korean chess) in Telegram groups.
#[derive(Parser)]
#[command(name = "janggi-bot", version)]
struct Cli {
    /// The settings for run, owner, doctor, backup and reports [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve Telegram and the rooms, or with no token and no address a practice chat in the browser (the default)
    Run {
        /// Also serve rooms and boards to the phones on the home network, and print a QR code for them
        #[arg(long)]
        lan: bool,
    },
    /// Print a one-time link that makes whoever opens it the bot's owner, also while the bot runs
    Owner,
    /// Check the token, the address, the owner, the database and the disk, also while the bot runs
    Doctor(doctor::Args),
    /// Play moves and show the position
    Show(offline::ShowArgs),
    /// Count move sequences, to check and time the move generator
    Perft(offline::PerftArgs),
    /// Draw a house-rules card
    Card(offline::CardArgs),
    /// Replay every game of a .gib file
    Records(records::Args),
    /// Run the engine over UCI
    Uci,
    /// Write a consistent copy of the database, also while the bot runs
    Backup {
        /// The copy to create
        file: PathBuf,
    },
    /// List the problems that players have reported
    Reports,
    /// The maintainers' tools
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(crate::lab::Command),
}

impl Cli {
    fn run(self) -> anyhow::Result<()> {
        let config = || Config::load(self.config.as_deref());
        match self.command.unwrap_or(Command::Run { lan: false }) {
            Command::Run { lan } => block_on(run::run(config()?, lan)),
            Command::Owner => block_on(owner::run(config()?)),
            Command::Doctor(args) => block_on(doctor::run(config()?, args)),
            Command::Show(args) => offline::show(args),
            Command::Perft(args) => offline::perft(args),
            Command::Card(args) => offline::card(args),
            Command::Records(args) => records::run(args),
            Command::Uci => uci::run(),
            Command::Backup { file } => block_on(database::backup(&config()?.database, &file)),
            Command::Reports => block_on(database::reports(&config()?.database)),
            #[cfg(feature = "lab")]
            Command::Lab(command) => crate::lab::run(command),
        }
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // The database and the drawing have threads of their own. On a small machine, more would only wake each other.
    let mut builder = if spare_cores() > 1 { Builder::new_multi_thread() } else { Builder::new_current_thread() };
    let runtime = builder.enable_all().build()?;
    let done: anyhow::Result<()> = runtime.block_on(work);
    // Dropping the runtime would wait for a drawing or a name lookup that nobody wants any more.
    runtime.shutdown_background();
    done
}

/// Returns a token that Ctrl-C or SIGTERM cancels. A second signal is ignored, since stopping has a time limit anyway.
fn stop_on_signal() -> io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            tracing::info!("stopping");
            stop.cancel();
        });
    }
    Ok(stop)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_do_not_clash() {
        super::Cli::command().debug_assert();
    }
}
