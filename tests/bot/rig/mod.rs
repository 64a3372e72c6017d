//! The bot as a process in a folder of its own, and the people who talk to it.

mod chat;
mod process;
mod web;

use std::cell::{Ref, RefCell};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::TempDir;

use crate::fake::{Fake, PATIENCE, TOKEN};
pub use chat::{CHO, Chat, HAN, MATE, Person, SPECTATOR, fen_after, record};
pub use process::Process;
pub use web::{Header, Response, client};

pub const DATABASE: &str = "games.db";

/// At the end of a test it checks that the fake has no complaint and that no log holds the token.
pub struct Rig {
    /// Every run so far. The last is the current one.
    runs: RefCell<Vec<Process>>,
    pub fake: Fake,
    folder: TempDir,
    settings: Vec<(&'static str, String)>,
    limits: RefCell<String>,
}

impl Rig {
    pub fn started() -> Rig {
        let rig = Rig::with(&[]);
        rig.start();
        rig
    }

    /// A rig whose bot is not started yet. A blank value takes a usual setting away.
    pub fn with(more: &[(&'static str, &str)]) -> Rig {
        let fake = Fake::start();
        let usual = [
            ("TELOXIDE_TOKEN", TOKEN),
            ("TELOXIDE_API_URL", &fake.url),
            ("JANGGI_DATABASE", DATABASE),
            ("JANGGI_LISTEN", "127.0.0.1:0"),
            ("JANGGI_METRICS_LISTEN", "127.0.0.1:0"),
            ("JANGGI_PACING", "off"),
            ("JANGGI_ACCESS", "open"),
        ];
        let settings = usual.iter().chain(more).map(|(name, value)| (*name, value.to_string())).collect();
        Rig {
            runs: RefCell::default(),
            fake,
            folder: tempfile::tempdir().unwrap(),
            settings,
            limits: RefCell::default(),
        }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        // With SIGXFSZ ignored, a limit on file sizes makes writes fail as a full disk does.
        let script = format!(r#"trap '' XFSZ; {} exec "$@""#, self.limits.borrow());
        // JANGGI_TESTED names another build to test, for example to see that an older one fails a new test.
        let binary = std::env::var("JANGGI_TESTED").unwrap_or(env!("CARGO_BIN_EXE_janggi-bot").to_owned());
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script, "sh", &binary]).args(arguments);
        command.current_dir(self.folder.path()).env_clear().envs(self.settings.clone());
        command
    }

    /// Keeps every file of later runs under so many bytes.
    pub fn limit_file_size(&self, bytes: u64) {
        self.limits.replace(format!("ulimit -f {};", bytes / 512));
    }

    pub fn limit_open_files(&self, count: u32) {
        self.limits.replace(format!("ulimit -n {count};"));
    }

    /// Runs SQL on the bot's database, and returns the connection with any transaction still open.
    pub fn sql(&self, statements: &'static str) -> SqliteConnection {
        self.fake.runtime.block_on(async {
            let mut connection = SqliteConnectOptions::new().filename(self.path(DATABASE)).connect().await.unwrap();
            sqlx::raw_sql(statements).execute(&mut connection).await.unwrap();
            connection
        })
    }

    pub fn close(&self, connection: SqliteConnection) {
        self.fake.runtime.block_on(connection.close()).unwrap();
    }

    pub fn number(&self, query: &'static str) -> i64 {
        let mut connection = self.sql("");
        let number = self.fake.runtime.block_on(sqlx::query_scalar(query).fetch_one(&mut connection)).unwrap();
        self.close(connection);
        number
    }

    /// Starts the bot without waiting for it.
    pub fn launch(&self) {
        self.launch_with(&[]);
    }

    pub fn launch_with(&self, arguments: &[&str]) {
        self.runs.borrow_mut().push(Process::spawn(self.command(arguments)));
    }

    pub fn start(&self) {
        self.launch();
        self.bot().line("Database: ");
    }

    pub fn bot(&self) -> Ref<'_, Process> {
        Ref::map(self.runs.borrow(), |runs| runs.last().expect("the bot was started"))
    }

    pub fn kill(&self) {
        self.bot().signal(Signal::KILL);
        self.bot().exit();
    }

    pub fn kill_and_start(&self) {
        self.kill();
        self.start();
    }

    #[track_caller]
    pub fn stop(&self) {
        self.bot().signal(Signal::TERM);
        assert_eq!(self.bot().exit(), Some(0));
    }

    /// Runs a command that must fail, and returns the one line that it prints.
    #[track_caller]
    pub fn refusal(&self, command: Command) -> String {
        let process = Process::spawn(command);
        assert_eq!(process.exit(), Some(1), "{}", process.output());
        let output = process.output();
        assert!(output.lines().count() == 1 && !output.contains(TOKEN), "{output}");
        output
    }

    /// Runs a command that must succeed, and returns what it prints.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let process = Process::spawn(self.command(arguments));
        assert_eq!(process.exit(), Some(0), "{}", process.output());
        process.output()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn chat(&self, id: i64) -> Chat<'_> {
        Chat::new(&self.fake, id, None)
    }

    /// A chat in which a game has just begun.
    #[track_caller]
    pub fn playing(&self, id: i64) -> Chat<'_> {
        let chat = self.chat(id);
        chat.open();
        chat
    }

    pub fn topic(&self, id: i64, topic: i64) -> Chat<'_> {
        Chat::new(&self.fake, id, Some(topic))
    }
}

/// Waits for something that gives no sign when it happens, by asking again and again.
#[track_caller]
pub fn poll(what: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        let logs: String = self.runs.borrow().iter().map(Process::output).collect();
        let state = self.fake.state();
        if std::thread::panicking() {
            eprintln!("{logs}\ncomplaints: {:?}", state.complaints);
            state.posts.iter().for_each(|post| eprintln!("post in {}: {}", post.chat, post.message));
            return;
        }
        assert_eq!(state.complaints, [""; 0]);
        assert!(!logs.contains(TOKEN.split_once(':').unwrap().1) && !logs.contains("panicked"), "{logs}");
    }
}
