//! A chat service in memory. It holds the bot to Telegram's limits on what a message may be.

use std::collections::{BTreeMap, HashMap, HashSet};

use async_trait::async_trait;
use tokio::time::Instant;

use super::*;
use crate::bot::{BoardLink, Links};
use crate::render::{BoardScene, Scene};

pub const NEAR: DoorId = DoorId::named("telegram");
/// A second service, with no pace.
pub const FAR: DoorId = DoorId::named("far");

const LIMITS: Limits = Limits { needs_files: false, ..crate::doors::telegram::LIMITS };

pub struct Chats(pub Mutex<State>, pub DoorId);

/// Decides whether a call about a chat fails. Calls other than sends and edits have no post.
pub type Fault = Box<dyn FnMut(ChatId, Option<&Post>) -> Option<DoorError> + Send>;

/// Decides, once a post has gone through, how long its answer takes and whether that is a failure all the same.
pub type BadAnswer = Box<dyn FnMut(&Post) -> (Duration, Option<DoorError>) + Send>;

#[derive(Default)]
pub struct State {
    /// Every send and edit, in order.
    pub log: Vec<Seen>,
    /// The messages that are in the chats now.
    pub shown: BTreeMap<MessageId, Seen>,
    pub deleted: Vec<MessageId>,
    /// Messages up to this id are from before the test, and are all still there.
    pub last_old_id: i64,
    pub pinned: HashSet<MessageId>,
    pub admins: HashSet<UserId>,
    pub files: HashMap<String, Vec<u8>>,
    pub downloads: usize,
    /// Whether the bot has a web address.
    pub has_web: bool,
    pub fault: Option<Fault>,
    pub bad_answer: Option<BadAnswer>,
    /// What no correct bot does.
    pub offences: Vec<String>,
}

#[derive(Clone)]
pub struct Seen {
    pub id: MessageId,
    pub place: Place,
    pub post: Post,
    pub edited: bool,
    pub sound: bool,
    pub at: Instant,
}

impl std::fmt::Debug for Seen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} in {}: {:?}", self.id, self.place.chat.number, self.text())
    }
}

impl Seen {
    pub fn text(&self) -> String {
        self.post.text.plain()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Seen {
        assert!(self.text().contains(words), "{words:?} is not in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn board(&self) -> &BoardScene {
        let Some(Scene::Board(board)) = self.post.scene() else { panic!("no board: {}", self.text()) };
        board
    }

    pub fn buttons(&self) -> Vec<(String, String)> {
        let data = |button: &Button| match &button.action {
            ButtonAction::Data(data) | ButtonAction::Link(data) | ButtonAction::App(data) => {
                (button.label.clone(), data.clone())
            }
        };
        self.post.buttons.iter().flatten().map(data).collect()
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> String {
        let all = self.buttons();
        let found = all.iter().find(|it| it.0 == label).or(all.iter().find(|it| it.0.contains(label)));
        found.unwrap_or_else(|| panic!("no button {label:?} in {all:?}")).1.clone()
    }
}

impl State {
    fn check(&mut self, chat: ChatId, post: Option<&Post>) -> Result<(), DoorError> {
        if let Some(post) = post {
            let long_data = |button: &Button| matches!(&button.action, ButtonAction::Data(data) if data.len() > 64);
            let text = post.text.plain();
            // The outbox cuts a text that is too long, which no view should need.
            let cut = text.ends_with('…') && post.text.units() >= LIMITS.longest_caption - 1;
            if cut || text.is_empty() || post.buttons.iter().any(|row| row.len() > 8 || row.iter().any(long_data)) {
                self.offences.push(format!("{text} {:?}", post.buttons));
            }
        }
        self.fault.as_mut().and_then(|fault| fault(chat, post)).map_or(Ok(()), Err)
    }

    fn publish(&mut self, id: MessageId, place: Place, message: Message<'_>, edited: bool) -> Sent {
        let post = message.post;
        let seen = Seen { id, place, post: post.clone(), edited, sound: message.sound, at: Instant::now() };
        self.log.push(seen.clone());
        self.shown.insert(id, seen);
        Sent { id, picture: post.scene().map(|_| FileId(format!("picture{}", self.log.len()))) }
    }
}

impl Chats {
    async fn answer(&self, post: &Post, sent: Sent) -> Result<Sent, DoorError> {
        let (delay, failure) = locked(&self.0).bad_answer.as_mut().map(|answer| answer(post)).unwrap_or_default();
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
        failure.map_or(Ok(sent), Err)
    }
}

#[async_trait]
impl Door for Chats {
    fn id(&self) -> DoorId {
        self.1
    }

    fn limits(&self) -> Limits {
        if self.1 == NEAR { LIMITS } else { Limits { pace: None, longest_toast: 1_000, ..LIMITS } }
    }

    fn kind(&self, chat: ChatId) -> ChatKind {
        if chat.number > 0 && self.1 != DoorId::ROOMS {
            ChatKind::Private(chat.door.user(chat.number))
        } else {
            ChatKind::Group
        }
    }

    async fn send(&self, place: Place, message: Message<'_>) -> Result<Sent, DoorError> {
        let sent = {
            let mut state = locked(&self.0);
            state.check(place.chat, Some(message.post))?;
            let id = MessageId(state.last_old_id + state.log.len() as i64 + 1);
            state.publish(id, place, message, false)
        };
        self.answer(message.post, sent).await
    }

    async fn edit(&self, chat: ChatId, id: MessageId, message: Message<'_>) -> Result<Sent, DoorError> {
        let post = message.post;
        let sent = {
            let mut state = locked(&self.0);
            state.check(chat, Some(post))?;
            let fits = |old: &&Seen| old.place.chat == chat && (post.media.is_some() || old.post.media.is_none());
            let old = (id.0 <= state.last_old_id).then_some(chat.into());
            let place =
                state.shown.get(&id).filter(fits).map(|seen| seen.place).or(old).ok_or(DoorError::MessageGone)?;
            state.publish(id, place, message, true)
        };
        self.answer(post, sent).await
    }

    async fn remove_buttons(&self, _: ChatId, id: MessageId) -> Result<(), DoorError> {
        locked(&self.0).shown.get_mut(&id).ok_or(DoorError::MessageGone)?.post.buttons.clear();
        Ok(())
    }

    async fn delete(&self, chat: ChatId, id: MessageId) -> Result<(), DoorError> {
        let mut state = locked(&self.0);
        state.check(chat, None)?;
        state.deleted.push(id);
        if state.shown.remove(&id).ok_or(DoorError::MessageGone)?.place.chat != chat {
            state.offences.push(format!("message {id} of another chat was deleted in {chat}"));
        }
        Ok(())
    }

    async fn pin(&self, chat: ChatId, id: MessageId, pinned: bool) -> Result<(), DoorError> {
        let mut state = locked(&self.0);
        state.check(chat, None)?;
        _ = if pinned { state.pinned.insert(id) } else { state.pinned.remove(&id) };
        Ok(())
    }

    async fn admins(&self, chat: ChatId) -> Result<Vec<UserId>, DoorError> {
        let mut state = locked(&self.0);
        state.check(chat, None)?;
        Ok(state.admins.iter().copied().collect())
    }

    async fn download(&self, file: &FileId, _: usize) -> Result<Vec<u8>, DoorError> {
        let mut state = locked(&self.0);
        state.downloads += 1;
        state.files.get(&file.0).cloned().ok_or(DoorError::UnknownFile)
    }

    fn links(&self, _: ChatId) -> Links {
        if self.1 == DoorId::ROOMS {
            let board = Some(BoardLink::App("room/t/".into()));
            return Links { web: Some("room/t/".into()), rooms: Some("room/r/".into()), board, ..Links::default() };
        }
        let web = locked(&self.0).has_web.then(|| "web:".into());
        let cards = web.as_ref().map(|_| "card:".into());
        Links {
            group_start: Some("start:".into()),
            private_start: Some("private:".into()),
            web,
            cards,
            ..Links::default()
        }
    }
}
