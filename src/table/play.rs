use serde::{Deserialize, Serialize};

use super::{Clocks, Decided, Event, Pause, Player, Table, TableRefusal, stored};
use crate::chat::{Moment, Timestamp, UserId};
use crate::engine::Level;
use crate::janggi::{BySide, Game, Key, Move, Outcome, Point, Position, Reason, Rules, Setup, Side};

/// A running game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub players: BySide<Player>,
    #[serde(with = "stored")]
    pub game: Game,
    pub setups: Option<BySide<Setup>>,
    pub clocks: Option<Clocks>,
    /// The piece that the player on turn has picked up in the chat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picked: Option<Point>,
    /// The hint that was given in this turn, in UCI notation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The index of a person's last ply, if it was the one that a hint had shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub followed_hint: Option<usize>,
    /// The side whose player has left the chat, and has not acted since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) departed: Option<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pause: Option<Pause>,
    /// How many times each side has taken a move back, if the card counts that.
    #[serde(default)]
    pub(super) undos_used: BySide<u8>,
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
        let game = Game::new(start, rules);
        let clocks = Clocks::new(rules.clock);
        Box::new(Play {
            players,
            game,
            setups,
            clocks,
            picked: None,
            hint: None,
            followed_hint: None,
            departed: None,
            pause: None,
            undos_used: BySide::default(),
            begun: false,
            hinted: false,
            reminded: false,
        })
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

    /// How many undos a side has left, if the card counts them.
    pub fn undos_left(&self, side: Side) -> Option<u8> {
        Some(self.game.rules().counted_undos()?.saturating_sub(self.undos_used[side]))
    }

    pub fn has_used_undos(&self) -> bool {
        self.undos_used != BySide::default()
    }

    /// The side whose move is taken back when this side asks. Someone who has both seats takes back the last ply.
    pub fn undoing_side(&self, asker: Side) -> Side {
        if self.players.cho == self.players.han { !self.turn() } else { asker }
    }

    /// Checks that a side may take a move back, or ask to, and returns the side whose move that is.
    pub fn check_undo(&self, asker: Side) -> Result<Side, TableRefusal> {
        let side = self.undoing_side(asker);
        match self.before_last_ply(side) {
            _ if !self.game.rules().undo => Err(TableRefusal::Barred(Key::Undo)),
            _ if self.undos_left(side) == Some(0) => Err(TableRefusal::UndosUsedUp(side)),
            None => Err(TableRefusal::NothingToUndo),
            Some(_) => Ok(side),
        }
    }

    /// Whether a move is legal, and loses the game on the spot.
    pub fn loses_by(&self, chosen: Move) -> bool {
        let mut game = self.game.clone();
        game.play(chosen).is_ok() && Play::outcome_of(&game).is_some_and(|it| it.winner == Some(!self.turn()))
    }

    fn outcome_of(game: &Game) -> Option<Outcome> {
        let too_long = || Outcome { winner: game.rules().decision(game.position()), reason: Reason::MoveLimit };
        game.outcome().or((game.plies().len() >= Play::LONGEST).then(too_long))
    }

    pub(super) fn stop_clock(&mut self, at: Timestamp) {
        let turn = self.turn();
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(turn, at);
        }
    }
}

impl Table {
    /// The running game, if it is this person's turn in it.
    pub fn on_turn(&self, user: UserId) -> Result<&Play, TableRefusal> {
        self.turn_of(self.side_of(user)?)
    }

    pub(super) fn turn_of(&self, side: Side) -> Result<&Play, TableRefusal> {
        let play = self.play()?;
        self.require_unpaused()?;
        if side == play.turn() { Ok(play) } else { Err(TableRefusal::OtherTurn(play.turn())) }
    }

    pub(super) fn make_move(&mut self, actor: Player, chosen: Move, moment: Moment) -> Decided {
        if !Side::ALL.into_iter().any(|side| self.seats()[side] == Some(actor)) {
            return Err(TableRefusal::NotSeated);
        }
        self.require_unpaused()?;
        let play = self.play_mut()?;
        let mover = play.turn();
        if play.players[mover] != actor {
            return Err(TableRefusal::OtherTurn(mover));
        }
        play.game.play(chosen).map_err(TableRefusal::Illegal)?;
        play.begun = true;
        if actor.level().is_none() {
            let is_hinted = play.hint.as_deref().and_then(Move::from_uci) == Some(chosen);
            play.followed_hint = is_hinted.then(|| play.game.plies().len() - 1);
        }
        if let Some(clocks) = &mut play.clocks {
            if play.game.rules().undo {
                clocks.note_ply(mover);
            }
            clocks.stop(mover, moment.acted);
            if actor.level().is_none() {
                clocks.credit(mover, play.game.rules().clock.increment());
            }
        }
        let outcome = Play::outcome_of(&play.game);
        self.question.take_if(|question| !question.outlasts_ply_of(mover));
        self.versions.position += 1;
        self.advance(moment.acted);
        let mut events = vec![Event::Moved(chosen)];
        if outcome.is_some() {
            events.extend(self.end(outcome, moment.wall));
        }
        Ok(events)
    }

    /// Has the player on turn pick up a piece, or put it down.
    pub fn pick(&mut self, user: UserId, piece: Option<Point>) -> Result<(), TableRefusal> {
        self.on_turn(user)?;
        self.play_mut()?.picked = piece;
        Ok(())
    }

    /// The running game, if this person may have a hint in it.
    pub fn may_hint(&self, user: UserId) -> Result<&Play, TableRefusal> {
        if self.card.rules.hints { self.on_turn(user) } else { Err(TableRefusal::Barred(Key::Hints)) }
    }

    /// Checks that someone may have advice on this game. Between two people it counts as a hint and unrates the game.
    pub fn take_advice(&mut self, user: UserId) -> Result<(), TableRefusal> {
        self.play()?;
        if !self.is_opposed() {
            return Ok(());
        }
        if !self.card.rules.hints {
            return Err(TableRefusal::NoAdvice);
        }
        self.require_unpaused()?;
        self.side_of(user)?;
        self.play_mut()?.hinted = true;
        Ok(())
    }

    /// Shows a hint, which leaves the game unrated.
    pub fn give_hint(&mut self, best: Move) -> Decided {
        let play = self.play_mut()?;
        play.game.judge(best).map_err(TableRefusal::Illegal)?;
        play.hinted = true;
        play.hint = Some(best.to_string());
        Ok(vec![Event::Hinted(best)])
    }
}
