//! The host's posts as Bot API calls.

use std::ops::RangeInclusive;

use async_trait::async_trait;
use futures::StreamExt;
use teloxide::RequestError;
use teloxide::net::Download;
use teloxide::payloads::setters::*;
use teloxide::requests::{HasPayload, Requester};
use teloxide::types::{
    self as api, InlineKeyboardButton, InlineKeyboardMarkup, InputFile, InputMedia, InputMediaAnimation,
    InputMediaDocument, InputMediaPhoto, LinkPreviewOptions, Message, ParseMode, ReplyParameters, ThreadId,
};

use super::Telegram;
use super::failure::{classify, is_unchanged};
use crate::chat::{ChatId, Html, MessageId, Place, TopicId, UserId};
use crate::host::{Button, ButtonAction, Door, Failure, FileId, Keyboard, Media, Post, Sent};

/// A name or a note may look like an address, which must not unfold into a web page's card.
const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

#[async_trait]
impl Door for Telegram {
    fn chats(&self) -> RangeInclusive<ChatId> {
        ChatId(-(1 << 53))..=ChatId(1 << 53)
    }

    async fn send(&self, place: Place, post: &Post, reply_to: Option<MessageId>) -> Result<Sent, Failure> {
        // teloxide's four requests have these fields in common, but no trait for them.
        macro_rules! post {
            ($request:expr) => {{
                let mut request = $request.parse_mode(ParseMode::Html);
                let payload = request.payload_mut();
                payload.message_thread_id = thread(place.topic);
                payload.reply_markup = (!post.buttons.is_empty()).then(|| keyboard(&post.buttons).into());
                payload.reply_parameters =
                    reply_to.map(|id| ReplyParameters::new(message(id)).allow_sending_without_reply());
                request.await
            }};
        }
        let (chat, text): (api::ChatId, String) = (api::ChatId(place.chat.0), markup(&post.text));
        let posted: Result<Message, RequestError> = match &post.media {
            None => post!(self.bot.send_message(chat, text).link_preview_options(NO_PREVIEW)),
            Some(media) => {
                let file: InputFile = file(media).await?;
                match media {
                    Media::Picture(_) | Media::Uploaded(_) => post!(self.bot.send_photo(chat, file).caption(text)),
                    Media::Animation(_) => post!(self.bot.send_animation(chat, file).caption(text)),
                    Media::Document { .. } => post!(self.bot.send_document(chat, file).caption(text)),
                }
            }
        };
        Ok(sent(&outcome(posted)?))
    }

    async fn edit(&self, chat: ChatId, id: MessageId, post: &Post) -> Result<Sent, Failure> {
        let (chat, text): (api::ChatId, String) = (api::ChatId(chat.0), markup(&post.text));
        let buttons: InlineKeyboardMarkup = keyboard(&post.buttons);
        let edited: Result<Message, RequestError> = match &post.media {
            None => {
                let request = self.bot.edit_message_text(chat, message(id), text).parse_mode(ParseMode::Html);
                request.link_preview_options(NO_PREVIEW).reply_markup(buttons).await
            }
            Some(media) => {
                let media: InputMedia = captioned(media, text).await?;
                self.bot.edit_message_media(chat, message(id), media).reply_markup(buttons).await
            }
        };
        edit_outcome(id, edited)
    }

    async fn delete(&self, chat: ChatId, id: MessageId) -> Result<(), Failure> {
        outcome(self.bot.delete_message(api::ChatId(chat.0), message(id)).await).map(drop)
    }

    async fn pin(&self, chat: ChatId, id: MessageId, pinned: bool) -> Result<(), Failure> {
        let chat: api::ChatId = api::ChatId(chat.0);
        let done: Result<api::True, RequestError> = if pinned {
            self.bot.pin_chat_message(chat, message(id)).disable_notification(true).await
        } else {
            self.bot.unpin_chat_message(chat).message_id(message(id)).await
        };
        outcome(done).map(drop)
    }

    async fn is_admin(&self, chat: ChatId, user: UserId) -> Result<bool, Failure> {
        let request = self.bot.get_chat_member(api::ChatId(chat.0), api::UserId(user.0.cast_unsigned()));
        Ok(outcome(request.await)?.is_privileged())
    }

    async fn download(&self, file: &FileId, limit: usize) -> Result<Vec<u8>, Failure> {
        let file: api::File = outcome(self.bot.get_file(api::FileId(file.0.clone())).await)?;
        let mut chunks = self.bot.download_file_stream(&file.path);
        let mut bytes: Vec<u8> = Vec::new();
        while let Some(chunk) = chunks.next().await {
            bytes.extend_from_slice(&outcome(chunk.map_err(RequestError::from))?);
            if bytes.len() > limit {
                return Err(Failure::Refused(format!("the file is over {limit} bytes")));
            }
        }
        Ok(bytes)
    }

    fn invitation(&self, payload: &str) -> Option<String> {
        Some(format!("https://t.me/{}?startgroup={payload}", self.me.username))
    }
}

fn outcome<T>(result: Result<T, RequestError>) -> Result<T, Failure> {
    result.map_err(|error| classify(&error))
}

fn edit_outcome(id: MessageId, edited: Result<Message, RequestError>) -> Result<Sent, Failure> {
    match edited {
        Err(error) if is_unchanged(&error) => Ok(Sent { id, picture: None }),
        edited => Ok(sent(&outcome(edited)?)),
    }
}

fn sent(message: &Message) -> Sent {
    let largest: Option<&api::PhotoSize> = message.photo().and_then(|sizes| sizes.iter().max_by_key(|size| size.width));
    Sent { id: MessageId(message.id.0.into()), picture: largest.map(|size| FileId(size.file.id.0.clone())) }
}

/// Ids come from Telegram as 32 bits. Any other becomes 0, which names no message.
fn message(id: MessageId) -> api::MessageId {
    api::MessageId(id.0.try_into().unwrap_or_default())
}

fn thread(topic: TopicId) -> Option<ThreadId> {
    (topic != TopicId::default()).then(|| ThreadId(message(MessageId(topic.0))))
}

/// Users' text cannot imitate a mention, since its `<` and `"` are escaped.
fn markup(text: &Html) -> String {
    text.markup().replace("<a href=\"user:", "<a href=\"tg://user?id=")
}

fn keyboard(rows: &Keyboard) -> InlineKeyboardMarkup {
    let button = |button: &Button| match &button.action {
        ButtonAction::Data(data) => Some(InlineKeyboardButton::callback(&button.label, data)),
        ButtonAction::Link(link) => link.parse().ok().map(|url| InlineKeyboardButton::url(&button.label, url)),
    };
    InlineKeyboardMarkup::new(rows.iter().map(|row| row.iter().filter_map(button)))
}

async fn file(media: &Media) -> Result<InputFile, Failure> {
    let name: &str = match media {
        Media::Uploaded(file) => return Ok(InputFile::file_id(api::FileId(file.0.clone()))),
        Media::Picture(_) => "janggi.png",
        Media::Animation(_) => "janggi.gif",
        Media::Document { name, .. } => name,
    };
    let bytes: Vec<u8> = media.bytes().await.map_err(|error| Failure::Refused(format!("{error:#}")))?;
    Ok(InputFile::memory(bytes).file_name(name.to_owned()))
}

async fn captioned(media: &Media, text: String) -> Result<InputMedia, Failure> {
    let (file, mode): (InputFile, ParseMode) = (file(media).await?, ParseMode::Html);
    Ok(match media {
        Media::Picture(_) | Media::Uploaded(_) => {
            InputMedia::Photo(InputMediaPhoto::new(file).caption(text).parse_mode(mode))
        }
        Media::Animation(_) => InputMedia::Animation(InputMediaAnimation::new(file).caption(text).parse_mode(mode)),
        Media::Document { .. } => InputMedia::Document(InputMediaDocument::new(file).caption(text).parse_mode(mode)),
    })
}
