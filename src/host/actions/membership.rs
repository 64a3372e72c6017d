//! The bot's place in a chat: being allowed there, added, removed, and moved to a supergroup.

use super::invitation;
use crate::chat::{ChatId, Html, Place};
use crate::host::command::Command;
use crate::host::exchange::{Done, Exchange, Stop};
use crate::host::views::button;
use crate::host::{Button, Post};
use crate::janggi::Side;
use crate::table::{Card, Table};
use crate::text::{Lang, label, say};

impl Exchange<'_> {
    /// A supergroup keeps the permission that it had as a group.
    pub(super) async fn is_allowed(&mut self) -> Done<bool> {
        let allowed: &[ChatId] = &self.host.0.options.allowed_chats;
        Ok(allowed.is_empty()
            || allowed.contains(&self.place.chat)
            || self.db.former_id(self.place.chat).await?.is_some_and(|old| allowed.contains(&old)))
    }

    pub(super) fn not_allowed(&self) -> Stop {
        say!(self.lang(), "chat-not-allowed", id = self.place.chat.to_string()).into()
    }

    pub(super) async fn start_command(&mut self, payload: &str) -> Done {
        match invitation::read(payload) {
            Some(rules) => self.lay_table(Side::Cho, None, Card { rules, notes: Vec::new() }, None).await,
            None => {
                self.settings.lang = Lang::from_code(payload).unwrap_or(self.lang());
                self.greet();
                Ok(())
            }
        }
    }

    pub(super) async fn added(&mut self) -> Done {
        if !self.is_allowed().await? {
            return Err(self.not_allowed());
        }
        // A private chat is opened with `/start`, which greets by itself.
        if !self.place.chat.is_private() {
            self.greet();
        }
        Ok(())
    }

    fn greet(&mut self) {
        let (lang, private): (Lang, bool) = (self.lang(), self.place.chat.is_private());
        let text: Html = say!(lang, if private { "welcome-private" } else { "welcome" });
        let first: Button = match private {
            true => button(label!(lang, "button-solo"), Command::New.tap("solo")),
            false => button(label!(lang, "button-new"), Command::New.tap("")),
        };
        let other: Lang = lang.pick([Lang::Ko, Lang::En]);
        let language: Button = button(label!(other, "language"), Command::Start.tap(other.code()));
        let mut post: Post = self.offering(text, &[Command::Ai, Command::Guide]);
        post.buttons.insert(0, vec![first]);
        self.tell(post.with_rows([vec![language]]));
    }

    pub(super) async fn removed(&mut self) -> Done {
        Ok(self.db.set_daily_puzzle(self.place, None).await?)
    }

    pub(super) async fn absence(&mut self, back: bool) -> Done {
        self.table.iter_mut().for_each(|table| table.suspend(self.moment.now));
        if back && self.is_allowed().await? { self.post_board(None).await } else { Ok(()) }
    }

    /// The news comes up to three times, and the first does the work.
    pub(super) async fn migrated(&mut self, new: ChatId) -> Done {
        if self.place.chat == new {
            return Ok(());
        }
        let there: Place = Place { chat: new, ..self.place };
        // A game that was opened in the new chat before the news came makes way, and its record is kept.
        let displaced: Option<Table> = if self.table.is_some() { self.db.table(there).await? } else { None };
        if let Some(finished) = displaced.and_then(|table| table.finish(None, self.moment.wall)) {
            self.db.add_game(there, &finished).await?;
        }
        self.db.move_chat(self.place.chat, new, self.moment.wall).await?;
        self.place = there;
        // The old board's buttons and replies stay behind in the old chat.
        if self.table.is_some() { self.absence(true).await } else { Ok(()) }
    }
}
