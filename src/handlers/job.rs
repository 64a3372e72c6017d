//! Slow work that a handler asks for, and what comes of it.
//!
//! Jobs wait in the database as JSON, so a field may be added only with a default, and none may be renamed.

use serde::{Deserialize, Serialize};

use super::imported::{Import, ImportError};
use crate::chat::{FileId, GameId, Person, TableId};
use crate::command::args::{GameRef, RecordFormat};
use crate::engine::{Analysis, Answer, Level, Loss, Mistake, Review, Riddle, Thought};
use crate::janggi::{Game, Move, Position};
use crate::table::{Versions, stored};
use crate::text::Lang;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// A search of a running game, good for as long as its table stays at these versions.
    Think {
        purpose: Purpose,
        table: TableId,
        versions: Versions,
        #[serde(with = "stored")]
        game: Game,
    },
    Review {
        source: GameRef,
        #[serde(with = "stored")]
        game: Game,
    },
    /// Finds the move that a loss goes back to.
    Blame {
        source: GameRef,
        loss: Loss,
        #[serde(with = "stored")]
        game: Game,
    },
    /// Judges a solver's move, the game's last.
    Puzzle {
        index: usize,
        /// Present if it is no puzzle that ships.
        #[serde(default)]
        own: Option<Riddle>,
        solver: Person,
        #[serde(with = "stored")]
        game: Game,
    },
    Solution {
        index: usize,
        #[serde(default)]
        own: Option<Riddle>,
        asker: Person,
    },
    /// Of the position at the game's end.
    Analyse {
        source: GameRef,
        #[serde(with = "stored")]
        game: Game,
    },
    Pose {
        position: Position,
        setter: Person,
    },
    /// Imports a file of any size.
    Download(FileId),
    /// Imports a file that is known to be small.
    SmallDownload(FileId),
    Paste(String),
    Export(Export),
}

/// One file of a person's games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Export {
    pub games: Vec<GameId>,
    pub name: String,
    pub lang: Lang,
    pub format: RecordFormat,
    pub part: u32,
    pub parts: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Move(Level),
    Hint,
    DrawOffer,
}

#[derive(Clone)]
pub enum JobResult {
    Thought {
        purpose: Purpose,
        versions: Versions,
        thought: Thought,
    },
    /// So many hundredths of a review are done.
    Progress(usize),
    Review {
        game: GameRef,
        review: Review,
    },
    Blame {
        game: (GameRef, Box<Game>),
        loss: Loss,
        mistake: Option<Mistake>,
    },
    Answer {
        index: usize,
        solver: Person,
        game: Box<Game>,
        answer: Answer,
    },
    Solution {
        index: usize,
        asker: Person,
        line: Vec<Move>,
    },
    Import(Result<Import, ImportError>),
    Export(Export, Vec<u8>),
    Analysis {
        source: GameRef,
        game: Box<Game>,
        analysis: Analysis,
    },
    Posed {
        position: Box<Position>,
        setter: Person,
        riddle: Option<Riddle>,
    },
    Failure {
        of_review: bool,
    },
}

impl Job {
    /// How many messages it will lead to.
    pub fn cost(&self) -> usize {
        match self {
            Job::Review { .. } => 5,
            Job::Blame { .. } => 2,
            _ => 1,
        }
    }

    /// Whether it is work that no game waits for.
    pub fn is_background(&self) -> bool {
        !matches!(self, Job::Think { .. } | Job::Puzzle { own: None, .. } | Job::Solution { own: None, .. })
    }

    pub fn table(&self) -> Option<TableId> {
        if let Job::Think { table, .. } = self { Some(*table) } else { None }
    }
}
