//! What the analysis board gets. `web/page/types.d.ts` describes it for the page.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::bot::Audience;
use crate::engine::{Analysis, Review};
use crate::explain;
use crate::features::study::openings::usual_moves;
use crate::features::study::wording::{line_arrows, line_texts, prospect};
use crate::janggi::{BySide, Game, Move, Position, Role, Side};
use crate::render::{Faces, Mark};
use crate::text::{Lang, label};
use crate::web::snapshot::Played;

/// The game that is studied.
#[derive(Serialize)]
pub struct Subject {
    lang: Lang,
    faces: Faces,
    names: BySide<String>,
    /// The side that the viewer played.
    you: Option<Side>,
    start: Position,
    /// The game's moves. If it has been reviewed, their texts end in the review's marks.
    moves: Vec<Played>,
}

/// The referee's view of one position.
#[derive(Serialize)]
pub struct Situation {
    fen: Position,
    turn: Side,
    legal: Vec<String>,
    marks: Vec<Mark>,
    reach: BTreeMap<u8, Vec<Mark>>,
    scores: BySide<String>,
    /// The moves that were tried on the way here.
    tried: Vec<Played>,
    result: Option<String>,
}

#[derive(Serialize)]
pub struct Lines {
    /// Cho's expected score.
    chances: f32,
    marks: Vec<Mark>,
    lines: Vec<Line>,
    /// What people played from here. Each has its counts as its prospect.
    usual: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    prospect: String,
    moves: Vec<Played>,
}

impl Subject {
    pub fn new(
        lang: Lang,
        faces: Faces,
        game: &Game,
        names: BySide<String>,
        you: Option<Side>,
        review: Option<&Review>,
    ) -> Subject {
        let mut moves = Vec::from_iter(game.plies().iter().map(|ply| Played::new(lang, ply)));
        for (slip, grade) in review.into_iter().flat_map(Review::marked) {
            moves.get_mut(slip.ply - 1).into_iter().for_each(|played| played.text += grade.mark());
        }
        Subject { lang, faces, names, you, start: *game.start(), moves }
    }
}

impl Situation {
    /// Describes the game's current position. Its last `tried` plies are those that were tried on the analysis board.
    pub fn new(lang: Lang, game: &Game, tried: usize) -> Situation {
        let position = game.position();
        let own = position.pieces().filter(|(_, piece)| piece.side == position.turn() && game.outcome().is_none());
        Situation {
            fen: *position,
            turn: position.turn(),
            legal: game.legal_moves().iter().map(Move::to_string).collect(),
            marks: explain::situation(game),
            reach: own.map(|(from, _)| (from.into(), explain::marks(game, from))).collect(),
            scores: BySide::from_fn(|side| position.scores()[side].to_string()),
            tried: game.plies()[game.plies().len() - tried..].iter().map(|ply| Played::new(lang, ply)).collect(),
            result: game.outcome().map(|outcome| Audience::nobody(lang).result(Some(outcome))),
        }
    }
}

impl Lines {
    pub fn new(lang: Lang, game: &Game, analysis: &Analysis) -> Lines {
        let line = |(outlook, moves): &(_, Vec<Move>)| {
            let played = moves.iter().zip(line_texts(lang, game, moves));
            let moves = played.map(|(played, text)| Played { uci: played.to_string(), text }).collect();
            Line { prospect: prospect(lang, *outlook), moves }
        };
        let usual = |(played, text, counts): (Move, String, String)| Line {
            prospect: format!("📖 {counts}"),
            moves: vec![Played { uci: played.to_string(), text }],
        };
        Lines {
            usual: usual_moves(lang, game).into_iter().map(usual).collect(),
            chances: analysis.lines.first().map_or(0.5, |(outlook, _)| outlook.chances()),
            marks: line_arrows(&analysis.lines),
            lines: analysis.lines.iter().map(line).collect(),
        }
    }
}

/// Refuses a position with a soldier behind its starting row, which is impossible since soldiers never retreat.
pub fn require_soldiers_in_place(lang: Lang, game: Game) -> Result<Game, String> {
    let is_behind = |side: Side, row: u8| if side == Side::Cho { row > 6 } else { row < 3 };
    let stray =
        game.position().pieces().find(|(at, piece)| piece.role == Role::Soldier && is_behind(piece.side, at.row()));
    match stray {
        Some((point, piece)) => Err(label!(lang, "study-soldier-behind", piece = piece, point = point)),
        None => Ok(game),
    }
}
