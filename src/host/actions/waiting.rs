//! Clocks that run out and players who leave.

use super::board_stamp;
use crate::chat::{Html, Timestamp};
use crate::host::command::Command;
use crate::host::exchange::{Done, Exchange};
use crate::host::views::{View, button, span};
use crate::host::{Button, Post};
use crate::janggi::Outcome;
use crate::table::{Alarm, Play, Table};
use crate::text::{Lang, label, say};

impl Exchange<'_> {
    pub(super) async fn alarm(&mut self, until: Timestamp) -> Done {
        let Some(alarm) = self.table.as_mut().and_then(|table| table.alarm(until, self.moment.now)) else {
            return Ok(());
        };
        let (lang, view): (Lang, View) = (self.lang(), self.table_view().await?);
        let table: &Table = self.open()?;
        let play: &Play = table.play()?;
        let who: Html = view.call(play.players[play.turn()]);
        match alarm {
            Alarm::Flag(outcome) => return self.close(Some(outcome)).await,
            Alarm::Warning(left) => self.tell(say!(lang, "clock-warning", who = who, left = span(lang, left))),
            Alarm::Reminder => {
                let alone: bool = play.players[play.turn()].user().is_none_or(|user| table.is_alone(user));
                let claim: Button =
                    button(label!(lang, "button-claim"), Command::Claim.tap("").stamped(board_stamp(table)));
                let mut post: Post = self.offering(
                    say!(lang, if alone { "reminder-alone" } else { "reminder" }, who = who),
                    &[Command::Board],
                );
                post.buttons.iter_mut().filter(|_| !alone).for_each(|row| row.push(claim.clone()));
                self.tell(post);
            }
        }
        self.aloud();
        Ok(())
    }

    pub(super) async fn claim(&mut self) -> Done {
        self.require(self.board_stamp())?;
        let outcome: Outcome = self.open()?.claim(self.user()?, self.moment.now)?;
        self.close(Some(outcome)).await
    }
}
