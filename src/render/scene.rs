//! What a picture shows, as data. Its words arrive already in the reader's language.
//!
//! Scenes wait in the outbox as JSON, so a field may be added only with a default, and none may be renamed.

use serde::{Deserialize, Serialize};

use crate::janggi::{BySide, Handicap, Piece, Point, Position, Role, Setup, Side};

/// One still picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Board(BoardScene),
    Setups(SetupsScene),
    Card(CardScene),
    Preview(PreviewScene),
    Diagram(DiagramScene),
    Ranking(RankingScene),
    Graph(GraphScene),
    Crosstable(CrosstableScene),
    Bracket(BracketScene),
    Champion(ChampionScene),
    Turn(TurnScene),
    /// The icon of a notification, and of the page on a Home Screen.
    Icon,
}

/// What is written on the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Faces {
    #[default]
    Hanja,
    Hangul,
}

/// A whole board between the two players' bars. Scores and captured pieces follow from the position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardScene {
    pub position: Position,
    pub faces: Faces,
    pub bars: BySide<Bar>,
    /// The side whose bar is lit: the one on turn, or the winner.
    pub lit: Option<Side>,
    /// The ply count in words, such as `37 / 200수`.
    pub counter: String,
    pub last_move: Option<(Point, Point)>,
    pub marks: Vec<Mark>,
    /// The result, shown large without hiding any point.
    pub banner: Option<Banner>,
    /// Whether Han is at the bottom.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flipped: bool,
}

/// The words in one player's bar.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    /// The player's name. If the font has none of it, `fallback` is shown.
    pub name: String,
    /// The side's name, such as `초`.
    pub fallback: String,
    /// A word or two on a badge, such as `둘 차례`, `장군!` or `승리`. It may be empty.
    pub badge: String,
    /// The time left, such as `9:41` or `30초 × 3`. It may be empty.
    pub clock: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Banner {
    pub title: String,
    pub detail: String,
}

/// Something drawn over the board. The legend is the same in every picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The piece, or the empty point, that the picture is about.
    Subject(Point),
    /// A green dot with the point's number: the piece can go here.
    Go(Point),
    /// A red ring with the point's number: the piece can capture here.
    Capture(Point),
    /// A grey ✕: the piece cannot go here. There may be a piece on the point.
    Barred(Point),
    /// The piece that is in the way.
    Blocker(Point),
    /// A general in check.
    Check(Point),
    /// A red line from an attacker to the point that it threatens.
    Threat(Point, Point),
    /// The line between generals in bikjang.
    Bikjang(Point, Point),
    /// An arrow for a suggested move.
    Arrow(Point, Point),
    /// A slighter arrow, for a move that is next best.
    Alternative(Point, Point),
}

/// The four setups of one side, in the order of `Setup::ALL` and numbered 1 to 4.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetupsScene {
    pub side: Side,
    pub faces: Faces,
    pub title: String,
    pub labels: [String; 4],
    /// What Han chose, with a label, when Cho is choosing.
    pub opponent: Option<(Setup, String)>,
    /// The pieces to leave out wherever Han's side is shown.
    #[serde(default, skip_serializing_if = "is_no_handicap")]
    pub handicap: Handicap,
    /// Whether Han is at the bottom.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flipped: bool,
}

fn is_no_handicap(handicap: &Handicap) -> bool {
    *handicap == Handicap::None
}

/// The house-rules card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardScene {
    pub faces: Faces,
    pub title: String,
    /// The preset's name, and whether it is agreed.
    pub subtitle: String,
    /// Only `name` and `fallback` are shown. A chat's standing rules have no players.
    pub players: Option<BySide<Bar>>,
    pub rules: Vec<CardRule>,
    /// Explains the mark on rules that differ from the nearest preset. It is shown if any does.
    pub changed_legend: String,
    pub values_title: String,
    /// Each piece with its name and value in words, such as `차 13`.
    pub values: Vec<(Role, String)>,
    pub komi: String,
    pub notes_title: String,
    pub notes: Vec<String>,
    #[serde(default)]
    pub signers_title: String,
    /// The names of those who have agreed, as one text. It is empty if nobody has.
    #[serde(default)]
    pub signers: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardRule {
    pub label: String,
    pub sentence: String,
    pub changed: bool,
}

/// A card in short, as a messenger shows it under a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviewScene {
    pub faces: Faces,
    pub title: String,
    pub subtitle: String,
    /// The rules that differ from the nearest preset, each with its name and a sentence.
    pub sentences: Vec<String>,
    /// The same rules, each with its name and its value.
    pub values: Vec<String>,
    pub notes: Vec<String>,
    /// The signers or the players, as one text. It may be empty.
    pub names: String,
}

/// A small board beside the name of whoever is to move, as a messenger shows it under a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnScene {
    pub position: Position,
    pub faces: Faces,
    pub last_move: Option<(Point, Point)>,
    /// The side that is awaited. `None` once the game is over.
    pub side: Option<Side>,
    pub name: String,
    /// What they are to do, or how the game has ended.
    pub call: String,
    pub lines: Vec<String>,
    pub footer: String,
}

/// A teaching picture: one to seven views of parts of boards, over a legend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiagramScene {
    pub faces: Faces,
    pub title: String,
    pub panels: Vec<Panel>,
    pub legend: Legend,
}

/// A rectangle of a board, with its row and column numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub label: String,
    /// The top left and bottom right points shown. Pieces and marks outside are left out.
    /// A single point shows only its piece.
    pub window: (Point, Point),
    pub pieces: Vec<(Point, Piece)>,
    pub marks: Vec<Mark>,
}

/// The words for each mark. Only those of marks in the picture are shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Legend {
    pub go: String,
    pub capture: String,
    pub barred: String,
    pub blocker: String,
}

/// A chat's table of players, best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankingScene {
    pub title: String,
    /// The headings over the name, the rating and the results.
    pub headings: [String; 3],
    pub rows: Vec<RankingRow>,
    pub footer: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankingRow {
    pub name: String,
    /// Shown if the font has none of the name.
    pub fallback: String,
    pub rating: String,
    pub results: String,
    /// Whether the rating rests on few games. The row then gets no medal.
    #[serde(default)]
    pub is_provisional: bool,
}

/// Who stood better through a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GraphScene {
    pub title: String,
    /// What each half of the graph means, such as `초 유리`.
    pub halves: BySide<String>,
    pub axis: String,
    /// Cho's chances from 0 to 1, at the start and after each ply.
    pub chances: Vec<f32>,
    /// The plies to mark, numbered from 1 in this order.
    pub turning_points: Vec<usize>,
    /// The plies of the inaccuracies, the mistakes and the blunders, each kind with its name.
    #[serde(default)]
    pub slips: [(String, Vec<usize>); 3],
}

/// A league: everyone's result against everyone, best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrosstableScene {
    pub title: String,
    pub points_heading: String,
    pub rows: Vec<CrosstableRow>,
    pub footer: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrosstableRow {
    pub place: usize,
    pub entry: Entrant,
    /// Against each row, in the same order.
    pub cells: Vec<Cell>,
    pub points: String,
}

/// Someone in a contest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// Their number, which also stands in for a name that the font has none of.
    pub number: String,
    /// Whether they have lost here, or withdrawn.
    pub is_out: bool,
}

/// A result with the points that it gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    Unplayed,
    Playing,
    Won(String),
    Drawn(String),
    Lost(String),
    /// It scores for neither player.
    Struck,
}

/// A knockout. Each column has half the places of the one before, down to the champion's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BracketScene {
    pub title: String,
    pub columns: Vec<BracketColumn>,
    pub footer: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BracketColumn {
    pub heading: String,
    pub places: Vec<BracketPlace>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BracketPlace {
    pub entry: Option<Entrant>,
    /// A word beside the name, or in place of one.
    pub remark: String,
    pub has_advanced: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChampionScene {
    /// The word on the medal.
    pub medal: String,
    pub title: String,
    pub champions: Vec<Entrant>,
    pub lines: Vec<String>,
}
