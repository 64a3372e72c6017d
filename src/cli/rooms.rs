//! What `run` does for rooms: their addresses, the first room, and the links that it prints.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::lan;
use crate::chat::{DoorId, Timestamp};
use crate::doors::room::{self, Rooms};
use crate::runtime::Runtime;
use crate::store::{Durability, FindRoom, Room, Store};
use crate::web::{self, Site};

/// The rooms' door, and the addresses at which browsers reach it.
pub struct Hosting {
    pub door: Arc<Rooms>,
    /// The address that links have: the public one, or else the one on the home network.
    pub address: Url,
    /// The address on the home network, with `--lan`.
    home: Option<Url>,
    store: Store,
}

impl Hosting {
    /// Returns `None` if there is neither a public address nor `--lan`.
    pub fn new(store: &Store, public: Option<&Url>, lan: bool, listening: SocketAddr) -> Result<Option<Hosting>> {
        let mut home = None;
        if lan {
            let address = lan::home_address(listening)?.unwrap_or_else(|| {
                tracing::warn!(
                    "this machine is on no network, so no phone can reach it: join the Wi-Fi and start again"
                );
                (Ipv4Addr::LOCALHOST, listening.port()).into()
            });
            home = Some(format!("http://{address}{}", public.map_or("/", Url::path)).parse()?);
        }
        Ok(public.cloned().or(home.clone()).map(|address| Hosting {
            door: Rooms::new(store.clone(), address.clone(), None),
            address,
            home,
            store: store.clone(),
        }))
    }

    /// The routes of the touch board and the rooms.
    pub fn router(&self, runtime: &Runtime, site: Site, stop: CancellationToken) -> Result<Router> {
        web::allow_many_connections();
        let router = web::router(runtime, site, stop, |app| room::router(runtime, self.door.clone(), app))?;
        // A proxy takes the public address's path off. On the home network there is none, and the pages still use it.
        Ok(match self.home.as_ref().map(|home| home.path().trim_end_matches('/')) {
            None | Some("") => router,
            Some(path) => router.clone().nest(path, router),
        })
    }

    /// Makes the first room if one is needed, and returns the lines to print. With a token and no `--lan`, groups open
    /// their own rooms.
    pub async fn prepare(&self, has_token: bool) -> Result<Vec<String>> {
        let mut db = self.store.begin(Durability::Synced).await?;
        db.save_room_address(self.address.as_str()).await?;
        let has_open = db.rooms().await?.iter().any(|room| room.key.is_some());
        let is_needed = !has_token || (self.home.is_some() && !has_open);
        if is_needed && db.room(FindRoom::First).await?.is_none() {
            db.add_room("", None).await?;
        }
        let mut lines = Vec::new();
        if let Some(home) = &self.home {
            let link = |room: Room| Some((format!("{home}r/{}", room.key?.0), room.title));
            let mut links = db.rooms().await?.into_iter().filter_map(link);
            match links.next() {
                Some((link, _)) => {
                    lines.push(format!("Room: {link}"));
                    lines.push(lan::qr_code(&link)?);
                    lines.push("On a phone in the same Wi-Fi, scan this code and type a name.\n같은 와이파이의 휴대폰으로 이 코드를 찍고 이름을 적어요.".to_owned());
                }
                None => {
                    lines.push("Every room is closed. `janggi-bot owner` prints a link that lets you in.".to_owned())
                }
            }
            lines.extend(links.map(|(link, title)| format!("Another room: {link} {title}")));
        }
        if !has_token && db.owner_at(DoorId::ROOMS).await?.is_none() {
            let key = db.new_owner_key(Timestamp::now()).await?;
            lines.push(format!("Owner's link: {}r/{key}", self.address));
            lines.push(
                "Open it yourself, and share it with nobody: it makes you the room's admin, and works once.\n\
                 위의 주인 링크는 남에게 주지 말고 직접 여세요. 처음 연 사람이 장기방의 관리자가 돼요."
                    .to_owned(),
            );
        }
        db.commit().await?;
        Ok(lines)
    }
}
