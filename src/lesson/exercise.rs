//! `/learn`: one-move exercises. Each has a goal rather than an answer, so every move that meets it counts.

use super::diagram::{View, diagram, placement, point};
use super::mate::why_mate;
use super::{Reader, Sheet};
use crate::chat::Html;
use crate::janggi::{Bikjang, Game, Key, Move, Ply, Role, Rules, Side};
use crate::render::{Mark, Scene};
use crate::text::{Lang, label, say};

/// How many exercises there are.
pub const EXERCISES: usize = TASKS.len();

/// An exercise as it is set.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub game: Game,
    /// Its number, title and task.
    pub text: Html,
    pub scene: Scene,
}

/// The exercise with an index from 0. Beyond the end it is the last.
pub fn exercise(reader: Reader, index: usize) -> Exercise {
    let (lang, index): (Lang, usize) = (reader.lang, index.min(EXERCISES - 1));
    let task: &Task = &TASKS[index];
    let game: Game = task.game(reader.rules);
    let title: String = task.line(lang, "title").plain();
    let text: Html = Html::lines([
        say!(lang, "exercise-heading", number = index + 1, count = EXERCISES, title = title),
        task.line(lang, "task"),
        if *game.rules() == reader.rules { Html::default() } else { say!(lang, "exercise-other-rules") },
    ]);
    let subjects = task.goal.role().into_iter().flat_map(|role| game.position().board().all(role.of(Side::Cho)));
    let view: View = View::of(game.clone()).situation().marked(subjects.map(Mark::Subject)).label("cho-to-move");
    Exercise { game, text, scene: diagram(reader, title, vec![view]) }
}

/// Judges a legal move: praise and the board afterwards, or why it misses the goal and a nudge.
pub fn attempt(reader: Reader, index: usize, played: Move) -> Result<Sheet, Html> {
    let (lang, task): (Lang, &Task) = (reader.lang, &TASKS[index.min(EXERCISES - 1)]);
    let mut game: Game = task.game(reader.rules);
    let missed = |why: Html| Html::lines([why, say!(lang, "exercise-nudge", nudge = task.line(lang, "nudge"))]);
    let ply: Ply = game.play(played).map_err(|_| missed(say!(lang, "exercise-miss-illegal")))?;
    if let Some(why) = task.goal.miss(lang, &ply, &game) {
        return Err(missed(why));
    }
    let text: Html = Html::lines([
        say!(lang, "exercise-solved", played = lang.ply(&ply)),
        task.line(lang, "praise"),
        why_mate(lang, &game),
        if task.goal == Goal::EndBikjang { lang.quote(Key::Bikjang, &reader.rules) } else { Html::default() },
    ]);
    let view: View = View::of(game).situation().marked(played.ends().map(|(from, to)| Mark::Arrow(from, to)));
    Ok(Sheet { text, scene: Some(diagram(reader, label!(lang, "exercise-well-done"), vec![view])), links: Vec::new() })
}

struct Task {
    /// Its name in message keys.
    name: &'static str,
    pieces: &'static str,
    goal: Goal,
}

const TASKS: [Task; 12] = [
    Task { name: "chariot", pieces: "K95 k14 R82", goal: Goal::Arrive(Role::Chariot, 42) },
    Task { name: "soldier", pieces: "K95 k14 P53 b54 n63", goal: Goal::Capture(Role::Soldier) },
    Task { name: "cannon", pieces: "K95 k14 C82 P62 r32", goal: Goal::Capture(Role::Cannon) },
    Task { name: "cannons", pieces: "K95 k14 C63 c66 r68 P53 n33", goal: Goal::Capture(Role::Cannon) },
    Task { name: "horse", pieces: "K95 k14 N73 r54 p62", goal: Goal::Capture(Role::Horse) },
    Task { name: "block", pieces: "K95 k14 N65 P55 r44 p57", goal: Goal::Capture(Role::Horse) },
    Task { name: "elephant", pieces: "K95 k14 B73 n45 p52", goal: Goal::Capture(Role::Elephant) },
    Task { name: "diagonal", pieces: "K05 k25 p45 R84 n06", goal: Goal::Capture(Role::Chariot) },
    Task { name: "check", pieces: "K06 k25 a14 a16 R72", goal: Goal::Check },
    Task { name: "shield", pieces: "K95 k14 A84 R87 r45", goal: Goal::Shield },
    Task { name: "bikjang", pieces: "K95 k25 A04 P64 r32", goal: Goal::EndBikjang },
    Task { name: "mate", pieces: "K06 k15 R28 R62", goal: Goal::Mate },
];

impl Task {
    /// The chat's own rules, so that a refusal quotes its card, unless they lack what is being taught.
    fn game(&self, mut rules: Rules) -> Game {
        if self.goal == Goal::EndBikjang && rules.bikjang == Bikjang::Off {
            rules.bikjang = Bikjang::Always;
        }
        Game::new(placement(self.pieces), rules)
    }

    fn line(&self, lang: Lang, part: &str) -> Html {
        say!(lang, format!("exercise-{}-{part}", self.name))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    /// Move this piece to the point with these digits.
    Arrive(Role, u8),
    /// Capture anything with this piece.
    Capture(Role),
    Check,
    /// Answer check without moving the general.
    Shield,
    EndBikjang,
    Mate,
}

impl Goal {
    /// The piece that the task says to move.
    fn role(self) -> Option<Role> {
        match self {
            Goal::Arrive(role, _) | Goal::Capture(role) => Some(role),
            _ => None,
        }
    }

    /// Why a ply, which led to the game `after`, does not meet the goal.
    fn miss(self, lang: Lang, ply: &Ply, after: &Game) -> Option<Html> {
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
            Goal::Shield if ply.role == Some(Role::General) => say!(lang, "exercise-miss-shield"),
            Goal::Mate if !after.position().is_checkmate() => {
                let answer = after.legal_moves().into_iter().find_map(Move::ends);
                answer.map(|(from, to)| say!(lang, "exercise-miss-mate", from = from, to = to)).unwrap_or_default()
            }
            _ => return None,
        })
    }
}
