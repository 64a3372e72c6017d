//! What a member does in a room: writing, tapping a button, and erasing a message. Each answers after its commit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::Host;
use super::commits::{Act, Outcome, Submission};
use super::limits::{LONGEST_FILE_NAME, LONGEST_TEXT};
use super::visit::{Visit, largest_upload, too_large};
use crate::chat::{MessageId, Timestamp, one_line};
use crate::runtime::Receipt;
use crate::secret;
use crate::store::{Durability, NO_CONTENT};
use crate::text::label;
use crate::web::{self, Refusal};

/// A committed message is handled in any case, so its answer need not wait longer than this for the toast.
const LONGEST_HANDLING: Duration = Duration::from_secs(8);
const LONGEST_BUTTON_DATA: usize = 64;

#[derive(Deserialize)]
struct SayRequest {
    #[serde(default)]
    text: String,
    reply_to: Option<MessageId>,
    file: Option<Upload>,
}

#[derive(Deserialize)]
struct Upload {
    name: String,
    /// In Base64.
    data: String,
}

#[derive(Deserialize)]
struct TapRequest {
    message: MessageId,
    data: String,
}

#[derive(Deserialize)]
struct EraseRequest {
    message: MessageId,
}

pub async fn say(
    State(host): State<Arc<Host>>,
    Extension(visit): Extension<Visit>,
    body: Bytes,
) -> Result<Json<Value>, Refusal> {
    visit.member()?;
    let lang = visit.lang();
    let SayRequest { text, reply_to, file } = web::read(lang, &body)?;
    let text = text.replace("\r\n", "\n").replace(|letter: char| letter.is_control() && letter != '\n', " ");
    let text = text.trim().to_owned();
    let bad = |reason: String| Refusal(StatusCode::UNPROCESSABLE_ENTITY, reason);
    if text.encode_utf16().count() > LONGEST_TEXT {
        return Err(bad(label!(lang, "saying-long", most = LONGEST_TEXT)));
    }
    let file = match file {
        None if text.is_empty() => return Err(bad(label!(lang, "saying-empty"))),
        None => None,
        Some(Upload { name, data }) => {
            let bytes = BASE64_STANDARD.decode(data).map_err(|_| Refusal::unreadable(lang))?;
            if bytes.len() > largest_upload(&host) {
                return Err(too_large(&host, lang));
            }
            Some((one_line(&String::from_iter(name.chars().take(LONGEST_FILE_NAME))), bytes))
        }
    };
    submit(&host, &visit, &body, Act::Say { text, reply_to, file }).await
}

pub async fn tap(
    State(host): State<Arc<Host>>,
    Extension(visit): Extension<Visit>,
    body: Bytes,
) -> Result<Json<Value>, Refusal> {
    visit.member()?;
    let TapRequest { message, data } = web::read(visit.lang(), &body)?;
    if data.len() > LONGEST_BUTTON_DATA {
        return Err(Refusal::unreadable(visit.lang()));
    }
    submit(&host, &visit, &body, Act::Tap { message, data }).await
}

/// A member erases a message of their own, and an admin anyone's. What the bot has done about it stays done.
pub async fn erase(
    State(host): State<Arc<Host>>,
    Extension(visit): Extension<Visit>,
    body: Bytes,
) -> Result<Json<Value>, Refusal> {
    let (member, lang) = (visit.actor(&host)?, visit.lang());
    let EraseRequest { message: id } = web::read(lang, &body)?;
    let erasing = async {
        let mut db = host.rooms.store.begin(Durability::Synced).await?;
        let message = match db.room_message(visit.open.roster.chat, id).await? {
            None => return Ok(Err(Refusal(StatusCode::CONFLICT, label!(lang, "saying-message-gone")))),
            Some(message) if message.is_erased => return Ok(Ok(message.first)),
            Some(message) if member.is_admin || message.author == Some(member.person.id) => message,
            Some(_) => return Ok(Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "saying-not-yours")))),
        };
        let erased = db.change_room_message(message.erased(NO_CONTENT.to_owned()), Timestamp::now()).await?;
        db.commit().await?;
        host.rooms.show(&erased);
        // This takes the text out of the write-ahead log. If it fails, housekeeping does that later.
        db.empty_log().await.ok();
        Ok(Ok(erased.first))
    };
    let id = erasing.await.map_err(|error| visit.failed(error))??;
    Ok(Json(json!({"id": id, "toast": null})))
}

async fn submit(host: &Host, visit: &Visit, body: &[u8], act: Act) -> Result<Json<Value>, Refusal> {
    let (from, lang) = (visit.actor(host)?.person.clone(), visit.lang());
    let request =
        web::id_in(body).map(|id| secret::digest(&format!("{} {} {id}", visit.open.roster.chat.key(), from.id.key())));
    let (answer, answered) = oneshot::channel();
    let (room, came) = (visit.id(), Instant::now());
    host.submissions.send(Submission { room, from, lang, request: request.clone(), came, act, answer }).ok();
    let (id, toast) = match answered.await.map_err(|_| visit.failed(anyhow::anyhow!("its commit has failed")))?? {
        Outcome::Repeated(id, toast) => (id, toast),
        Outcome::Stored(id, None) => (id, None),
        Outcome::Stored(id, Some(receipt)) => (id, handled(host, visit, request, receipt).await),
    };
    Ok(Json(json!({"id": id, "toast": toast})))
}

/// Waits until the bot has handled an update, and returns its toast.
async fn handled(host: &Host, visit: &Visit, request: Option<String>, receipt: Receipt) -> Option<String> {
    let toast = tokio::time::timeout(LONGEST_HANDLING, receipt.toast()).await.ok().flatten();
    host.rooms.note_stale(&visit.open);
    let noting = async {
        // A personal link is never stored, so after a restart a repeat gets no toast in its place.
        if let Some((request, toast)) = request.zip(toast.as_ref().filter(|toast| !toast.contains("#pass="))) {
            host.rooms.store.lock().await.note_toast(&request, toast).await?;
        }
        follow_language(host, visit).await
    };
    if let Err(error) = noting.await {
        tracing::warn!("cannot finish a room's request: {error:#}");
    }
    toast
}

/// Renames the practice chat's members if its language has changed.
async fn follow_language(host: &Host, visit: &Visit) -> anyhow::Result<()> {
    let Some(practice) = host.rooms.practice else { return Ok(()) };
    let lang = host.door.language(practice.chat).await?;
    if lang != visit.open.roster.lang {
        let people = Vec::from_iter((practice.members)(lang).into_iter().map(|member| member.person));
        host.door.rename(&people, practice.chat.into()).await?;
        let _db = host.rooms.store.lock().await;
        host.rooms.close_one(visit.id());
    }
    Ok(())
}
