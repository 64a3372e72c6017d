//! One queued reply: what must be looked up for it, the calls that deliver it, and what is written down afterwards.

use std::time::Duration;

use anyhow::Result;

use super::drawing::{file_of, upload_key};
use crate::bot::{Posted, Surroundings, file_unconfirmed, memos, with_earlier_moves, without_media};
use crate::chat::{About, FileId, MessageId, Timestamp, TopicId};
use crate::dispatch::{Input, Work};
use crate::post::{BoardPost, Envelope, Media, Outgoing, Post, Slot, Target};
use crate::render::{self, Scene};
use crate::runtime::door::{DoorError, Message, Sent};
use crate::runtime::open_door::OpenDoor;
use crate::runtime::shared::Shared;
use crate::runtime::transaction::Transaction;
use crate::shares::{Chore, Slices};
use crate::store::{self, Durability, Memo, Queue, Queued, Writes};

const DATABASE_RETRY: Duration = Duration::from_secs(1);

pub struct Ticket<'a> {
    shared: &'a Shared,
    door: &'a OpenDoor,
    entry: &'a Queued<Envelope>,
    /// The message to answer, edit, replace, delete or pin.
    message: Option<MessageId>,
    /// An earlier message in the same slot, such as a card, to be deleted so that only the new one is left.
    replaced: Option<MessageId>,
    fixed: Option<FixedPicture>,
}

/// A picture that never changes, and is uploaded only once.
struct FixedPicture {
    hash: Vec<u8>,
    uploaded: Option<FileId>,
}

/// The final outcome of a reply. Every reply ends in one of these ways.
pub enum Ending {
    Posted(Sent),
    Edited(Sent),
    /// It went through, but its message's id is unknown.
    Garbled,
    /// The reply posted no message: it was a deletion or a pin, for example.
    Done,
    GivenUp(DoorError),
}

impl Ending {
    pub fn reached_chat(&self) -> bool {
        matches!(self, Ending::Posted(_) | Ending::Edited(_) | Ending::Garbled)
    }
}

impl<'a> Ticket<'a> {
    /// Looks up what the reply needs. It fails only in a database outage, and treats damaged data as missing.
    pub async fn prepare(shared: &'a Shared, door: &'a OpenDoor, entry: &'a Queued<Envelope>) -> Result<Ticket<'a>> {
        let mut ticket = Ticket { shared, door, entry, message: None, replaced: None, fixed: None };
        match ticket.look_up().await {
            Err(error) if store::is_outage(&error) => return Err(error),
            Err(error) => tracing::error!("cannot look up a reply's message: {error}"),
            Ok(()) => {}
        }
        Ok(ticket)
    }

    async fn look_up(&mut self) -> Result<()> {
        let Queued { place, payload: envelope, .. } = self.entry;
        if let Some(question) = envelope.about.question {
            self.shared.store.lock().await.note_question_sent(question).await?;
        }
        let slot = match envelope.what {
            Outgoing::Post { target: Target::New, .. } => None,
            Outgoing::Post { target: Target::Reply(message) | Target::Message(message), .. }
            | Outgoing::Delete(message)
            | Outgoing::RemoveButtons(message)
            | Outgoing::SetPinned { message, .. } => {
                self.message = (envelope.origin == place.chat).then_some(message);
                None
            }
            Outgoing::Post { target: Target::Slot(slot), .. } | Outgoing::Remove(slot) => Some(slot),
            Outgoing::Board(_) => Some(Slot::Board),
            Outgoing::Pin => Some(Slot::Card),
            Outgoing::Unpin => Some(Slot::Pinned),
        };
        if let Some(slot) = slot {
            self.message = self.message_in(slot).await?;
        }
        if let Outgoing::Post { slot: Some(Slot::Card), target, .. } = envelope.what {
            let live = self.message_in(Slot::Card).await?;
            match target {
                Target::New => self.replaced = live,
                _ if live.is_some() && live != self.message => {
                    self.replaced = std::mem::replace(&mut self.message, live)
                }
                _ => {}
            }
        }
        if let Outgoing::Post { slot: Some(slot), target: Target::New, .. } = envelope.what
            && slot.replaces_earlier()
        {
            self.replaced = self.message_in(slot).await?;
        }
        // Ignore a drawing error here. It recurs when the reply is sent, and the reply then goes without its picture.
        if let Some(scene @ (Scene::Diagram(_) | Scene::Setups(_))) = envelope.what.post().and_then(Post::scene)
            && let Ok(hash) = upload_key(self.door.id, scene).await
        {
            let uploaded = self.shared.store.lock().await.upload(&hash).await?.map(FileId);
            self.fixed = Some(FixedPicture { hash, uploaded });
        }
        Ok(())
    }

    async fn message_in(&self, slot: Slot) -> Result<Option<MessageId>> {
        let mut db = self.shared.store.lock().await;
        memos::message(&mut db, self.memo(slot), self.entry.place.chat, self.shared.wall()).await
    }

    /// Makes the calls for the reply. With `sheds_media`, a post that fails again is retried as text only.
    pub async fn deliver(&self, sheds_media: bool) -> Result<Ending, DoorError> {
        let door = &self.door.service;
        let chat = self.entry.place.chat;
        match (&self.entry.payload.what, self.message) {
            (Outgoing::Post { post, .. }, _) => return self.post(post.clone(), sheds_media).await,
            (Outgoing::Board(board), _) => {
                return self.post(with_earlier_moves(self.entry.payload.lang, board), sheds_media).await;
            }
            (Outgoing::Delete(_), Some(message)) => door.delete(chat, message).await?,
            (Outgoing::RemoveButtons(_), Some(message)) => {
                self.wait_for_moment().await;
                door.remove_buttons(chat, message).await?;
            }
            (Outgoing::SetPinned { pinned, .. }, Some(message)) => door.pin(chat, message, *pinned).await?,
            // These only look up their message, in order with the posts. The call itself is then queued in another
            // lane.
            (Outgoing::Remove(_) | Outgoing::Pin | Outgoing::Unpin, _) | (_, None) => {}
        }
        Ok(Ending::Done)
    }

    /// Sends or edits a post. It falls back to a new upload, a new message or text alone if the chat requires that.
    async fn post(&self, mut post: Post, sheds_media: bool) -> Result<Ending, DoorError> {
        let (mut edited, reply_to) = match self.entry.payload.what {
            Outgoing::Post { target: Target::Reply(_), .. } => (None, self.message),
            Outgoing::Post { target: Target::Message(_) | Target::Slot(_), .. } => (self.message, None),
            _ => (None, None),
        };
        let mut original = None;
        if let Some(file) = self.fixed.as_ref().and_then(|fixed| fixed.uploaded.clone()) {
            original = post.media.replace(Media::Uploaded(file));
        }
        loop {
            let limits = self.door.limits;
            post.text =
                post.text.clipped(if post.media.is_some() { limits.longest_caption } else { limits.longest_text });
            let failure = match self.call(&post, edited, reply_to).await {
                Ok(sent) if edited.is_some() => return Ok(Ending::Edited(sent)),
                Ok(sent) => return Ok(Ending::Posted(sent)),
                Err(DoorError::Garbled) => return Ok(Ending::Garbled),
                Err(failure) => failure,
            };
            let media_is_suspect = match failure {
                DoorError::MediaForbidden | DoorError::UnknownFile | DoorError::Refused(_) => true,
                DoorError::Unavailable(_) => sheds_media,
                _ => false,
            };
            if failure == DoorError::UnknownFile && original.is_some() {
                post.media = original.take();
            } else if failure == DoorError::MessageGone && edited.is_some() {
                edited = None;
            } else if media_is_suspect && post.media.is_some() {
                tracing::info!("sending a reply without its picture or file: {failure}");
                post.media = original.take().or(post.media);
                post = without_media(self.entry.payload.lang, post, failure == DoorError::MediaForbidden);
            } else {
                return Err(failure);
            }
        }
    }

    async fn call(
        &self,
        post: &Post,
        edited: Option<MessageId>,
        reply_to: Option<MessageId>,
    ) -> Result<Sent, DoorError> {
        let file = self.file(post).await.map_err(|error| DoorError::Refused(format!("{error:#}")))?;
        let message = Message { post, file: &file, reply_to, sound: self.calls_on_someone() };
        self.wait_for_moment().await;
        match edited {
            Some(id) => self.door.service.edit(self.entry.place.chat, id, message).await,
            None => self.door.service.send(self.entry.place, message).await,
        }
    }

    fn calls_on_someone(&self) -> bool {
        let envelope = &self.entry.payload;
        match envelope.table.zip(envelope.lingering.and_then(|lingering| lingering.awaited)) {
            Some((table, awaited)) => !self.shared.is_on_board(table, awaited),
            None => !envelope.quiet,
        }
    }

    async fn file(&self, post: &Post) -> Result<Vec<u8>> {
        match post.media.as_ref().filter(|_| self.door.limits.needs_files) {
            None | Some(Media::Uploaded(_)) => Ok(Vec::new()),
            Some(Media::Animation(frames)) => {
                let frames = frames.clone();
                let drawing = move |slices: &mut Slices| render::gif(frames.iter().inspect(|_| slices.pause()));
                self.shared.shares.background.in_slices(Chore::Animation, self.entry.place.chat, drawing).await
            }
            Some(media) => file_of(media.clone()).await,
        }
    }

    /// Waits out the door's overall gap between calls. Nothing that can stall may come between this and the call.
    async fn wait_for_moment(&self) {
        if let Some(pace) = self.door.limits.pace {
            self.door.couriers.spacer.wait(pace.overall).await;
        }
    }

    /// Removes the reply from the queue and records its outcome. If that fails, only the database write is retried.
    pub async fn settle(&self, ending: &Ending, overtaken: &[i64]) {
        let shared = self.shared;
        let envelope = &self.entry.payload;
        let arrived = shared.uptime(self.door).now();
        if ending.reached_chat() {
            shared.metrics.delivery.observe(shared.wall().since(envelope.queued_at).as_secs_f64());
        }
        // Only failed posts are logged. It is normal that an old board cannot be deleted or a card cannot be pinned.
        if let (Ending::GivenUp(failure), Some(_)) = (ending, envelope.what.post()) {
            tracing::warn!("giving up a reply: {failure}");
            shared.metrics.given_up.inc();
        }
        while let Err(error) = self.write_down(ending, overtaken, arrived).await {
            tracing::warn!("cannot note that a reply has gone: {error}");
            if !store::is_outage(&error) || !shared.rest(DATABASE_RETRY).await {
                return;
            }
        }
    }

    async fn write_down(&self, ending: &Ending, overtaken: &[i64], arrived: Timestamp) -> Result<()> {
        let place = self.entry.place;
        let envelope = &self.entry.payload;
        let now = self.shared.wall();
        let sequel = self.sequel(ending).map(|sequel| Envelope::new(place.chat, envelope.lang, now, sequel));
        let mut writes = Writes::default();
        writes.dequeue(Queue::Outbox, &[overtaken, &[self.entry.id]].concat())?;
        self.remember(&mut writes, ending, now)?;
        sequel.iter().try_for_each(|sequel| writes.enqueue(place, sequel))?;
        let send = |id: i64| sequel.into_iter().for_each(|payload| self.shared.dispatch(Queued { id, place, payload }));
        let board = match &envelope.what {
            Outgoing::Board(board) if board.timed && ending.reached_chat() => Some(board.version),
            _ => None,
        };
        // Neither way waits for the disk. At worst a power cut has a reply sent twice.
        if board.is_none() && envelope.hold.is_none() {
            let mut db = self.shared.store.lock().await;
            return db.write(writes).await.map(send);
        }
        let mut transaction = Transaction::begin(self.shared, self.door, Durability::Lazy).await?;
        let input = transaction.input(place, Work::Delivered { board, hold: envelope.hold });
        transaction.run(Input { table: envelope.table, moment: transaction.moment(arrived), ..input }).await?;
        let id = transaction.db.write(writes).await?;
        transaction.commit().await.map(|()| send(id))
    }

    fn remember(&self, writes: &mut Writes, ending: &Ending, now: Timestamp) -> Result<()> {
        let place = self.entry.place;
        if let (Ending::Posted(sent) | Ending::Edited(sent), Some(fixed)) = (ending, &self.fixed)
            && let Some(file) = sent.picture.as_ref().filter(|&file| Some(file) != fixed.uploaded.as_ref())
        {
            writes.note_upload(&fixed.hash, &file.0)?;
        }
        let posted = if let Ending::Posted(sent) = ending { Some(sent.id) } else { None };
        let Envelope { what, about, .. } = &self.entry.payload;
        if let Some(message) = posted.filter(|_| *about != About::default()) {
            writes.note_message(place.chat, message, *about, now)?;
        }
        let is_passing = matches!(what, Outgoing::Board(BoardPost { last: false, keep_previous: false, .. }));
        if let Some(message) = posted.filter(|_| place.topic != TopicId::default() && !is_passing) {
            // Remember the message's topic, because a tap on an old message does not say which topic it is in.
            writes.remember(memos::post(place, message), Posted(place.chat, message), now)?;
        }
        let (slot, message) = match (what, ending) {
            (Outgoing::Post { slot: Some(slot), .. }, Ending::Posted(_)) => (*slot, posted),
            (Outgoing::Post { slot: Some(Slot::Card), .. }, Ending::Edited(sent)) => (Slot::Card, Some(sent.id)),
            (Outgoing::Board(board), Ending::Posted(_) | Ending::Garbled) => {
                (Slot::Board, posted.filter(|_| !board.last))
            }
            (Outgoing::Remove(slot), _) => (*slot, None),
            (Outgoing::Pin, _) => (Slot::Pinned, self.message),
            (Outgoing::Unpin, _) => (Slot::Pinned, None),
            _ => return Ok(()),
        };
        match message {
            Some(message) => writes.remember(self.memo(slot), Posted(place.chat, message), now),
            None => writes.drop_memo(self.memo(slot)),
        }
    }

    fn memo(&self, slot: Slot) -> Memo<Posted> {
        let Envelope { table, owner, .. } = self.entry.payload;
        memos::slot(self.entry.place, table, slot).of_any(owner)
    }

    /// The follow-up that this outcome requires, such as deleting the message that was replaced.
    fn sequel(&self, ending: &Ending) -> Option<Outgoing> {
        match (&self.entry.payload.what, ending) {
            (Outgoing::Board(board), _) if ending.reached_chat() && !board.keep_previous => {
                self.message.map(Outgoing::Delete)
            }
            (Outgoing::Post { .. }, _) if ending.reached_chat() => self.replaced.map(Outgoing::Delete),
            (Outgoing::Remove(_), _) => self.message.map(Outgoing::Delete),
            (Outgoing::Pin, _) => self.message.map(|message| Outgoing::SetPinned { message, pinned: true }),
            (Outgoing::Unpin, _) => self.message.map(|message| Outgoing::SetPinned { message, pinned: false }),
            (Outgoing::Delete(_), Ending::GivenUp(DoorError::Undeletable)) => self.message.map(Outgoing::RemoveButtons),
            (Outgoing::Post { post, .. }, Ending::GivenUp(DoorError::Unanswered(_))) if post.has_file() => {
                let post = file_unconfirmed(self.entry.payload.lang);
                Some(Outgoing::Post { post, target: Target::New, slot: None })
            }
            _ => None,
        }
    }
}
