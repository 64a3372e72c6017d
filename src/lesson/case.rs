//! A yes-or-no question about a piece, set up on a board and put to the referee.

use super::cause::cause;
use super::diagram::{View, diagram, placement, point};
use super::marks::verdict;
use super::{Case, Deed, Reader, Way, piece_on};
use crate::chat::Html;
use crate::janggi::{Bikjang, Game, Role, Rules, Side};
use crate::render::{Mark, Scene};
use crate::text::{label, say};

/// The acting piece's step, the other pieces, and the corners of the picture.
struct Trial {
    from: u8,
    to: u8,
    others: String,
    window: (u8, u8),
}

pub(super) fn judge(reader: Reader, case: Case) -> (Html, Scene) {
    let lang = reader.lang;
    let Trial { from, to, others, window } = trial(case.actor, case.deed);
    let pieces = format!("{}{from:02} {others}", case.actor.of(Side::Cho).latin());
    let game = Game::new(placement(pieces.trim()), Rules { bikjang: Bikjang::Off, ..Rules::default() });
    let position = game.position();
    let judged = verdict(&game, point(from), point(to));
    let piece = piece_on(lang, position, point(from));
    let is_capture = position.piece_at(point(to)).is_some();
    let why = match judged {
        Ok(()) if is_capture => say!(lang, "case-captures", piece = piece, other = piece_on(lang, position, point(to))),
        Ok(()) => say!(lang, "case-goes", piece = piece, to = point(to)),
        Err(refusal) => cause(lang, position, point(from), point(to), refusal),
    };
    let answer = say!(
        lang,
        match (judged.is_ok(), case.is_negative) {
            (true, false) => "case-yes",
            (false, false) => "case-no",
            (true, true) => "case-can",
            (false, true) => "case-cannot",
        }
    );
    let exception = (case.deed == Deed::Go(Way::Diagonal)).then(|| say!(lang, "case-but-palace"));
    let marks = [
        judged.err().and_then(|it| it.blocker()).map(Mark::Blocker),
        (judged.is_ok() && is_capture).then(|| Mark::Capture(point(to))),
    ];
    let view = View::of(game.clone()).window(window.0, window.1).tries(from, &[to]).marked(marks.into_iter().flatten());
    let title = label!(lang, if judged.is_ok() { "case-title-yes" } else { "case-title-no" });
    (Html::join([answer, why].into_iter().chain(exception), " "), diagram(reader, title, vec![view]))
}

fn trial(actor: Role, deed: Deed) -> Trial {
    const MIDDLE: (u8, u8) = (22, 88);
    const HOME: (u8, u8) = (62, 8);
    const ENEMY: (u8, u8) = (12, 68);
    let stays_home = matches!(actor, Role::General | Role::Guard);
    let screen = |at: u8| if actor == Role::Cannon { format!("P{at}") } else { String::new() };
    let (from, to, others, window) = match deed {
        // Neither of them can leave home.
        Deed::Capture(Role::Guard) if stays_home => (85, 75, String::new(), HOME),
        Deed::Capture(victim) if stays_home => (95, 85, format!("{}85", victim.latin()), HOME),
        Deed::CaptureOwn if stays_home => (95, 85, "N85".to_owned(), HOME),
        // A guard can stand only in its palace, so every capture is made there.
        Deed::Capture(_) | Deed::CaptureOwn => {
            let victim = if let Deed::Capture(victim) = deed { victim.latin() } else { 'P' };
            let from = match actor {
                Role::Horse => 55,
                Role::Elephant => 68,
                Role::Soldier => 46,
                _ => 66,
            };
            (from, 36, format!("{victim}36 {}", screen(56)), ENEMY)
        }
        Deed::Jump(over) => {
            let over = if over == Role::General && actor == Role::General { Role::Guard } else { over };
            let (from, to) = match actor {
                Role::Chariot | Role::Cannon => (83, 87),
                Role::Horse => (84, 76),
                Role::Elephant => (84, 67),
                _ => (84, 86),
            };
            (from, to, format!("{}85", over.of(Side::Cho).latin()), HOME)
        }
        Deed::JumpTwo => (53, 57, "P54 p56".to_owned(), MIDDLE),
        Deed::JumpNothing => (55, 35, String::new(), MIDDLE),
        Deed::LeavePalace => (85, 75, String::new(), HOME),
        Deed::TwoSteps if stays_home => (5, 85, String::new(), HOME),
        Deed::TwoSteps => (65, 45, String::new(), MIDDLE),
        Deed::RideDiagonal if stays_home => (95, 86, String::new(), HOME),
        Deed::RideDiagonal if actor == Role::Cannon => (36, 14, "a25 k15".to_owned(), ENEMY),
        Deed::RideDiagonal => (36, 25, "k15".to_owned(), ENEMY),
        Deed::Go(way) if stays_home => (95, [85, 5, 96, 86][way as usize], String::new(), HOME),
        Deed::Go(way) => {
            let targets = match actor {
                Role::Horse => [36, 76, 47, 46],
                Role::Elephant => [27, 87, 38, 46],
                Role::Soldier => [45, 65, 56, 46],
                _ => [35, 75, 57, 37],
            };
            (55, targets[way as usize], screen([45, 65, 56, 46][way as usize]), MIDDLE)
        }
    };
    Trial { from, to, others, window }
}
