//! The pictures of a league or a knockout: crosstable, bracket and champion.

use super::contest::{Contest, Fixture, Format, Placing, Way};
use super::terms::{contest_name, player, points};
use crate::bot::prelude::*;
use crate::render::{
    BracketColumn, BracketPlace, BracketScene, Cell, ChampionScene, CrosstableRow, CrosstableScene, Entrant, name_or,
};

impl Audience {
    pub(super) fn crosstable(&self, contest: &Contest) -> CrosstableScene {
        let placings = contest.placings();
        let cell = |entrant: usize, opponent: usize| {
            let Ok(fixture) = contest.fixture_between(entrant, opponent).map(|index| &contest.fixtures[index]) else {
                return Cell::Unplayed;
            };
            if contest.is_struck_out(fixture) {
                return Cell::Struck;
            }
            let Some((verdict, side)) = fixture.verdict.zip(fixture.side_of(entrant)) else {
                return if fixture.table.is_some() { Cell::Playing } else { Cell::Unplayed };
            };
            let earned = points(contest.terms.scoring.half_points(verdict, side));
            match verdict.winner {
                Some(winner) if winner == side => Cell::Won(earned),
                None if verdict.way != Way::Forfeit => Cell::Drawn(earned),
                _ => Cell::Lost(earned),
            }
        };
        let marked = |entry: Entrant| match entry.is_out {
            true => Entrant { name: label!(self.lang, "crosstable-left", name = entry.name), ..entry },
            false => entry,
        };
        let row = |placing: &Placing| CrosstableRow {
            place: placing.place,
            entry: marked(self.entry(contest, placing.entrant)),
            cells: placings.iter().map(|other| cell(placing.entrant, other.entrant)).collect(),
            points: points(placing.half_points),
        };
        let has_struck = contest.fixtures.iter().any(|fixture| contest.is_struck_out(fixture));
        let struck = has_struck.then(|| label!(self.lang, "crosstable-struck"));
        CrosstableScene {
            title: match (drawn_title(contest), contest.is_decided()) {
                (Some(title), true) => label!(self.lang, "crosstable-final-of", title = title),
                (Some(title), false) => title.to_owned(),
                (None, true) => label!(self.lang, "crosstable-final"),
                (None, false) => label!(self.lang, "crosstable-title"),
            },
            points_heading: label!(self.lang, "crosstable-points"),
            rows: placings.iter().map(row).collect(),
            footer: self.small_print(contest).into_iter().chain(struck).collect(),
        }
    }

    pub(super) fn bracket(&self, contest: &Contest) -> BracketScene {
        let lang = self.lang;
        let place = |fixture: &Fixture, side: Side| {
            let has_advanced = fixture.verdict.is_some_and(|verdict| verdict.winner == Some(side));
            let entry = fixture.seats[side]
                .map(|it| Entrant { is_out: fixture.verdict.is_some() && !has_advanced, ..self.entry(contest, it) });
            let remark = match fixture.verdict.map(|verdict| verdict.way) {
                Some(Way::Bye) if !has_advanced => label!(lang, "bracket-bye"),
                Some(Way::Struck) => label!(lang, "game-void"),
                Some(Way::Points) if has_advanced => label!(lang, "bracket-points"),
                Some(Way::Forfeit) if !has_advanced => label!(lang, "bracket-forfeit"),
                None if fixture.table.is_some() => label!(lang, "bracket-playing"),
                None if fixture.is_replay => label!(lang, "bracket-replay"),
                _ => String::new(),
            };
            BracketPlace { entry, remark, has_advanced }
        };
        let column = |fixtures: &[Fixture]| BracketColumn {
            heading: label!(lang, "bracket-round", count = 2 * fixtures.len()),
            places: fixtures.iter().flat_map(|fixture| Side::ALL.map(|side| place(fixture, side))).collect(),
        };
        let champion = BracketPlace {
            entry: contest.champions().first().map(|&it| self.entry(contest, it)),
            ..BracketPlace::default()
        };
        let last = BracketColumn { heading: label!(lang, "bracket-champion"), places: vec![champion] };
        BracketScene {
            title: drawn_title(contest).map_or_else(|| label!(lang, "bracket-title"), str::to_owned),
            columns: contest
                .fixtures
                .chunk_by(|one, other| one.round == other.round)
                .map(column)
                .chain([last])
                .collect(),
            footer: self.small_print(contest),
        }
    }

    pub(super) fn champion_picture(&self, contest: &Contest) -> ChampionScene {
        let lang = self.lang;
        let champions = contest.champions();
        let feat = match (contest.format, contest.fixtures.last().and_then(Fixture::pair)) {
            (Format::Knockout, Some(pair)) => {
                let runner_up = if champions == [pair.cho] { pair.han } else { pair.cho };
                label!(lang, "champion-runner-up", name = self.name(player(contest, runner_up)))
            }
            _ => label!(
                lang,
                "champion-points",
                points = points(contest.placings()[0].half_points),
                games = (0..contest.entrants.len()).filter(|&it| !contest.is_struck(it)).count().saturating_sub(1)
            ),
        };
        ChampionScene {
            medal: label!(lang, "champion-medal"),
            title: drawn_title(contest).map_or_else(
                || label!(lang, "champion-title", name = contest_name(lang, contest.format)),
                str::to_owned,
            ),
            champions: champions.iter().map(|&it| self.entry(contest, it)).collect(),
            lines: vec![
                feat,
                label!(
                    lang,
                    "champion-field",
                    count = contest.entrants.len(),
                    date = date(contest.ended_at.unwrap_or_default())
                ),
            ],
        }
    }

    fn entry(&self, contest: &Contest, entrant: usize) -> Entrant {
        Entrant {
            name: self.name(player(contest, entrant)),
            number: format!("#{}", entrant + 1),
            is_out: contest.entrants[entrant].has_withdrawn,
        }
    }
}

/// The contest's title, if it has one that the font can draw.
fn drawn_title(contest: &Contest) -> Option<&str> {
    contest.terms.card.title.as_deref().filter(|title| !name_or(title, "").is_empty())
}
