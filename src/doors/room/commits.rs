//! Stores members' messages and taps. Those that arrive together share one commit, and so one wait for the disk.
//!
//! That commit has the message, the request's id, and the update for the bot. So after a kill either all three are
//! there and the bot goes on to handle the update, or none is and the page's repeat counts.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use tokio::sync::{mpsc, oneshot};

use super::Host;
use super::message::{Content, Document};
use super::roster::{Roster, mentioned_in};
use super::visit::{no_member, no_room};
use crate::chat::{ChatId, Happening, MessageId, Person, Replied, RoomId, Said, Tapped, Timestamp};
use crate::runtime::{QueuedUpdate, Receipt, Update, When};
use crate::store::{Db, Durability, RoomMessage, to_json};
use crate::text::Lang;
use crate::web::Refusal;

const MOST_IN_A_COMMIT: usize = 64;

pub struct Submission {
    pub room: RoomId,
    pub from: Person,
    pub lang: Lang,
    /// The digest of the request's id.
    pub request: Option<String>,
    pub came: Instant,
    pub act: Act,
    /// It is dropped if the commit fails.
    pub answer: oneshot::Sender<Result<Outcome, Refusal>>,
}

pub enum Act {
    Say { text: String, reply_to: Option<MessageId>, file: Option<(String, Vec<u8>)> },
    Tap { message: MessageId, data: String },
}

pub enum Outcome {
    /// It has no receipt if it is only talk among the members.
    Stored(MessageId, Option<Receipt>),
    /// The request has come before, and this was its message and its toast.
    Repeated(MessageId, Option<String>),
}

/// What is left to do for a submission after the commit.
#[expect(clippy::large_enum_variant, reason = "nearly every one is `New`")]
enum Written {
    New { id: MessageId, message: Option<RoomMessage>, update: Option<QueuedUpdate> },
    Repeated(MessageId, Option<String>),
    Refused(Refusal),
}

/// Commits submissions for as long as the process runs, so that none is abandoned halfway.
pub async fn run(host: Arc<Host>, mut submitted: mpsc::UnboundedReceiver<Submission>) {
    while let Some(first) = submitted.recv().await {
        if let Err(error) = commit(&host, first, &mut submitted).await {
            tracing::error!("cannot store what was sent to a room: {error:#}");
        }
    }
}

async fn commit(host: &Host, first: Submission, submitted: &mut mpsc::UnboundedReceiver<Submission>) -> Result<()> {
    let mut db = host.rooms.store.begin(Durability::Synced).await?;
    let others = std::iter::from_fn(|| submitted.try_recv().ok());
    let batch = Vec::from_iter(std::iter::once(first).chain(others).take(MOST_IN_A_COMMIT));
    // The rooms are opened before anything is written, so that none shows a message that is then rolled back.
    let mut rooms = Vec::new();
    for submission in &batch {
        rooms.push(host.rooms.open(&mut db, submission.room, None).await?.filter(|it| it.roster.room.key.is_some()));
    }
    let mut written = Vec::new();
    for (submission, open) in batch.iter().zip(rooms) {
        written.push(match open {
            Some(open) => write(host, &mut db, &open.roster, submission).await?,
            None => Written::Refused(no_room(submission.lang)),
        });
    }
    db.commit().await?;
    for (submission, written) in batch.into_iter().zip(written) {
        let outcome = match written {
            Written::New { id, message, update } => {
                message.iter().for_each(|message| host.rooms.show(message));
                Ok(Outcome::Stored(id, update.map(|update| host.door.release(update))))
            }
            Written::Repeated(id, toast) => Ok(Outcome::Repeated(id, toast)),
            Written::Refused(refusal) => Err(refusal),
        };
        submission.answer.send(outcome).ok();
    }
    Ok(())
}

async fn write(host: &Host, db: &mut Db, roster: &Roster, submission: &Submission) -> Result<Written> {
    if let Some(request) = &submission.request
        && let Some((id, toast)) = db.room_request(request).await?
    {
        return Ok(Written::Repeated(id, toast));
    }
    // They may have been removed or erased while this waited.
    if roster.member(submission.from.id).is_none() {
        return Ok(Written::Refused(no_member(submission.lang)));
    }
    let from = submission.from.clone();
    let (chat, now) = (roster.chat, Timestamp::now());
    let (id, message, what) = match &submission.act {
        Act::Tap { message, data } => {
            let id = db.room_message(chat, *message).await?.map_or(*message, |message| message.first);
            (id, None, Happening::Tapped(Tapped { from, message: id, data: data.clone() }))
        }
        Act::Say { text, reply_to, file } => {
            let answered = match reply_to {
                Some(id) => db.room_message(chat, *id).await?,
                None => None,
            };
            let content = Content {
                text: text.clone(),
                name: from.name.clone(),
                reply_to: answered.as_ref().map(|message| message.first).or(*reply_to),
                file: file.as_ref().map(|(name, bytes)| Document { name: name.clone(), bytes: bytes.len() }),
                ..Content::default()
            };
            let message =
                RoomMessage::new(chat, db.next_message_id(now).await?, now, Some(from.id), to_json(&content)?);
            db.add_room_message(&message, file.as_ref().map(|file| &*file.1)).await?;
            let said = said(host, roster, from, (&message, &content), answered.as_ref());
            (message.id, Some(message), Happening::Said(said))
        }
    };
    if let Some(request) = &submission.request {
        db.note_room_request(request, chat, id, now).await?;
    }
    let update = host.door.queue(db, Update { when: When::exactly(submission.came), ..update(chat, what) }).await?;
    Ok(Written::New { id, message, update })
}

pub fn update(chat: ChatId, what: Happening) -> Update {
    Update { id: None, place: chat.into(), clue: None, when: When::exactly(Instant::now()), what }
}

/// A member's message as the bot reads it.
fn said(
    host: &Host,
    roster: &Roster,
    from: Person,
    (message, content): (&RoomMessage, &Content),
    answered: Option<&RoomMessage>,
) -> Said {
    let text = &content.text;
    let is_command = text.starts_with(['/', '／']);
    let earlier = answered.map(|answered| (answered, Content::of(answered)));
    let replied = earlier.as_ref().and_then(|(_, content)| content.post.as_ref()).map(|post| post.replied());
    // A message of which nothing is left may have been a person's, so a reply to it is not taken to be for the bot.
    let reply_to_person = content.reply_to.filter(|_| replied.is_none());
    let author = earlier.as_ref().and_then(|(answered, content)| {
        let author = answered.author?;
        Some(roster.member(author).map_or_else(|| Person::new(author, &content.name), |it| it.person.clone()))
    });
    let mentioned = match host.rooms.practice {
        Some(practice) => mentioned_in(text, &Lang::ALL.map(practice.members).concat()),
        None => mentioned_in(text, &roster.members),
    };
    let mentioned =
        mentioned.and_then(|(user, typed)| Some(roster.member(user)?.person.clone().with_username(Some(&typed))));
    let own_file = content.attachment(message, true);
    Said {
        from: Some(from),
        message: message.id,
        // There is nothing else to send a file here for.
        text: if own_file.is_some() && !is_command { "/replay".to_owned() } else { without_bot_name(text) },
        // There is no other bot here that a command could be meant for.
        addressed: is_command,
        reply_to: replied.map(|replied| Replied { message: content.reply_to, ..replied }),
        reply_to_person,
        named: mentioned.or(author),
        attachment: own_file.or_else(|| earlier.and_then(|(answered, content)| content.attachment(answered, false))),
        medium: None,
        chat_title: None,
    }
}

/// `/m@any_bot 7978` as `/m 7978`.
fn without_bot_name(text: &str) -> String {
    let (command, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    match command.split_once('@').filter(|_| text.starts_with('/')) {
        Some((command, _)) => format!("{command}{rest}"),
        None => text.to_owned(),
    }
}
