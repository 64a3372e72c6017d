//! `/stats`, `/rank` and `/champions`.

use super::names::{self, Directory};
use super::news;
use super::rating::{Standing, Tally};
use crate::bot::prelude::*;
use crate::bot::{first_moment, ticked, year_and_month};
use crate::command::args::{Season, Words};
use crate::render::{RankingRow, RankingScene};

const MOST_RANKED: usize = 20;
const MOST_OPPONENTS: usize = 15;

pub async fn stats(cx: &mut Context<'_>, Words(name): Words) -> Result {
    members::refresh_name(cx).await?;
    let lang = cx.lang();
    let chat = cx.chat.place.chat;
    let Some(person) = find_player(cx, &name).await? else { return Ok(()) };
    let all = cx.db.results(chat, person.id).await?;
    let total = |side: Option<Side>| all.iter().filter(|it| it.0 == side).fold(Tally::default(), |sum, it| sum + it.2);
    let (by_side, elsewhere) = (BySide::from_fn(|side| total(Some(side))), total(None));
    let mut opponents: Vec<(Player, Tally)> = Vec::new();
    for &(_, opponent, tally) in &all {
        match opponents.iter_mut().find(|known| known.0 == opponent) {
            Some(known) => known.1 = known.1 + tally,
            None => opponents.push((opponent, tally)),
        }
    }
    if opponents.is_empty() {
        return Err(offering(lang, say!(lang, "stats-none", name = person.name), Offer::NewTable).into());
    }
    opponents
        .sort_by_key(|(player, tally)| (player.level().map(|level| level.get()), std::cmp::Reverse(tally.games())));
    opponents.truncate(MOST_OPPONENTS);
    let players: Vec<Player> = opponents.iter().map(|opponent| opponent.0).collect();
    let audience = cx.audience(players).await?;
    let standings = cx.db.standings(chat).await?;

    let mut lines = vec![say!(
        lang,
        "stats-heading",
        name = person.name,
        results = results(lang, by_side.cho + by_side.han + elsewhere)
    )];
    if let Some(index) = standings.iter().position(|standing| standing.user == person.id) {
        lines.push(say!(
            lang,
            "stats-rating",
            rating = rating(&standings[index]),
            place = index + 1,
            count = standings.len()
        ));
        lines.extend(standings[index].is_provisional().then(|| provisional(lang)));
    }
    for side in Side::ALL {
        lines.push(say!(lang, "stats-side", sign = sign(side), side = side, results = results(lang, by_side[side])));
    }
    if elsewhere != Tally::default() {
        lines.push(say!(lang, "stats-elsewhere", results = results(lang, elsewhere)));
    }
    lines.push(say!(lang, "stats-opponents"));
    for (player, tally) in opponents {
        lines.push(Html::text(&format!("• {}: {}", audience.name(player), results(lang, tally))));
    }
    cx.tell(Html::lines(lines));
    Ok(())
}

/// Finds the person that the text or the message names, by default the actor. Returns `None` if the actor had to be
/// asked whom they mean.
async fn find_player(cx: &mut Context<'_>, typed: &str) -> Result<Option<Person>> {
    if typed.is_empty() && !names::points_at_another(cx) {
        return Ok(Some(cx.actor.person()?.clone()));
    }
    let mut people = cx.db.players(cx.chat.place.chat).await?;
    people.extend(cx.actor.named().cloned());
    let directory = Directory::of(cx, people).await?;
    let found = directory.find(typed);
    match found.certain() {
        Some(&person) => Ok(Some(person.clone())),
        None if found.fitting.is_empty() => Err(say!(cx.lang(), "stats-unknown").into()),
        None => {
            let options = names::options(cx, &found.fitting, |name| Command::Stats(Words(name))).await?;
            names::ask(cx, options).await.map(|()| None)
        }
    }
}

/// `/rank`. A season's ratings start afresh on its first day, in Korean time.
pub async fn rank(cx: &mut Context<'_>, season: Season) -> Result {
    members::refresh_name(cx).await?;
    let lang = cx.lang();
    let chat = cx.chat.place.chat;
    let (year, month) = year_and_month(cx.moment.wall);
    let mut standings = match season {
        Season::AllTime => cx.db.standings(chat).await?,
        Season::Month => cx.db.standings_since(chat, first_moment(year, month)).await?,
        Season::Year => cx.db.standings_since(chat, first_moment(year, 1)).await?,
    };
    if standings.is_empty() {
        let none = say!(lang, if season == Season::AllTime { "rank-none" } else { "season-none" });
        return Err(offering(lang, none, Offer::NewTable).into());
    }
    standings.truncate(MOST_RANKED);
    let players: Vec<Player> = standings.iter().map(|standing| Player::Person(standing.user)).collect();
    let audience = cx.audience(players).await?;
    let row = |standing: &Standing| RankingRow {
        name: audience.name(Player::Person(standing.user)),
        fallback: label!(lang, "rank-fallback"),
        rating: rating(standing),
        is_provisional: standing.is_provisional(),
        results: {
            let Tally { wins, losses, draws } = standing.tally;
            label!(lang, "rank-tally", wins = wins, losses = losses, draws = draws)
        },
    };
    let note = standings.iter().any(Standing::is_provisional).then(|| provisional(lang));
    let scene = RankingScene {
        title: label!(
            lang,
            match season {
                Season::AllTime => "rank-title",
                Season::Month => "rank-title-month",
                Season::Year => "rank-title-year",
            },
            year = year.to_string(),
            month = month
        ),
        headings: [label!(lang, "rank-name"), label!(lang, "rank-rating"), label!(lang, "rank-results")],
        rows: standings.iter().map(row).collect(),
        footer: Html::join([say!(lang, "rank-footer")].into_iter().chain(note.clone()), " · ").plain(),
    };
    let line = |(place, row): (usize, &RankingRow)| Html::text(&format!("{place}. {} · {}", row.name, row.rating));
    let lines = (1..).zip(&scene.rows).map(line).chain(note);
    let text = Html::lines([Html::text(&scene.title).tagged("b")].into_iter().chain(lines));
    let other = |other: Season| {
        let name = label!(
            lang,
            match other {
                Season::AllTime => "season-all",
                Season::Month => "season-month",
                Season::Year => "season-year",
            }
        );
        button(ticked(name, other == season), Command::Rank(other).tap().in_place())
    };
    cx.show(
        Post::picture(Scene::Ranking(scene), text).with_row([Season::AllTime, Season::Month, Season::Year].map(other)),
    );
    Ok(())
}

fn results(lang: Lang, tally: Tally) -> String {
    label!(lang, "results", wins = tally.wins, losses = tally.losses, draws = tally.draws)
}

fn rating(standing: &Standing) -> String {
    format!("{:.0}{}", standing.rating.rating, if standing.is_provisional() { "?" } else { "" })
}

fn provisional(lang: Lang) -> Html {
    say!(lang, "rating-provisional", games = Standing::SETTLED_AFTER)
}

const MOST_LISTED: u32 = 30;

pub async fn champions(cx: &mut Context<'_>) -> Result {
    let mut lines = Vec::new();
    for contest in cx.db.past_contests(cx.chat.place.chat, MOST_LISTED).await? {
        lines.extend(news::audience(cx, &contest).await?.champion_line(&contest));
    }
    if lines.is_empty() {
        return Err(say!(cx.lang(), "champions-none").into());
    }
    cx.tell(Html::lines([say!(cx.lang(), "champions-heading")].into_iter().chain(lines)));
    Ok(())
}
