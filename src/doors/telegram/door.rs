//! Posts as Bot API calls.

use std::time::Duration;

use async_trait::async_trait;
use futures::StreamExt;
use serde::Serialize;
use serde_json::{Value, json};
use teloxide::net::Download;
use teloxide::payloads::setters::*;
use teloxide::payloads::{
    DeleteMessage, EditMessageMedia, EditMessageReplyMarkup, EditMessageText, GetChatAdministrators, GetFile,
    PinChatMessage, SendAnimation, SendDocument, SendMessage, SendPhoto, UnpinChatMessage,
};
use teloxide::types as api;
use teloxide::types::{
    InlineKeyboardButton, InputFile, InputMedia, InputMediaAnimation, InputMediaDocument, InputMediaPhoto,
    LinkPreviewOptions, ParseMode, ReplyParameters, WebAppInfo,
};

use super::Telegram;
use super::client::{CALL_TIMEOUT, Call, FILE_TIMEOUT, PICTURE_TIMEOUT, Upload};
use super::errors::{self, Error};
use super::topics::Topic;
use crate::bot::{BoardLink, Links, button_style};
use crate::chat::{ChatId, ChatKind, DoorId, FileId, Html, MessageId, Place, UserId};
use crate::post::{Button, ButtonAction, Keyboard, Media};
use crate::runtime::{Door, DoorError, Limits, Message, Pace, Quota, Quotas, Sent};

/// A name or a note may look like an address, which must not unfold into a web page's card.
const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

const MINUTE: Duration = Duration::from_mins(1);

/// Telegram's limits on a bot's messages.
pub const LIMITS: Limits =
    Limits { longest_text: 4096, longest_caption: 1024, longest_toast: 200, needs_files: true, pace: Some(PACE) };

const PACE: Pace = Pace {
    // A little under 30 a second, since calls do not arrive as evenly as they leave.
    overall: Duration::from_millis(36),
    in_a_chat: Duration::from_secs(1),
    group_window: Duration::from_secs(61),
    in_a_group_window: 20,
    quotas: QUOTAS,
};

/// How the few messages that a chat may get are shared among its members.
const QUOTAS: Quotas = Quotas {
    private: &[Quota { span: MINUTE, each_person: 45, whole_chat: 45, for_first_request: 45 }],
    idle_group: &[Quota { span: MINUTE, each_person: 14, whole_chat: 17, for_first_request: 19 }],
    // Of a group's twenty messages a minute, most stay free for the game, whose boards also go first.
    spectator: &[
        Quota { span: MINUTE, each_person: 6, whole_chat: 8, for_first_request: 12 },
        Quota { span: Duration::from_secs(8), each_person: 3, whole_chat: 4, for_first_request: 12 },
    ],
    // A learner makes many mistakes, and each should be explained.
    player: &[Quota { span: MINUTE, each_person: 13, whole_chat: 18, for_first_request: 18 }],
};

#[async_trait]
impl Door for Telegram {
    fn id(&self) -> DoorId {
        super::DOOR
    }

    fn limits(&self) -> Limits {
        LIMITS
    }

    /// A private chat has the number of its person, and only groups have negative ones.
    fn kind(&self, chat: ChatId) -> ChatKind {
        if chat.number > 0 { ChatKind::Private(super::DOOR.user(chat.number)) } else { ChatKind::Group }
    }

    async fn send(&self, place: Place, message: Message<'_>) -> Result<Sent, DoorError> {
        let client = &self.client;
        let chat = api::ChatId(place.chat.number);
        let text = markup(&message.post.text);
        let posted = match &message.post.media {
            None => {
                let payload = SendMessage::new(chat, text).link_preview_options(NO_PREVIEW);
                client.call(addressed(payload, place, message)).await
            }
            Some(media @ (Media::Picture(_) | Media::Uploaded(_))) => {
                let payload = SendPhoto::new(chat, file(media)).caption(text);
                client.upload(PICTURE_TIMEOUT, addressed(payload, place, message), upload(media, message.file)).await
            }
            Some(media @ Media::Animation(_)) => {
                let payload = SendAnimation::new(chat, file(media)).caption(text);
                client.upload(FILE_TIMEOUT, addressed(payload, place, message), upload(media, message.file)).await
            }
            // A record is no larger than a picture and is queued with the boards, so it gets a picture's time limit.
            Some(media @ Media::Document { .. }) => {
                let payload = SendDocument::new(chat, file(media)).caption(text);
                client.upload(PICTURE_TIMEOUT, addressed(payload, place, message), upload(media, message.file)).await
            }
        }?;
        let id = posted["message_id"].as_i64().ok_or(DoorError::Garbled)?;
        Ok(Sent { id: MessageId(id), picture: picture(&posted) })
    }

    async fn edit(&self, chat: ChatId, id: MessageId, message: Message<'_>) -> Result<Sent, DoorError> {
        let chat = api::ChatId(chat.number);
        let text = markup(&message.post.text);
        let more = json!({"reply_markup": keyboard(&message.post.buttons)});
        let edited = match &message.post.media {
            None => {
                let payload = EditMessageText::new(chat, message_id(id), text).parse_mode(ParseMode::Html);
                self.client.call(Call { payload: payload.link_preview_options(NO_PREVIEW), more }).await
            }
            Some(media) => {
                let payload = EditMessageMedia::new(chat, message_id(id), captioned(media, text));
                self.client.upload(PICTURE_TIMEOUT, Call { payload, more }, upload(media, message.file)).await
            }
        };
        Ok(Sent { id, picture: picture(&unless_unchanged(edited)?) })
    }

    async fn delete(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError> {
        self.client.call(DeleteMessage::new(api::ChatId(chat.number), message_id(id))).await?;
        Ok(())
    }

    async fn remove_buttons(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError> {
        let edited = self.client.call(EditMessageReplyMarkup::new(api::ChatId(chat.number), message_id(id))).await;
        unless_unchanged(edited).map(drop)
    }

    async fn pin(&self, chat: ChatId, id: MessageId, pinned: bool) -> Result<(), DoorError> {
        let chat = api::ChatId(chat.number);
        let id = message_id(id);
        match pinned {
            true => self.client.call(PinChatMessage::new(chat, id).disable_notification(true)).await?,
            false => self.client.call(UnpinChatMessage::new(chat).message_id(id)).await?,
        };
        Ok(())
    }

    /// `getChatMember` would be refused in a group that hides its members, unless the bot is an admin there.
    async fn admins(&self, chat: ChatId) -> Result<Vec<UserId>, DoorError> {
        let admins = self.client.call(GetChatAdministrators::new(api::ChatId(chat.number))).await?;
        let admins = admins.as_array().ok_or(DoorError::Garbled)?;
        Ok(admins.iter().filter_map(|admin| admin["user"]["id"].as_i64()).map(|user| super::DOOR.user(user)).collect())
    }

    async fn download(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, DoorError> {
        let file = self.client.call(GetFile::new(api::FileId(file.0.clone()))).await?;
        let path = file["file_path"].as_str().ok_or(DoorError::Garbled)?;
        if path.starts_with('/') {
            return Err(DoorError::Refused("a Bot API server in local mode does not serve its files".to_owned()));
        }
        let mut chunks = self.client.bot.download_file_stream(path);
        let mut bytes = Vec::new();
        let stalled = |_| DoorError::Unanswered("the download has stalled".to_owned());
        while let Some(chunk) = tokio::time::timeout(CALL_TIMEOUT, chunks.next()).await.map_err(stalled)? {
            bytes.extend_from_slice(&chunk.map_err(|error| errors::of_network(&error))?);
            if bytes.len() > limit {
                return Err(DoorError::Refused(format!("the file is over {limit} bytes")));
            }
        }
        Ok(bytes)
    }

    fn links(&self, chat: ChatId) -> Links {
        let bot = format!("https://t.me/{}", self.me.username);
        let board = self.public_url.as_ref().and_then(|url| match self.kind(chat) {
            _ if self.me.has_main_app => Some(BoardLink::Link(format!("{bot}?startapp="))),
            ChatKind::Private(_) => Some(BoardLink::App(format!("{url}app?key="))),
            ChatKind::Group => None,
        });
        Links {
            group_start: Some(format!("{bot}?startgroup=")),
            private_start: Some(format!("{bot}?start=")),
            web: self.web_url.as_ref().map(|url| format!("{url}t/")),
            cards: self.web_url.as_ref().map(|url| format!("{url}c/")),
            board,
            rooms: None,
        }
    }
}

/// The fields that all four kinds of send have in common.
#[derive(Serialize)]
struct Common {
    parse_mode: ParseMode,
    disable_notification: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply_markup: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply_parameters: Option<ReplyParameters>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message_thread_id: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    direct_messages_topic_id: Option<i64>,
}

fn addressed<P>(payload: P, place: Place, message: Message<'_>) -> Call<P, Common> {
    let buttons = &message.post.buttons;
    let reply = |id: MessageId| ReplyParameters::new(message_id(id)).allow_sending_without_reply();
    let mut more = Common {
        parse_mode: ParseMode::Html,
        disable_notification: !message.sound,
        reply_markup: (!buttons.is_empty()).then(|| keyboard(buttons)),
        reply_parameters: message.reply_to.map(reply),
        message_thread_id: None,
        direct_messages_topic_id: None,
    };
    match Topic::from(place.topic) {
        Topic::General => {}
        Topic::Forum(id) => more.message_thread_id = Some(id),
        Topic::Direct(id) => more.direct_messages_topic_id = Some(id),
        // A message becomes a comment by replying to the post or to another comment.
        Topic::Comments(post) => _ = more.reply_parameters.get_or_insert_with(|| reply(MessageId(post))),
    }
    Call { payload, more }
}

fn unless_unchanged(edited: Result<Value, Error>) -> Result<Value, DoorError> {
    match edited {
        Err(Error::Unchanged) => Ok(Value::Null),
        edited => Ok(edited?),
    }
}

fn picture(message: &Value) -> Option<FileId> {
    let largest = message["photo"].as_array()?.iter().max_by_key(|size| size["width"].as_u64())?;
    Some(FileId(largest["file_id"].as_str()?.to_owned()))
}

/// Ids come from Telegram as 32 bits. Any other becomes 0, which names no message.
fn message_id(id: MessageId) -> api::MessageId {
    api::MessageId(id.0.try_into().unwrap_or_default())
}

/// Only Telegram's own people can be mentioned there.
pub(super) fn markup(text: &Html) -> String {
    text.linking(|user| (user.door == super::DOOR).then(|| format!("tg://user?id={}", user.number)))
}

pub(super) fn keyboard(rows: &Keyboard) -> Value {
    let button = |button: &Button| match &button.action {
        ButtonAction::Data(data) => Some(InlineKeyboardButton::callback(&button.label, data)),
        ButtonAction::Link(link) => link.parse().ok().map(|url| InlineKeyboardButton::url(&button.label, url)),
        ButtonAction::App(page) => {
            page.parse().ok().map(|url| InlineKeyboardButton::web_app(&button.label, WebAppInfo { url }))
        }
    };
    // teloxide does not know a button's style.
    let styled = |it: &Button| {
        let mut written = json!(button(it)?);
        if let Some(style) = button_style(it) {
            written["style"] = style.into();
        }
        Some(written)
    };
    let rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().filter_map(styled))));
    json!({"inline_keyboard": rows})
}

fn file(media: &Media) -> InputFile {
    match media {
        Media::Uploaded(file) => InputFile::file_id(api::FileId(file.0.clone())),
        _ => Upload::attached(),
    }
}

fn upload<'a>(media: &'a Media, bytes: &'a [u8]) -> Option<Upload<'a>> {
    let name = match media {
        Media::Uploaded(_) => return None,
        Media::Picture(_) => "janggi.png",
        Media::Animation(_) => "janggi.gif",
        Media::Document { name, .. } => name,
    };
    Some(Upload { name, bytes })
}

fn captioned(media: &Media, text: String) -> InputMedia {
    let file = file(media);
    let mode = ParseMode::Html;
    match media {
        Media::Picture(_) | Media::Uploaded(_) => {
            InputMedia::Photo(InputMediaPhoto::new(file).caption(text).parse_mode(mode))
        }
        Media::Animation(_) => InputMedia::Animation(InputMediaAnimation::new(file).caption(text).parse_mode(mode)),
        Media::Document { .. } => InputMedia::Document(InputMediaDocument::new(file).caption(text).parse_mode(mode)),
    }
}
