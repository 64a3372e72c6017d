//! Results and Glicko-2 ratings.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Add;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::chat::{DoorId, UserId};
use crate::janggi::{BySide, Side};
use crate::table::Counted;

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

/// The facts about a rated game that ratings depend on.
#[derive(Clone, Copy, Debug)]
pub struct RatedGame {
    /// An erased person appears under their alias. One who has no alias is `None`, and is rated as a newcomer.
    pub players: BySide<Option<UserId>>,
    pub played: Counted,
    pub counted: Counted,
    /// Whether the baseline ratings already include it, as it was played.
    pub is_in_baseline: bool,
}

type Standings = BTreeMap<UserId, Standing>;

/// The ranking by these games alone, from a fresh start.
pub fn season(games: &[RatedGame]) -> Vec<Standing> {
    ranking(replay(Standings::new(), games.iter().map(|game| (game.players, game.counted))).into_values())
}

/// The ranking by all of a chat's games, which builds on its baseline ratings.
///
/// The games in the baseline are rated twice, as played and as counted, and the baseline moves by the difference. So it
/// stays as it is if none of them has been corrected, even where those games no longer add up to it.
pub fn all_time(baseline: &[Standing], games: &[RatedGame]) -> Vec<Standing> {
    let early = || games.iter().filter(|game| game.is_in_baseline);
    let played = replay(Standings::new(), early().map(|game| (game.players, game.played)));
    let counted = replay(Standings::new(), early().map(|game| (game.players, game.counted)));
    let corrected = |it: &Standing| (it.user, it.moved(standing_in(&played, it.user), standing_in(&counted, it.user)));
    let later = games.iter().filter(|game| !game.is_in_baseline).map(|game| (game.players, game.counted));
    ranking(replay(baseline.iter().map(corrected).collect(), later).into_values())
}

/// Sorts the best first, with provisional ratings below all the others. Erased people are left out.
pub fn ranking(standings: impl IntoIterator<Item = Standing>) -> Vec<Standing> {
    let is_listed = |it: &Standing| it.user.door != DoorId::ERASED && it.tally.games() > 0;
    let mut standings = Vec::from_iter(standings.into_iter().filter(is_listed));
    standings.sort_by(|one, other| one.order(other).then(one.user.cmp(&other.user)));
    standings
}

fn replay(mut standings: Standings, games: impl Iterator<Item = (BySide<Option<UserId>>, Counted)>) -> Standings {
    for (players, result) in games {
        let winner = match result {
            Counted::Won(side) => Some(side),
            Counted::Drawn => None,
            Counted::Void => continue,
        };
        let stranger = Standing::newcomer(DoorId::ERASED.user(0));
        let after =
            rate(BySide::from_fn(|side| players[side].map_or(stranger, |it| standing_in(&standings, it))), winner);
        standings.extend(Side::ALL.into_iter().filter_map(|side| Some((players[side]?, after[side]))));
    }
    standings
}

fn standing_in(standings: &Standings, user: UserId) -> Standing {
    standings.get(&user).copied().unwrap_or(Standing::newcomer(user))
}

/// A person's rating in a chat, and their results in its rated games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub user: UserId,
    pub rating: Glicko2Rating,
    pub tally: Tally,
}

impl Standing {
    /// A rating is provisional until it rests on this many games.
    pub const SETTLED_AFTER: u32 = 5;

    pub fn newcomer(user: UserId) -> Standing {
        Standing { user, rating: Glicko2Rating::default(), tally: Tally::default() }
    }

    pub fn is_provisional(&self) -> bool {
        self.tally.games() < Standing::SETTLED_AFTER
    }

    /// Orders the higher-ranked standing first.
    pub(super) fn order(&self, other: &Standing) -> Ordering {
        self.is_provisional().cmp(&other.is_provisional()).then(other.rating.rating.total_cmp(&self.rating.rating))
    }

    /// This standing, changed by as much as `to` differs from `from`.
    fn moved(self, from: Standing, to: Standing) -> Standing {
        let count = |of: fn(Tally) -> u32| (of(self.tally) + of(to.tally)).saturating_sub(of(from.tally));
        let tally = Tally { wins: count(|it| it.wins), losses: count(|it| it.losses), draws: count(|it| it.draws) };
        let fresh = Standing::newcomer(self.user);
        let (own, from, to) = (self.rating, from.rating, to.rating);
        let rating = Glicko2Rating {
            rating: own.rating + (to.rating - from.rating),
            deviation: (own.deviation * (to.deviation / from.deviation)).min(fresh.rating.deviation),
            volatility: own.volatility * (to.volatility / from.volatility),
        };
        if tally.games() == 0 { fresh } else { Standing { rating, tally, ..self } }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally { wins: self.wins + other.wins, losses: self.losses + other.losses, draws: self.draws + other.draws }
    }
}
