//! Storing a game that has ended, and counting its result.

use crate::chat::{Person, Place};
use crate::janggi::BySide;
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
    match (places.first(), finished.outcome, players.cho.user(), players.han.user()) {
        (Some(place), Some(outcome), Some(cho), Some(han)) if finished.rated => {
            db.rate(place.chat, BySide { cho, han }, outcome.winner).await
        }
        _ => Ok(()),
    }
}
