//! The practice chat: a room on loopback in which one speaks as any of twelve members, for trying the bot alone.

mod guard;
mod members;
#[cfg(test)]
mod tests;
mod transcript;

use axum::middleware;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::chat::{ChatId, DoorId, Happening, MessageId};
use crate::doors::room::{self, Practice, Rooms};
use crate::runtime::{Door, Options, Runtime};
use crate::store::Store;
use crate::web::{self, Site};
use members::Member;

/// Serves the page and its chat until `stop`. It calls `started` once the runtime is up.
pub async fn serve(
    store: Store,
    listener: TcpListener,
    options: Options,
    started: impl FnOnce(&Runtime),
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let address: Url = format!("http://{}/", listener.local_addr()?).parse()?;
    transcript::carry_over(&store, &address).await?;
    let is_new = store.lock().await.last_message_id(CHAT).await? == MessageId(0);
    let room = Rooms::new(store.clone(), address.clone(), Some(Practice { chat: CHAT, members: Member::all }));
    let runtime = Runtime::start(store, vec![(room.clone(), options)]).await?;
    let door = runtime.door(DOOR)?;
    let serving = async {
        if is_new {
            door.handle(vec![room::update(CHAT, Happening::Added)]).await?;
        }
        started(&runtime);
        let site = Site {
            address,
            name: "local".to_owned(),
            framed_by: None,
            links: room.links(CHAT),
            prover: Box::new(Member::prove),
            is_limited: false,
            push_test_url: None,
        };
        let router = web::router(&runtime, site, stop.clone(), |app| room::router(&runtime, room, app))?;
        let router = router.layer(middleware::from_fn(guard::own_page_only));
        web::serve_until(listener, router, stop).await;
        Ok(())
    };
    let served = serving.await;
    runtime.stop().await;
    served
}

pub const DOOR: DoorId = DoorId::named("local");
pub const CHAT: ChatId = DOOR.chat(0);
