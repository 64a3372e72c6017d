//! `run`: wires the store, the runtime and the doors together, and serves until a signal.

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
use super::rooms::Hosting;
use super::{lan, logging, stop_on_signal};
use crate::chat::DoorId;
use crate::config::{Account, Config};
use crate::doors::local;
use crate::doors::telegram::{self, Delivery, Telegram, Webhook};
use crate::runtime::{Door, Options, Runtime};
use crate::store::Store;
use crate::web::{self, Site};

/// What the bot calls itself at its address when it has no token.
pub const ROOMS_ALONE: &str = "rooms";

/// The longest time from the signal to the exit, even if some work is stuck. Docker kills after ten seconds.
const LONGEST_STOP: Duration = Duration::from_secs(8);

pub async fn run(config: Config, lan: bool) -> anyhow::Result<()> {
    logging::start(&config.log, config.secrets())?;
    let stop = stop_on_signal().context("cannot listen for signals")?;
    let overdue = async {
        stop.cancelled().await;
        tokio::time::sleep(LONGEST_STOP).await;
        tracing::warn!("not waiting any longer; what is unfinished is taken up at the next start");
    };
    tokio::select! {
        served = serve(config, lan, stop.clone()) => served,
        () = overdue => Ok(()),
    }
}

async fn serve(config: Config, lan: bool, stop: CancellationToken) -> anyhow::Result<()> {
    // The database is opened first, so that a second bot is refused before it takes a port or an update.
    let store = Store::open(&config.database).await?;
    let mut service = Service {
        store,
        monitor: Monitor::default(),
        facts: vec![format!("Database: {}", std::path::absolute(&config.database)?.display())],
        push_test_url: config.push_test_url.clone(),
        stop,
    };
    if let Some(address) = config.metrics_listen {
        let listener = listen(address, "JANGGI_METRICS_LISTEN").await?;
        service.facts.push(format!("Metrics: http://{}/metrics", listener.local_addr()?));
        tokio::spawn(service.monitor.clone().serve(listener));
    }
    // The doors in the browser are not paced, and admit whoever has their link.
    let in_browser = Options { takes_its_time: config.pacing, ..Options::default() };
    let options = Options { pacing: config.pacing, access: super::owner::access(&config), ..in_browser };
    let address = if lan { lan::listening_address(config.listen) } else { config.listen };
    let has_pages = lan || config.public_url.is_some();
    let is_listening = has_pages || config.account.as_ref().is_some_and(|account| account.webhook_url.is_some());
    let listener = if is_listening { Some(listen(address, "JANGGI_LISTEN").await?) } else { None };
    let hosting = match &listener {
        Some(listener) => Hosting::new(&service.store, config.public_url.as_ref(), lan, listener.local_addr()?)?,
        None => None,
    };
    match (config.account, listener, hosting) {
        (Some(account), listener, hosting) => {
            service.telegram(account, options, listener, hosting, config.public_url).await
        }
        (None, Some(listener), Some(hosting)) => service.rooms(listener, hosting, in_browser, config.pacing).await,
        _ => service.local(config.listen, in_browser).await,
    }
}

/// What every way of serving needs.
struct Service {
    store: Store,
    monitor: Monitor,
    /// Printed once the bot is up, so that a failed start says only what went wrong.
    facts: Vec<String>,
    push_test_url: Option<Url>,
    stop: CancellationToken,
}

impl Service {
    async fn telegram(
        mut self,
        account: Account,
        options: Options,
        listener: Option<TcpListener>,
        hosting: Option<Hosting>,
        public_url: Option<Url>,
    ) -> anyhow::Result<()> {
        let connecting = Telegram::connect(&account.token, account.api_url.as_ref());
        let Some(telegram) = self.stop.run_until_cancelled(connecting).await.transpose()? else {
            return Ok(());
        };
        let telegram = telegram.with_addresses(public_url, hosting.as_ref().map(|it| it.address.clone()));
        let is_limited = options.pacing;
        let in_browser = Options { takes_its_time: options.takes_its_time, ..Options::default() };
        let mut doors: Vec<(Arc<dyn Door>, Options)> = vec![(Arc::new(telegram.clone()), options)];
        doors.extend(hosting.as_ref().map(|hosting| (hosting.door.clone() as Arc<dyn Door>, in_browser)));
        let owners_link = super::owner::at_start(&self.store, &telegram).await;
        let runtime = Runtime::start(self.store, doors).await?;
        self.monitor.watch(&runtime);
        let (mut board, mut links) = (Router::new(), Vec::new());
        if let Some((hosting, listener)) = hosting.zip(listener.as_ref()) {
            self.facts.push(format!("Touch board: http://{} for {}", listener.local_addr()?, hosting.address));
            let site = site(&telegram, hosting.address.clone(), is_limited, self.push_test_url);
            board = hosting.router(&runtime, site, self.stop.clone())?;
            links = hosting.prepare(true).await?;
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
        self.facts.extend(links);
        self.facts.extend(owners_link);
        announce(&self.facts);
        let received = telegram.receive(runtime.door(telegram::DOOR)?, delivery, &self.stop).await;
        self.stop.cancel();
        runtime.stop().await;
        received
    }

    /// Serves rooms with no chat service.
    async fn rooms(
        mut self,
        listener: TcpListener,
        hosting: Hosting,
        options: Options,
        is_limited: bool,
    ) -> anyhow::Result<()> {
        let runtime = Runtime::start(self.store, vec![(hosting.door.clone(), options)]).await?;
        self.monitor.watch(&runtime);
        let site = Site {
            address: hosting.address.clone(),
            name: ROOMS_ALONE.to_owned(),
            framed_by: None,
            links: hosting.door.links(DoorId::ROOMS.chat(0)),
            prover: Box::new(|_| None),
            is_limited,
            push_test_url: self.push_test_url,
        };
        let router = hosting.router(&runtime, site, self.stop.clone())?;
        self.facts.push(format!(
            "Rooms: http://{} is where the bot listens, and its links begin with {}",
            listener.local_addr()?,
            hosting.address
        ));
        self.facts.extend(hosting.prepare(false).await?);
        announce(&self.facts);
        web::serve_until(listener, router, self.stop).await;
        runtime.stop().await;
        Ok(())
    }

    async fn local(mut self, address: SocketAddr, options: Options) -> anyhow::Result<()> {
        ensure!(
            address.ip().is_loopback(),
            "there is no token, and the local chat has no password, so it cannot listen on {address}: \
             set TELOXIDE_TOKEN or JANGGI_PUBLIC_URL, add --lan, or set JANGGI_LISTEN to 127.0.0.1:{}",
            address.port()
        );
        let listener = listen(address, "JANGGI_LISTEN").await?;
        self.facts.insert(0, format!("Local chat: http://{}", listener.local_addr()?));
        self.facts.push("Open the chat in a browser. To serve Telegram instead, set TELOXIDE_TOKEN. For the phones at home, use `run --lan`.".to_owned());
        let started = |runtime: &Runtime| {
            self.monitor.watch(runtime);
            announce(&self.facts);
        };
        local::serve(self.store, listener, options, started, self.stop).await
    }
}

fn site(telegram: &Telegram, address: Url, is_limited: bool, push_test_url: Option<Url>) -> Site {
    let prover = telegram.clone();
    Site {
        address,
        name: telegram.username().to_owned(),
        framed_by: Some(telegram::WEB_CLIENT),
        links: telegram.links(telegram::DOOR.chat(0)),
        prover: Box::new(move |header| prover.prove(header)),
        is_limited,
        push_test_url,
    }
}

async fn listen(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address} (set {setting} to another)"))
}

/// Prints the facts. An error is ignored, since the bot works even if nobody reads its output.
fn announce(facts: &[String]) {
    io::stdout().write_all((facts.join("\n") + "\n").as_bytes()).ok();
}
