//! The pictures and files of messages. A picture is stored as its scene, and the latest are kept in memory as files.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::Host;
use super::message::Content;
use super::visit::{Visit, Way};
use crate::chat::{MessageId, RoomId};
use crate::post::Media;
use crate::runtime::file_of;
use crate::text::label;
use crate::web::Refusal;

const CACHED_BYTES: u64 = 8 << 20;
const USUAL_PICTURE_BYTES: u64 = 50_000;

pub type Pictures = Cache<MessageId, Bytes, ByBytes>;

#[derive(Clone)]
pub struct ByBytes;

impl Weighter<MessageId, Bytes> for ByBytes {
    fn weight(&self, _: &MessageId, file: &Bytes) -> u64 {
        file.len() as u64
    }
}

pub fn cache() -> Pictures {
    Cache::with_weighter((CACHED_BYTES / USUAL_PICTURE_BYTES) as usize, CACHED_BYTES, ByBytes)
}

/// The address names the room by its id, so that it outlasts the room's link. Only a member's cookie opens it.
pub async fn media(
    State(host): State<Arc<Host>>,
    Path((room, id)): Path<(RoomId, MessageId)>,
    head: Parts,
) -> Result<Response, Refusal> {
    let visit = Visit::new(&host, &head, Way::Id(room)).await?;
    visit.member()?;
    let (lang, chat) = (visit.lang(), visit.open.roster.chat);
    let failed = |error: anyhow::Error| Refusal::unavailable(lang, &error);
    let gone = || Refusal(StatusCode::NOT_FOUND, label!(lang, "saying-file-gone"));
    let mut db = host.rooms.store.lock().await;
    let message = db.room_message(chat, id).await.map_err(failed)?.ok_or_else(gone)?;
    let content = Content::of(&message);
    let media = content.post.and_then(|post| post.media).filter(|_| content.picture.is_some_and(|it| it.id == id));
    let (kind, disposition, file): (_, _, Bytes) = match media {
        Some(picture @ Media::Picture(_)) => {
            drop(db);
            let drawing = async {
                match host.rates.admits_drawing(room) {
                    true => file_of(picture).await.map(Bytes::from).map_err(failed),
                    false => Err(Refusal::too_fast(lang)),
                }
            };
            ("image/png", "inline", host.rooms.pictures.get_or_insert_async(&id, drawing).await?)
        }
        animation => {
            let file = db.room_file(chat, message.first).await.map_err(failed)?.ok_or_else(gone)?.into();
            match animation {
                Some(_) => ("image/gif", "inline", file),
                None => ("application/octet-stream", "attachment", file),
            }
        }
    };
    let headers = [(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, disposition), (CACHE_CONTROL, "private, max-age=86400")];
    Ok((headers, file).into_response())
}
