//! Asking and answering. One question is open at a time: a new one replaces it.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Card, Decided, Event, Odds, Player, Table, TableRefusal};
use crate::chat::Moment;
use crate::janggi::{Key, Move, Outcome, Reason, Side};

impl Table {
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The card with the changes that wait for a player's consent.
    pub fn draft(&self) -> Option<&Card> {
        if let Proposal::Card(draft) = &self.question.as_ref()?.proposal { Some(draft) } else { None }
    }

    /// Makes a proposal. It takes effect at once if it needs nobody's consent or the opponent has proposed the same.
    pub(super) fn propose(&mut self, mut asker: Side, proposal: Proposal, moment: Moment) -> Decided {
        let solo = self.seats().cho == self.seats().han;
        let is_alone = self.is_unopposed(asker);
        match &proposal {
            Proposal::Resign | Proposal::Draw => self.play().map(|_| ())?,
            Proposal::Undo if !self.card.rules.undo => return Err(TableRefusal::Barred(Key::Undo)),
            Proposal::Undo => {
                self.require_unpaused()?;
                asker = self.play()?.check_undo(asker)?;
            }
            Proposal::Cancel => {}
            Proposal::Pause => self.check_pause()?,
            Proposal::Pass => self.turn_of(asker)?.game.judge(Move::Pass).map(drop).map_err(TableRefusal::Illegal)?,
            Proposal::Card(_) if self.contest().is_some() => return Err(TableRefusal::CardOfContest),
            Proposal::Card(card) => self.check_card(card)?,
            Proposal::Odds(odds) => self.check_odds(odds)?,
        }
        let mutual = self.question == Some(Question { asker: !asker, proposal: proposal.clone() });
        let settled = match proposal {
            Proposal::Resign | Proposal::Pass => false,
            Proposal::Draw => solo || mutual,
            Proposal::Undo => is_alone || self.card.rules.counted_undos().is_some(),
            Proposal::Cancel => is_alone || mutual || !self.has_begun(),
            Proposal::Card(_) | Proposal::Odds(_) | Proposal::Pause => is_alone || mutual,
        };
        let question = Question { asker, proposal };
        if settled {
            return self.grant(question, moment);
        }
        if self.question.as_ref() == Some(&question) {
            return Err(TableRefusal::AlreadyAsked);
        }
        self.versions.question += 1;
        let extends_draft = self.draft().is_some() && matches!(question.proposal, Proposal::Card(_));
        let replaced = self.question.replace(question.clone()).is_some() && !extends_draft;
        let again = self.asked.iter().any(|earlier| earlier.is_like(&question));
        self.asked.extend((!again).then(|| question.clone()));
        Ok(vec![Event::Asked { question, replaced, again }])
    }

    pub(super) fn answer(&mut self, player: Player, yes: bool, moment: Moment) -> Decided {
        let question = self.question.clone().ok_or(TableRefusal::NoQuestion)?;
        let is = |side: Side| self.seats()[side] == Some(player);
        let event = match (is(question.answerer()), is(question.asker), yes) {
            (true, _, true) => return self.grant(question, moment),
            (_, true, false) => Event::Withdrawn,
            (true, _, false) => Event::Declined(question),
            _ => return Err(TableRefusal::OthersQuestion(question.answerer())),
        };
        self.question = None;
        Ok(vec![event])
    }

    pub(super) fn resign(&mut self, asker: Side, moment: Moment) -> Decided {
        self.play()?;
        self.grant(Question { asker, proposal: Proposal::Resign }, moment)
    }

    fn grant(&mut self, question: Question, moment: Moment) -> Decided {
        self.question = None;
        let (winner, reason) = match question.proposal {
            Proposal::Resign => (Some(!question.asker), Reason::Resignation),
            Proposal::Draw => (None, Reason::Agreement),
            Proposal::Cancel => return Ok(self.cancel(moment.wall)),
            Proposal::Pause => return self.begin_pause(moment.now),
            Proposal::Card(card) => return Ok(self.replace_card(card, moment.now)),
            Proposal::Odds(odds) => return Ok(self.agree_odds(odds, moment.now)),
            Proposal::Pass => return self.make_move(self.play()?.players[question.asker], Move::Pass, moment),
            Proposal::Undo => return self.undo(question.asker, moment),
        };
        Ok(self.end(Some(Outcome { winner, reason }), moment.wall))
    }

    /// Goes back to before a side's last ply, with both clocks.
    fn undo(&mut self, side: Side, moment: Moment) -> Decided {
        let play = self.play_mut()?;
        let kept = play.before_last_ply(side).ok_or(TableRefusal::NothingToUndo)?;
        let undone = play.game.plies().len() - kept;
        if let Some(clocks) = &mut play.clocks {
            play.game.plies()[kept..].iter().rev().for_each(|ply| clocks.take_back_ply(ply.side));
        }
        play.game = play.game.rewound(kept);
        play.undos_used[side] += u8::from(play.undos_left(side).is_some());
        self.versions.position += 1;
        self.advance(moment.now);
        Ok(vec![Event::Undone(undone)])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub asker: Side,
    pub proposal: Proposal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Resign,
    Draw,
    Undo,
    Cancel,
    Pause,
    /// A draft of the card with all the proposed changes. It is accepted or declined as a whole.
    Card(Card),
    /// A handicap in a contest.
    Odds(Odds),
    /// A pass that would lose the game.
    Pass,
}

impl Question {
    /// The side that must answer. A resignation or a losing pass is confirmed by the asker.
    pub fn answerer(&self) -> Side {
        if matches!(self.proposal, Proposal::Resign | Proposal::Pass) { self.asker } else { !self.asker }
    }

    /// Whether the same side asks for the same kind of thing.
    pub(super) fn is_like(&self, other: &Question) -> bool {
        self.asker == other.asker && discriminant(&self.proposal) == discriminant(&other.proposal)
    }

    /// Whether the question stays open after a ply by `mover`. Moving instead of answering declines it.
    pub(super) fn outlasts_ply_of(&self, mover: Side) -> bool {
        matches!(self.proposal, Proposal::Resign | Proposal::Draw | Proposal::Cancel | Proposal::Pause)
            && mover != self.answerer()
    }
}
