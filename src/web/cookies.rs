//! The cookies that prove guests and the members of rooms.

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, ORIGIN};
use url::Url;

use super::repeats::id_in;
use crate::chat::{RoomId, UserId};
use crate::secret;

/// Each guest and each room has a cookie of its own, so that taking one seat loses no other.
const PREFIX: &str = "janggi_";
const ROOM_PREFIX: &str = "janggi_room_";

/// The longest that browsers keep a cookie, in seconds.
const COOKIE_LASTS: u32 = 400 * 86_400;

/// A shorter `id` is too easy to guess for a cookie to be made from it.
const SHORTEST_SECRET_ID: usize = 16;

/// The bot's own cookies in a request.
#[derive(Clone)]
pub struct Cookies {
    pairs: Vec<(String, String)>,
    /// Whether the page was loaded over plain HTTP, as on the home network. A browser keeps no `Secure` cookie there.
    is_plain: bool,
}

impl Cookies {
    pub fn of(headers: &HeaderMap) -> Cookies {
        let lines = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
        let pairs = lines.flat_map(|line| line.split(';')).filter_map(|pair| pair.trim().split_once('='));
        Cookies {
            pairs: pairs.filter(|pair| pair.0.starts_with(PREFIX)).map(|(name, it)| (name.into(), it.into())).collect(),
            is_plain: headers.get(ORIGIN).is_some_and(|origin| origin.as_bytes().starts_with(b"http://")),
        }
    }

    pub fn of_guest(&self, guest: UserId) -> Option<&str> {
        self.named(&format!("{PREFIX}{}", guest.number))
    }

    pub fn of_room(&self, room: RoomId) -> Option<&str> {
        self.named(&format!("{ROOM_PREFIX}{room}"))
    }

    pub fn of_all_rooms(&self) -> Vec<&str> {
        self.pairs.iter().filter(|pair| pair.0.starts_with(ROOM_PREFIX)).map(|pair| pair.1.as_str()).collect()
    }

    /// Adds a guest's cookie, and returns the header that gives it to the browser. An empty secret takes it away.
    pub fn set_for_guest(&mut self, site: &Url, guest: UserId, secret: &str) -> String {
        self.set(site, format!("{PREFIX}{}", guest.number), secret)
    }

    /// Adds a member's cookie, and returns the header that gives it to the browser.
    pub fn set_for_room(&mut self, site: &Url, room: RoomId, secret: &str) -> String {
        self.set(site, format!("{ROOM_PREFIX}{room}"), secret)
    }

    fn set(&mut self, site: &Url, name: String, secret: &str) -> String {
        let seconds = if secret.is_empty() { 0 } else { COOKIE_LASTS };
        let secure = if site.scheme() == "https" && !self.is_plain { "; Secure" } else { "" };
        let header =
            format!("{name}={secret}; Path={}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}", site.path());
        self.pairs.insert(0, (name, secret.to_owned()));
        header
    }

    fn named(&self, name: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }
}

/// The secret of a new cookie. It follows from the request's id, so that a repeat gets it even after a restart.
pub fn secret_for(purpose: &str, body: &[u8]) -> anyhow::Result<String> {
    match id_in(body).filter(|id| id.len() >= SHORTEST_SECRET_ID) {
        Some(id) => Ok(secret::digest(&format!("{purpose} {id}"))),
        None => secret::token(),
    }
}
