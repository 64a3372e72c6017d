//! `/opening`: what people played from a position, and the formations move by move.

use xxhash_rust::xxh3::xxh3_64;

use super::wording::arrows;
use crate::bot::numbered;
use crate::bot::prelude::*;
use crate::command::args::{ComputerGame, FormationWish, LineStart, OpeningRequest};
use crate::engine::Formation;
use crate::engine::openings::{Continuation, Openings, mirrored};
use crate::janggi::Setup;

/// How many of a position's moves are listed.
const MOST_LISTED: usize = 5;
/// How many of a line's last plies its caption names.
const MOST_NAMED: usize = 12;
/// No typed line is longer, since none that is known comes near it.
const LONGEST_LINE: usize = 60;

pub async fn opening(cx: &mut Context<'_>, request: OpeningRequest) -> Result {
    let lang = cx.lang();
    let in_view = if request == OpeningRequest::default() { in_view(cx).await? } else { None };
    let (start, moves) = match request {
        OpeningRequest::Formation(formation, plies) => return step_through(cx, formation, plies).await,
        OpeningRequest::Line(_, moves) if moves.len() > LONGEST_LINE => {
            return Err(say!(lang, "opening-too-long", longest = LONGEST_LINE).into());
        }
        OpeningRequest::Line(start, moves) => (in_view.unwrap_or(start), moves),
    };
    let starts = match start {
        LineStart::Setups(named) => starts(named),
        LineStart::Game(name, plies) => match games::named(cx, name).await?.game {
            game if plies <= game.plies().len() => vec![game.rewound(plies)],
            game => return Err(say!(lang, "replay-past-end", last = game.plies().len()).into()),
        },
        LineStart::Shown(hash, plies) => {
            let line = cx.db.recall(line_memo(cx.chat.place.chat, hash), cx.moment.wall).await?;
            vec![line.ok_or(Error::StaleButton)?.0.rewound(plies)]
        }
    };
    // Moves do not say which setups they start from. Of those that they fit, the most played is shown, and named.
    let lines = starts.into_iter().map(|start| follow(start, &moves));
    let popularity = |game: &Game| [reached(game.position()), reached(game.start())];
    let (game, fault) = lines
        .max_by_key(|(game, fault)| (fault.is_none(), game.plies().len(), popularity(game)))
        .ok_or(Error::Silence)?;
    if let Some(typed) = fault {
        let (number, side) = (game.plies().len() + 1, game.position().turn());
        return Err(say!(lang, "opening-illegal", number = number, typed = Html::text(typed), side = side).into());
    }
    fair_play::require(cx, Use::Counts(&game)).await?;
    show(cx, game).await
}

/// The position that a bare `/opening` is about: the one that the actor is viewing, or that of their own game if it
/// allows hints and has no other person in it.
async fn in_view(cx: &mut Context<'_>) -> Result<Option<LineStart>> {
    let shown = cx.actor.reply().and_then(|reply| reply.game.zip(reply.plies));
    let viewed = games::last_viewed(cx).await?.and_then(|viewed| Some((viewed.game, viewed.plies?)));
    let is_own = |table: &&Table| table.card().rules.hints && cx.actor.user().is_ok_and(|user| table.is_alone(user));
    let own = cx
        .table
        .as_ref()
        .filter(is_own)
        .and_then(|table| Some((GameRef::Played(table.id.into()), table.play().ok()?.game.plies().len())));
    Ok(shown.or(viewed).or(own).map(|(game, plies)| LineStart::Game(game, plies)))
}

/// The starts of a game that have the named setups.
fn starts(named: BySide<Option<Setup>>) -> Vec<Game> {
    let choices = |side: Side| Setup::ALL.into_iter().filter(move |&setup| named[side].is_none_or(|it| it == setup));
    let pairs = choices(Side::Cho).flat_map(|cho| choices(Side::Han).map(move |han| BySide { cho, han }));
    pairs.map(|setups| Game::new(Position::start(setups, Handicap::None), Rules::default())).collect()
}

/// Plays typed moves for as long as they are legal, and returns the first that is not.
fn follow(mut game: Game, moves: &[String]) -> (Game, Option<&str>) {
    let fault = moves.iter().find(|typed| !game.read(typed).is_ok_and(|chosen| game.play(chosen).is_ok()));
    (game, fault.map(String::as_str))
}

/// How many games went on from a position.
fn reached(position: &Position) -> u32 {
    Openings::embedded().from(position).iter().map(|it| it.results.games()).sum()
}

/// The most played moves that the game's rules allow: each with its name, and with how often it was played and how it
/// scored.
pub fn usual_moves(lang: Lang, game: &Game) -> Vec<(Move, String, String)> {
    let describe = |known: Continuation| {
        let ply = game.clone().play(known.played).ok()?;
        Some((known.played, lang.ply(&ply), counts(lang, known, ply.side)))
    };
    Openings::embedded().from(game.position()).into_iter().filter_map(describe).take(MOST_LISTED).collect()
}

fn counts(lang: Lang, known: Continuation, mover: Side) -> String {
    let games = known.results.games();
    match known.results.score(mover) {
        Some(score) => label!(lang, "opening-counts", games = games, percent = (100.0 * score).round() as u8),
        None => label!(lang, "opening-games", games = games),
    }
}

async fn show(cx: &mut Context<'_>, game: Game) -> Result {
    let (lang, plies, side) = (cx.lang(), game.plies().len(), game.position().turn());
    let hash = xxh3_64(format!("{} {} {}", game.start(), game.rules(), stored::moves(&game)).as_bytes());
    cx.db.remember(line_memo(cx.chat.place.chat, hash), Line(game.clone()), cx.moment.wall).await?;
    let here = LineStart::Shown(hash, plies);
    let go = |label: String, start: LineStart, moves: Vec<String>| {
        button(label, Command::Opening(OpeningRequest::Line(start, moves)).tap().in_place())
    };
    let usual = usual_moves(lang, &game);
    let mut scene = picture(cx, &game);
    scene.marks.extend(arrows(usual.iter().take(3).map(|it| it.0).collect()));
    let named = Vec::from_iter((plies.saturating_sub(MOST_NAMED)..plies).map(|index| numbered(lang, &game, index)));
    let mut text = vec![heading(lang, game.start()), Html::text(&named.join("  "))];
    if usual.is_empty() {
        text.push(say!(lang, "opening-unknown"));
    } else {
        text.push(say!(lang, "opening-reached", games = reached(game.position()), sign = sign(side), side = side));
        text.extend(usual.iter().map(|(_, name, counts)| say!(lang, "opening-move", name = name, counts = counts)));
        text.push(say!(lang, "opening-legend"));
    }
    let onward = usual.into_iter().map(|(played, name, _)| {
        let request = OpeningRequest::Line(here, vec![played.to_string()]);
        button(name, Command::Opening(request).tap().in_place().about(here))
    });
    let mut post = Post::picture(Scene::Board(scene), Html::lines(text)).with_rows(rows(onward.collect(), 3));
    if plies > 0 {
        let back = |label: &str, plies: usize| go(label.to_owned(), LineStart::Shown(hash, plies), Vec::new());
        let last_known = known_plies(&game).filter(|&known| known + 1 < plies);
        let to_known = last_known.map(|known| back(&label!(lang, "button-last-known"), known));
        post = post.with_row([back("⏮", 0), back("◀", plies - 1)].into_iter().chain(to_known));
    } else if let Some(setups) = setups_of(game.start()) {
        let other = |side: Side| {
            let next = |own: Side| Setup::ALL[(setups[own] as usize + usize::from(own == side)) % Setup::ALL.len()];
            let start = LineStart::Setups(BySide::from_fn(|own| Some(next(own))));
            go(label!(lang, "button-other-setup", side = side), start, Vec::new())
        };
        let formation = |it: Formation| {
            button(lang.pick(it.names()), Command::Opening(OpeningRequest::Formation(it, 0)).tap().in_place())
        };
        post = post.with_row(Side::ALL.map(other)).with_rows(rows(Formation::ALL.map(formation).into(), 3));
    }
    cx.show(post);
    Ok(())
}

async fn step_through(cx: &mut Context<'_>, formation: Formation, plies: usize) -> Result {
    let (lang, whole) = (cx.lang(), formation.usual_game());
    let (name, last) = (lang.pick(formation.names()), whole.plies().len());
    if plies > last {
        return Err(say!(lang, "replay-past-end", last = last).into());
    }
    let game = whole.rewound(plies);
    fair_play::require(cx, Use::Counts(&game)).await?;
    let mut scene = picture(cx, &game);
    let next = whole.plies().get(plies).map(|ply| {
        scene.marks.extend(ply.played.ends().map(|(from, to)| Mark::Arrow(from, to)));
        let known = Openings::embedded()
            .from(game.position())
            .into_iter()
            .find(|it| is_same_move(&game, it.played, ply.played));
        let next = say!(lang, "formation-next", sign = sign(ply.side), next = numbered(lang, &whole, plies));
        Html::join([next].into_iter().chain(known.map(|known| Html::text(&counts(lang, known, ply.side)))), " · ")
    });
    let own = Vec::from_iter(whole.plies().iter().step_by(2).map(|ply| lang.ply(ply)));
    let text = Html::lines([
        say!(lang, "formation-heading", name = name, plies = plies, last = last),
        setups_line(lang, whole.start()).unwrap_or_default(),
        say!(lang, "formation-order", moves = own.join(" → ")),
        next.unwrap_or_else(|| say!(lang, "formation-built", name = name)),
    ]);
    let step = |(label, to): (&str, usize)| {
        button(label, Command::Opening(OpeningRequest::Formation(formation, to.min(last))).tap().in_place())
    };
    let play = |label: String, is_practised: bool| {
        let game =
            ComputerGame { formation: Some(FormationWish { formation, is_practised }), ..ComputerGame::default() };
        button(label, Command::Ai(ComputerRequest::Play(game)).tap())
    };
    let start = LineStart::Setups(BySide::from_fn(|side| setups_of(whole.start()).map(|setups| setups[side])));
    let others = Command::Opening(OpeningRequest::Line(start, Vec::new())).tap().in_place();
    let post = Post::picture(Scene::Board(scene), text)
        .with_row([("⏮", 0), ("◀", plies.saturating_sub(1)), ("▶", plies + 1), ("⏭", last)].map(step))
        .with_row([play(label!(lang, "button-practise"), true), play(label!(lang, "button-face-formation"), false)])
        .with_row([button(label!(lang, "button-openings"), others)]);
    cx.show(post);
    Ok(())
}

/// Where a game left the known paths, and a button to what people played there. There is none for an unknown start.
pub fn departure(study: &Study) -> Option<(Html, Button)> {
    let (lang, plies) = (study.audience.lang, known_plies(&study.game)?);
    let then = study.game.rewound(plies);
    let text = match (study.game.plies().get(plies), usual_moves(lang, &then).into_iter().next()) {
        (Some(ply), Some((usual, name, counts))) if !is_same_move(&then, usual, ply.played) => {
            say!(lang, "review-left", played = numbered(lang, &study.game, plies), usual = name, counts = counts)
        }
        (Some(_), _) => say!(lang, "review-known-until", played = numbered(lang, &study.game, plies)),
        (None, _) => say!(lang, "review-known-throughout"),
    };
    let request = OpeningRequest::Line(LineStart::Game(study.name, plies), Vec::new());
    Some((text, button(label!(lang, "button-known-moves"), Command::Opening(request).tap())))
}

/// The number of plies after which a game last stood in a known position.
fn known_plies(game: &Game) -> Option<usize> {
    (0..=game.plies().len().min(LONGEST_LINE)).rev().find(|&plies| reached(game.rewound(plies).position()) > 0)
}

/// Whether two moves lead to the same position, or to mirror images.
fn is_same_move(game: &Game, one: Move, other: Move) -> bool {
    one == other || mirrored(&game.position().after(one)) == game.position().after(other)
}

fn picture(cx: &Context<'_>, game: &Game) -> BoardScene {
    cx.chat.audience(Vec::new()).upright().scene(game, BySide::from_fn(|side| cx.lang().name(side)))
}

fn heading(lang: Lang, start: &Position) -> Html {
    Html::lines([say!(lang, "opening-heading")].into_iter().chain(setups_line(lang, start)))
}

fn setups_line(lang: Lang, start: &Position) -> Option<Html> {
    let setups = setups_of(start)?;
    let name = |side: Side| lang.pick(setups[side].names(side));
    Some(say!(lang, "opening-setups", cho = name(Side::Cho), han = name(Side::Han)))
}

fn setups_of(start: &Position) -> Option<BySide<Setup>> {
    let mut pairs = Setup::ALL.into_iter().flat_map(|cho| Setup::ALL.map(|han| BySide { cho, han }));
    pairs.find(|&setups| Position::start(setups, Handicap::None) == *start)
}

/// A line that was shown, which is too long for the data of its buttons.
#[derive(Serialize, Deserialize)]
struct Line(#[serde(with = "stored")] Game);

fn line_memo(chat: ChatId, hash: u64) -> Memo<Line> {
    Memo::new(chat.into(), format!("line-{hash:x}"), memos::TWO_WEEKS)
}
