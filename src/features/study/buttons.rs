//! The buttons under a position that is being looked at, and the keys that open it on the analysis board.

use crate::bot::board_button;
use crate::bot::prelude::*;
use crate::command::args::{ComputerGame, RetryRequest, RuleLine, SideChoice, Start};
use crate::engine::{Level, Review};
use crate::store;

/// A link to the analysis board holds `study-KEY-PLIES`, or `study-KEY-edit`.
pub const STUDY_PREFIX: &str = "study-";

pub fn analyse(lang: Lang, game: GameRef, plies: usize) -> Button {
    button(label!(lang, "button-analyse"), Command::Analyse(PositionRequest::of(game, plies)).tap())
}

/// Buttons that open a table at the position after `plies`: one to play the side to move, one for the other.
pub fn play_on(study: &Study, plies: usize) -> Vec<Button> {
    let lang = study.audience.lang;
    let other = !study.game.rewound(plies).position().turn();
    let open = |label: String, side: Option<Side>| button(label, Command::New(options(study.name, plies, side)).tap());
    match study.origin {
        Origin::Running { .. } => Vec::new(),
        _ => vec![
            open(label!(lang, "button-play-on"), None),
            open(label!(lang, "button-play-as", side = other), Some(other)),
        ],
    }
}

/// A button to play a set-up position against the computer's top level.
pub fn play_computer(lang: Lang, position: GameRef, side: Side) -> Button {
    let (level, options) = (Some(Level::TOP.get().into()), options(position, 0, Some(side)));
    let request = ComputerRequest::Play(ComputerGame { level, formation: None, options });
    button(label!(lang, "button-play-as", side = side), Command::Ai(request).tap())
}

fn options(game: GameRef, plies: usize, side: Option<Side>) -> TableOptions {
    let rules = RuleLine(if let GameRef::Set(_) = game { "bikjang=off" } else { "" }.to_owned());
    TableOptions {
        start: Some(Start::After(game, plies)),
        side: side.map(SideChoice::Side),
        rules,
        ..TableOptions::default()
    }
}

/// A button to the analysis board, if the chat can open a page that identifies its visitor.
pub async fn board(cx: &mut Context<'_>, study: &Study, plies: usize) -> Result<Option<Button>> {
    match study.origin {
        Origin::Running { .. } => Ok(None),
        _ => link(cx, study.name, &plies.to_string(), label!(cx.lang(), "button-study-board")).await,
    }
}

pub async fn editor(cx: &mut Context<'_>, position: GameRef) -> Result<Option<Button>> {
    link(cx, position, "edit", label!(cx.lang(), "button-editor")).await
}

async fn link(cx: &mut Context<'_>, game: GameRef, start: &str, label: String) -> Result<Option<Button>> {
    let Some(link) = cx.surroundings.venue(cx.window().chat).and_then(|venue| venue.links.board) else {
        return Ok(None);
    };
    let key = study_key(cx.db, cx.chat.place, &game.to_string()).await?;
    Ok(Some(board_button(label, &link, &TableKey(format!("{STUDY_PREFIX}{key}-{start}")))))
}

/// A button for each side that has a mistake to try again.
pub fn retry_buttons(study: &Study, review: &Review) -> Vec<Button> {
    let offer = |side: Side| {
        let request = RetryRequest { game: Some(study.name), side: Some(side), after: 0 };
        button(label!(study.audience.lang, "button-retry", side = side), Command::Retry(request).tap())
    };
    Side::ALL.into_iter().filter(|&side| review.marked().any(|(slip, _)| slip.side == side)).map(offer).collect()
}

/// The secret key that opens a game on the analysis board. A game keeps the key that it was first given.
pub async fn study_key(db: &mut Db, place: Place, game: &str) -> anyhow::Result<String> {
    let query = sqlx::query_scalar(
        "INSERT INTO study_keys (key, chat, topic, game) VALUES (?, ?, ?, ?)
         ON CONFLICT (chat, topic, game) DO UPDATE SET game = game RETURNING key",
    );
    let query = query.bind(crate::secret::token()?).bind(place.chat).bind(place.topic.0).bind(game);
    Ok(query.fetch_one(db.sql()).await?)
}

/// Looks up the place and the name of the game that a key opens.
pub async fn studied(db: &mut Db, key: &str) -> anyhow::Result<Option<(Place, String)>> {
    let query = sqlx::query_as("SELECT chat, topic, game FROM study_keys WHERE key = ?").bind(key);
    Ok(query.fetch_optional(db.sql()).await?.map(|(chat, topic, game)| (store::place(chat, topic), game)))
}
