//! The ways in which an action answers. Nothing leaves before the commit.

use super::Exchange;
use crate::chat::Html;
use crate::host::Post;
use crate::host::jobs::Task;
use crate::host::outbox::{Envelope, Outgoing, Slot, Target};
use crate::host::request::{Caller, Via};

impl Exchange<'_> {
    pub fn queue(&mut self, what: Outgoing) {
        self.out.push(self.envelope(what));
    }

    pub(super) fn envelope(&self, what: Outgoing) -> Envelope {
        Envelope::new(self.place.chat, self.lang(), self.moment.wall, what)
    }

    /// Has the latest post make a sound, since it calls on someone.
    pub fn aloud(&mut self) {
        if let Some(envelope) = self.out.iter_mut().rfind(|it| it.what.post().is_some()) {
            envelope.quiet = false;
        }
    }

    pub fn start(&mut self, task: Task) {
        self.tasks.push(task);
    }

    /// Posts a new message.
    pub fn tell(&mut self, post: impl Into<Post>) {
        self.queue(Outgoing::Post { post: post.into(), target: Target::New, slot: None });
    }

    /// Answers the caller: in place if their button asks for that, or else in a new message.
    pub fn show(&mut self, post: impl Into<Post>) {
        self.show_as(post.into(), None);
    }

    /// Like [`Exchange::show`]. A new message fills the slot.
    pub fn show_as(&mut self, post: Post, slot: Option<Slot>) {
        let target: Target = match (self.tap(), &self.caller) {
            (Some(tap), Some(caller)) if tap.in_place => Target::Message(caller.message),
            _ => Target::New,
        };
        self.queue(Outgoing::Post { post, target, slot });
    }

    /// A word for the eyes of someone who tapped. Someone who typed gets none.
    pub fn whisper(&mut self, text: Html) {
        self.toast = Some(text);
    }

    /// Answers without disturbing the chat if the caller tapped, and in a reply if they typed.
    pub fn decline(&mut self, post: Post) {
        match &self.caller {
            Some(Caller { via: Via::Button(_), .. }) => self.whisper(post.text),
            Some(caller) => self.queue(Outgoing::Post { post, target: Target::Reply(caller.message), slot: None }),
            None => self.tell(post),
        }
    }
}
