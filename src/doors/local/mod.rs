//! The local chat: a group of three people in the browser, on loopback, for trying the bot without Telegram.

mod guard;
mod message;
mod room;
mod routes;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::chat::{ChatId, DoorId, Happening};
use crate::runtime::{Door, Options, Runtime};
use crate::store::Store;
use crate::web::{self, Site};
use message::Member;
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
    let address: Url = format!("http://{}/", listener.local_addr()?).parse()?;
    let room = Arc::new(Room::open(store.clone(), address.clone()).await?);
    let is_new = room.is_empty();
    let runtime = Runtime::start(store, vec![(room.clone(), Options::default())]).await?;
    let door = runtime.door(DOOR)?;
    let serving = async {
        if is_new {
            door.handle(vec![routes::update(Happening::Added)]).await?;
        }
        started(&runtime);
        let site = Site {
            address,
            name: "local".to_owned(),
            framed_by: None,
            links: room.links(CHAT),
            prover: Box::new(Member::prove),
            is_limited: false,
        };
        let board = web::router(&runtime, site, stop.clone())?;
        let router = routes::router(room, door.clone(), board, stop.clone());
        let overdue = async {
            stop.run_until_cancelled(door.keep_time()).await;
            tokio::time::sleep(LAST_CALL).await;
        };
        tokio::select! {
            () = web::serve_until(listener, router, stop.clone()) => Ok(()),
            () = overdue => Ok(()),
        }
    };
    let served = serving.await;
    runtime.stop().await;
    served
}

pub const DOOR: DoorId = DoorId::named("local");
pub const CHAT: ChatId = DOOR.chat(0);
