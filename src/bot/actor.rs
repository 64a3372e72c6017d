//! Who is acting, how, and with what rights.

use super::prelude::*;
use super::reply::Reply;
use crate::chat::{Attachment, RoomId};

#[derive(Clone, Debug, Default)]
pub struct Actor {
    /// `None` for an anonymous sender, and for work that the bot starts itself.
    pub person: Option<Person>,
    pub via: Via,
    /// Set if they act in a group's room, and not in the group itself. The ids in `via` are then that room's.
    pub room: Option<RoomId>,
    pub rights: Rights,
    /// The title of the group in which they act, if the door gave it.
    pub chat_title: Option<String>,
    /// Whether their request may still be deferred until one of the bot's messages has been delivered.
    pub can_wait: bool,
    /// For the result of a job: the person who asked for it.
    pub on_behalf_of: Option<UserId>,
    /// Set while a command runs that was stored with a question, which the actor has just answered.
    pub answered: Option<Answered>,
}

#[derive(Clone, Copy, Debug)]
pub struct Answered {
    /// The state that the command was meant for.
    pub stamp: Option<Stamp>,
    /// Whether the actor was told what the command does, and said yes. Picking one of several options does not count.
    pub is_confirmed: bool,
    /// The person who asked for the actor's consent, if it was someone else's request.
    pub asker: Option<UserId>,
}

#[derive(Clone, Debug, Default)]
pub enum Via {
    /// The bot started the work itself, as at a deadline or at the end of a search.
    #[default]
    Nothing,
    Message {
        id: MessageId,
        attachment: Option<Attachment>,
        /// The person that it mentions or answers.
        named: Option<Person>,
        /// The message that it answers, if that is a person's.
        reply_to_person: Option<MessageId>,
        /// What the bot's message is about, if this is a reply to one.
        reply: Option<Box<Reply>>,
    },
    Button {
        on: MessageId,
        /// The button's parsed data, or `None` if it is not in the bot's format.
        tap: Option<Box<Tap>>,
    },
    /// An action on the touch board, with no message. A refusal is shown only to the actor, in this language.
    Touch(Lang),
}

/// Whether the actor is an admin of the chat. The door is asked again for each event that needs to know.
#[derive(Clone, Copy, Debug, Default)]
pub enum Rights {
    Unasked,
    Admin,
    Member,
    #[default]
    Unavailable,
}

impl Actor {
    pub fn person(&self) -> Result<&Person> {
        self.person.as_ref().ok_or(Error::Anonymous)
    }

    pub fn user(&self) -> Result<UserId> {
        self.person().map(|person| person.id)
    }

    /// The person who will read the answer: the actor, or whoever asked for the job that has finished.
    pub fn reader(&self) -> Option<UserId> {
        self.user().ok().or(self.on_behalf_of)
    }

    pub fn is_admin(&self, chat: ChatKind) -> Result<bool> {
        match (chat, self.rights) {
            (ChatKind::Private(owner), _) => Ok(self.user()? == owner),
            (_, Rights::Unasked) => self.user().and(Err(Error::NeedsRights)),
            (_, Rights::Admin) => Ok(true),
            (_, Rights::Member) => Ok(false),
            (_, Rights::Unavailable) => Err(Error::RightsUnavailable),
        }
    }

    pub fn tap(&self) -> Option<&Tap> {
        if let Via::Button { tap, .. } = &self.via { tap.as_deref() } else { None }
    }

    /// Whether they have acted in the chat, where they will look for the answer.
    pub fn is_in_chat(&self) -> bool {
        matches!(self.via, Via::Message { .. } | Via::Button { .. })
    }

    pub fn has_tapped(&self) -> bool {
        self.tap().is_some()
    }

    /// The message with the tapped button, if that button asks for the answer to replace the message.
    pub fn in_place(&self) -> Option<MessageId> {
        match &self.via {
            Via::Button { on, tap: Some(tap) } if tap.in_place => Some(*on),
            _ => None,
        }
    }

    pub fn named(&self) -> Option<&Person> {
        if let Via::Message { named, .. } = &self.via { named.as_ref() } else { None }
    }

    /// Their message, as a question remembers it.
    pub fn message(&self) -> Option<MessageId> {
        if let Via::Message { id, .. } = self.via { Some(self.remembered(id)) } else { None }
    }

    /// The person's message that theirs answers, as a question remembers it.
    pub fn reply_to_person(&self) -> Option<MessageId> {
        if let Via::Message { reply_to_person: Some(id), .. } = self.via { Some(self.remembered(id)) } else { None }
    }

    /// A group and its room share their questions but may use the same ids, so the room's are stored as negative numbers.
    fn remembered(&self, message: MessageId) -> MessageId {
        if self.room.is_some() { MessageId(message.0.wrapping_neg()) } else { message }
    }

    pub fn reply(&self) -> Option<&Reply> {
        if let Via::Message { reply, .. } = &self.via { reply.as_deref() } else { None }
    }

    /// The table that the tapped button, or the message that the actor replies to, is about.
    pub fn table(&self) -> Option<TableId> {
        self.reply().map_or_else(|| self.tap()?.table(), |reply| reply.about.table)
    }

    pub fn has_confirmed(&self) -> bool {
        self.answered.is_some_and(|answered| answered.is_confirmed)
    }

    /// The state that their button, or the question that they have answered, was made for.
    pub fn stamp(&self) -> Option<Stamp> {
        self.answered.map_or_else(|| self.tap()?.stamp, |answered| answered.stamp)
    }

    pub fn attachment(&self) -> Option<&Attachment> {
        if let Via::Message { attachment, .. } = &self.via { attachment.as_ref() } else { None }
    }

    /// Refuses a tap or an answer whose stamp is not `current`. A typed command always passes.
    pub fn require(&self, current: Option<Stamp>) -> Result {
        let is_stamped = self.answered.map_or(self.has_tapped(), |answered| answered.stamp.is_some());
        if is_stamped && (current.is_none() || self.stamp() != current) { Err(Error::StaleButton) } else { Ok(()) }
    }

    /// Refuses a tap or an answer whose stamp has another owner than `current`. The version may differ.
    pub fn require_owner(&self, current: Stamp) -> Result {
        self.require(self.stamp().filter(|stamp| stamp.has_same_owner(current)))
    }
}
