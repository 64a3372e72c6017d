//! Who sent a request: someone whom their chat vouches for, a guest with a cookie, or anyone.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{FromRequestParts, Path};
use axum::http::Uri;
use axum::http::header::{AUTHORIZATION, COOKIE};
use axum::http::request::Parts;

use super::limits::Client;
use super::refusal::Refusal;
use super::site::App;
use crate::chat::{Person, TableKey, UserId};
use crate::runtime::Live;
use crate::secret;
use crate::store::Guest;
use crate::text::Lang;

/// Each guest has a cookie of their own, so that taking one seat loses no other.
const COOKIE_PREFIX: &str = "janggi_";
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
    pub cookies: Vec<(String, String)>,
}

impl Viewer {
    /// Who they are at this table.
    pub fn person(&self, live: &Live) -> Option<Person> {
        self.proved.clone().or_else(|| {
            let guest = self.guest(live)?;
            live.people.iter().find(|person| person.id == guest.id).cloned()
        })
    }

    /// Returns the table's guest, if the viewer has that guest's cookie.
    pub fn guest<'a>(&self, live: &'a Live) -> Option<&'a Guest> {
        let guest = live.guest.as_ref()?;
        let name = cookie_name(guest.id);
        self.cookies.iter().any(|cookie| cookie.0 == name && secret::digest(&cookie.1) == guest.secret).then_some(guest)
    }

    pub fn lang(&self, live: &Live) -> Lang {
        self.lang.unwrap_or(live.settings.lang)
    }

    pub fn has_invitation(&self, live: &Live) -> bool {
        live.board.invitation.as_ref() == Some(&self.key)
    }

    /// Adds the cookie that the answer to this request is about to set.
    pub fn with_cookie(mut self, guest: UserId, secret: &str) -> Viewer {
        self.cookies.push((cookie_name(guest), secret.to_owned()));
        self
    }
}

pub fn cookie_name(guest: UserId) -> String {
    format!("{COOKIE_PREFIX}{}", guest.number)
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
        let lines = parts.headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
        let pairs = lines.flat_map(|line| line.split(';')).filter_map(|pair| pair.trim().split_once('='));
        Ok(Viewer {
            key: TableKey(key),
            lang,
            client: Client::of(&parts.headers),
            came: Instant::now(),
            is_away: parameter(&parts.uri, "away").is_some(),
            page: parameter(&parts.uri, "page").unwrap_or_default().chars().take(LONGEST_PAGE_NAME).collect(),
            proved: proved.transpose()?,
            cookies: pairs
                .filter(|pair| pair.0.starts_with(COOKIE_PREFIX))
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        })
    }
}

pub fn asked_language(uri: &Uri) -> Option<Lang> {
    Lang::from_code(&parameter(uri, "lang")?)
}

pub fn parameter(uri: &Uri, name: &str) -> Option<String> {
    url::form_urlencoded::parse(uri.query()?.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1.into_owned())
}
