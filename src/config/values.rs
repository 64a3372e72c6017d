//! Readers for each kind of value. None quotes what it was given, which may be a token in the wrong place.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use tracing_subscriber::EnvFilter;
use url::Url;

pub fn token(text: &str) -> anyhow::Result<String> {
    let fits = |(id, secret): (&str, &str)| id.parse::<u64>().is_ok() && is_url_safe(secret);
    ensure!(
        text.split_once(':').is_some_and(fits),
        "this is not a bot token, which @BotFather gives as digits, a colon and letters, such as 123456:ABC-def"
    );
    Ok(text.to_owned())
}

pub fn webhook_secret(text: &str) -> anyhow::Result<String> {
    ensure!(is_url_safe(text) && text.len() <= 256, "Telegram takes up to 256 of A-Z, a-z, 0-9, _ and -");
    Ok(text.to_owned())
}

fn is_url_safe(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-')
}

pub fn url(text: &str) -> anyhow::Result<Url> {
    let url: Option<Url> = text.parse().ok().filter(|url: &Url| matches!(url.scheme(), "http" | "https"));
    url.context("expected a whole address that starts with https:// or http://")
}

pub fn https_url(text: &str) -> anyhow::Result<Url> {
    url(text).ok().filter(|url| url.scheme() == "https").context("expected a whole address that starts with https://")
}

pub fn loopback_url(text: &str) -> anyhow::Result<Url> {
    let is_loopback = |url: &Url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    url(text).ok().filter(is_loopback).context("expected an address on this machine, such as http://127.0.0.1:9000")
}

/// Plain HTTP is only for trying it on this machine.
pub fn public_url(text: &str) -> anyhow::Result<Url> {
    let mut url = loopback_url(text).or_else(|_| https_url(text))?;
    let is_plain =
        url.query().is_none() && url.fragment().is_none() && url.username().is_empty() && url.password().is_none();
    ensure!(is_plain && !url.path().contains(';'), "expected a plain address, such as https://janggi.example.org");
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

/// A bare port means that port on the loopback address.
pub fn address(text: &str) -> anyhow::Result<SocketAddr> {
    let port: &str = text.strip_prefix("localhost:").unwrap_or(text);
    let loopback: Option<SocketAddr> = port.parse().ok().map(|port: u16| (Ipv4Addr::LOCALHOST, port).into());
    loopback.or(text.parse().ok()).context("expected an address and a port, such as 127.0.0.1:8080")
}

pub fn path(text: &str) -> anyhow::Result<PathBuf> {
    match text.strip_prefix("~/") {
        Some(rest) => Ok(std::env::home_dir().context("there is no home folder for ~")?.join(rest)),
        None => Ok(text.into()),
    }
}

pub fn switch(text: &str) -> anyhow::Result<bool> {
    match text.to_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => bail!("expected on or off"),
    }
}

pub fn is_open(text: &str) -> anyhow::Result<bool> {
    match text.to_lowercase().as_str() {
        "open" => Ok(true),
        "invited" => Ok(false),
        _ => bail!("expected invited or open"),
    }
}

pub fn chats(text: &str) -> anyhow::Result<Vec<i64>> {
    let items = text.trim_matches(['[', ']']).split([',', ';', ' ']).filter(|item| !item.is_empty());
    // A leading zero means that one number was written with commas. No chat's id has more than 52 bits.
    let id = |item: &str| item.parse().ok().filter(|id: &i64| !item.starts_with('0') && id.unsigned_abs() < 1 << 53);
    let chats: Option<Vec<i64>> = items.map(id).collect();
    chats.context("expected chat ids with commas between them, such as -1001234567890, 987654321")
}

pub fn filter(text: &str) -> anyhow::Result<String> {
    EnvFilter::try_new(text).ok().context("expected a log filter, such as info or janggi_bot=debug")?;
    Ok(text.to_owned())
}
