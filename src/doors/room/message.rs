//! What a message holds, and how a page gets it.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;

use super::roster::Roster;
use crate::bot::button_style;
use crate::chat::{Attachment, FileId, Html, MessageId};
use crate::post::{Button, ButtonAction, Media, Post};
use crate::store::{RoomMessage, from_json};

/// It is stored as JSON, so no field may be renamed.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Content {
    /// The bot's post. Of an animation it has only the last frame, and of a deleted post only the buttons.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub post: Option<Post>,
    /// What a member wrote.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// That member's name when they wrote it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply_to: Option<MessageId>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sound: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<Document>,
    /// The site's address when the post was written, if the post has links to it. They are shown with today's address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Picture {
    /// The id that the message had when it got this picture. It gives each picture an address of its own.
    pub id: MessageId,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Document {
    pub name: String,
    pub bytes: usize,
}

impl Content {
    /// An unreadable message is shown as an empty one.
    pub fn of(message: &RoomMessage) -> Content {
        from_json(&message.content).unwrap_or_else(|error| {
            tracing::warn!(id = message.first.0, "a room's message is shown empty: {error}");
            Content::default()
        })
    }

    /// The content for a post whose media has been drawn as `file`, and the bytes to store beside it.
    pub fn of_post<'a>(post: &Post, file: &'a [u8], id: MessageId, site: &Url) -> Result<(Content, Option<&'a [u8]>)> {
        let mut content = Content::default();
        let picture = |size: Option<(u32, u32)>| {
            size.map(|(width, height)| Picture { id, width, height }).context("the picture has no size")
        };
        let (media, kept) = match &post.media {
            None | Some(Media::Uploaded(_)) => (None, None),
            Some(Media::Picture(scene)) => {
                let info = png::Decoder::new(std::io::Cursor::new(file)).read_header_info().map(png::Info::size);
                content.picture = Some(picture(info.ok())?);
                (Some(Media::Picture(scene.clone())), None)
            }
            Some(Media::Animation(frames)) => {
                let size = gif::Decoder::new(file).map(|gif| (gif.width().into(), gif.height().into()));
                content.picture = Some(picture(size.ok())?);
                (Some(Media::Animation(frames.last().cloned().into_iter().collect())), Some(file))
            }
            Some(Media::Document { name, .. }) => {
                content.file = Some(Document { name: name.clone(), bytes: file.len() });
                (None, Some(file))
            }
        };
        let links_here =
            |button: &Button| matches!(&button.action, ButtonAction::Link(it) if it.starts_with(site.as_str()));
        let has_links = post.text.markup().contains(site.as_str()) || post.buttons.iter().flatten().any(links_here);
        content.site = has_links.then(|| site.to_string());
        content.post = Some(Post { text: post.text.clone(), media, buttons: post.buttons.clone() });
        Ok((content, kept))
    }

    /// Its file, as the bot asks the door for it.
    pub fn attachment(&self, message: &RoomMessage, own: bool) -> Option<Attachment> {
        let file = FileId(format!("{}/{}", message.chat.key(), message.first));
        Some(Attachment { file, bytes: self.file.as_ref()?.bytes as u64, own })
    }
}

/// A message as JSON for a page. `docs/rooms.md` describes it.
pub fn view(message: &RoomMessage, roster: &Roster, site: &Url) -> String {
    let mut view = json!({"id": message.id, "at": message.at, "from": null, "text": "", "buttons": []});
    let mut set = |field: &str, value: Option<Value>| {
        if let Some(value) = value {
            view[field] = value;
        }
    };
    set("replaces", (message.id != message.first).then(|| json!(message.first)));
    set("erased", message.is_erased.then_some(Value::Bool(true)));
    set("pinned", message.is_pinned.then_some(Value::Bool(true)));
    let content = if message.is_erased { Content::default() } else { Content::of(message) };
    let address = |id: MessageId| format!("{}media/{}/{id}", site.path(), roster.room.id);
    set("reply_to", content.reply_to.map(|id| json!(id)));
    set("sound", content.sound.then_some(Value::Bool(true)));
    set("picture", content.picture.map(|it| json!({"url": address(it.id), "width": it.width, "height": it.height})));
    set("file", content.file.map(|it| json!({"url": address(message.first), "name": it.name, "bytes": it.bytes})));
    if let Some(author) = message.author {
        let name = roster.member(author).map_or(&content.name, |member| &member.person.name);
        set("from", Some(json!({"id": author, "name": name})));
        set("text", Some(content.text.into()));
    } else if let Some(post) = content.post {
        let moved = |text: &str| content.site.as_ref().map_or(text.to_owned(), |old| text.replace(old, site.as_str()));
        let text = Html::trusted(moved(post.text.markup()));
        let row = |row: &Vec<Button>| Value::from_iter(row.iter().map(|it| button(it, moved)));
        set("buttons", Some(post.buttons.iter().map(row).collect()));
        set("text", Some(text.plain().into()));
        set("markup", Some(text.markup().into()));
    }
    view.to_string()
}

fn button(button: &Button, moved: impl Fn(&str) -> String) -> Value {
    let mut view = match &button.action {
        ButtonAction::Data(data) => json!({"text": button.label, "data": data}),
        ButtonAction::Link(link) => json!({"text": button.label, "url": moved(link)}),
        ButtonAction::App(board) => json!({"text": button.label, "board": board}),
    };
    if let Some(style) = button_style(button) {
        view["style"] = style.into();
    }
    view
}
