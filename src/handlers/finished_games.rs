//! Storing a game that has ended, and counting its result.

use crate::chat::{ChatId, Person, Place};
use crate::club::{self, Standing};
use crate::janggi::{BySide, Side};
use crate::store::Db;
use crate::table::{Finished, Player};

/// Stores a game and counts its result. Someone who was forgotten during it stays forgotten, and it is unrated.
pub async fn keep(db: &mut Db, places: &[Place], finished: &Finished, known: &[Person]) -> anyhow::Result<()> {
    let players = BySide::from_fn(|side| match finished.players[side] {
        Player::Person(user) if !known.iter().any(|person| person.id == user) => Player::Forgotten,
        player => player,
    });
    let finished = Finished { players, rated: finished.rated && players == finished.players, ..finished.clone() };
    db.add_game(places, &finished).await?;
    match places.first() {
        Some(place) if finished.rated => rate(db, place.chat, &finished).await,
        _ => Ok(()),
    }
}

async fn rate(db: &mut Db, chat: ChatId, game: &Finished) -> anyhow::Result<()> {
    let (Some(outcome), Some(cho), Some(han)) = (game.outcome, game.players.cho.user(), game.players.han.user()) else {
        return Ok(());
    };
    let standings = db.standings(chat).await?;
    let before = BySide::from_fn(|side| {
        let user = BySide { cho, han }[side];
        standings.iter().copied().find(|standing| standing.user == user).unwrap_or(Standing::newcomer(user))
    });
    let after = club::rate(before, outcome.winner);
    for side in Side::ALL {
        db.save_standing(chat, &after[side]).await?;
    }
    Ok(())
}
