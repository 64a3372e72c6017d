//! `/why`: how a piece or the game was lost, and what would have saved it.

use super::{buttons, review};
use crate::bot::numbered;
use crate::bot::prelude::*;
use crate::engine::{Loss, Mistake};
use crate::features::records::import;

pub async fn why(cx: &mut Context<'_>, ReviewRequest(name): ReviewRequest) -> Result {
    let lang = cx.lang();
    let user = cx.actor.user()?;
    if name.is_none() && import::open_attached(cx)? {
        return Ok(());
    }
    let study = match name {
        Some(_) => games::meant(cx, name).await?,
        None => games::current(cx).await?,
    };
    let (loser, players) = match &study.origin {
        Origin::Running { .. } => {
            cx.table_mut()?.take_advice(user)?;
            (None, cx.table()?.players())
        }
        Origin::Finished(finished) => (finished.outcome.and_then(|it| it.winner).map(|it| !it), Some(finished.players)),
        Origin::Imported { .. } | Origin::Set => (study.game.outcome().and_then(|it| it.winner).map(|it| !it), None),
    };
    // Explain the latest capture of the actor's pieces, or of any piece if they play both sides or neither.
    let is_theirs = |side: Side| players.is_some_and(|players| players[side] == Player::Person(user));
    let is_asked_about = |victim: Side| is_theirs(victim) || !is_theirs(!victim);
    let capture = study.game.plies().iter().rposition(|ply| ply.captured.is_some() && is_asked_about(!ply.side));
    let loss = loser.map(Loss::Game).or(capture.map(Loss::Piece)).ok_or_else(|| say!(lang, "why-nothing"))?;
    cx.whisper(say!(lang, "thinking"));
    cx.start(Blame { source: study.name, loss, game: study.game });
    Ok(())
}

fn what_happened(study: &Study, loss: Loss, mistake: Option<Mistake>) -> Option<Post> {
    let lang = study.audience.lang;
    let game = &study.game;
    let (plies, arrow, text) = match loss {
        Loss::Piece(index) => {
            let ply = game.plies().get(index)?;
            let (_, at) = ply.played.ends()?;
            let piece = ply.captured?.of(!ply.side);
            let taken = say!(lang, "why-piece", piece = piece, at = at, played = numbered(lang, game, index));
            let cause = match mistake {
                None => say!(lang, "why-no-mistake"),
                Some(_) if explain::lost_for_nothing(&game.rewound(index + 1)).is_some() => say!(lang, "why-unguarded"),
                Some(_) => say!(lang, "why-bad-trade"),
            };
            (index, Some(ply.played), Html::lines([taken, cause]))
        }
        Loss::Game(loser) => {
            let heading = say!(lang, "why-game", sign = sign(loser), side = loser);
            let ending = match &study.origin {
                Origin::Finished(finished) => finished.outcome.map(|outcome| study.audience.why(finished, outcome)),
                _ => game.outcome().filter(|it| it.reason == Reason::Checkmate).map(|_| explain::why_mate(lang, game)),
            };
            let verdict = mistake.is_none().then(|| say!(lang, "why-no-single-move"));
            (game.plies().len(), None, Html::lines([heading].into_iter().chain(ending).chain(verdict)))
        }
    };
    Some(picture(study, plies, arrow, text))
}

fn what_was_better(study: &Study, loss: Loss, mistake: Mistake) -> Option<Post> {
    let lang = study.audience.lang;
    let game = &study.game;
    let mut instead = game.rewound(mistake.index);
    let better = lang.ply(&instead.replay(mistake.better).ok()?);
    let played = numbered(lang, game, mistake.index);
    let punishment = mistake.punishment.and_then(|reply| game.rewound(mistake.index + 1).replay(reply).ok());
    let cause = match punishment {
        Some(reply) => say!(lang, "why-allowed", played = played, reply = lang.ply(&reply)),
        None => say!(lang, "why-ended", played = played),
    };
    let victim = if let Loss::Piece(index) = loss { game.plies().get(index)?.captured } else { None };
    let is_saved = victim.is_some_and(|role| explain::is_safe(instead.position(), role));
    let remedy = say!(lang, if is_saved { "why-saved" } else { "why-better" }, better = better);
    let post = picture(study, mistake.index, Some(mistake.better), Html::lines([cause, remedy]));
    Some(post.with_row(buttons::play_on(study, mistake.index)))
}

fn picture(study: &Study, plies: usize, arrow: Option<Move>, text: Html) -> Post {
    let mut scene = study.frame(&study.game.rewound(plies));
    scene.marks.extend(arrow.and_then(Move::ends).map(|(from, to)| Mark::Arrow(from, to)));
    Post::picture(Scene::Board(scene), text)
}

/// The job that finds the move that caused a loss. It holds a copy of the game, so a later undo has no effect.
#[derive(Serialize, Deserialize)]
pub struct Blame {
    source: GameRef,
    loss: Loss,
    #[serde(with = "stored")]
    game: Game,
}

#[async_trait]
impl Job for Blame {
    const NAME: &'static str = "blame";
    type Outcome = Option<Mistake>;

    fn terms(&self) -> JobTerms {
        JobTerms { messages: 2, ..JobTerms::BACKGROUND }
    }

    fn engine_use(&self) -> Option<Use<'_>> {
        Some(Use::Review(&self.game, self.source))
    }

    async fn work(&self, workshop: &dyn Workshop) -> anyhow::Result<Option<Mistake>> {
        let thoughts = review::search(workshop, &self.game, self.loss.positions(&self.game), false).await?;
        Ok(self.loss.mistake(&self.game, &thoughts))
    }

    async fn done(&self, cx: &mut Context<'_>, mistake: &Option<Mistake>) -> Result {
        let study = Study { game: self.game.clone(), ..games::named(cx, self.source).await? };
        cx.tell(what_happened(&study, self.loss, *mistake).ok_or(Error::Silence)?);
        if let Some(post) = mistake.and_then(|mistake| what_was_better(&study, self.loss, mistake)) {
            cx.tell(post);
        }
        Ok(())
    }
}
