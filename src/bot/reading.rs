//! What a typed move means in a position, be that a game's, an exercise's or a puzzle's.

use super::prelude::*;
use crate::explain::{Meaning, MoveRefusal};
use crate::janggi::{Written, fold};

/// With more candidate moves than this, the bot offers only the first, and buttons for picking a piece.
const MOST_OFFERED: usize = 10;

pub fn read(lang: Lang, game: &Game, flipped: bool, text: &MoveText) -> std::result::Result<Meaning, MoveRefusal> {
    let meaning = match (&text.spoken, picked_piece(game, text)) {
        (_, Some(from)) => Meaning::Piece(from),
        (Some(spoken), _) if game.outcome().is_none() => explain::understand(lang, game, flipped, spoken)?,
        _ => Meaning::Certain(explain::judge(lang, game, text.written.clone(), &text.typed)?),
    };
    Ok(match meaning {
        Meaning::Certain(chosen) if text.is_doubtful => Meaning::Unsure(vec![chosen]),
        meaning => meaning,
    })
}

/// The piece that a text names by its point, as `79` or as its button's `졸 79`, if it can move.
pub fn picked_piece(game: &Game, text: &MoveText) -> Option<Point> {
    let labelled = match text.written {
        Ok(Written::Target { role, to }) => Some(to).filter(|&at| game.position().board().role_at(at) == Some(role)),
        _ => None,
    };
    text.point.or(labelled).filter(|&from| !game.legal_targets(from).is_empty())
}

/// Whether text with no command looks like an attempt to move: it moves a piece of the side on turn, or is exactly the
/// phrase for a pass or for accepting bikjang.
pub fn is_meant(game: &Game, text: &MoveText) -> bool {
    let board = game.position().board();
    let turn = game.position().turn();
    match text.written {
        Ok(Written::Step { from, to, .. }) => from != to && board.side(turn).has(from),
        Ok(Written::Target { role, .. }) => board.all(role.of(turn)).len() > 0,
        Ok(Written::Pass | Written::AcceptBikjang) => {
            ["한수쉼", "빅장받기"].contains(&fold(&text.typed).replace(' ', "").as_str())
        }
        Err(_) => false,
    }
}

/// Asks which move was meant. `tap` makes a button's data, and `/yes` does what the first one does.
pub async fn ask(
    cx: &mut Context<'_>,
    game: &Game,
    mut scene: BoardScene,
    candidates: &[Move],
    tap: impl Fn(MoveText) -> Tap,
) -> Result {
    let lang = cx.lang();
    let Some(&first) = candidates.first() else { return Ok(()) };
    let played = game.clone().play(first).map(|ply| lang.ply(&ply)).unwrap_or_default();
    let who = say!(lang, "person", name = cx.actor.person()?.name);
    let question = say!(lang, "ask-how", question = say!(lang, "ask-move", who = who, played = played));
    let shown = &candidates[..if candidates.len() > MOST_OFFERED { 1 } else { candidates.len() }];
    scene.marks.extend(shown.iter().filter_map(|it| it.ends()).map(|(from, to)| Mark::Arrow(from, to)));
    let others = (candidates.len() > 1).then(|| say!(lang, "ask-move-others"));
    let mut post = Post::picture(Scene::Board(scene), Html::lines([question].into_iter().chain(others)));
    post = post.with_rows(picker::moves(lang, game, shown, &tap));
    if shown.len() < candidates.len() {
        post = post.with_rows(picker::movers(lang, game, candidates, &tap));
    }
    asking::offer_move(cx, post, tap(first.into())).await
}
