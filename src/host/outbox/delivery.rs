//! One queued reply: what must be looked up for it, the calls that deliver it, and what is written down afterwards.

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::{BoardPost, Envelope, Outgoing, Slot, Target, plain};
use crate::chat::{ChatId, Html, MessageId, Place, Timestamp};
use crate::host::batch::Batch;
use crate::host::command::Stamp;
use crate::host::exchange::Work;
use crate::host::{Door, Failure, FileId, Host, Media, Post, Sent};
use crate::render::Scene;
use crate::store::{Db, Durability, Entry, Queue};
use crate::text::say;

/// Telegram's limit, in UTF-16 units.
const LONGEST_TEXT: usize = 4096;
/// As many moves of overtaken boards as always fit a caption.
const MOST_EARLIER: usize = 16;

pub struct Ticket {
    entry: Entry<Envelope>,
    /// The message to answer, edit, replace, delete or pin.
    message: Option<MessageId>,
    /// For a picture that never changes: its hash, and the service's name for it if it was sent before.
    fixed: Option<(Vec<u8>, Option<FileId>)>,
}

pub enum Delivery {
    Posted(Sent),
    Edited(Sent),
    /// It was not a message, or it cannot be delivered.
    None,
}

impl Ticket {
    pub async fn prepare(host: &Host, entry: Entry<Envelope>) -> Result<Ticket> {
        let (db, now): (&mut Db, Timestamp) = (&mut host.0.store.lock().await, host.wall());
        let here = |message: MessageId| (entry.payload.origin == entry.place.chat).then_some(message);
        let message: Option<MessageId> = match entry.payload.what {
            Outgoing::Post { target: Target::New, .. } => None,
            Outgoing::Post { target: Target::Reply(message) | Target::Message(message), .. }
            | Outgoing::Delete(message) => here(message),
            Outgoing::Post { target: Target::Slot(slot), .. } | Outgoing::Remove(slot) => {
                slot.message(db, entry.place, now).await?
            }
            Outgoing::Board(_) => Slot::Board.message(db, entry.place, now).await?,
            Outgoing::Pin => Slot::Card.message(db, entry.place, now).await?,
            Outgoing::Unpin => Slot::Pinned.message(db, entry.place, now).await?,
        };
        let mut fixed: Option<(Vec<u8>, Option<FileId>)> = None;
        if let Outgoing::Post { post, .. } | Outgoing::Board(BoardPost { post, .. }) = &entry.payload.what
            && let Some(scene @ (Scene::Diagram(_) | Scene::Setups(_))) = post.scene()
        {
            // Another version may draw it otherwise, and another door has other files.
            let named: (&str, ChatId, &Scene) = (env!("CARGO_PKG_VERSION"), *host.0.door.chats().start(), scene);
            let hash: Vec<u8> = Sha256::digest(serde_json::to_vec(&named)?).to_vec();
            let file: Option<FileId> = db.upload(&hash).await?.map(FileId);
            fixed = Some((hash, file));
        }
        Ok(Ticket { entry, message, fixed })
    }

    pub fn is_paced(&self) -> bool {
        self.entry.payload.what.is_paced()
    }

    pub fn is_file(&self) -> bool {
        let Outgoing::Post { post, .. } = &self.entry.payload.what else { return false };
        matches!(post.media, Some(Media::Animation(_) | Media::Document { .. }))
    }

    pub async fn deliver(&self, door: &dyn Door) -> Result<Delivery, Failure> {
        let chat: ChatId = self.entry.place.chat;
        match (&self.entry.payload.what, self.message) {
            (Outgoing::Post { post, target: Target::New | Target::Reply(_), .. }, reply_to) => {
                return self.post(door, post.clone(), None, reply_to).await;
            }
            (Outgoing::Post { post, .. }, edited) => return self.post(door, post.clone(), edited, None).await,
            (Outgoing::Board(board), _) => return self.post(door, self.with_earlier_moves(board), None, None).await,
            (Outgoing::Remove(_) | Outgoing::Delete(_), Some(message)) => door.delete(chat, message).await?,
            (Outgoing::Pin, Some(message)) => door.pin(chat, message, true).await?,
            (Outgoing::Unpin, Some(message)) => door.pin(chat, message, false).await?,
            (_, None) => {}
        }
        Ok(Delivery::None)
    }

    fn with_earlier_moves(&self, board: &BoardPost) -> Post {
        let mut post: Post = board.post.clone();
        if !board.earlier.is_empty() {
            let skipped: usize = board.earlier.len().saturating_sub(MOST_EARLIER);
            let moves: String =
                format!("{}{}", if skipped > 0 { "… " } else { "" }, board.earlier[skipped..].join(", "));
            post.text = Html::lines([say!(self.entry.payload.lang, "earlier-moves", moves = moves), post.text]);
        }
        post
    }

    /// Gets a post into the chat in the best form that the chat takes.
    async fn post(
        &self,
        door: &dyn Door,
        mut post: Post,
        mut edited: Option<MessageId>,
        reply_to: Option<MessageId>,
    ) -> Result<Delivery, Failure> {
        let (place, media): (Place, Option<Media>) = (self.entry.place, post.media.clone());
        if let Some((_, Some(file))) = &self.fixed {
            post.media = Some(Media::Uploaded(file.clone()));
        }
        loop {
            post.text = post.text.clipped(if post.media.is_some() { Post::LONGEST_CAPTION } else { LONGEST_TEXT });
            let attempt: Result<Delivery, Failure> = match edited {
                Some(message) => door.edit(place.chat, message, &post).await.map(Delivery::Edited),
                None => door.send(place, &post, reply_to).await.map(Delivery::Posted),
            };
            match (attempt, &post.media) {
                (Err(Failure::UnknownFile), Some(Media::Uploaded(_))) if post.media != media => {
                    post.media = media.clone()
                }
                (Err(Failure::MessageGone), _) if edited.is_some() => edited = None,
                (Err(Failure::MediaForbidden | Failure::UnknownFile | Failure::Refused(_)), Some(_)) => {
                    post = plain::without_media(self.entry.payload.lang, Post { media: media.clone(), ..post });
                }
                (attempt, _) => return attempt,
            }
        }
    }

    /// Takes the reply off the queue and notes what came of it. Returns what that queued in turn.
    pub async fn settle(&self, host: &Host, delivery: &Delivery) -> Result<Option<Entry<Envelope>>> {
        // At worst a power cut has a reply sent twice.
        let mut batch: Batch<'_> = Batch::begin(host, Durability::Lazy).await?;
        let (envelope, place, now): (&Envelope, Place, Timestamp) = (&self.entry.payload, self.entry.place, batch.wall);
        let db: &mut Db = &mut batch.db;
        db.dequeue(Queue::Outbox, self.entry.id).await?;
        if let (Delivery::Posted(sent) | Delivery::Edited(sent), Some((hash, known))) = (delivery, &self.fixed)
            && let Some(file) = sent.picture.as_ref().filter(|&file| Some(file) != known.as_ref())
        {
            db.note_upload(hash, &file.0).await?;
        }
        let mut sequel: Option<Entry<Envelope>> = None;
        match (&envelope.what, delivery) {
            (Outgoing::Post { slot: Some(slot), .. }, Delivery::Posted(sent)) => {
                slot.fill(db, place, Some(sent.id), now).await?
            }
            (Outgoing::Remove(slot), _) => slot.fill(db, place, None, now).await?,
            (Outgoing::Pin, _) => Slot::Pinned.fill(db, place, self.message, now).await?,
            (Outgoing::Unpin, _) => Slot::Pinned.fill(db, place, None, now).await?,
            (Outgoing::Board(board), Delivery::Posted(sent)) => {
                Slot::Board.fill(db, place, (!board.last).then_some(sent.id), now).await?;
                if let Some(previous) = self.message.filter(|_| !board.keep_previous) {
                    let payload: Envelope = Envelope::new(place.chat, envelope.lang, now, Outgoing::Delete(previous));
                    sequel = Some(Entry { id: db.enqueue(Queue::Outbox, place, &payload).await?, place, payload });
                }
                if board.timed {
                    batch.run_own(place, Work::Delivered(Stamp { of: board.table, version: board.version })).await?;
                }
            }
            _ => {}
        }
        batch.commit().await?;
        if !matches!(delivery, Delivery::None) {
            host.0.metrics.delivery.observe(now.since(envelope.queued_at).as_secs_f64());
        }
        Ok(sequel)
    }
}
