//! The local chat: a group of three people in the browser, on loopback, for trying the bot without Telegram.

mod guard;
mod ids;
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

use crate::chat::Happening;
use crate::runtime::{DoorHandle, Options, Runtime};
use crate::store::Store;
use room::Room;

/// How long a request may still take once the bot is stopping.
const LAST_CALL: Duration = Duration::from_secs(2);

/// Serves the page and its chat until `stop`. It calls `started` once the runtime is up.
pub async fn serve(
    store: Store,
    listener: TcpListener,
    started: impl FnOnce(&Runtime),
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let room = Arc::new(Room::open(store.clone()).await?);
    let is_new = room.is_empty();
    let runtime = Runtime::start(store, vec![(room.clone(), Options::default())]).await?;
    let door = runtime.door(ids::DOOR)?;
    let serving = async {
        if is_new {
            door.handle(vec![routes::update(Happening::Added)]).await?;
        }
        started(&runtime);
        let server = axum::serve(listener, routes::router(room, door.clone(), stop.clone()));
        tokio::select! {
            served = server.with_graceful_shutdown(stop.clone().cancelled_owned()) => served.context("cannot serve the page"),
            () = keep_time(&door, &stop) => Ok(()),
        }
    };
    let served = serving.await;
    runtime.stop().await;
    served
}

/// Lets deadlines fire, since no update is ever on its way here. It ends a little after `stop`.
async fn keep_time(door: &DoorHandle, stop: &CancellationToken) {
    while !stop.is_cancelled() {
        if let Err(error) = door.caught_up(Instant::now()).await {
            tracing::warn!("cannot check the deadlines: {error:#}");
        }
        stop.run_until_cancelled(tokio::time::sleep(door.patience().min(Duration::from_secs(1)))).await;
    }
    tokio::time::sleep(LAST_CALL).await;
}
