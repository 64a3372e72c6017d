//! The page, and the calls that it makes.

use std::fmt::Display;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::guard;
use super::message::{Body, Member, Message, Upload};
use super::room::{LIMITS, Room};
use crate::chat::{Attachment, Happening, MessageId, Said, Tapped, one_line};
use crate::post::Media;
use crate::record::LARGEST_FILE;
use crate::runtime::{Door, DoorHandle, Receipt, Update, When, file_of};
use crate::web::content_type;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/doors/local/page");

const LONGEST_TEXT: usize = LIMITS.longest_text;
const LONGEST_FILE_NAME: usize = 120;
/// Room for any request but its file.
const SMALL_BODY: usize = 32 << 10;
/// How long the page's question for news is kept waiting.
const LONG_POLL: Duration = Duration::from_secs(25);

type Refusal = (StatusCode, String);

#[derive(Clone)]
struct Chat {
    room: Arc<Room>,
    door: DoorHandle,
    stop: CancellationToken,
}

pub fn router(room: Arc<Room>, door: DoorHandle, board: Router, stop: CancellationToken) -> Router {
    let page = PAGE.files().fold(Router::new(), |router: Router<Chat>, file| {
        let name = file.path().to_string_lossy();
        let headers = [(CONTENT_TYPE, content_type(&name)), (CACHE_CONTROL, "no-cache")];
        router.route(&format!("/{}", name.trim_end_matches("index.html")), get((headers, file.contents())))
    });
    page.route("/messages", get(messages))
        .route("/media/{id}/{revision}", get(media))
        .route("/say", post(say).layer(DefaultBodyLimit::max(LARGEST_FILE / 3 * 4 + SMALL_BODY)))
        .route("/tap", post(tap).layer(DefaultBodyLimit::max(SMALL_BODY)))
        .with_state(Chat { room, door, stop })
        .merge(board)
        .layer(middleware::from_fn(guard::own_page_only))
}

impl Chat {
    /// The members' names follow the chat's language.
    async fn hand_in(&self, what: Happening) -> anyhow::Result<Vec<Receipt>> {
        let before = self.door.language(super::CHAT).await?;
        let receipts = self.door.handle(vec![update(what)]).await?;
        let renaming = async {
            let lang = self.door.language(super::CHAT).await?;
            if lang == before {
                return Ok(());
            }
            self.door.rename(&Member::ALL.map(|member| member.person(lang)), super::CHAT.into()).await
        };
        if let Err(error) = renaming.await {
            tracing::warn!("the members keep their old names: {error:#}");
        }
        Ok(receipts)
    }
}

pub fn update(what: Happening) -> Update {
    Update { id: None, place: super::CHAT.into(), clue: None, when: When::exactly(Instant::now()), what }
}

#[derive(Deserialize)]
struct Seen {
    version: Option<i64>,
    /// In seconds. When it runs out, the answer is 204.
    wait: Option<u64>,
}

/// The whole transcript, as soon as it is not the version that the page has.
async fn messages(State(chat): State<Chat>, Query(seen): Query<Seen>) -> Response {
    let mut transcript = chat.room.watch();
    let news = async { drop(transcript.wait_for(|transcript| Some(transcript.version) != seen.version).await) };
    let patience = seen.wait.map_or(LONG_POLL, |seconds| LONG_POLL.min(Duration::from_secs(seconds)));
    if let Some(Err(_)) = chat.stop.run_until_cancelled(tokio::time::timeout(patience, news)).await
        && seen.wait.is_some()
    {
        return ([(CACHE_CONTROL, "no-store")], StatusCode::NO_CONTENT).into_response();
    }
    let language = chat.door.language(super::CHAT).await.unwrap_or_default();
    let transcript = transcript.borrow();
    let view: Value = json!({
        "version": transcript.version,
        "language": language,
        "largestFile": LARGEST_FILE,
        "members": Value::from_iter(Member::ALL.map(|member| (format!("user:{}", member.id().key()), json!(member)))),
        "messages": Value::from_iter(transcript.messages.iter().map(|(&id, message)| message.view(id))),
    });
    ([(CACHE_CONTROL, "no-store")], Json(view)).into_response()
}

async fn media(State(chat): State<Chat>, Path(address): Path<(MessageId, u32)>) -> Result<impl IntoResponse, Refusal> {
    let message = chat.room.message(address.0).filter(|message| message.revision == address.1);
    let media: Media =
        message.and_then(|message| message.media()).ok_or((StatusCode::NOT_FOUND, "It is gone.".into()))?;
    let (kind, disposition) = match media {
        Media::Document { .. } => ("application/octet-stream", "attachment"),
        Media::Animation(_) => ("image/gif", "inline"),
        Media::Picture(_) | Media::Uploaded(_) => ("image/png", "inline"),
    };
    let headers = [(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, disposition), (CACHE_CONTROL, "private, max-age=3600")];
    Ok((headers, file_of(media).await.map_err(unavailable)?))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saying {
    member: Member,
    /// The member's name in the page's language.
    name: String,
    text: String,
    reply_to: Option<MessageId>,
    file: Option<Upload>,
}

async fn say(State(chat): State<Chat>, Json(saying): Json<Saying>) -> Result<Json<Value>, Refusal> {
    let Saying { member, name, text, reply_to, file } = saying;
    let text = text.trim().to_owned();
    match &file {
        _ if text.encode_utf16().count() > LONGEST_TEXT => Err(format!("A message holds {LONGEST_TEXT} characters.")),
        Some(file) if file.size() > LARGEST_FILE => Err(format!("A file may have {} MB.", LARGEST_FILE >> 20)),
        Some(file) if file.bytes().is_none() => Err("The file is not in Base64.".to_owned()),
        None if text.is_empty() => Err("The message is empty.".to_owned()),
        _ => Ok(()),
    }
    .map_err(|reason| (StatusCode::BAD_REQUEST, reason))?;

    let file: Option<Upload> = file
        .map(|file| Upload { name: one_line(&String::from_iter(file.name.chars().take(LONGEST_FILE_NAME))), ..file });
    let message = Message::new(Body::Member { member, text: text.clone(), file }, reply_to);
    finish(async move {
        let id = chat.room.add(message).await?;
        let attachment =
            |id: MessageId, own: bool| -> Option<Attachment> { chat.room.message(id)?.attachment(id, own) };
        // There is nothing else to send a file here for.
        let is_record = attachment(id, true).is_some() && !text.starts_with('/');
        let lang = chat.door.language(super::CHAT).await?;
        let author = |id: MessageId| match chat.room.message(id)?.body {
            Body::Member { member, .. } => Some(member.person(lang)),
            Body::Bot(_) => None,
        };
        let named = Member::mentioned_in(&text, lang).or_else(|| author(reply_to?));
        let said = Said {
            from: Some(member.called(&name)),
            message: id,
            // There is no other bot here that a command could be meant for.
            addressed: text.starts_with('/'),
            text: if is_record { "/replay".to_owned() } else { without_bot_name(text) },
            reply_to: reply_to.and_then(|id| chat.room.replied(id)),
            reply_to_person: reply_to.filter(|&id| author(id).is_some()),
            named,
            attachment: attachment(id, true).or_else(|| attachment(reply_to?, false)),
            medium: None,
            chat_title: None,
        };
        let handled = chat.hand_in(Happening::Said(said)).await;
        if handled.is_err() {
            // The page hands the text back to be sent again, so it must not stand in the chat as if it had counted.
            chat.room.delete(super::CHAT, id).await.ok();
        }
        handled
    })
    .await
}

#[derive(Deserialize)]
struct Tap {
    member: Member,
    name: String,
    message: MessageId,
    data: String,
}

async fn tap(State(chat): State<Chat>, Json(tap): Json<Tap>) -> Result<Json<Value>, Refusal> {
    let tapped = Tapped { from: tap.member.called(&tap.name), message: tap.message, data: tap.data };
    finish(async move { chat.hand_in(Happening::Tapped(tapped)).await }).await
}

/// Sees an update through even if the page is closed meanwhile, and answers with its toast.
async fn finish(
    handling: impl Future<Output = anyhow::Result<Vec<Receipt>>> + Send + 'static,
) -> Result<Json<Value>, Refusal> {
    let receipts = tokio::spawn(handling).await.map_err(unavailable)?.map_err(unavailable)?;
    let toast = match receipts.into_iter().next() {
        Some(receipt) => receipt.toast().await,
        None => None,
    };
    Ok(Json(json!({"toast": toast})))
}

fn unavailable(error: impl Display) -> Refusal {
    tracing::error!("a request of the local chat failed: {error:#}");
    (StatusCode::SERVICE_UNAVAILABLE, format!("{error:#}"))
}

/// `/m@any_bot 7978` as `/m 7978`.
fn without_bot_name(mut text: String) -> String {
    let command_end = text.find(char::is_whitespace).unwrap_or(text.len());
    if let Some(at) = text[..command_end].find('@').filter(|_| text.starts_with('/')) {
        text.replace_range(at..command_end, "");
    }
    text
}
