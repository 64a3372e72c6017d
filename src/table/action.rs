//! What a player can do at a table.

use super::{Event, Objection, Player, Proposal, Table};
use crate::chat::{Moment, TableKey};
use crate::janggi::{Move, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Takes the free seat, which agrees to the card.
    Join,
    /// The opener takes the other seat too.
    TakeBothSeats,
    /// Takes the free seat by its invitation.
    Accept(TableKey),
    /// Frees that seat again, for this new key.
    TurnAway(TableKey),
    Choose(Setup),
    Move(Move),
    Propose(Proposal),
    /// Resigns with no question, which was asked elsewhere.
    Resign,
    /// A yes or a no. The asker's no withdraws the question.
    Answer(bool),
    /// Wins a game that the opponent has left.
    Claim,
}

impl Table {
    /// Decides on an action. After an objection the table is as it was.
    pub fn apply(&mut self, actor: Player, action: Action, moment: Moment) -> Result<Vec<Event>, Objection> {
        let user = actor.user().ok_or(Objection::NotSeated);
        let asked = self.open_question();
        let events = match action {
            Action::Join => self.join(user?, moment.now)?,
            Action::TakeBothSeats => self.take_both_seats(user?, moment.now)?,
            Action::Accept(key) => self.accept(user?, &key, moment.now)?,
            Action::TurnAway(key) => self.turn_away(user?, key, moment.now)?,
            Action::Resign => self.resign(user?, moment)?,
            Action::Choose(setup) => self.choose(user?, setup, moment.now)?,
            Action::Move(chosen) => self.make_move(actor, chosen, moment)?,
            Action::Propose(proposal) => self.propose(user?, proposal, moment)?,
            Action::Answer(yes) => self.answer(actor, yes, moment)?,
            Action::Claim => self.claim(user?, moment)?,
        };
        let is_closed = asked.is_some() && asked != self.open_question() && !events.contains(&Event::QuestionClosed);
        Ok(is_closed.then_some(Event::QuestionClosed).into_iter().chain(events).collect())
    }

    /// The number of the question that is open.
    fn open_question(&self) -> Option<u32> {
        self.question.as_ref().map(|_| self.versions.question)
    }
}
