//! The operator's settings: the environment overrides `config.toml`, which overrides the defaults.

mod sources;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use url::Url;

use sources::{Setting, Sources};

/// Checked settings. It has no `Debug`, so that the token cannot stray into a log.
#[derive(PartialEq, Eq)]
pub struct Config {
    /// Without one, the bot serves only rooms, or else the practice chat.
    pub account: Option<Account>,
    /// Where browsers reach the rooms and the touch board. It ends in a slash.
    pub public_url: Option<Url>,
    pub database: PathBuf,
    /// The address of the practice chat, or of the rooms, the touch board and the webhook.
    pub listen: SocketAddr,
    pub metrics_listen: Option<SocketAddr>,
    pub pacing: bool,
    /// For tests, a loopback address that is accepted as a push service.
    pub push_test_url: Option<Url>,
    /// Whether every chat is served, and not only those that the owner allows.
    pub is_open: bool,
    /// The only chats that are served, by the numbers that the chat service gives them. Unless it is empty, it overrides
    /// `is_open` and the owner.
    pub allowed_chats: Vec<i64>,
    /// A tracing filter.
    pub log: String,
}

/// The bot's account at the chat service.
#[derive(PartialEq, Eq)]
pub struct Account {
    pub token: String,
    pub api_url: Option<Url>,
    /// Without one, the bot polls.
    pub webhook_url: Option<Url>,
    pub webhook_secret: Option<String>,
}

const TOKEN: Setting = Setting { key: "token", variable: "TELOXIDE_TOKEN" };
const API_URL: Setting = Setting { key: "api_url", variable: "TELOXIDE_API_URL" };
const DATABASE: Setting = Setting { key: "database", variable: "JANGGI_DATABASE" };
const LISTEN: Setting = Setting { key: "listen", variable: "JANGGI_LISTEN" };
const WEBHOOK_URL: Setting = Setting { key: "webhook_url", variable: "JANGGI_WEBHOOK_URL" };
const WEBHOOK_SECRET: Setting = Setting { key: "webhook_secret", variable: "JANGGI_WEBHOOK_SECRET" };
const PUBLIC_URL: Setting = Setting { key: "public_url", variable: "JANGGI_PUBLIC_URL" };
const METRICS_LISTEN: Setting = Setting { key: "metrics_listen", variable: "JANGGI_METRICS_LISTEN" };
const ACCESS: Setting = Setting { key: "access", variable: "JANGGI_ACCESS" };
const ALLOWED_CHATS: Setting = Setting { key: "allowed_chats", variable: "JANGGI_ALLOWED_CHATS" };
const PACING: Setting = Setting { key: "pacing", variable: "JANGGI_PACING" };
const PUSH_TEST_URL: Setting = Setting { key: "push_test_url", variable: "JANGGI_PUSH_TEST_URL" };
const LOG: Setting = Setting { key: "log", variable: "RUST_LOG" };
const SETTINGS: [Setting; 13] = [
    TOKEN,
    API_URL,
    DATABASE,
    LISTEN,
    WEBHOOK_URL,
    WEBHOOK_SECRET,
    PUBLIC_URL,
    METRICS_LISTEN,
    ACCESS,
    ALLOWED_CHATS,
    PACING,
    PUSH_TEST_URL,
    LOG,
];

const DEFAULT_FILE: &str = "config.toml";
const DEFAULT_DATABASE: &str = "janggi.db";
const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);
const DEFAULT_LOG: &str = "info";

impl Config {
    /// Reads the environment and the given file, or else `config.toml` if there is one.
    pub fn load(file: Option<&Path>) -> anyhow::Result<Config> {
        let default: Option<&Path> = Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists());
        ensure!(
            file.or(default).is_some() || !Path::new("config.toml.txt").exists(),
            "the editor has added .txt to {DEFAULT_FILE}: rename config.toml.txt to {DEFAULT_FILE}"
        );
        let variables = std::env::vars_os()
            .map(|(name, value)| (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned()));
        Config::read(file.or(default), variables.collect())
    }

    fn read(file: Option<&Path>, environment: BTreeMap<String, String>) -> anyhow::Result<Config> {
        let sources: Sources = Sources::open(file, environment, &SETTINGS)?;
        let database: PathBuf = sources.get(DATABASE, values::path)?.unwrap_or_else(|| DEFAULT_DATABASE.into());
        Ok(Config {
            account: Account::read(&sources)?,
            public_url: sources.get(PUBLIC_URL, values::public_url)?,
            database: sources.folder(DATABASE).join(database),
            listen: sources.get(LISTEN, values::address)?.unwrap_or(DEFAULT_LISTEN),
            metrics_listen: sources.get(METRICS_LISTEN, values::address)?,
            pacing: sources.get(PACING, values::switch)?.unwrap_or(true),
            is_open: sources.get(ACCESS, values::is_open)?.unwrap_or(false),
            allowed_chats: sources.get(ALLOWED_CHATS, values::chats)?.unwrap_or_default(),
            push_test_url: sources.get(PUSH_TEST_URL, values::loopback_url)?,
            log: sources.get(LOG, values::filter)?.unwrap_or_else(|| DEFAULT_LOG.to_owned()),
        })
    }

    /// The texts that no log may show. Only the token's part after the colon is listed, since a URL may escape the colon.
    pub fn secrets(&self) -> Vec<String> {
        let Some(account) = &self.account else { return Vec::new() };
        let token: Option<String> = account.token.split_once(':').map(|(_, secret)| secret.to_owned());
        token.into_iter().chain(account.webhook_secret.clone()).collect()
    }
}

impl Account {
    fn read(sources: &Sources) -> anyhow::Result<Option<Account>> {
        let token: Option<String> = sources.get(TOKEN, values::token)?;
        let api_url: Option<Url> = sources.get(API_URL, values::url)?;
        let webhook_secret = sources.get(WEBHOOK_SECRET, values::webhook_secret)?;
        // Only a Bot API server of one's own delivers over plain HTTP.
        let webhook_url = sources.get(WEBHOOK_URL, if api_url.is_some() { values::url } else { values::https_url })?;
        ensure!(webhook_url.is_none() || token.is_some(), "a webhook is set but no token: set {}", TOKEN.variable);
        Ok(token.map(|token| Account { token, api_url, webhook_url, webhook_secret }))
    }
}
