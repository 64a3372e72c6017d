//! Diagrams, built by setting up a position and asking the referee about it.
//!
//! A bad position or point panics. That is safe because all are constants, and the tests build every one.

use super::Reader;
use crate::explain::{marks, merged, situation, verdict};
use crate::janggi::{Bikjang, Board, Game, Move, Point, Position, Role, Rules, Side, attacks};
use crate::render::{DiagramScene, Legend, Mark, Panel, Scene};
use crate::text::{Lang, Message, label};

/// One to four views under a title.
pub(super) fn diagram(reader: Reader, title: String, views: Vec<View>) -> Scene {
    let lang: Lang = reader.lang;
    let legend: Legend = Legend {
        go: label!(lang, "legend-go"),
        capture: label!(lang, "legend-capture"),
        barred: label!(lang, "legend-barred"),
        blocker: label!(lang, "legend-blocker"),
    };
    let panels: Vec<Panel> = views.into_iter().map(|view| view.panel(lang)).collect();
    Scene::Diagram(DiagramScene { faces: reader.faces, title, panels, legend })
}

/// Each kind of piece by itself, with its name and value.
pub(super) fn portraits(reader: Reader, title: String) -> Scene {
    use Role::*;
    let lang = reader.lang;
    let spot = point(55);
    let panels: [Panel; 7] = [General, Chariot, Cannon, Horse, Elephant, Guard, Soldier].map(|role| Panel {
        label: match role {
            General => label!(lang, "legend-general"),
            _ => label!(lang, "legend-value", piece = role, value = role.value()),
        },
        window: (spot, spot),
        pieces: vec![(spot, role.of(Side::Cho))],
        marks: Vec::new(),
    });
    Scene::Diagram(DiagramScene { faces: reader.faces, title, panels: panels.into(), legend: Legend::default() })
}

/// A part of a game's board, with marks. Points are given as players write them, so 4 is `04`.
#[derive(Clone)]
pub(super) struct View {
    game: Game,
    window: (Point, Point),
    label: Option<Message>,
    marks: Vec<Mark>,
}

impl View {
    /// The whole board of a game.
    pub fn of(game: Game) -> View {
        View { game, window: (point(11), point(9)), label: None, marks: Vec::new() }
    }

    /// The start of a game.
    pub fn start() -> View {
        View::of(Game::new(Position::default(), Rules::default()))
    }

    /// The pieces of a [`placement`], under rules that have bikjang.
    pub fn placed(pieces: &str) -> View {
        View::of(Game::new(placement(pieces), Rules { bikjang: Bikjang::Always, ..Rules::default() }))
    }

    pub fn window(self, top_left: u8, bottom_right: u8) -> View {
        View { window: (point(top_left), point(bottom_right)), ..self }
    }

    pub fn label(self, label: Message) -> View {
        View { label: Some(label), ..self }
    }

    /// Plays moves, separated by spaces.
    pub fn after(mut self, moves: &str) -> View {
        for text in moves.split(' ') {
            let chosen: Move = self.game.read(text).expect("a diagram's move can be read");
            self.game.play(chosen).expect("a diagram's move is legal");
        }
        self
    }

    /// Marks all that a piece can do.
    pub fn reach(self, from: u8) -> View {
        let found: Vec<Mark> = marks(&self.game, point(from));
        self.marked(found)
    }

    /// Marks the referee's verdict on particular steps, such as those that a beginner tries in vain.
    pub fn tries(self, from: u8, targets: &[u8]) -> View {
        let from: Point = point(from);
        let mark = |to: Point| match verdict(&self.game, from, to) {
            Ok(()) => Mark::Arrow(from, to),
            Err(_) => Mark::Barred(to),
        };
        let found: Vec<Mark> = targets.iter().map(|&to| mark(point(to))).chain([Mark::Subject(from)]).collect();
        self.marked(found)
    }

    /// Marks the points that a horse's or an elephant's leap passes through.
    pub fn legs(self, from: u8, to: u8) -> View {
        self.marked(attacks::way(point(from), point(to)).map(Mark::Subject))
    }

    /// Marks check, checkmate and bikjang.
    pub fn situation(self) -> View {
        let found: Vec<Mark> = situation(&self.game);
        self.marked(found)
    }

    /// Marks the pieces on these points as those that the view is about.
    pub fn subjects(self, points: &[u8]) -> View {
        self.marked(points.iter().map(|&digits| Mark::Subject(point(digits))))
    }

    pub fn threat(self, from: u8, to: u8) -> View {
        self.marked([Mark::Threat(point(from), point(to))])
    }

    pub fn marked(mut self, marks: impl IntoIterator<Item = Mark>) -> View {
        self.marks.extend(marks);
        self
    }

    fn panel(self, lang: Lang) -> Panel {
        Panel {
            label: self.label.map(|message| label!(lang, message)).unwrap_or_default(),
            window: self.window,
            pieces: self.game.position().pieces().collect(),
            marks: merged(self.marks),
        }
    }
}

/// A position with Cho to move, from FEN letters and their points: `K95 R55 n35`. If a general is not given, Cho's
/// stands on 06, and Han's on 14, or on 16 if it would be in check on 14.
pub(super) fn placement(pieces: &str) -> Position {
    let with = |han: &str| {
        let mut board: Board = Board::EMPTY;
        let generals = ["K06", han].into_iter().filter(|general| !pieces.contains(&general[..1]));
        for word in pieces.split_whitespace().chain(generals) {
            let letter: char = char::from(word.as_bytes()[0]);
            let role: Role = Role::from_letter(letter.to_ascii_lowercase()).expect("a diagram's letter is a piece");
            let side: Side = if letter.is_ascii_uppercase() { Side::Cho } else { Side::Han };
            board.put(point(word[1..].parse().expect("a diagram's point is a number")), role.of(side));
        }
        Position::checked(board, Side::Cho).ok()
    };
    with("k14").or_else(|| with("k16")).expect("a diagram's position is legal")
}

pub(super) fn point(digits: u8) -> Point {
    digits.try_into().expect("a diagram's point is on the board")
}
