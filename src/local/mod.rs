//! The local chat: a group of three people in the browser, on loopback, for trying the bot without Telegram.

mod guard;
mod message;
mod room;
mod routes;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::chat::ChatId;
use crate::host::{Event, Happening, Host, Options, When};
use crate::store::Store;
use room::Room;

/// How long a request may still take once the bot is stopping.
const LAST_CALL: Duration = Duration::from_secs(2);

/// Serves the page and its chat until `stop`. It calls `started` once the host is up.
pub async fn serve(
    store: Store,
    options: Options,
    listener: TcpListener,
    started: impl FnOnce(&Host),
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let room: Arc<Room> = Arc::new(Room::open(store.clone()).await?);
    let is_new: bool = room.is_empty();
    let host: Host = Host::start(store, room.clone(), options).await?;
    let serving = async {
        if is_new {
            host.handle(vec![event(Happening::Added)]).await?;
        }
        started(&host);
        let server = axum::serve(listener, routes::router(room, host.clone(), stop.clone()));
        tokio::select! {
            served = server.with_graceful_shutdown(stop.clone().cancelled_owned()) => served.context("cannot serve the page"),
            () = keep_time(&host, &stop) => Ok(()),
        }
    };
    let served: anyhow::Result<()> = serving.await;
    host.stop().await;
    served
}

/// Lets deadlines fire, since no event is ever on its way here. It ends a little after `stop`.
async fn keep_time(host: &Host, stop: &CancellationToken) {
    while !stop.is_cancelled() {
        if let Err(error) = host.caught_up(Instant::now()).await {
            tracing::warn!("cannot check the deadlines: {error:#}");
        }
        stop.run_until_cancelled(tokio::time::sleep(host.patience().min(Duration::from_secs(1)))).await;
    }
    tokio::time::sleep(LAST_CALL).await;
}

fn event(what: Happening) -> Event {
    Event { id: None, place: ChatId::LOCAL.into(), clue: None, when: When::exactly(Instant::now()), what }
}
