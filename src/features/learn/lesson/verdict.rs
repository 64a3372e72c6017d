//! The answer to a yes-or-no question about the rules: the verdict, the question as it was understood, and a picture
//! of that very case.

use super::diagram::{View, diagram};
use super::link::Link;
use super::restating::restated;
use super::staging::Trial;
use super::trial::{Factor, Ruling, needs_line, pass, rule};
use super::{Reader, Sheet};
use crate::bot::prelude::*;
use crate::explain::{cause, house_rule, piece_on};
use crate::janggi::{Bikjang, Points, Refusal};
use crate::words::pages::Topic;
use crate::words::{Case, Deed, Foreign};

/// The fewest rows and columns that a picture shows.
const LEAST_SHOWN: u8 = 6;

/// Absent if no position fits the question.
pub fn verdict(reader: Reader, case: &Case) -> Option<Sheet> {
    let lang = reader.lang;
    let ruling = match case.deed {
        Deed::Foreign(foreign) => return Some(of_foreign(lang, foreign)),
        Deed::Pass => return of_pass(reader, case),
        _ => rule(case).filter(|_| case.has_condition())?,
    };
    let ruling = match ruling {
        _ if case.mover.side(Side::Cho) == Side::Cho => ruling,
        Ruling::Allowed(trial) => Ruling::Allowed(trial.for_han()?),
        Ruling::Refused(trial) => Ruling::Refused(trial.for_han()?),
        Ruling::Depends { on, allowed, refused } => {
            Ruling::Depends { on, allowed: allowed.for_han()?, refused: Box::new(refused.for_han()?) }
        }
    };
    let example = |trial: &Trial| say!(lang, "case-example", text = outcome(lang, trial));
    let (lines, title, shown) = match ruling {
        Ruling::Allowed(trial) if case.deed == Deed::Threat => {
            let lines = [say!(lang, "case-never-captured"), understood(lang, case, Side::Cho), example(&trial)];
            (lines, label!(lang, "case-title-check"), vec![trial])
        }
        Ruling::Allowed(trial) if case.makes_bikjang => {
            let lines =
                [heading(lang, case, Side::Cho, true), example(&trial), lang.quote(Key::Bikjang, &reader.rules)];
            (lines, label!(lang, "case-title-yes"), vec![trial])
        }
        Ruling::Allowed(trial) => {
            let proviso = if needs_line(case) { say!(lang, "case-only-on-lines") } else { Html::default() };
            let lines = [heading(lang, case, Side::Cho, true), example(&trial), proviso];
            (lines, label!(lang, "case-title-yes"), vec![trial])
        }
        Ruling::Refused(trial) => (
            [heading(lang, case, Side::Cho, false), example(&trial), Html::default()],
            label!(lang, "case-title-no"),
            vec![trial],
        ),
        Ruling::Depends { on, allowed, refused } => {
            let lines = [
                Html::lines([depends(lang, on), understood(lang, case, Side::Cho)]),
                say!(lang, "case-when-allowed", text = outcome(lang, &allowed)),
                say!(lang, "case-when-refused", text = outcome(lang, &refused)),
            ];
            (lines, label!(lang, "case-title-depends"), vec![allowed, *refused])
        }
    };
    let text = Html::lines(lines);
    let topic = case.mover.role.map_or(Topic::Pieces, Topic::Piece);
    Some(Sheet {
        text,
        scene: Some(diagram(
            reader,
            title,
            views(&shown, case.makes_bikjang || case.gives_check || case.uncovers_check),
        )),
        links: links(lang, topic),
    })
}

/// The verdict, and then the question as it was understood.
pub(super) fn heading(lang: Lang, case: &Case, asker: Side, is_allowed: bool) -> Html {
    Html::lines([say!(lang, if is_allowed { "case-yes" } else { "case-no" }), understood(lang, case, asker)])
}

fn understood(lang: Lang, case: &Case, asker: Side) -> Html {
    say!(lang, "case-understood", question = restated(lang, case, asker))
}

fn depends(lang: Lang, on: Factor) -> Html {
    say!(
        lang,
        match on {
            Factor::Palace => "case-depends-palace",
            Factor::Piece => "case-depends-piece",
            Factor::Screen => "case-depends-screen",
            Factor::Check => "case-depends-check",
            Factor::Way => "case-depends-way",
            Factor::Setup => "case-depends-setup",
        }
    )
}

/// What the move does, or why it is refused.
pub(super) fn outcome(lang: Lang, &Trial { ref position, from, to, judged }: &Trial) -> Html {
    let piece = piece_on(lang, position, from);
    let other = piece_on(lang, position, to);
    match (judged, position.board().role_at(to)) {
        (Ok(()), Some(Role::General)) => say!(lang, "case-checks", piece = piece, other = other),
        (Ok(()), Some(_)) => say!(lang, "case-captures", piece = piece, other = other),
        (Ok(()), None) => say!(lang, "case-goes", piece = piece, to = to),
        (Err(refusal), _) => cause(lang, position, from, to, refusal),
    }
}

pub(super) fn marks_of(&Trial { ref position, from, to, judged }: &Trial) -> Vec<Mark> {
    let general = position.general(position.turn());
    let mut marks = vec![Mark::Subject(from)];
    match judged {
        Ok(()) if position.board().role_at(to) == Some(Role::General) => {
            marks.extend([Mark::Threat(from, to), Mark::Check(to)]);
        }
        Ok(()) => {
            marks.push(Mark::Arrow(from, to));
            marks.extend(position.piece_at(to).map(|_| Mark::Capture(to)));
        }
        Err(Refusal::GeneralExposed { attacker }) => {
            marks.extend([Mark::Barred(to), Mark::Threat(attacker, if from == general { to } else { general })]);
        }
        Err(refusal) => marks.extend([Mark::Barred(to)].into_iter().chain(refusal.blocker().map(Mark::Blocker))),
    }
    marks.extend(position.in_check().then_some(Mark::Check(general)));
    marks
}

/// One view for each trial, all of one size, around the pieces that matter.
fn views(trials: &[Trial], shows_generals: bool) -> Vec<View> {
    let involved = |it: &Trial| if shows_generals { it.position.board().occupied() } else { involved(it) };
    let span = |points: Points, along: fn(Point) -> u8| {
        (points.map(along).min().unwrap_or_default(), points.map(along).max().unwrap_or_default())
    };
    let around = |trial: &Trial, along: fn(Point) -> u8, lines: u8| {
        let sizes = trials.iter().map(|trial| span(involved(trial), along)).map(|(first, last)| last - first + 3);
        let size = sizes.max().unwrap_or_default().clamp(LEAST_SHOWN, lines);
        let (first, last) = span(involved(trial), along);
        let start = (first + last + 1).saturating_sub(size).div_ceil(2).min(lines - size);
        (start, start + size - 1)
    };
    let view = |trial: &Trial| {
        let ((top, bottom), (left, right)) = (around(trial, Point::row, 10), around(trial, Point::column, 9));
        let label: Message = match trial.judged {
            _ if trials.len() == 1 => message!("case-label-example"),
            Ok(()) => message!("case-label-allowed"),
            Err(_) => message!("case-label-refused"),
        };
        let view = View::of(game(trial.position, Rules::default())).label(label).marked(marks_of(trial));
        Some(view.window(Point::new(top, left)?.into(), Point::new(bottom, right)?.into()))
    };
    trials.iter().filter_map(view).collect()
}

/// A general is only on the board because a position needs one, unless the move concerns it.
fn involved(Trial { position, from, to, judged }: &Trial) -> Points {
    let board = position.board();
    let is_threatened = position.in_check() || matches!(judged, Err(Refusal::GeneralExposed { .. }));
    let general = if is_threatened { Points::of(position.general(position.turn())) } else { Points::NONE };
    (board.occupied() ^ board.role(Role::General)) | general | Points::of(*from) | Points::of(*to)
}

fn game(position: Position, rules: Rules) -> Game {
    Game::new(position, Rules { bikjang: Bikjang::Off, floor: Rules::default().floor, ..rules })
}

/// Whether one may pass also depends on the chat's card.
fn of_pass(reader: Reader, case: &Case) -> Option<Sheet> {
    let lang = reader.lang;
    let game = game(pass(case)?, reader.rules);
    let judged = game.judge(Move::Pass);
    let text = Html::lines([heading(lang, case, Side::Cho, judged.is_ok()), why_pass(lang, &game)]);
    let title = label!(lang, if judged.is_ok() { "case-title-yes" } else { "case-title-no" });
    let view = View::of(game).label(message!("case-label-example")).situation();
    Some(Sheet { text, scene: Some(diagram(reader, title, vec![view])), links: links(lang, Topic::Pass) })
}

pub(super) fn why_pass(lang: Lang, game: &Game) -> Html {
    match game.judge(Move::Pass) {
        Err(Refusal::PassInCheck { attacker }) => {
            say!(lang, "refusal-pass-in-check", other = piece_on(lang, game.position(), attacker))
        }
        Err(refusal @ Refusal::BikjangStands) => {
            Html::lines([say!(lang, "refusal-pass-in-bikjang"), house_rule(lang, game, refusal)])
        }
        _ => lang.quote(Key::Pass, game.rules()),
    }
}

/// Janggi has no such move, so there is none to draw.
fn of_foreign(lang: Lang, foreign: Foreign) -> Sheet {
    let why = say!(
        lang,
        match foreign {
            Foreign::MoveTwo => "case-foreign-move-two",
            Foreign::CaptureTwo => "case-foreign-capture-two",
            Foreign::Reuse => "case-foreign-reuse",
            Foreign::Promote => "case-foreign-promote",
            Foreign::Swap => "case-foreign-swap",
            Foreign::OtherLeap => "case-foreign-other-leap",
        }
    );
    Sheet { text: Html::lines([say!(lang, "case-no"), why]), scene: None, links: links(lang, Topic::Pieces) }
}

fn links(lang: Lang, topic: Topic) -> Vec<Vec<Link>> {
    vec![vec![Link::to_topic(lang, topic), Link::to_menu(lang)]]
}
