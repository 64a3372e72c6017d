//! The engine's part in a puzzle: judging a solver's move, and finding the solution.

use super::solving;
use crate::bot::prelude::*;
use crate::engine::Answer;

/// Judges a solver's move, which is the game's last.
#[derive(Serialize, Deserialize)]
pub struct Judge {
    pub index: usize,
    /// The puzzle itself, if the chat made it. `None` for one that ships with the bot.
    pub own: Option<Puzzle>,
    pub solver: Person,
    #[serde(with = "stored")]
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
pub struct Solve {
    pub index: usize,
    pub own: Option<Puzzle>,
    pub asker: Person,
}

#[async_trait]
impl Job for Judge {
    const NAME: &'static str = "puzzle";
    type Outcome = Answer;

    fn terms(&self) -> JobTerms {
        JobTerms { is_background: self.own.is_some(), ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        Some(Use::Play(&self.game, None))
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Answer> {
        let game = self.game.clone();
        match self.own.clone() {
            Some(own) => workshop.shares().search(workshop.chat(), move |engine| engine.judge(&own, &game)).await,
            None => with_shipped(workshop, self.index, move |puzzle| puzzle.answer(&game)).await,
        }
    }

    async fn done(&self, cx: &mut Context<'_>, answer: &Answer) -> Result {
        solving::judged(cx, self.index, &self.solver, self.game.clone(), *answer).await
    }
}

#[async_trait]
impl Job for Solve {
    const NAME: &'static str = "solution";
    type Outcome = Vec<Move>;

    fn terms(&self) -> JobTerms {
        JobTerms { is_background: self.own.is_some(), ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        None
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Vec<Move>> {
        match self.own.clone() {
            Some(own) => workshop.shares().search(workshop.chat(), move |engine| engine.solve(&own)).await,
            None => with_shipped(workshop, self.index, MatePuzzle::solution).await,
        }
    }

    async fn done(&self, cx: &mut Context<'_>, line: &Vec<Move>) -> Result {
        solving::solved(cx, self.index, &self.asker, line).await
    }
}

/// Runs work on a shipped puzzle. That is quick, so it queues with the computer's moves, not with analyses.
async fn with_shipped<T: Send + 'static>(
    workshop: &dyn Workshop,
    index: usize,
    work: impl FnOnce(&MatePuzzle) -> T + Send + 'static,
) -> anyhow::Result<T> {
    let puzzle = MatePuzzle::all().get(index).ok_or_else(|| anyhow::anyhow!("there is no such puzzle"))?;
    workshop.shares().engines.run(workshop.chat(), Duration::ZERO, move |_, _| work(puzzle)).await
}
