//! `/games`, `/stats` and `/rank`.

use super::study::Source;
use crate::chat::{ChatId, Html, Person};
use crate::host::Post;
use crate::host::command::{Command, first_word};
use crate::host::exchange::{Done, Exchange};
use crate::host::views::{Listed, Page, View, date, sign};
use crate::janggi::{BySide, Side, fold};
use crate::render::{RankingRow, RankingScene, Scene};
use crate::store::{Standing, Tally};
use crate::table::{Finished, Player};
use crate::text::{Lang, label, say};

const MOST_RANKED: usize = 20;
const MOST_OPPONENTS: usize = 15;

impl Exchange<'_> {
    pub(super) async fn games(&mut self, args: &str) -> Done {
        let (lang, (word, rest)): (Lang, (String, &str)) = (self.lang(), first_word(args));
        if let Some(file) = Source::file(&word) {
            return self.file_page(file, rest.parse().unwrap_or(1)).await.map(|post| self.show(post));
        }
        let count: u32 = self.db.count_games(self.place.chat).await?;
        if count == 0 {
            return Err(self.no_past_game());
        }
        let page: Page = Page::new(word.parse().unwrap_or(1), count);
        let games: Vec<Finished> = self.db.games(self.place.chat, page.skipped(), Page::LENGTH).await?;
        let players: Vec<Player> = games.iter().flat_map(|game| [game.players.cho, game.players.han]).collect();
        let view: View = self.view(&players).await?;
        let listed = |(number, game): (u32, Finished)| {
            let source: Source = Source::Played(game.id);
            let facts: [Html; 3] = [
                Html::text(&view.result(game.outcome)),
                Html::text(&date(game.ended_at)),
                Html::code(&source.to_string()),
            ];
            let (names, plies): (BySide<String>, usize) = (view.names(game.players), game.game.plies().len());
            Listed { number, names, plies, remark: Html::join(facts, " · "), opener: Command::Replay.tap(source) }
        };
        let games: Vec<Listed> = (1..=count - page.skipped()).rev().zip(games).map(listed).collect();
        self.show(page.post(lang, say!(lang, "games-heading", count = count), games, |to| Command::Games.tap(to)));
        Ok(())
    }

    pub(super) async fn stats(&mut self, name: &str) -> Done {
        let (lang, chat): (Lang, ChatId) = (self.lang(), self.place.chat);
        let person: Person = if name.is_empty() { self.person()? } else { self.find_player(name).await? };
        let mut by_side: BySide<Tally> = BySide::default();
        let mut opponents: Vec<(Player, Tally)> = Vec::new();
        for side in Side::ALL {
            for (opponent, tally) in self.db.results(chat, person.id, side).await? {
                by_side[side] = by_side[side] + tally;
                match opponents.iter_mut().find(|known| known.0 == opponent) {
                    Some(known) => known.1 = known.1 + tally,
                    None => opponents.push((opponent, tally)),
                }
            }
        }
        if opponents.is_empty() {
            return Err(self.offering(say!(lang, "stats-none", name = person.name), &[Command::New]).into());
        }
        opponents.sort_by_key(|(player, it)| {
            (player.level().map(|level| level.get()), std::cmp::Reverse(it.wins + it.losses + it.draws))
        });
        opponents.truncate(MOST_OPPONENTS);
        let players: Vec<Player> = opponents.iter().map(|opponent| opponent.0).collect();
        let view: View = self.view(&players).await?;
        let standings: Vec<Standing> = self.db.standings(chat).await?;
        let ranked: Option<(usize, &Standing)> =
            standings.iter().enumerate().find(|(_, standing)| standing.user == person.id);
        let mut lines: Vec<Html> =
            vec![say!(lang, "stats-heading", name = person.name, results = results(lang, by_side.cho + by_side.han))];
        lines.extend(ranked.map(|(index, it)| {
            say!(lang, "stats-rating", rating = rating(it), place = index + 1, count = standings.len())
        }));
        lines.extend(Side::ALL.map(|side| {
            say!(lang, "stats-side", sign = sign(side), side = side, results = results(lang, by_side[side]))
        }));
        lines.push(say!(lang, "stats-opponents"));
        lines.extend(
            opponents
                .iter()
                .map(|&(player, tally)| Html::text(&format!("• {}: {}", view.name(player), results(lang, tally)))),
        );
        self.tell(Html::lines(lines));
        Ok(())
    }

    /// The one player of this chat whose name is this, or else holds this.
    async fn find_player(&mut self, typed: &str) -> Done<Person> {
        let (wanted, players): (String, Vec<Person>) =
            (fold(typed.trim_start_matches('@')), self.db.players(self.place.chat).await?);
        let exact: Vec<&Person> = players.iter().filter(|person| fold(&person.name) == wanted).collect();
        let near: Vec<&Person> = players.iter().filter(|person| fold(&person.name).contains(&wanted)).collect();
        match (exact.as_slice(), near.as_slice()) {
            ([person], _) | (_, [person]) => Ok((*person).clone()),
            _ => Err(say!(self.lang(), "stats-unknown", matches = near.len()).into()),
        }
    }

    pub(super) async fn rank(&mut self) -> Done {
        let (lang, mut standings): (Lang, Vec<Standing>) = (self.lang(), self.db.standings(self.place.chat).await?);
        if standings.is_empty() {
            return Err(self.offering(say!(lang, "rank-none"), &[Command::New]).into());
        }
        standings.truncate(MOST_RANKED);
        let players: Vec<Player> = standings.iter().map(|standing| Player::Person(standing.user)).collect();
        let view: View = self.view(&players).await?;
        let row = |standing: &Standing| RankingRow {
            name: view.name(Player::Person(standing.user)),
            fallback: label!(lang, "rank-fallback"),
            rating: rating(standing),
            results: results(lang, standing.tally),
        };
        let scene: RankingScene = RankingScene {
            title: label!(lang, "rank-title"),
            headings: [label!(lang, "rank-name"), label!(lang, "rank-rating"), label!(lang, "rank-results")],
            rows: standings.iter().map(row).collect(),
            footer: label!(lang, "rank-footer"),
        };
        let line = |(place, row): (usize, &RankingRow)| Html::text(&format!("{place}. {} · {}", row.name, row.rating));
        let text: Html =
            Html::lines([Html::text(&scene.title).tagged("b")].into_iter().chain((1..).zip(&scene.rows).map(line)));
        self.tell(Post::picture(Scene::Ranking(scene), text));
        Ok(())
    }
}

fn results(lang: Lang, tally: Tally) -> String {
    label!(lang, "results", wins = tally.wins, losses = tally.losses, draws = tally.draws)
}

fn rating(standing: &Standing) -> String {
    format!("{:.0}", standing.rating.rating)
}
