//! An exercise has a goal rather than an answer, so every move that meets it counts.

use super::diagram::{placement, point};
use crate::bot::prelude::*;
use crate::explain::search;
use crate::janggi::{Bikjang, Ply};

pub(super) struct Task {
    pub pieces: &'static str,
    pub goal: Goal,
    pub title: Message,
    pub instruction: Message,
    /// The hint after a wrong move. If it is `None`, the hint names the piece to move.
    pub nudge: Option<Message>,
    pub praise: Message,
}

impl Task {
    /// The exercise's game, under the chat's rules so that a refusal quotes its card. Bikjang is turned on for the
    /// exercise that teaches it, and off for goals that are judged by a search.
    pub fn game(&self, mut rules: Rules) -> Game {
        if self.goal == Goal::EndBikjang && rules.bikjang == Bikjang::Off {
            rules.bikjang = Bikjang::Always;
        }
        if self.goal.is_searched() {
            rules.bikjang = Bikjang::Off;
        }
        Game::new(placement(self.pieces), rules)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Move this piece to the point with these digits.
    Arrive(Role, u8),
    /// Capture anything with this piece.
    Capture(Role),
    Check,
    /// Answer check without moving the general.
    Shield,
    EndBikjang,
    Mate,
    DoubleCheck,
    /// Gain at least this many points, whatever Han answers. With 0, lose nothing.
    Gain(i32),
    MateInTwo,
}

impl Goal {
    /// The piece that the task says to move.
    pub fn role(self) -> Option<Role> {
        match self {
            Goal::Arrive(role, _) | Goal::Capture(role) => Some(role),
            _ => None,
        }
    }

    pub fn is_searched(self) -> bool {
        matches!(self, Goal::Gain(_) | Goal::MateInTwo)
    }

    /// Explains why a ply misses the goal, or returns `None` if it meets it. `after` is the game after that ply.
    pub fn miss(self, lang: Lang, ply: &Ply, after: &Game) -> Option<Html> {
        let Some((_, to)) = ply.played.ends() else {
            return Some(say!(
                lang,
                if ply.played == Move::Pass { "exercise-miss-pass" } else { "exercise-miss-accepted" }
            ));
        };
        if let Some(role) = self.role().filter(|&role| ply.role != Some(role)) {
            return Some(say!(lang, "exercise-miss-piece", piece = role));
        }
        Some(match self {
            Goal::Arrive(_, goal) if to != point(goal) => {
                say!(lang, "exercise-miss-point", to = to, goal = point(goal))
            }
            Goal::Capture(_) if ply.captured.is_none() => say!(lang, "exercise-miss-capture", to = to),
            Goal::Check | Goal::Mate if !ply.check => say!(lang, "exercise-miss-check"),
            Goal::DoubleCheck if after.position().checkers().len() < 2 => say!(lang, "exercise-miss-double"),
            Goal::Gain(_) | Goal::MateInTwo => {
                let (gain, reply) = search::outlook(after.position());
                let gain = gain + ply.captured.map_or(0, |role| i32::from(role.value()));
                let reply = reply.and_then(|reply| after.clone().play(reply).ok()).map(|ply| lang.ply(&ply));
                let reply = reply.unwrap_or_else(|| label!(lang, "move-pass"));
                match self {
                    Goal::Gain(wanted) if gain >= wanted => return None,
                    Goal::Gain(_) if gain < 0 => say!(lang, "exercise-miss-loss", reply = reply),
                    Goal::Gain(_) => say!(lang, "exercise-miss-gain", reply = reply),
                    _ if gain >= search::MATE => return None,
                    _ => say!(lang, "exercise-miss-slow", reply = reply),
                }
            }
            Goal::Shield if ply.role == Some(Role::General) => say!(lang, "exercise-miss-shield"),
            Goal::Mate if !after.position().is_checkmate() => {
                let answer = after.legal_moves().into_iter().find_map(Move::ends);
                answer.map(|(from, to)| say!(lang, "exercise-miss-mate", from = from, to = to)).unwrap_or_default()
            }
            _ => return None,
        })
    }
}
