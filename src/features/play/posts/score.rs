//! The score's arithmetic, and the buttons that count a wooden board's pieces.

use crate::bot::SCORING;
use crate::bot::prelude::*;
use crate::command::args::ScoreRequest;
use crate::janggi::{Armies, Finish, Score};

/// A game's score. `offers_counter` adds a button to the piece counter, since people with no open table may have meant
/// a game on a wooden board.
pub fn of_game(lang: Lang, game: &Game, names: &BySide<String>, offers_counter: bool) -> Post {
    let sums = sums(lang, &Armies::on(game.position()), |side| Html::text(&format!(" · {}", names[side])));
    Post::from(Html::lines([sums, lang.quote(Key::Finish, game.rules())]))
        .with_row(offers_counter.then(|| counter_button(lang, Armies::whole())))
}

pub fn counted(lang: Lang, left: &Armies, rules: &Rules) -> Post {
    Post::from(verdict(lang, left, rules)).with_row([counter_button(lang, *left)])
}

pub fn counter(lang: Lang, left: &Armies, rules: &Rules, stamp: Stamp) -> Post {
    let fewer = |side: Side| {
        SCORING.map(|role| {
            let piece = role.of(side);
            let text = format!("{} {} {}", sign(side), lang.name(piece), left.count(piece));
            button(text, Command::Score(ScoreRequest::Fewer(piece)).tap().in_place().stamped(stamp))
        })
    };
    Post::from(Html::lines([say!(lang, "counter-how"), verdict(lang, left, rules)]))
        .with_rows(rows(Side::ALL.map(fewer).concat(), 3))
}

pub fn counter_button(lang: Lang, left: Armies) -> Button {
    button(label!(lang, "button-counter"), Command::Score(ScoreRequest::Counter(left)).tap())
}

fn verdict(lang: Lang, left: &Armies, rules: &Rules) -> Html {
    let scores = left.scores();
    let result = match rules.finish {
        Finish::Points => say!(lang, "count-winner", side = leader(scores)),
        Finish::Draw => say!(lang, "count-drawn"),
    };
    let is_at_floor = rules.floor.is_some_and(|floor| scores.cho.min(scores.han) <= floor);
    let floor = is_at_floor.then(|| lang.quote(Key::Floor, rules));
    let lines = [sums(lang, left, |_| Html::default()), result, lang.quote(Key::Finish, rules)];
    Html::lines(lines.into_iter().chain(floor))
}

/// Each side's pieces added up, and who leads.
fn sums(lang: Lang, left: &Armies, name: impl Fn(Side) -> Html) -> Html {
    let scores = left.scores();
    let sum = |side: Side| {
        let term = |role: Role| {
            let count = left.count(role.of(side));
            (count > 0).then(|| format!("{} {}×{count}", lang.name(role.of(side)), role.value()))
        };
        let komi = (side == Side::Han).then(|| label!(lang, "score-komi", komi = Score::KOMI));
        let terms: Vec<String> = SCORING.into_iter().filter_map(term).chain(komi).collect();
        let sum = if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") };
        say!(lang, "score-side", sign = sign(side), side = side, name = name(side), sum = sum, score = scores[side])
    };
    let lead = say!(lang, "score-lead", side = leader(scores), gap = scores.cho.gap(scores.han));
    Html::lines([sum(Side::Cho), sum(Side::Han), lead])
}

/// The komi's half point leaves no tie.
fn leader(scores: BySide<Score>) -> Side {
    if scores.cho > scores.han { Side::Cho } else { Side::Han }
}

/// The points on the board of an exercise or a puzzle, which has no players and no decision.
pub fn of_task(lang: Lang, game: &Game) -> Html {
    sums(lang, &Armies::on(game.position()), |_| Html::default())
}
