//! Who sent a request: someone whom their chat vouches for, a guest with a cookie, or anyone.

use std::time::Instant;

use super::limits::Client;
use crate::chat::{Person, TableKey, UserId};
use crate::runtime::Live;
use crate::secret;
use crate::store::Guest;
use crate::text::Lang;

/// Each guest has a cookie of their own, so that taking one seat loses no other.
pub const COOKIE_PREFIX: &str = "janggi_";

pub struct Viewer {
    /// The one that they came with.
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

    /// The table's guest, if they have that guest's cookie.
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

    /// From now on they have this guest's cookie too.
    pub fn with_cookie(mut self, guest: UserId, secret: &str) -> Viewer {
        self.cookies.push((cookie_name(guest), secret.to_owned()));
        self
    }
}

pub fn cookie_name(guest: UserId) -> String {
    format!("{COOKIE_PREFIX}{}", guest.number)
}
