//! The routes by which a player acts at a table. Each answers with the snapshot, after the commit.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::refusal::Refusal;
use super::site::App;
use super::view::View;
use super::viewer::Viewer;
use crate::chat::{GameId, Person, UserId};
use crate::command::args::{Args, MoveText};
use crate::dispatch::Touch;
use crate::janggi::Setup;
use crate::runtime::Live;
use crate::store::Find;
use crate::table::{Action, Proposal, Table};
use crate::text::{Lang, label};

#[derive(Deserialize)]
struct MoveRequest {
    #[serde(rename = "move")]
    text: String,
    version: u32,
}

/// A request names the version of the table, card or question that it is about, so that it does nothing when it is sent
/// twice or late.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Request {
    Setup { setup: Setup, version: u32 },
    Undo { version: u32 },
    Draw { version: u32 },
    Pause { version: u32 },
    Resume { version: u32 },
    Cancel { version: u32 },
    Resign { version: u32 },
    Claim { version: u32 },
    Hint { version: u32 },
    Answer { yes: bool, question: u32 },
    Join { card: u32 },
    TurnAway { card: u32 },
    Rematch,
    Decline,
}

pub async fn make_move(State(app): State<Arc<App>>, viewer: Viewer, body: Bytes) -> Result<Response, Refusal> {
    let (view, person) = identify(&app, &viewer).await?;
    let lang = viewer.lang(&view.live);
    let MoveRequest { text, version } = read(lang, &body)?;
    if view.table().is_none() && (view.side_of(person.id).is_none() || version == view.live.board.version) {
        return Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "touch-over")));
    }
    perform(&app, &viewer, &view, person, Touch::Move { text: MoveText::read(&text), version }).await
}

pub async fn act(State(app): State<Arc<App>>, viewer: Viewer, body: Bytes) -> Result<Response, Refusal> {
    let (view, person) = identify(&app, &viewer).await?;
    let lang = viewer.lang(&view.live);
    let propose = |proposal: Proposal, version: u32| Touch::Act { action: Action::Propose(proposal), version };
    let touch = match read(lang, &body)? {
        Request::Setup { setup, version } => Touch::Act { action: Action::Choose(setup), version },
        Request::Undo { version } => propose(Proposal::Undo, version),
        Request::Draw { version } => propose(Proposal::Draw, version),
        Request::Pause { version } => propose(Proposal::Pause, version),
        Request::Resume { version } => Touch::Act { action: Action::Resume, version },
        Request::Cancel { version } => propose(Proposal::Cancel, version),
        Request::Resign { version } => Touch::Act { action: Action::Resign, version },
        Request::Claim { version } => Touch::Act { action: Action::Claim, version },
        Request::Hint { version } => Touch::Hint { version },
        Request::Answer { yes, question } => Touch::Answer { yes, question },
        Request::Join { card } => Touch::Join { card },
        Request::TurnAway { card } => Touch::TurnAway { card },
        // The person whose seat is kept may decline. Other strangers are told only that they have no seat, since any
        // other reason would reveal something of the chat.
        Request::Decline if view.table().is_some_and(|table| table.kept_for() == Some(person.id)) => {
            Touch::Decline(view.live.board.id)
        }
        Request::Rematch | Request::Decline if view.side_of(person.id).is_none() => {
            return Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "not-seated")));
        }
        Request::Decline => Touch::Decline(view.live.board.id),
        Request::Rematch if !is_rematch_open(&view, person.id) => return answer(&app, &viewer, &view).await,
        Request::Rematch => Touch::Rematch(GameId::from(view.live.board.id)),
    };
    perform(&app, &viewer, &view, person, touch).await
}

/// Whether there is no rematch yet, or one that waits for this person under the same card. A changed card is read first.
fn is_rematch_open(view: &View, user: UserId) -> bool {
    let board = &view.live.board;
    let awaits_them = |table: &Table| table.kept_for() == Some(user) && table.versions().card == 0;
    board.rematch.is_none() || board.waiting_rematch.as_deref().is_some_and(awaits_them)
}

pub async fn identify(app: &App, viewer: &Viewer) -> Result<(View, Person), Refusal> {
    let view = app.glance_as(viewer).await?;
    let lang = viewer.lang(&view.live);
    let person = viewer.person(&view.live).ok_or_else(|| Refusal::unproved(lang))?;
    if app.limits.admits_action(person.id) { Ok((view, person)) } else { Err(Refusal::too_fast(lang)) }
}

pub fn read<T: DeserializeOwned>(lang: Lang, body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|_| Refusal::unreadable(lang))
}

pub async fn perform(
    app: &App,
    viewer: &Viewer,
    view: &View,
    person: Person,
    touch: Touch,
) -> Result<Response, Refusal> {
    let lang = viewer.lang(&view.live);
    let acted = app.boards.act(&view.live, person, lang, touch, viewer.came).await;
    Ok(respond(app, viewer, acted.map_err(|error| Refusal::unavailable(lang, &error))??))
}

/// Answers with the table as it stands now.
pub async fn answer(app: &App, viewer: &Viewer, before: &View) -> Result<Response, Refusal> {
    let found = app.boards.look(Find::Id(before.live.board.id)).await;
    Ok(respond(app, viewer, found.map_err(|error| Refusal::unavailable(viewer.lang(&before.live), &error))?))
}

/// Answers with the snapshot, or with 204 if the action has removed the table.
fn respond(app: &App, viewer: &Viewer, live: Option<Arc<Live>>) -> Response {
    match live.map(|live| app.watchers.offer(live)) {
        Some(view) => ([(CONTENT_TYPE, "application/json")], view.snapshot(viewer, &app.site.links)).into_response(),
        None => StatusCode::NO_CONTENT.into_response(),
    }
}
