//! The names that most handlers use.

pub use std::time::Duration;

pub use async_trait::async_trait;
pub use serde::{Deserialize, Serialize};

pub use super::actor::Via;
pub use super::asking::{Heard, Wording};
pub use super::audience::Audience;
pub use super::buttons::{Offer, board_stamp, button, rows};
pub use super::context::Context;
pub use super::effect::KeptCommand;
pub use super::error::{Error, Result};
pub use super::fair_play::Use;
pub use super::games::{Origin, Study};
pub use super::job::{Job, JobTerms, Workshop};
pub use super::output::Weight;
pub use super::tasks::Task;
pub use super::terms::{sign, span};
pub use super::{
    asking, card_stamp, chat, date, fair_play, games, members, memos, offering, picker, reading, tables, tasks,
};
pub use crate::chat::{
    ChatId, ChatKind, ContestId, DoorId, GameId, Html, MessageId, Person, Place, TableId, TableKey, Timestamp, UserId,
};
pub use crate::command::args::{
    ComputerRequest, Confirmation, ContestRequest, GameRef, MoveText, PositionRequest, PuzzleRequest, ReplayRequest,
    ReviewRequest, RulesRequest, StartRequest, TableOptions,
};
pub use crate::command::{Command, Name, Stamp, Tap};
pub use crate::engine::{MatePuzzle, Puzzle};
pub(crate) use crate::explain;
pub use crate::janggi::{
    BySide, Game, Handicap, Key, Move, Outcome, Piece, Point, Position, Reason, Role, Rules, Side,
};
pub use crate::post::{Button, Envelope, Media, Outgoing, Post, Reach, Slot, Target};
pub use crate::render::{BoardScene, Faces, Mark, Scene};
pub use crate::store::{Db, Memo};
pub use crate::table::{Action, Card, Event, Finished, Player, Proposal, Table, TableRefusal, Team, stored};
pub(crate) use crate::text::{Lang, Message, label, message, say};
