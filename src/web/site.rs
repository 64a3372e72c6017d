//! Where the board is served, and what its routes share.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use url::Url;

use super::limits::Limits;
use super::refusal::Refusal;
use super::repeats::Repeats;
use super::view::View;
use super::viewer::Viewer;
use super::watchers::Watchers;
use crate::bot::Links;
use crate::chat::{Person, TableKey};
use crate::push::Pusher;
use crate::runtime::{Boards, Runtime};
use crate::store::{Find, Store};
use crate::text::Lang;
use crate::web::study::Studies;

/// Checks an `Authorization` header, and returns the person who sent it.
pub type Prover = Box<dyn Fn(&str) -> Option<Person> + Send + Sync>;

pub struct Site {
    /// The address at which browsers reach the board. It ends in a slash.
    pub address: Url,
    /// The bot's name. `doctor` fetches it to check that the address leads to this bot.
    pub name: String,
    /// The origins whose pages may hold the Mini App in a frame.
    pub framed_by: Option<&'static str>,
    /// The links from which an invitation is made.
    pub links: Links,
    pub prover: Prover,
    /// Whether each address and each person is held to a rate.
    pub is_limited: bool,
    /// For tests, a loopback address that is accepted as a push service.
    pub push_test_url: Option<Url>,
}

pub struct App {
    pub site: Site,
    pub boards: Boards,
    pub studies: Studies,
    pub watchers: Watchers,
    pub limits: Limits,
    pub repeats: Repeats,
    pub pusher: Arc<Pusher>,
    pub stop: CancellationToken,
}

impl App {
    pub fn new(runtime: &Runtime, site: Site, stop: CancellationToken) -> App {
        let (boards, studies) = (runtime.boards(), Studies(runtime.visits()));
        App {
            watchers: Watchers::new(boards.clone()),
            limits: Limits::new(site.is_limited),
            repeats: Repeats::default(),
            pusher: Arc::new(Pusher::new(studies.0.store().clone(), site.address.clone(), site.push_test_url.clone())),
            site,
            boards,
            studies,
            stop,
        }
    }

    pub fn store(&self) -> &Store {
        self.studies.0.store()
    }

    /// Like [`App::look`], and it also finishes a transfer to the viewer's browser.
    pub async fn look_as(&self, viewer: &Viewer) -> Result<View, Refusal> {
        self.note_cookie(viewer, self.look(&viewer.key, viewer.lang).await?).await
    }

    pub async fn glance_as(&self, viewer: &Viewer) -> Result<View, Refusal> {
        self.note_cookie(viewer, self.glance(&viewer.key, viewer.lang).await?).await
    }

    /// The first use of a cookie that a transfer gave out ends that transfer.
    async fn note_cookie(&self, viewer: &Viewer, view: View) -> Result<View, Refusal> {
        if let Some(guest) = viewer.guest(&view.live).filter(|guest| guest.is_moving) {
            let finished = self.boards.finish_transfer(view.live.board.id, guest).await;
            finished.map_err(|error| Refusal::unavailable(viewer.lang(&view.live), &error))?;
        }
        Ok(view)
    }

    /// The table of a key, as it stands now.
    pub async fn look(&self, key: &TableKey, lang: Option<Lang>) -> Result<View, Refusal> {
        let lang = lang.unwrap_or_default();
        let found = self.boards.look(Find::Key(key)).await.map_err(|error| Refusal::unavailable(lang, &error))?;
        found.map(View::new).ok_or_else(|| Refusal::gone(lang))
    }

    /// Like [`App::look`], but the clocks may be out of date. It seldom needs the database.
    pub async fn glance(&self, key: &TableKey, lang: Option<Lang>) -> Result<View, Refusal> {
        let lang = lang.unwrap_or_default();
        let found = self.boards.glance(Find::Key(key)).await.map_err(|error| Refusal::unavailable(lang, &error))?;
        found.map(View::new).ok_or_else(|| Refusal::gone(lang))
    }
}
