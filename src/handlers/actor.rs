//! Who is acting, how, and with what rights.

use super::stop::{Result, Stop};
use crate::chat::{Attachment, ChatKind, MessageId, Person, TableId, UserId};
use crate::command::{Stamp, Tap};
use crate::text::Lang;

#[derive(Clone, Debug, Default)]
pub struct Actor {
    /// Absent for an anonymous sender, and for the bot's own work.
    pub person: Option<Person>,
    pub via: Via,
    pub rights: Rights,
}

#[derive(Clone, Debug, Default)]
pub enum Via {
    /// Nobody asked: a deadline, the end of a search.
    #[default]
    Nothing,
    Message {
        id: MessageId,
        attachment: Option<Attachment>,
        /// The person that it mentions or answers.
        named: Option<Person>,
        /// The table of the bot's message that it answers.
        table: Option<TableId>,
    },
    Button {
        on: MessageId,
        /// Absent if the data is no button of ours.
        tap: Option<Box<Tap>>,
    },
    /// On the touch board, with no message. A refusal goes back to them alone, in this language.
    Touch(Lang),
}

/// What is known of the actor's standing in the chat. It is asked afresh for each event that needs it.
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
        self.person.as_ref().ok_or(Stop::Anonymous)
    }

    pub fn user(&self) -> Result<UserId> {
        self.person().map(|person| person.id)
    }

    pub fn is_admin(&self, chat: ChatKind) -> Result<bool> {
        match (chat, self.rights) {
            (ChatKind::Private(owner), _) => Ok(self.user()? == owner),
            (_, Rights::Unasked) => self.user().and(Err(Stop::NeedsRights)),
            (_, Rights::Admin) => Ok(true),
            (_, Rights::Member) => Ok(false),
            (_, Rights::Unavailable) => Err(Stop::RightsUnavailable),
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

    /// The message of their button, if that asks for the answer to replace it.
    pub fn in_place(&self) -> Option<MessageId> {
        match &self.via {
            Via::Button { on, tap: Some(tap) } if tap.in_place => Some(*on),
            _ => None,
        }
    }

    pub fn named(&self) -> Option<&Person> {
        if let Via::Message { named, .. } = &self.via { named.as_ref() } else { None }
    }

    /// The table of their button, or of the message that they answer.
    pub fn table(&self) -> Option<TableId> {
        if let Via::Message { table, .. } = self.via { table } else { self.tap()?.table() }
    }

    pub fn attachment(&self) -> Option<&Attachment> {
        if let Via::Message { attachment, .. } = &self.via { attachment.as_ref() } else { None }
    }

    /// Refuses a tap on a button that was made for another state. Typing is always about the present one.
    pub fn require(&self, current: Option<Stamp>) -> Result {
        match self.tap() {
            Some(tap) if current.is_none() || tap.stamp != current => Err(Stop::StaleButton),
            _ => Ok(()),
        }
    }

    /// Refuses a tap on a button of another thing, and takes one from any version of this one.
    pub fn require_owner(&self, current: Stamp) -> Result {
        self.require(self.tap().and_then(|tap| tap.stamp).filter(|stamp| stamp.has_same_owner(current)))
    }
}
