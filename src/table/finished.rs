use super::{Card, Play, Player, Table};
use crate::chat::{GameId, Timestamp, UserId};
use crate::janggi::{BySide, Game, Handicap, Outcome, Reason};

/// A game that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: GameId,
    pub players: BySide<Player>,
    pub game: Game,
    pub notes: Vec<String>,
    /// Whether it started from a given position and not from setups.
    pub given: bool,
    /// Absent if it was cancelled.
    pub outcome: Option<Outcome>,
    pub rated: bool,
    pub ended_at: Timestamp,
}

impl Finished {
    pub fn card(&self) -> Card {
        Card { rules: *self.game.rules(), notes: self.notes.clone() }
    }
}

impl Table {
    /// What the table leaves behind: nothing, if it is cancelled before the first move.
    pub fn finish(self, outcome: Option<Outcome>, ended_at: Timestamp) -> Option<Finished> {
        let play: &Play = self.play().ok().filter(|play| play.begun || outcome.is_some())?;
        let people: BySide<Option<UserId>> = BySide::from_fn(|side| play.players[side].user());
        let two_people: bool = people.cho.is_some() && people.han.is_some() && people.cho != people.han;
        let even: bool = self.given.is_none() && self.card.rules.handicap == Handicap::None && !play.hinted;
        let is_no_show = |outcome: Outcome| {
            matches!(outcome.reason, Reason::Time | Reason::Abandonment) && play.game.plies().len() < 2
        };
        Some(Finished {
            id: self.id,
            players: play.players,
            game: play.game.clone(),
            given: self.given.is_some(),
            outcome,
            rated: two_people && even && outcome.is_some_and(|outcome| !is_no_show(outcome)),
            ended_at,
            notes: self.card.notes,
        })
    }
}
