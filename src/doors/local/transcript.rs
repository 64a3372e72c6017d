//! Carries over the messages that earlier releases stored in the `transcript` table.

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use url::Url;

use super::CHAT;
use super::members::Member;
use crate::bot::Settings;
use crate::chat::{MessageId, Timestamp};
use crate::doors::room::{Content, Document};
use crate::post::Post;
use crate::runtime::file_of;
use crate::store::{Durability, RoomMessage, Store, to_json};

#[derive(Deserialize)]
struct Message {
    at: Timestamp,
    reply_to: Option<MessageId>,
    pinned: bool,
    body: Body,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Body {
    Bot(Post),
    Member { member: Member, text: String, file: Option<Upload> },
}

#[derive(Deserialize)]
struct Upload {
    name: String,
    /// In Base64.
    data: String,
}

/// Moves them all in one commit. They keep their ids, by which the bot knows them.
pub async fn carry_over(store: &Store, address: &Url) -> Result<()> {
    let mut db = store.begin(Durability::Synced).await?;
    let lang = db.chat::<Settings>(CHAT).await?.1.lang;
    for (id, json) in db.take_transcript().await? {
        let Ok(Message { at, reply_to, pinned, body }) = serde_json::from_str(&json) else {
            tracing::warn!(%id, "a stored message of the practice chat is unreadable, and is left out");
            continue;
        };
        let (author, content, file) = match body {
            Body::Bot(post) => {
                let drawn = match post.media.clone() {
                    Some(media) => file_of(media).await?,
                    None => Vec::new(),
                };
                let (content, file) = Content::of_post(&post, &drawn, id, address)?;
                (None, content, file.map(<[u8]>::to_vec))
            }
            Body::Member { member, text, file } => {
                let bytes = file.as_ref().and_then(|file| BASE64_STANDARD.decode(&file.data).ok());
                let file =
                    file.zip(bytes.as_ref()).map(|(file, bytes)| Document { name: file.name, bytes: bytes.len() });
                (Some(member.id()), Content { text, name: member.person(lang).name, file, ..Content::default() }, bytes)
            }
        };
        let message = RoomMessage::new(CHAT, id, at, author, to_json(&Content { reply_to, ..content })?);
        db.add_room_message(&RoomMessage { is_pinned: pinned, ..message }, file.as_deref()).await?;
    }
    db.commit().await
}
