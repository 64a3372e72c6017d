//! Serves the page, its files, and the preview that a messenger shows for its link.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::preview;
use super::refusal::Refusal;
use super::site::App;
use super::study::stored_key;
use super::view::View;
use super::viewer::{asked_language, parameter};
use crate::chat::TableKey;
use crate::features::learn::lesson::{self, Reader, Sheet};
use crate::janggi::{Role, Rules, Side};
use crate::render::{self, Faces, PreviewScene, Scene, TurnScene};
use crate::secret;
use crate::store::Sitting;
use crate::table::{Player, Table};
use crate::text::{Lang, label};
use crate::words::pages::{HelpPage, Topic};

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; \
                      base-uri 'none'; form-action 'none'";

/// The one script that is written into the page. The policy allows it by its hash.
const LOADER: &str = include_str!("page/loader.js");
static LOADER_HASH: LazyLock<String> = LazyLock::new(|| BASE64_STANDARD.encode(Sha256::digest(LOADER)));

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

/// Each script, style sheet and icon by its name, with its ETag.
static FILES: LazyLock<HashMap<&str, (String, String)>> = LazyLock::new(|| {
    let written = FOLDER.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?.to_owned())));
    let written = written.filter(|(name, _)| name.ends_with(".js") || name.ends_with(".css"));
    let all = written.chain([("faces.js", faces()), ("icon.svg", icon())]);
    // The tag is weak, because the same one goes with the compressed file.
    all.map(|(name, text)| (name, (format!("W/\"{}\"", &secret::digest(&text)[..16]), text))).collect()
});

/// Fetching the page changes nothing, so a messenger that fetches a preview takes no seat.
pub async fn of_table(State(app): State<Arc<App>>, Path(key): Path<String>, uri: Uri) -> Response {
    let key = TableKey(key);
    if stored_key(&key).is_some() {
        return page(Lang::default(), "../", "", "'self'");
    }
    match app.look(&key, None).await {
        Ok(view) => page(view.live.settings.lang, "../", &preview_tags(&app, &view, &key, &uri), "'self'"),
        // The page then says what is wrong.
        Err(Refusal(status, _)) => (status, page(Lang::default(), "../", "", "'self'")).into_response(),
    }
}

pub async fn mini_app(State(app): State<Arc<App>>) -> Response {
    page(Lang::default(), "./", "", app.site.framed_by.unwrap_or("'none'"))
}

/// The page's links are relative, so that it works under any path.
fn page(lang: Lang, root: &str, preview: &str, framed_by: &str) -> Response {
    let html = include_str!("page/index.html").replace("{root}", root).replace("{lang}", lang.code());
    let html = html.replace("{title}", &label!(lang, "touch-title")).replace("{loader}", LOADER);
    let html = html.replace("<!-- preview -->", preview);
    let policy = format!("{POLICY}; script-src 'self' 'sha256-{}'; frame-ancestors {framed_by}", *LOADER_HASH);
    let headers = [(CONTENT_TYPE, "text/html; charset=utf-8".to_owned()), (CONTENT_SECURITY_POLICY, policy)];
    (headers, html).into_response()
}

/// With `?turn`, the preview shows the board in place of the card.
fn preview_tags(app: &App, view: &View, key: &TableKey, uri: &Uri) -> String {
    let (lang, address) = (view.live.settings.lang, format!("{}t/{}", app.site.address, key.0));
    if let Some(scene) = parameter(uri, "turn").and_then(|_| turn_of(view)) {
        return preview::turn_tags(&address, &scene);
    }
    let title = match view.table().and_then(Table::open_invitation) {
        Some(it) => label!(lang, "touch-invites", who = view.audience(lang).who(Player::Person(it.inviter))),
        None => label!(lang, "touch-title"),
    };
    preview::tags(&address, &title, &preview_of(view))
}

fn preview_of(view: &View) -> PreviewScene {
    let audience = view.audience(view.live.settings.lang);
    match &view.live.board.sitting {
        Sitting::Open(table) => audience.preview(table.card(), Some(table), &[]),
        Sitting::Over(game) => audience.preview(&game.card(), None, &[]),
    }
}

pub async fn card(State(app): State<Arc<App>>, Path(key): Path<String>) -> Result<Response, Refusal> {
    let view = app.look(&TableKey(key), None).await?;
    preview::png(Scene::Preview(preview_of(&view)), view.live.settings.lang).await
}

fn turn_of(view: &View) -> Option<TurnScene> {
    let audience = view.audience(view.live.settings.lang);
    match &view.live.board.sitting {
        Sitting::Open(table) => audience.turn_preview(table),
        Sitting::Over(game) => Some(audience.result_preview(game)),
    }
}

pub async fn turn(State(app): State<Arc<App>>, Path(key): Path<String>) -> Result<Response, Refusal> {
    let view = app.look(&TableKey(key), None).await?;
    let scene = turn_of(&view).map_or_else(|| Scene::Preview(preview_of(&view)), Scene::Turn);
    preview::png(scene, view.live.settings.lang).await
}

/// A service worker covers only the addresses below its own, so this file is served at the site's root.
pub async fn worker(headers: HeaderMap) -> Response {
    let mut response = file(Path("worker.js".to_owned()), headers).await;
    // A worker loads the icon of its notifications under its own policy.
    let policy = HeaderValue::from_static("default-src 'none'; img-src 'self'");
    response.headers_mut().insert(CONTENT_SECURITY_POLICY, policy);
    response
}

pub async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    let Some((tag, text)) = FILES.get(name.as_str()) else { return StatusCode::NOT_FOUND.into_response() };
    tagged_file(&name, tag, text, &headers)
}

/// One of a page's files, unless the browser has the one with this ETag.
pub fn tagged_file(name: &str, tag: &str, text: &'static str, headers: &HeaderMap) -> Response {
    let about = [(CONTENT_TYPE, content_type(name)), (CACHE_CONTROL, "no-cache"), (ETAG, tag)];
    match headers.get(IF_NONE_MATCH).is_some_and(|known| known == tag) {
        true => (StatusCode::NOT_MODIFIED, about).into_response(),
        false => (about, text).into_response(),
    }
}

/// The type of one of a page's files.
fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}

pub async fn whose(State(app): State<Arc<App>>) -> Json<Value> {
    Json(json!({"bot": app.site.name}))
}

/// The pieces' characters, from the same font as the pictures. `page/faces.d.ts` describes it.
fn faces() -> String {
    let all = |faces: Faces| {
        let pieces = Side::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
        Value::from_iter(pieces.map(|piece| (piece.latin(), render::face_outline(piece, faces))))
    };
    format!("export const FACES = {};\n", json!({"hanja": all(Faces::Hanja), "hangul": all(Faces::Hangul)}))
}

fn icon() -> String {
    include_str!("page/icon.svg").replace("{face}", &render::face_outline(Role::General.of(Side::Cho), Faces::Hanja))
}

pub async fn words(Path(letter): Path<String>, uri: Uri) -> Result<Json<Value>, Refusal> {
    let text = lesson_of(&letter, &uri)?.1.text.plain();
    let (title, text) = text.split_once('\n').unwrap_or(("", &text));
    Ok(Json(json!({"title": title, "text": text})))
}

pub async fn picture(Path(letter): Path<String>, uri: Uri) -> Result<Response, Refusal> {
    let (lang, sheet) = lesson_of(&letter, &uri)?;
    let scene = sheet.scene.ok_or_else(|| unknown(lang))?;
    Ok(([(CACHE_CONTROL, "public, max-age=86400")], preview::png(scene, lang).await?).into_response())
}

/// The piece is named by its letter in a FEN.
fn lesson_of(letter: &str, uri: &Uri) -> Result<(Lang, Sheet), Refusal> {
    let lang = asked_language(uri).unwrap_or_default();
    let faces = if parameter(uri, "faces").as_deref() == Some("hangul") { Faces::Hangul } else { Faces::Hanja };
    let role = letter.to_lowercase().parse().ok().and_then(Role::from_letter).ok_or_else(|| unknown(lang))?;
    let reader = Reader { lang, faces, rules: Rules::default() };
    Ok((lang, lesson::help(reader, &HelpPage::Topic(Topic::Piece(role)))))
}

fn unknown(lang: Lang) -> Refusal {
    Refusal(StatusCode::NOT_FOUND, label!(lang, "touch-no-such-piece"))
}
