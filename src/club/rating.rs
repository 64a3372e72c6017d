//! Results and Glicko-2 ratings.

use std::collections::BTreeMap;
use std::ops::Add;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::chat::UserId;
use crate::janggi::{BySide, Side};

/// Both players' standings after a rated game.
pub fn rate(before: BySide<Standing>, winner: Option<Side>) -> BySide<Standing> {
    let result = match winner {
        Some(Side::Cho) => Outcomes::WIN,
        Some(Side::Han) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (cho, han) = glicko2(&before.cho.rating, &before.han.rating, &result, &Glicko2Config::new());
    BySide::from_fn(|side| {
        let won = winner.map(|winner| winner == side);
        let game = Tally {
            wins: (won == Some(true)).into(),
            losses: (won == Some(false)).into(),
            draws: won.is_none().into(),
        };
        Standing { user: before[side].user, rating: BySide { cho, han }[side], tally: before[side].tally + game }
    })
}

/// Everyone's standing after these games alone, the best first. A player who has been forgotten counts as a newcomer.
pub fn season(games: impl IntoIterator<Item = (BySide<Option<UserId>>, Option<Side>)>) -> Vec<Standing> {
    let mut standings: BTreeMap<UserId, Standing> = BTreeMap::new();
    for (players, winner) in games {
        let known = |user: UserId| standings.get(&user).copied().unwrap_or(Standing::newcomer(user));
        let after = rate(BySide::from_fn(|side| players[side].map_or(Standing::newcomer(0.into()), known)), winner);
        standings.extend(Side::ALL.into_iter().filter_map(|side| Some((players[side]?, after[side]))));
    }
    let mut standings = Vec::from_iter(standings.into_values());
    standings.sort_by(|one, other| other.rating.rating.total_cmp(&one.rating.rating));
    standings
}

/// A person's rating in a chat, and their results in its rated games.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub user: UserId,
    pub rating: Glicko2Rating,
    pub tally: Tally,
}

impl Standing {
    pub fn newcomer(user: UserId) -> Standing {
        Standing { user, rating: Glicko2Rating::default(), tally: Tally::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally { wins: self.wins + other.wins, losses: self.losses + other.losses, draws: self.draws + other.draws }
    }
}
