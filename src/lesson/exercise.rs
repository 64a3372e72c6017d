//! `/learn`: one-move exercises. Each has a goal rather than an answer, so every move that meets it counts.

use super::diagram::{View, diagram, placement, point};
use super::mate::why_mate;
use super::{Reader, Sheet};
use crate::chat::Html;
use crate::janggi::{Bikjang, Game, Key, Move, Ply, Role, Rules, Side};
use crate::render::{Mark, Scene};
use crate::text::{Lang, Message, label, message, say};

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
    let lang = reader.lang;
    let index = index.min(EXERCISES - 1);
    let task = &TASKS[index];
    let game = task.game(reader.rules);
    let title = label!(lang, task.title);
    let text = Html::lines([
        say!(lang, "exercise-heading", number = index + 1, count = EXERCISES, title = title),
        say!(lang, task.instruction),
        if *game.rules() == reader.rules { Html::default() } else { say!(lang, "exercise-other-rules") },
    ]);
    let subjects = task.goal.role().into_iter().flat_map(|role| game.position().board().all(role.of(Side::Cho)));
    let view = View::of(game.clone())
        .situation()
        .marked(subjects.map(Mark::Subject))
        .label(message!("legend-view-cho-to-move"));
    Exercise { game, text, scene: diagram(reader, title, vec![view]) }
}

/// Judges a legal move: praise and the board afterwards, or why it misses the goal and a nudge.
pub fn attempt(reader: Reader, index: usize, played: Move) -> Result<Sheet, Html> {
    let lang = reader.lang;
    let task = &TASKS[index.min(EXERCISES - 1)];
    let mut game = task.game(reader.rules);
    let missed = |why: Html| Html::lines([why, say!(lang, "exercise-nudge", nudge = say!(lang, task.nudge))]);
    let ply = game.play(played).map_err(|_| missed(say!(lang, "exercise-miss-illegal")))?;
    if let Some(why) = task.goal.miss(lang, &ply, &game) {
        return Err(missed(why));
    }
    let text = Html::lines([
        say!(lang, "exercise-solved", played = lang.ply(&ply)),
        say!(lang, task.praise),
        why_mate(lang, &game),
        if task.goal == Goal::EndBikjang { lang.quote(Key::Bikjang, &reader.rules) } else { Html::default() },
    ]);
    let view = View::of(game).situation().marked(played.ends().map(|(from, to)| Mark::Arrow(from, to)));
    Ok(Sheet { text, scene: Some(diagram(reader, label!(lang, "exercise-well-done"), vec![view])), links: Vec::new() })
}

struct Task {
    pieces: &'static str,
    goal: Goal,
    title: Message,
    instruction: Message,
    /// Said after a miss.
    nudge: Message,
    praise: Message,
}

const TASKS: [Task; 12] = [
    Task {
        pieces: "K95 k14 R82",
        goal: Goal::Arrive(Role::Chariot, 42),
        title: message!("exercise-chariot-title"),
        instruction: message!("exercise-chariot-task"),
        nudge: message!("exercise-chariot-nudge"),
        praise: message!("exercise-chariot-praise"),
    },
    Task {
        pieces: "K95 k14 P53 b54 n63",
        goal: Goal::Capture(Role::Soldier),
        title: message!("exercise-soldier-title"),
        instruction: message!("exercise-soldier-task"),
        nudge: message!("exercise-soldier-nudge"),
        praise: message!("exercise-soldier-praise"),
    },
    Task {
        pieces: "K95 k14 C82 P62 r32",
        goal: Goal::Capture(Role::Cannon),
        title: message!("exercise-cannon-title"),
        instruction: message!("exercise-cannon-task"),
        nudge: message!("exercise-cannon-nudge"),
        praise: message!("exercise-cannon-praise"),
    },
    Task {
        pieces: "K95 k14 C63 c66 r68 P53 n33",
        goal: Goal::Capture(Role::Cannon),
        title: message!("exercise-cannons-title"),
        instruction: message!("exercise-cannons-task"),
        nudge: message!("exercise-cannons-nudge"),
        praise: message!("exercise-cannons-praise"),
    },
    Task {
        pieces: "K95 k14 N73 r54 p62",
        goal: Goal::Capture(Role::Horse),
        title: message!("exercise-horse-title"),
        instruction: message!("exercise-horse-task"),
        nudge: message!("exercise-horse-nudge"),
        praise: message!("exercise-horse-praise"),
    },
    Task {
        pieces: "K95 k14 N65 P55 r44 p57",
        goal: Goal::Capture(Role::Horse),
        title: message!("exercise-block-title"),
        instruction: message!("exercise-block-task"),
        nudge: message!("exercise-block-nudge"),
        praise: message!("exercise-block-praise"),
    },
    Task {
        pieces: "K95 k14 B73 n45 p52",
        goal: Goal::Capture(Role::Elephant),
        title: message!("exercise-elephant-title"),
        instruction: message!("exercise-elephant-task"),
        nudge: message!("exercise-elephant-nudge"),
        praise: message!("exercise-elephant-praise"),
    },
    Task {
        pieces: "K05 k25 p45 R84 n06",
        goal: Goal::Capture(Role::Chariot),
        title: message!("exercise-diagonal-title"),
        instruction: message!("exercise-diagonal-task"),
        nudge: message!("exercise-diagonal-nudge"),
        praise: message!("exercise-diagonal-praise"),
    },
    Task {
        pieces: "K06 k25 a14 a16 R72",
        goal: Goal::Check,
        title: message!("exercise-check-title"),
        instruction: message!("exercise-check-task"),
        nudge: message!("exercise-check-nudge"),
        praise: message!("exercise-check-praise"),
    },
    Task {
        pieces: "K95 k14 A84 R87 r45",
        goal: Goal::Shield,
        title: message!("exercise-shield-title"),
        instruction: message!("exercise-shield-task"),
        nudge: message!("exercise-shield-nudge"),
        praise: message!("exercise-shield-praise"),
    },
    Task {
        pieces: "K95 k25 A04 P64 r32",
        goal: Goal::EndBikjang,
        title: message!("exercise-bikjang-title"),
        instruction: message!("exercise-bikjang-task"),
        nudge: message!("exercise-bikjang-nudge"),
        praise: message!("exercise-bikjang-praise"),
    },
    Task {
        pieces: "K06 k15 R28 R62",
        goal: Goal::Mate,
        title: message!("exercise-mate-title"),
        instruction: message!("exercise-mate-task"),
        nudge: message!("exercise-mate-nudge"),
        praise: message!("exercise-mate-praise"),
    },
];

impl Task {
    /// The chat's own rules, so that a refusal quotes its card, unless they lack what is being taught.
    fn game(&self, mut rules: Rules) -> Game {
        if self.goal == Goal::EndBikjang && rules.bikjang == Bikjang::Off {
            rules.bikjang = Bikjang::Always;
        }
        Game::new(placement(self.pieces), rules)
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
