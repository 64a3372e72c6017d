//! A handicap that two players agree on for their own game in a contest.

use serde::{Deserialize, Serialize};

use super::{Event, Kind, Stage, Table, TableRefusal};
use crate::chat::Timestamp;
use crate::janggi::{BySide, Handicap, Rules, Side};

/// A proposed handicap. Only [`Table::odds`] makes one, so its rules differ from the contest's in nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// The present side of the player who is to play Han.
    pub giver: Side,
    rules: Rules,
}

impl Odds {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}

impl Table {
    /// Whether this is a fixture whose players may agree on a handicap.
    pub fn allows_odds(&self) -> bool {
        matches!(self.kind, Kind::FixtureWithOdds { .. })
    }

    /// Whether a fixture's players have each other's sides, because of a handicap.
    pub fn has_swapped_sides(&self) -> bool {
        matches!(self.kind, Kind::FixtureWithOdds { is_swapped: true, .. })
    }

    /// The proposal that this side gives this handicap. With none, the players go back to the fixture's own sides.
    pub fn odds(&self, giver: Side, handicap: Handicap) -> Odds {
        let mut rules = self.card.rules;
        rules.handicap = handicap;
        let own_han = if self.has_swapped_sides() { Side::Cho } else { Side::Han };
        Odds { giver: if handicap == Handicap::None { own_han } else { giver }, rules }
    }

    /// Checks that the players may still agree on a handicap.
    pub fn may_agree_odds(&self) -> Result<(), TableRefusal> {
        if self.allows_odds() { self.check_card(&self.card) } else { Err(TableRefusal::CardOfContest) }
    }

    pub(super) fn check_odds(&self, odds: &Odds) -> Result<(), TableRefusal> {
        self.may_agree_odds()?;
        if odds.giver == Side::Han && odds.rules == self.card.rules { Err(TableRefusal::SameOdds) } else { Ok(()) }
    }

    /// Puts the handicap on the card. If the players change sides for it, they choose their setups again.
    pub(super) fn agree_odds(&mut self, odds: Odds, now: Timestamp) -> Vec<Event> {
        if let (Side::Cho, Some(players)) = (odds.giver, self.players())
            && let Kind::FixtureWithOdds { is_swapped, .. } = &mut self.kind
        {
            *is_swapped = !*is_swapped;
            self.stage = Stage::Choosing { players: BySide::from_fn(|side| players[!side]), han: None };
            self.versions.position += 1;
        }
        self.advance(now);
        self.replace_card(self.card.with_rules(odds.rules), now)
    }
}
