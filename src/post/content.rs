//! A message's text, picture and buttons.

use serde::{Deserialize, Serialize};

use crate::chat::{FileId, Html, Replied};
use crate::render::{BoardScene, Scene};

/// A message of the bot's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub text: Html,
    pub media: Option<Media>,
    pub buttons: Keyboard,
}

impl Post {
    /// What a door would report about this post when someone replies to it.
    pub fn replied(&self) -> Replied {
        let read = |button: &Button| match &button.action {
            ButtonAction::Data(data) => Some((data.clone(), button.label.clone())),
            ButtonAction::Link(_) | ButtonAction::App(_) => None,
        };
        let (buttons, labels) = self.buttons.iter().flatten().filter_map(read).unzip();
        Replied { buttons, labels, message: None }
    }

    pub fn picture(scene: Scene, text: Html) -> Post {
        Post { text, media: Some(Media::Picture(Box::new(scene))), buttons: Vec::new() }
    }

    /// What its picture shows, if it has one that is still to be drawn.
    pub fn scene(&self) -> Option<&Scene> {
        if let Some(Media::Picture(scene)) = &self.media { Some(scene) } else { None }
    }

    /// Whether its media is an animation or a document, which text cannot replace.
    pub fn has_file(&self) -> bool {
        matches!(self.media, Some(Media::Animation(_) | Media::Document { .. }))
    }

    /// The same post with a row of buttons added, unless it is empty.
    pub fn with_row(self, row: impl IntoIterator<Item = Button>) -> Post {
        self.with_rows([Vec::from_iter(row)])
    }

    /// The same post with these rows of buttons added, but for the empty ones.
    pub fn with_rows(mut self, rows: impl IntoIterator<Item = Vec<Button>>) -> Post {
        self.buttons.extend(rows.into_iter().filter(|row| !row.is_empty()));
        self
    }
}

impl From<Html> for Post {
    fn from(text: Html) -> Post {
        Post { text, ..Post::default() }
    }
}

/// Rows of buttons.
pub type Keyboard = Vec<Vec<Button>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub action: ButtonAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ButtonAction {
    /// At most 64 bytes of data, which the bot gets back when the button is tapped.
    Data(String),
    Link(String),
    /// A page that opens over the chat, and is told who has opened it.
    App(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Media {
    /// Drawn as a PNG when it is sent.
    Picture(Box<Scene>),
    /// A picture that the service already has.
    Uploaded(FileId),
    /// Drawn as a GIF when it is sent.
    Animation(Vec<BoardScene>),
    Document {
        name: String,
        bytes: Vec<u8>,
    },
}
