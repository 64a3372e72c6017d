use super::{Course, Move, Outcome, Ply, Point, Position, Reason, Refusal, Rules};

/// A game: its start, its house rules and its plies. It is the referee.
///
/// ```
/// use janggi_bot::janggi::{Game, Move, Position, Reason, Rules, Side};
///
/// let mut game = Game::new(Position::default(), Rules::default());
/// game.play(Move::Pass)?;
/// game.play(Move::Pass)?;
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.reason, outcome.winner), (Reason::DoublePass, Some(Side::Han)));
/// # Ok::<(), janggi_bot::janggi::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    rules: Rules,
    position: Position,
    plies: Vec<Ply>,
    /// The key of each position since the last capture, the present one last. No earlier one can recur.
    keys: Vec<u64>,
    course: Course,
}

impl Game {
    /// A game about to start from a position. The move limit counts from here.
    pub fn new(start: Position, rules: Rules) -> Game {
        Game { start, rules, position: start, plies: Vec::new(), keys: vec![start.key()], course: Course::default() }
    }

    /// The position it started from.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Its house rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What has been played.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// Whether the side to move must end bikjang or accept it.
    pub fn is_bikjang(&self) -> bool {
        self.rules.is_bikjang(&self.position)
    }

    /// Plays a move, or says why not and changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<Ply, Refusal> {
        self.judge(chosen)?;
        Ok(self.push(chosen))
    }

    /// Whether a move may be played now.
    pub fn judge(&self, chosen: Move) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if let Move::Step { from, to } = chosen {
            self.position.judge_step(from, to)?;
        }
        if self.options().contains(&chosen) {
            return Ok(());
        }
        Err(match (chosen, self.position.checkers().next()) {
            (Move::AcceptBikjang, _) => Refusal::NoBikjang,
            (Move::Step { from, to }, _) if !self.is_bikjang() || self.position.ends_facing(from, to) => {
                if self.shuttle() == Some((from, to)) { Refusal::Shuttle } else { Refusal::Repetition }
            }
            (Move::Pass, Some(attacker)) => Refusal::PassInCheck { attacker },
            _ if self.is_bikjang() => Refusal::BikjangStands,
            _ => Refusal::PassBarred,
        })
    }

    /// Every move that may be played now. There is none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() { Vec::new() } else { self.options() }
    }

    /// How the game ended on the board, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let mover_is_mated: bool = self.position.is_checkmate();
        let reason: Reason = match self.plies.as_slice() {
            _ if mover_is_mated => {
                return Some(Outcome { winner: Some(!self.position.turn()), reason: Reason::Checkmate });
            }
            [.., Ply { played: Move::AcceptBikjang, .. }] => Reason::Bikjang,
            [.., Ply { played: Move::Pass, .. }, Ply { played: Move::Pass, .. }] => Reason::DoublePass,
            _ if self.rules.repetition && self.position.scores_are_low() && self.count(self.position.key()) >= 3 => {
                Reason::Repetition
            }
            _ if let Some(reason) = self.course.ending(&self.rules, &self.position) => reason,
            _ if !self.rules.allows_pass(false) && self.options().is_empty() => Reason::NoMove,
            _ => return None,
        };
        Some(Outcome { winner: self.rules.decision(&self.position), reason })
    }

    /// The game as it stood after its first `plies` plies.
    pub fn rewound(&self, plies: usize) -> Game {
        let mut game: Game = Game::new(self.start, self.rules);
        for ply in self.plies.iter().take(plies) {
            game.push(ply.played);
        }
        game
    }

    /// Plays a move of a game that was played elsewhere or earlier, judged by movement and check alone.
    pub(crate) fn replay(&mut self, played: Move) -> Result<Ply, Refusal> {
        let accepted: bool = self.plies.last().is_some_and(|ply| ply.played == Move::AcceptBikjang);
        match played {
            _ if accepted => return Err(Refusal::GameOver),
            Move::Step { from, to } => self.position.judge_step(from, to)?,
            Move::Pass => {
                self.position.checkers().next().map_or(Ok(()), |attacker| Err(Refusal::PassInCheck { attacker }))?
            }
            Move::AcceptBikjang if !self.position.generals_face() => return Err(Refusal::NoBikjang),
            Move::AcceptBikjang => {}
        }
        Ok(self.push(played))
    }

    /// The keys of the positions that could still recur, the present one last.
    pub(crate) fn keys(&self) -> &[u64] {
        &self.keys
    }

    pub(crate) fn course(&self) -> Course {
        self.course
    }

    /// The step that the shuttle rule would bar, were there another.
    pub(crate) fn shuttle(&self) -> Option<(Point, Point)> {
        self.course.shuttle(&self.rules, &self.position)
    }

    /// Where the piece on a point may go now.
    pub(crate) fn legal_targets(&self, from: Point) -> Vec<Point> {
        self.legal_moves().into_iter().filter_map(Move::ends).filter(|ends| ends.0 == from).map(|ends| ends.1).collect()
    }

    fn push(&mut self, played: Move) -> Ply {
        let (side, role) = (self.position.turn(), played.ends().and_then(|ends| self.position.board().role_at(ends.0)));
        let captured = self.position.play_unchecked(played);
        if captured.is_some() {
            self.keys.clear();
        }
        self.keys.push(self.position.key());
        let ply: Ply = Ply { side, played, role, captured, check: self.position.in_check() };
        self.plies.push(ply);
        self.course.advance(played, captured.is_none() && !ply.check);
        ply
    }

    fn count(&self, key: u64) -> usize {
        self.keys.iter().filter(|&&seen| seen == key).count()
    }

    /// The legal moves, supposing that the game goes on.
    fn options(&self) -> Vec<Move> {
        let bikjang: bool = self.is_bikjang();
        let mut options: Vec<Move> = self.position.steps(bikjang);
        let bars_repetition = self.rules.repetition && self.position.may_bar_repetition();
        let shuttle = self.shuttle();
        let is_fresh = |&step: &Move| {
            step.ends() != shuttle && !(bars_repetition && self.count(self.position.after(step).key()) >= 2)
        };
        if options.iter().any(is_fresh) {
            options.retain(is_fresh);
        }
        if bikjang {
            options.push(Move::AcceptBikjang);
        } else if !self.position.in_check() && self.rules.allows_pass(!options.is_empty()) {
            options.push(Move::Pass);
        }
        options
    }
}
