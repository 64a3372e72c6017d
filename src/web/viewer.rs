//! Who sent a request: someone whom their chat vouches for, a guest or a room's member with a cookie, or anyone.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{FromRequestParts, Path};
use axum::http::Uri;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

use super::cookies::Cookies;
use super::limits::Client;
use super::refusal::Refusal;
use super::site::App;
use crate::chat::{Person, Place, TableKey};
use crate::runtime::Live;
use crate::secret;
use crate::store::{Guest, Room};
use crate::text::Lang;

const LONGEST_PAGE_NAME: usize = 64;

pub struct Viewer {
    /// The key in the request's address, which is the table's or its invitation's.
    pub key: TableKey,
    pub lang: Option<Lang>,
    pub client: Client,
    pub came: Instant,
    /// Whether their page says that it is in the background.
    pub is_away: bool,
    /// The random name that their page has given itself, if any.
    pub page: String,
    pub proved: Option<Person>,
    pub cookies: Cookies,
    /// The rooms whose cookies they have, each with who they are there.
    rooms: Vec<(Room, Person)>,
}

impl Viewer {
    /// Who they are at this table.
    pub fn person(&self, live: &Live) -> Option<Person> {
        let guest = || self.guest(live).and_then(|guest| live.people.iter().find(|person| person.id == guest.id));
        self.proved.as_ref().or_else(guest).or(self.membership(&live.board.places).map(|it| &it.1)).cloned()
    }

    /// Who they are in a chat whose game is studied.
    pub fn person_at(&self, place: Place) -> Option<Person> {
        self.proved.as_ref().or(self.membership(&[place]).map(|it| &it.1)).cloned()
    }

    /// Their room whose club has one of these places, and who they are there. A member is nobody at other tables.
    pub fn membership(&self, places: &[Place]) -> Option<&(Room, Person)> {
        places.iter().find_map(|place| self.rooms.iter().find(|(room, _)| room.club() == place.chat))
    }

    /// Returns the table's guest, if the viewer has that guest's cookie.
    pub fn guest<'a>(&self, live: &'a Live) -> Option<&'a Guest> {
        let guest = live.guest.as_ref()?;
        self.cookies.of_guest(guest.id).is_some_and(|it| secret::digest(it) == guest.secret).then_some(guest)
    }

    pub fn lang(&self, live: &Live) -> Lang {
        self.lang.unwrap_or(live.settings.lang)
    }

    pub fn has_invitation(&self, live: &Live) -> bool {
        live.board.invitation.as_ref() == Some(&self.key)
    }
}

impl FromRequestParts<Arc<App>> for Viewer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Viewer, Refusal> {
        let lang = asked_language(&parts.uri);
        let gone = |_| Refusal::gone(lang.unwrap_or_default());
        let Path(key) = Path::<String>::from_request_parts(parts, app).await.map_err(gone)?;
        let proved = parts.headers.get(AUTHORIZATION).map(|proof| {
            let person = proof.to_str().ok().and_then(&app.site.prover);
            person.ok_or_else(|| Refusal::unproved(lang.unwrap_or_default()))
        });
        let cookies = Cookies::of(&parts.headers);
        let rooms = match &cookies.of_all_rooms()[..] {
            [] => Ok(Vec::new()),
            secrets => app.store().lock().await.rooms_of_cookies(secrets).await,
        };
        Ok(Viewer {
            key: TableKey(key),
            lang,
            client: Client::of(&parts.headers),
            came: Instant::now(),
            is_away: parameter(&parts.uri, "away").is_some(),
            page: parameter(&parts.uri, "page").unwrap_or_default().chars().take(LONGEST_PAGE_NAME).collect(),
            proved: proved.transpose()?,
            rooms: rooms.map_err(|error| Refusal::unavailable(lang.unwrap_or_default(), &error))?,
            cookies,
        })
    }
}

pub fn asked_language(uri: &Uri) -> Option<Lang> {
    Lang::from_code(&parameter(uri, "lang")?)
}

pub fn parameter(uri: &Uri, name: &str) -> Option<String> {
    url::form_urlencoded::parse(uri.query()?.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1.into_owned())
}
