//! What needs a yes. One question is open at a time: a new one replaces it, and any ply clears it.

use serde::{Deserialize, Serialize};

use super::{Card, Objection, Play, Player, Table};
use crate::chat::{Timestamp, UserId};
use crate::janggi::{Key, Outcome, Reason, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub asker: Side,
    pub matter: Matter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Matter {
    Resign,
    Draw,
    Undo,
    Cancel,
    Card(Card),
}

/// What came of asking or answering.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Asked {
        question: Question,
        /// Whether it took the place of another.
        replaced: bool,
    },
    Declined(Question),
    Withdrawn,
    Ended(Outcome),
    Cancelled,
    /// This many plies were taken back.
    Undone(usize),
    CardChanged,
}

impl Question {
    /// The side whose yes it needs.
    pub fn answerer(&self) -> Side {
        if self.matter == Matter::Resign { self.asker } else { !self.asker }
    }
}

impl Table {
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Raises a matter. It is settled at once where nobody else has a say, or the opponent asked for the same.
    pub fn ask(&mut self, user: UserId, matter: Matter, now: Timestamp) -> Result<Ruling, Objection> {
        let mut asker: Side = self.side_of(user)?;
        let solo: bool = self.seats()[!asker] == Some(Player::Person(user));
        match &matter {
            Matter::Resign | Matter::Draw => self.play().map(|_| ())?,
            Matter::Undo if !self.card.rules.undo => return Err(Objection::Barred(Key::Undo)),
            Matter::Undo => {
                asker = if solo { !asker } else { asker };
                self.play()?.before_last_ply(asker).ok_or(Objection::NothingToUndo)?;
            }
            Matter::Cancel => {}
            Matter::Card(card) => self.check_card(card)?,
        }
        let mutual: bool = self.question == Some(Question { asker: !asker, matter: matter.clone() });
        let settled: bool = match matter {
            Matter::Resign => false,
            Matter::Draw => solo || mutual,
            Matter::Undo => self.is_alone(user),
            Matter::Cancel => self.is_alone(user) || mutual || !self.has_begun(),
            Matter::Card(_) => self.is_alone(user) || mutual,
        };
        let question: Question = Question { asker, matter };
        if settled {
            return self.grant(question, now);
        }
        if self.question.as_ref() == Some(&question) {
            return Err(Objection::AlreadyAsked);
        }
        self.versions.question += 1;
        let replaced: bool = self.question.replace(question.clone()).is_some();
        Ok(Ruling::Asked { question, replaced })
    }

    /// A yes or a no. The asker's no withdraws the question.
    pub fn answer(&mut self, player: Player, yes: bool, now: Timestamp) -> Result<Ruling, Objection> {
        let question: Question = self.question.clone().ok_or(Objection::NoQuestion)?;
        let is = |side: Side| self.seats()[side] == Some(player);
        let ruling: Ruling = match (is(question.answerer()), is(question.asker), yes) {
            (true, _, true) => return self.grant(question, now),
            (_, true, false) => Ruling::Withdrawn,
            (true, _, false) => Ruling::Declined(question),
            _ => return Err(Objection::OthersQuestion(question.answerer())),
        };
        self.question = None;
        Ok(ruling)
    }

    fn grant(&mut self, question: Question, now: Timestamp) -> Result<Ruling, Objection> {
        self.question = None;
        Ok(match question.matter {
            Matter::Resign => Ruling::Ended(Outcome { winner: Some(!question.asker), reason: Reason::Resignation }),
            Matter::Draw => Ruling::Ended(Outcome { winner: None, reason: Reason::Agreement }),
            Matter::Cancel => Ruling::Cancelled,
            Matter::Card(card) => {
                self.replace_card(card, now);
                Ruling::CardChanged
            }
            Matter::Undo => {
                let play: &mut Play = self.play_mut()?;
                let kept: usize = play.before_last_ply(question.asker).ok_or(Objection::NothingToUndo)?;
                let undone: usize = play.game.plies().len() - kept;
                play.stop_clock(now);
                play.game = play.game.rewound(kept);
                self.advance(now);
                Ruling::Undone(undone)
            }
        })
    }
}
