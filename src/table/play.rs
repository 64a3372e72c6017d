use serde::{Deserialize, Serialize};

use super::{Clocks, Objection, Player, Table, stored};
use crate::chat::{Timestamp, UserId};
use crate::engine::Level;
use crate::janggi::{BySide, Game, Key, Move, Outcome, Position, Reason, Rules, Setup, Side};

/// A running game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub players: BySide<Player>,
    #[serde(with = "stored")]
    pub game: Game,
    pub setups: Option<BySide<Setup>>,
    pub clocks: Option<Clocks>,
    pub(super) begun: bool,
    pub(super) hinted: bool,
    pub(super) reminded: bool,
}

impl Play {
    /// The plies that bring a decision even with no move limit on the card. It bounds what one game can cost.
    pub const LONGEST: usize = 2000;

    pub(super) fn new(
        players: BySide<Player>,
        setups: Option<BySide<Setup>>,
        start: Position,
        rules: Rules,
    ) -> Box<Play> {
        let (game, clocks): (Game, Option<Clocks>) = (Game::new(start, rules), Clocks::new(rules.clock));
        Box::new(Play { players, game, setups, clocks, begun: false, hinted: false, reminded: false })
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    /// The computer's level, if it is on turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.players[self.turn()].level()
    }

    /// The number of plies before a side's last one.
    pub fn before_last_ply(&self, side: Side) -> Option<usize> {
        self.game.plies().iter().rposition(|ply| ply.side == side)
    }

    pub(super) fn stop_clock(&mut self, at: Timestamp) {
        let turn: Side = self.turn();
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(turn, at);
        }
    }
}

impl Table {
    /// The running game, if it is this person's turn in it.
    pub fn on_turn(&self, user: UserId) -> Result<&Play, Objection> {
        let (side, play): (Side, &Play) = (self.side_of(user)?, self.play()?);
        if side == play.turn() { Ok(play) } else { Err(Objection::OtherTurn(play.turn())) }
    }

    /// Plays a move for the side on turn, made at `at`, and returns the outcome if that ends the game.
    pub fn make_move(&mut self, chosen: Move, at: Timestamp) -> Result<Option<Outcome>, Objection> {
        let play: &mut Play = self.play_mut()?;
        let mover: Side = play.turn();
        play.game.play(chosen).map_err(Objection::Illegal)?;
        play.begun = true;
        if let Some(clocks) = &mut play.clocks {
            clocks.stop(mover, at);
        }
        let game: &Game = &play.game;
        let too_long = || Outcome { winner: game.rules().decision(game.position()), reason: Reason::MoveLimit };
        let outcome: Option<Outcome> = game.outcome().or((game.plies().len() >= Play::LONGEST).then(too_long));
        self.question = None;
        self.advance(at);
        Ok(outcome)
    }

    /// The running game, if this person may have a hint in it.
    pub fn may_hint(&self, user: UserId) -> Result<&Play, Objection> {
        if self.card.rules.hints { self.on_turn(user) } else { Err(Objection::Barred(Key::Hints)) }
    }

    /// Notes that a hint was shown, which leaves the game unrated.
    pub fn note_hint(&mut self) -> Result<(), Objection> {
        self.play_mut().map(|play| play.hinted = true)
    }
}
