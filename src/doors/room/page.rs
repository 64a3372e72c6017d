//! Serves a room's page and its files.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::Host;
use super::visit::{Visit, Way};
use crate::chat::{Html, RoomKey};
use crate::secret;
use crate::text::{Lang, label};
use crate::web::{self, Refusal};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      frame-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/room_page");

/// It differs whenever any of the page's files does.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    secret::digest(&String::from_iter(FOLDER.files().filter_map(|file| file.contents_utf8())))[..16].to_owned()
});

/// Fetching the page changes nothing and shows no message, so a messenger may fetch it for a preview.
pub async fn of_room(State(host): State<Arc<Host>>, Path(key): Path<String>, head: Parts) -> Response {
    match Visit::new(&host, &head, Way::Key(RoomKey(key))).await {
        Ok(visit) => page(&host, visit.lang(), &visit.open.roster.room.title),
        // The page then says what is wrong.
        Err(Refusal(status, _)) => (status, page(&host, Lang::default(), "")).into_response(),
    }
}

pub async fn of_practice(State(host): State<Arc<Host>>) -> Response {
    page(&host, Lang::default(), "")
}

fn page(host: &Host, lang: Lang, title: &str) -> Response {
    let title = if title.is_empty() { label!(lang, "joining-title") } else { title.to_owned() };
    // The title comes last, so that nothing in it is taken for a name.
    let values = [
        ("{{root}}", host.rooms.address.path()),
        ("{{version}}", &VERSION),
        ("{{lang}}", lang.code()),
        ("{{description}}", &label!(lang, "joining-description")),
        ("{{title}}", &title),
    ];
    let template = include_str!("../../web/room_page/index.html").to_owned();
    let html = values.iter().fold(template, |html, (name, value)| html.replace(name, Html::text(value).markup()));
    ([(CONTENT_TYPE, "text/html; charset=utf-8"), (CONTENT_SECURITY_POLICY, POLICY)], html).into_response()
}

pub async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    let is_served = [".js", ".css", ".svg"].iter().any(|ending| name.ends_with(ending));
    match FOLDER.get_file(&name).filter(|_| is_served).and_then(|file| file.contents_utf8()) {
        Some(text) => web::tagged_file(&name, &format!("W/\"{}\"", *VERSION), text, &headers),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
