//! A guest's seat: taking it with only a name, moving it to another browser, and erasing it.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;

use super::actions::{answer, identify, perform, read};
use super::cookies::secret_for;
use super::refusal::Refusal;
use super::site::App;
use super::view::View;
use super::viewer::Viewer;
use crate::chat::{DoorId, LONGEST_NAME, Person, UserId, one_line};
use crate::dispatch::Touch;
use crate::secret;
use crate::text::{Lang, label};

#[derive(Deserialize)]
struct SeatRequest {
    #[serde(default)]
    name: String,
    /// The version of the card that they have read.
    card: Option<u32>,
}

#[derive(Deserialize)]
struct ResumeRequest {
    token: String,
}

pub async fn seat(State(app): State<Arc<App>>, viewer: Viewer, body: Bytes) -> Result<Response, Refusal> {
    let view = app.look(&viewer.key, viewer.lang).await?;
    let lang = viewer.lang(&view.live);
    if !viewer.has_invitation(&view.live) {
        return Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "touch-no-invitation")));
    }
    let SeatRequest { name, card } = read(lang, &body)?;
    let accept = |secret: Option<String>| Touch::Accept { key: viewer.key.clone(), card, secret };
    match viewer.person(&view.live) {
        // The guest already has the seat, so this is a second tap.
        Some(person) if person.id.door == DoorId::GUESTS => return answer(&app, &viewer, &view).await,
        Some(person) => return perform(&app, &viewer, &view, person, accept(None)).await,
        None => {}
    }
    let secret = secret_for(&viewer.key.0, &body).map_err(|error| Refusal::unavailable(lang, &error))?;
    if let Some(guest) = view.live.guest.as_ref().filter(|guest| guest.secret == secret::digest(&secret)) {
        return welcome(&app, viewer, &view, guest.id, &secret).await;
    }
    let name = one_line(&name);
    if !(1..=LONGEST_NAME).contains(&name.encode_utf16().count()) {
        return Err(Refusal(StatusCode::UNPROCESSABLE_ENTITY, label!(lang, "touch-name", longest = LONGEST_NAME)));
    }
    let number = getrandom::u64().map_err(|error| Refusal::unavailable(lang, &error.into()))?;
    let guest = DoorId::GUESTS.user((number >> 8) as i64);
    perform(&app, &viewer, &view, Person::new(guest, &name), accept(Some(secret::digest(&secret)))).await?;
    welcome(&app, viewer, &view, guest, &secret).await
}

/// Makes a link that moves the seat to another browser. Its token stands after the `#`, so that no preview and no log
/// gets it.
pub async fn transfer(State(app): State<Arc<App>>, viewer: Viewer) -> Result<Response, Refusal> {
    let (view, guest) = identify_guest(&app, &viewer).await?;
    let lang = viewer.lang(&view.live);
    let token = token(lang)?;
    let offered = app.boards.offer_transfer(guest.id, &secret::digest(&token)).await;
    offered.map_err(|error| Refusal::unavailable(lang, &error))?;
    Ok(Json(json!({"link": format!("{}t/{}#seat={token}", app.site.address, viewer.key.0)})).into_response())
}

pub async fn resume(State(app): State<Arc<App>>, viewer: Viewer, body: Bytes) -> Result<Response, Refusal> {
    let view = app.look(&viewer.key, viewer.lang).await?;
    let lang = viewer.lang(&view.live);
    let request: ResumeRequest = read(lang, &body)?;
    let spent = || Refusal(StatusCode::FORBIDDEN, label!(lang, "touch-transfer-spent"));
    let guest = view.live.guest.as_ref().ok_or_else(spent)?.id;
    let secret = token(lang)?;
    let [offered, new] = [&request.token, &secret].map(|token| secret::digest(token));
    let taken = app.boards.take_transfer(view.live.board.id, guest, &offered, &new).await;
    if !taken.map_err(|error| Refusal::unavailable(lang, &error))? {
        return Err(spent());
    }
    welcome(&app, viewer, &view, guest, &secret).await
}

pub async fn forget(State(app): State<Arc<App>>, viewer: Viewer) -> Result<Response, Refusal> {
    let (view, guest) = identify_guest(&app, &viewer).await?;
    let cookie = viewer.cookies.clone().set_for_guest(&app.site.address, guest.id, "");
    let left = perform(&app, &viewer, &view, guest, Touch::Leave(view.live.board.id)).await?;
    Ok(([(SET_COOKIE, cookie)], left).into_response())
}

async fn identify_guest(app: &App, viewer: &Viewer) -> Result<(View, Person), Refusal> {
    let (view, person) = identify(app, viewer).await?;
    if person.id.door != DoorId::GUESTS {
        return Err(Refusal(StatusCode::FORBIDDEN, label!(viewer.lang(&view.live), "touch-guests-only")));
    }
    Ok((view, person))
}

/// Answers with the snapshot. The cookie is set even if the snapshot fails, since the guest already has the seat.
async fn welcome(app: &App, mut viewer: Viewer, view: &View, guest: UserId, secret: &str) -> Result<Response, Refusal> {
    let cookie = viewer.cookies.set_for_guest(&app.site.address, guest, secret);
    Ok(([(SET_COOKIE, cookie)], answer(app, &viewer, view).await).into_response())
}

fn token(lang: Lang) -> Result<String, Refusal> {
    secret::token().map_err(|error| Refusal::unavailable(lang, &error))
}
