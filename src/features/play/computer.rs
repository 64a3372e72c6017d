//! The engine in a running game: the computer's move, its answer to a draw offer, and a hint.

use tokio::time::Instant;

use crate::bot::prelude::*;
use crate::engine::{Formation, Level, Thought};
use crate::table::Versions;

/// From this many plies on, the computer accepts a draw in a level position. Before that it must stand worse.
const LONG_GAME: usize = 80;
const LEVEL_CHANCES: f32 = 0.55;
const WORSE_CHANCES: f32 = 0.35;

pub async fn hint(cx: &mut Context<'_>) -> Result {
    cx.require_present_board()?;
    let table = cx.table()?.clone();
    table.may_hint(cx.actor.user()?)?;
    cx.whisper(say!(cx.lang(), "thinking"));
    think(cx, &table, Purpose::Hint);
    Ok(())
}

async fn make_move(cx: &mut Context<'_>, thought: Thought) -> Result {
    let table = cx.table()?;
    let play = table.play()?;
    let computer = play.players[play.turn()];
    // Answer an open offer first, because the computer's move would clear it.
    if table.question().is_some_and(|question| play.players[question.answerer()] == computer) {
        answer_offer(cx, thought).await?;
    }
    if cx.table.is_some() { tables::act_as(cx, computer, Action::Move(thought.best)).await } else { Ok(()) }
}

async fn answer_offer(cx: &mut Context<'_>, thought: Thought) -> Result {
    let table = cx.table()?;
    let play = table.play()?;
    let side = table.question().ok_or(Error::Silence)?.answerer();
    let chances = if play.turn() == side { thought.chances } else { 1.0 - thought.chances };
    let agrees = chances < if play.game.plies().len() >= LONG_GAME { LEVEL_CHANCES } else { WORSE_CHANCES };
    tables::act_as(cx, play.players[side], Action::Answer(agrees)).await
}

/// Starts the search for the computer's move, if it is the computer's turn.
pub fn ask_for_move(cx: &mut Context<'_>, table: &Table) {
    if let Some(level) = table.play().ok().and_then(|play| play.computer_to_move()) {
        think(cx, table, Purpose::Move(level));
    }
}

pub fn think(cx: &mut Context<'_>, table: &Table, purpose: Purpose) {
    if let Ok(play) = table.play() {
        let formation = table.formation_of(play.turn());
        cx.start(Think { purpose, table: table.id, versions: table.versions(), game: play.game.clone(), formation });
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Move(Level),
    Hint,
    DrawOffer,
}

const THOUGHT: Duration = Duration::from_secs(1);
/// A hint is measured in nodes and not in time, so that asking twice gives the same answer.
const HINT_NODES: u64 = 200_000;

/// A search of a running game. Its outcome is dropped if a move, an undo, a pause or the game's end comes first.
#[derive(Serialize, Deserialize)]
pub struct Think {
    purpose: Purpose,
    table: TableId,
    versions: Versions,
    #[serde(with = "stored")]
    game: Game,
    /// What the side on turn aims for.
    #[serde(default)]
    formation: Option<Formation>,
}

/// How long a person might take over this move: a moment for a forced move or a recapture, and longer after the opening.
fn moment(game: &Game, chosen: Move) -> Duration {
    let target = |played: Move| played.ends().map(|(_, to)| to);
    let takes_back =
        game.plies().last().is_some_and(|ply| ply.captured.is_some() && target(ply.played) == target(chosen));
    Duration::from_millis(fastrand::u64(match game.plies().len() {
        _ if takes_back || game.legal_moves().len() == 1 => 500..900,
        ..10 => 700..1_400,
        _ => 1_100..2_600,
    }))
}

#[async_trait]
impl Job for Think {
    const NAME: &'static str = "think";
    type Outcome = Thought;

    fn terms(&self) -> JobTerms {
        JobTerms { is_background: false, table: Some(self.table), ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        Some(Use::Play(&self.game, Some(self.table)))
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Thought> {
        let (purpose, formation, game, began) = (self.purpose, self.formation, self.game.clone(), Instant::now());
        let thinking = workshop.shares().engines.run(workshop.chat(), THOUGHT, move |engine, time| match purpose {
            Purpose::Move(level) => {
                let aimed = formation.and_then(|formation| engine.pursue(&game, formation));
                aimed.or_else(|| engine.play(&game, level, time, fastrand::u64(..)))
            }
            Purpose::Hint => engine.ponder(&game, HINT_NODES).map(Thought::from),
            Purpose::DrawOffer => engine.think(&game, time / 2),
        });
        let thought = thinking.await?.ok_or_else(|| anyhow::anyhow!("the game is over"))?;
        if matches!(purpose, Purpose::Move(_)) && workshop.takes_its_time() {
            tokio::time::sleep_until(began + moment(&self.game, thought.best)).await;
        }
        Ok(thought)
    }

    async fn done(&self, cx: &mut Context<'_>, thought: &Thought) -> Result {
        let (purpose, versions, thought) = (self.purpose, self.versions, *thought);
        let is_awaited = |table: &&mut Table| table.versions().board == versions.board && table.pause().is_none();
        let table = cx.table.as_mut().filter(is_awaited).ok_or(Error::Silence)?;
        match purpose {
            Purpose::Move(_) => make_move(cx, thought).await,
            Purpose::Hint => {
                let events = table.give_hint(thought.best)?;
                tables::publish(cx, events).await
            }
            Purpose::DrawOffer if table.question().is_some() && table.versions() == versions => {
                answer_offer(cx, thought).await
            }
            Purpose::DrawOffer => Ok(()),
        }
    }
}
