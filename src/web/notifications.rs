//! The routes by which a browser turns notifications on and off, and what iOS needs to put a page on the Home Screen.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, COOKIE};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;

use super::actions::{identify, read};
use super::preview;
use super::refusal::Refusal;
use super::site::App;
use super::viewer::{Viewer, asked_language, parameter};
use crate::chat::UserId;
use crate::push::{Offered, Pusher, SubscriptionRefusal};
use crate::render::{Scene, icon};
use crate::text::{Lang, label};

/// The cookie in which a page hands the manifest a one-time token. In an address, a proxy would log it.
const START_COOKIE: &str = "janggi-start=";

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Request {
    Key,
    Subscribe { subscription: Offered, lang: Option<String> },
    Unsubscribe { endpoint: String },
}

pub async fn at_table(State(app): State<Arc<App>>, viewer: Viewer, body: Bytes) -> Result<Response, Refusal> {
    let (view, person) = identify(&app, &viewer).await?;
    serve(&app.pusher, person.id, viewer.lang(&view.live), &body).await
}

/// Serves the request of someone who has proved who they are. Every answer has the key with which to subscribe.
pub async fn serve(pusher: &Pusher, user: UserId, lang: Lang, body: &[u8]) -> Result<Response, Refusal> {
    if !user.is_browser_only() {
        return Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "push-has-chat")));
    }
    let done = match read(lang, body)? {
        Request::Key => Ok(()),
        Request::Subscribe { subscription, lang: code } => {
            let subscription = pusher.check(subscription).map_err(|refusal| match refusal {
                SubscriptionRefusal::BadKeys => Refusal::unreadable(lang),
                SubscriptionRefusal::UnknownService => {
                    Refusal(StatusCode::UNPROCESSABLE_ENTITY, label!(lang, "push-unknown-service"))
                }
            })?;
            let wanted = code.as_deref().and_then(Lang::from_code).unwrap_or(lang);
            pusher.subscribe(user, &subscription, wanted.code()).await
        }
        Request::Unsubscribe { endpoint } => pusher.unsubscribe(&endpoint).await,
    };
    let unavailable = |error: anyhow::Error| Refusal::unavailable(lang, &error);
    done.map_err(unavailable)?;
    Ok(Json(json!({"key": pusher.public_key().await.map_err(unavailable)?})).into_response())
}

/// The manifest of the page that `?page` names. A Home Screen app has cookies of its own, so it starts at a one-time link.
pub async fn manifest(uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let lang = asked_language(&uri).unwrap_or_default();
    let is_key =
        |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    let page = parameter(&uri, "page").unwrap_or_default();
    let token_name = match page.split_once('/') {
        Some(("t", key)) if is_key(key) => "seat",
        Some(("r", key)) if is_key(key) => "pass",
        _ => return Err(Refusal::unreadable(lang)),
    };
    let cookies = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok()).flat_map(|line| line.split(';'));
    let token = cookies.filter_map(|pair| pair.trim().strip_prefix(START_COOKIE)).find(|token| is_key(token));
    let manifest = json!({
        "name": label!(lang, "push-app-name"),
        "lang": lang.code(),
        "display": "standalone",
        "scope": "./",
        "start_url": token.map_or(page.clone(), |token| format!("{page}#{token_name}={token}")),
        "icons": [{"src": "icon.png", "sizes": format!("{0}x{0}", icon::SIZE), "type": "image/png"}],
    });
    Ok(([(CONTENT_TYPE, "application/manifest+json")], manifest.to_string()).into_response())
}

pub async fn icon() -> Result<Response, Refusal> {
    Ok(([(CACHE_CONTROL, "public, max-age=86400")], preview::png(Scene::Icon, Lang::default()).await?).into_response())
}
