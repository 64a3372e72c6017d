//! `/analyse`: the best lines in one position.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::buttons;
use super::wording::{line_arrows, line_texts, placing_fault, prospect};
use crate::bot::{Context, Job, JobTerms, Origin, Result, Study, Use, Workshop, fair_play, games, sign, span};
use crate::chat::{Html, TableId};
use crate::command::args::{GameRef, PositionRequest};
use crate::engine::Analysis;
use crate::features::records::import;
use crate::janggi::Game;
use crate::post::Post;
use crate::render::Scene;
use crate::table::stored;
use crate::text::say;

/// What an analysis costs of a person's allowance. One in the chat costs more because it searches longer.
pub const BOARD_COST: u32 = 1;
pub const CHAT_COST: u32 = 5;
/// Searches are measured in nodes and not in time, so that a busy bot gives the same answers.
const CHAT_NODES: u64 = 1_500_000;
pub const BOARD_NODES: u64 = 300_000;
/// The room for each of the three lines, in UTF-16 units. The first fits a long mate, and all fit one caption.
const LONGEST_LINES: [usize; 3] = [400, 110, 110];

pub async fn analyse(cx: &mut Context<'_>, request: PositionRequest) -> Result {
    let Some((source, game)) = for_engine(cx, request).await? else { return Ok(()) };
    cx.start(Analyse { source, game });
    Ok(())
}

/// Returns the game up to the position that the engine is to search. Returns `None` if the command came with a file,
/// which is imported instead.
pub async fn for_engine(cx: &mut Context<'_>, request: PositionRequest) -> Result<Option<(GameRef, Game)>> {
    if matches!(request, PositionRequest::Unsaid | PositionRequest::Of { game: None, .. }) && import::open_attached(cx)?
    {
        return Ok(None);
    }
    let (study, plies) = meant(cx, request).await?;
    // Analysing a running game's current position is a hint, even in the opening.
    let is_present = matches!(study.origin, Origin::Running { .. }) && plies == study.game.plies().len();
    if let (true, GameRef::Played(game)) = (is_present, study.name) {
        fair_play::require(cx, Use::Present(TableId(game.0))).await?;
    }
    let game = study.game.rewound(plies);
    admit(cx, &game, CHAT_COST).await?;
    cx.whisper(say!(cx.lang(), "thinking"));
    Ok(Some((study.name, game)))
}

/// Finds the position that a request means, as a game and the number of plies that lead to it.
pub async fn meant(cx: &mut Context<'_>, request: PositionRequest) -> Result<(Study, usize)> {
    let lang = cx.lang();
    let (name, plies) = match request {
        PositionRequest::Unsaid => (None, None),
        PositionRequest::Of { game, plies } => (game, plies),
        PositionRequest::Written { position, .. } => {
            let refusal = |error| Html::lines([placing_fault(lang, error), say!(lang, "position-how")]);
            (Some(games::keep(cx, *position.map_err(refusal)?).await?), None)
        }
    };
    let study = games::meant(cx, name).await?;
    let viewed =
        games::last_viewed(cx).await?.filter(|viewed| viewed.game == study.name).and_then(|viewed| viewed.plies);
    let shown = cx.actor.reply().filter(|reply| reply.game == Some(study.name)).and_then(|reply| reply.plies);
    let last = study.game.plies().len();
    match plies {
        Some(plies) if plies > last => Err(say!(lang, "replay-past-end", last = last).into()),
        _ => Ok((study, plies.or(shown).or(viewed).unwrap_or(last).min(last))),
    }
}

/// Refuses unless fair play lets the actor analyse the game's last position, and their allowance covers it.
pub async fn admit(cx: &mut Context<'_>, game: &Game, cost: u32) -> Result {
    let (lang, user) = (cx.lang(), cx.actor.user()?);
    if game.outcome().is_some() {
        return Err(say!(lang, "analysis-over").into());
    }
    fair_play::require(cx, Use::Analysis(game)).await?;
    let affords = cx.surroundings.affords_analysis(user, cost);
    Ok(affords.map_err(|wait| say!(lang, "analysis-spent", wait = span(lang, wait)))?)
}

async fn show(cx: &mut Context<'_>, name: GameRef, game: &Game, analysis: &Analysis) -> Result {
    let lang = cx.lang();
    let study = games::named(cx, name).await?;
    let (plies, side) = (game.plies().len(), game.position().turn());
    let mut scene = study.frame(game);
    scene.marks.extend(line_arrows(&analysis.lines));
    let line = |((rank, (outlook, moves)), longest): ((usize, &(_, Vec<_>)), usize)| {
        let texts = line_texts(lang, game, moves);
        let (first, rest) = texts.split_first()?;
        let rest = Html::text(&rest.join(" · ")).clipped(longest);
        let heading = say!(lang, "analysis-line", rank = rank, first = first, prospect = prospect(lang, *outlook));
        Some(Html::lines([heading, rest]))
    };
    let lines = (1..).zip(&analysis.lines).zip(LONGEST_LINES).filter_map(line);
    let heading = say!(lang, "analysis-heading", sign = sign(side), side = side);
    let is_set = matches!(study.origin, Origin::Set);
    let source =
        if is_set { Html::default() } else { say!(lang, "analysis-of", pairing = study.pairing(), plies = plies) };
    let legend = say!(lang, "analysis-legend");
    let text = Html::lines([heading, source].into_iter().chain(lines).chain([legend]));
    let board = buttons::board(cx, &study, plies).await?;
    let play = if is_set { Vec::new() } else { buttons::play_on(&study, plies) };
    cx.tell(Post::picture(Scene::Board(scene), text).with_row(play).with_row(board));
    Ok(())
}

/// The job that analyses a game's last position. It holds a copy of the game, so a later undo has no effect.
#[derive(Serialize, Deserialize)]
pub struct Analyse {
    source: GameRef,
    #[serde(with = "stored")]
    game: Game,
}

#[async_trait]
impl Job for Analyse {
    const NAME: &'static str = "analyse";
    type Outcome = Analysis;

    fn terms(&self) -> JobTerms {
        JobTerms { analysis_cost: CHAT_COST, ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        None
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Analysis> {
        let game = self.game.clone();
        workshop.shares().search(workshop.chat(), move |engine| engine.analyse(&game, CHAT_NODES)).await
    }

    async fn done(&self, cx: &mut Context<'_>, analysis: &Analysis) -> Result {
        show(cx, self.source, &self.game, analysis).await
    }
}
