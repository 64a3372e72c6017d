//! `/analyse` and `/position`: the best lines in a position, and a position that someone sets up.

use super::buttons;
use super::wording::{line_arrows, line_texts, placing_fault, prospect};
use crate::bot::prelude::*;
use crate::engine::Analysis;
use crate::features::records::import;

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

/// What the touch board's editor starts from.
const TWO_GENERALS: &str = "9/4k4/9/9/9/9/9/9/4K4/9 w";

pub async fn set_up(cx: &mut Context<'_>, request: PositionRequest) -> Result {
    let lang = cx.lang();
    if request == PositionRequest::Unsaid {
        let empty = games::keep(cx, TWO_GENERALS.parse().map_err(anyhow::Error::from)?).await?;
        let editor = buttons::editor(cx, empty).await?;
        cx.tell(Post::from(say!(lang, "position-how")).with_row(editor));
        return Ok(());
    }
    let (source, plies) = meant(cx, request).await?;
    let position = *source.game.rewound(plies).position();
    let name = games::keep(cx, position).await?;
    let study = games::named(cx, name).await?;
    games::note_viewed(cx, name, Some(0)).await?;
    let side = position.turn();
    let text = say!(lang, "position-set", sign = sign(side), side = side, fen = position.to_string());
    let post = Post::picture(Scene::Board(study.frame(&study.game)), text);
    let pose = button(label!(lang, "button-pose"), Command::Pose(PositionRequest::of(name, 0)).tap());
    let plays = Side::ALL.map(|side| buttons::play_computer(lang, name, side));
    let board = buttons::board(cx, &study, 0).await?;
    cx.tell(post.with_row([buttons::analyse(lang, name, 0), pose]).with_row(plays).with_row(board));
    Ok(())
}
