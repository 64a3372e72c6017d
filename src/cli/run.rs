//! `run`: wires the store, the runtime and a door together, and serves until a signal.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::Router;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::monitor::Monitor;
use super::{logging, stop_on_signal};
use crate::config::{Account, Config};
use crate::doors::local;
use crate::doors::telegram::{self, Delivery, Telegram, Webhook};
use crate::runtime::{Door, Options, Runtime};
use crate::store::Store;
use crate::web::{self, Site};

/// The longest time from the signal to the exit, even if some work is stuck. Docker kills after ten seconds.
const LONGEST_STOP: Duration = Duration::from_secs(8);

pub async fn run(config: Config) -> anyhow::Result<()> {
    logging::start(&config.log, config.secrets())?;
    let stop = stop_on_signal().context("cannot listen for signals")?;
    let overdue = async {
        stop.cancelled().await;
        tokio::time::sleep(LONGEST_STOP).await;
        tracing::warn!("not waiting any longer; what is unfinished is taken up at the next start");
    };
    tokio::select! {
        served = serve(config, stop.clone()) => served,
        () = overdue => Ok(()),
    }
}

async fn serve(config: Config, stop: CancellationToken) -> anyhow::Result<()> {
    // The database is opened first, so that a second bot is refused before it takes a port or an update.
    let store = Store::open(&config.database).await?;
    let mut service = Service {
        store,
        monitor: Monitor::default(),
        facts: vec![format!("Database: {}", std::path::absolute(&config.database)?.display())],
        stop,
    };
    if let Some(address) = config.metrics_listen {
        let listener = listen(address, "JANGGI_METRICS_LISTEN").await?;
        service.facts.push(format!("Metrics: http://{}/metrics", listener.local_addr()?));
        tokio::spawn(service.monitor.clone().serve(listener));
    }
    let options = Options { pacing: config.pacing, access: super::owner::access(&config) };
    match config.account {
        Some(account) => service.telegram(account, options, config.listen).await,
        None => service.local(config.listen).await,
    }
}

/// What the Telegram door and the local chat both need.
struct Service {
    store: Store,
    monitor: Monitor,
    /// Printed once the bot is up, so that a failed start says only what went wrong.
    facts: Vec<String>,
    stop: CancellationToken,
}

impl Service {
    async fn telegram(mut self, account: Account, options: Options, address: SocketAddr) -> anyhow::Result<()> {
        let is_listening = account.webhook_url.is_some() || account.public_url.is_some();
        let listener = if is_listening { Some(listen(address, "JANGGI_LISTEN").await?) } else { None };
        let connecting = Telegram::connect(&account.token, account.api_url.as_ref());
        let Some(telegram) = self.stop.run_until_cancelled(connecting).await.transpose()? else {
            return Ok(());
        };
        let telegram = telegram.with_public_url(account.public_url.clone());
        let is_limited = options.pacing;
        let runtime = Runtime::start(self.store, vec![(Arc::new(telegram.clone()), options)]).await?;
        self.monitor.watch(&runtime);
        let mut board = Router::new();
        if let Some((url, listener)) = account.public_url.zip(listener.as_ref()) {
            self.facts.push(format!("Touch board: http://{} for {url}", listener.local_addr()?));
            web::allow_many_connections();
            board = web::router(&runtime, site(&telegram, url, is_limited), self.stop.clone())?;
        }
        let mut manner = "by long polling".to_owned();
        let delivery = match (account.webhook_url, listener) {
            (Some(url), Some(listener)) => {
                manner = format!("by webhook on {}", listener.local_addr()?);
                Delivery::Webhook(Webhook { url, secret: account.webhook_secret }, listener, board)
            }
            (_, Some(listener)) => {
                tokio::spawn(web::serve(listener, board));
                Delivery::Polling
            }
            (_, None) => Delivery::Polling,
        };
        self.facts.push(format!("Telegram: serving @{} {manner}", telegram.username()));
        announce(&self.facts);
        let received = telegram.receive(runtime.door(telegram::DOOR)?, delivery, &self.stop).await;
        self.stop.cancel();
        runtime.stop().await;
        received
    }

    async fn local(mut self, address: SocketAddr) -> anyhow::Result<()> {
        ensure!(
            address.ip().is_loopback(),
            "there is no token, and the local chat has no password, so it cannot listen on {address}: \
             set TELOXIDE_TOKEN, or set JANGGI_LISTEN to 127.0.0.1:{}",
            address.port()
        );
        let listener = listen(address, "JANGGI_LISTEN").await?;
        self.facts.insert(0, format!("Local chat: http://{}", listener.local_addr()?));
        self.facts.push("Open the chat in a browser. To serve Telegram instead, set TELOXIDE_TOKEN.".to_owned());
        let started = |runtime: &Runtime| {
            self.monitor.watch(runtime);
            announce(&self.facts);
        };
        local::serve(self.store, listener, started, self.stop).await
    }
}

fn site(telegram: &Telegram, address: Url, is_limited: bool) -> Site {
    let prover = telegram.clone();
    Site {
        address,
        name: telegram.username().to_owned(),
        framed_by: Some(telegram::WEB_CLIENT),
        links: telegram.links(telegram::DOOR.chat(0)),
        prover: Box::new(move |header| prover.prove(header)),
        is_limited,
    }
}

async fn listen(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address} (set {setting} to another)"))
}

/// Prints the facts. An error is ignored, since the bot works even if nobody reads its output.
fn announce(facts: &[String]) {
    writeln!(io::stdout(), "{}", facts.join("\n")).ok();
}
