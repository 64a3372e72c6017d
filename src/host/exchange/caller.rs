//! Who is asking, with what rights, and by which button.

use super::{Done, Exchange, Rights, Stop};
use crate::chat::{Person, UserId};
use crate::host::command::{Stamp, Tap};
use crate::host::request::Via;
use crate::text::say;

impl Exchange<'_> {
    /// The caller, who must not be anonymous.
    pub fn person(&self) -> Done<Person> {
        let person: Option<Person> = self.caller.as_ref().and_then(|caller| caller.person.clone());
        person.ok_or_else(|| say!(self.lang(), "anonymous").into())
    }

    pub fn user(&self) -> Done<UserId> {
        self.person().map(|person| person.id)
    }

    pub fn is_admin(&self) -> Done<bool> {
        match self.rights {
            _ if self.place.chat.is_private() => Ok(true),
            Rights::Unasked => self.user().and(Err(Stop::NeedsRights)),
            Rights::Admin => Ok(true),
            Rights::Member => Ok(false),
            Rights::Unavailable => Err(say!(self.lang(), "rights-unavailable").into()),
        }
    }

    pub fn tap(&self) -> Option<&Tap> {
        match &self.caller.as_ref()?.via {
            Via::Button(tap) => tap.as_ref(),
            Via::Text => None,
        }
    }

    /// Refuses a tap on a button that was made for another state. Typing is always about the present one.
    pub fn require(&self, current: Option<Stamp>) -> Done {
        match self.tap() {
            Some(tap) if current.is_none() || tap.stamp != current => Err(say!(self.lang(), "stale-button").into()),
            _ => Ok(()),
        }
    }
}
