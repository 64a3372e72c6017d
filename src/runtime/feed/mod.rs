//! What web pages see of tables and do at them: looks at a table, who is watching, and actions with no message.

pub mod boards;
pub mod looks;
pub mod presence;
pub mod visits;

use std::sync::Arc;

use anyhow::Result;

use super::shared::Shared;
use crate::bot::crowds;
use crate::chat::{DoorId, UserId};
use crate::store::{Db, Find, Sitting};
use crate::table::Player;
use looks::Live;

pub async fn read(shared: &Shared, db: &mut Db, find: Find<'_>) -> Result<Option<Arc<Live>>> {
    let Some(board) = db.board(find).await? else { return Ok(None) };
    let (named, door) = match &board.sitting {
        Sitting::Open(table) => (table.named(), shared.door(table.door)),
        Sitting::Over(game) => (vec![game.players.cho, game.players.han], None),
    };
    let users: Vec<UserId> = named.into_iter().filter_map(Player::user).collect();
    let guest = match users.iter().find(|user| user.door == DoorId::GUESTS) {
        Some(&guest) => db.guest(guest).await?,
        None => None,
    };
    let people = db.people(&users).await?;
    let settings = db.chat(board.places[0].chat).await?.1;
    let members = match &board.sitting {
        Sitting::Open(table) => crowds(db, table, shared.wall()).await?,
        Sitting::Over(_) => Default::default(),
    };
    let (revision, closing) = shared.looks.latest(board.id);
    let uptime = door.map(|door| *shared.uptime(door));
    Ok(Some(shared.looks.keep(Live {
        board,
        settings,
        people,
        guest,
        members,
        now: uptime.map(|uptime| uptime.now()).unwrap_or_default(),
        time_runs: uptime.is_some_and(|uptime| uptime.is_hearing()),
        at: shared.steady(),
        revision,
        closing,
    })))
}
