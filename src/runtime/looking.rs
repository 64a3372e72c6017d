//! Reading all that the touch board needs of a table.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;

use super::state::{Live, Shared};
use crate::chat::{DoorId, UserId};
use crate::handlers;
use crate::store::{Db, Find, Sitting};
use crate::table::Player;

pub async fn read(shared: &Shared, db: &mut Db, find: Find<'_>) -> Result<Option<Arc<Live>>> {
    static LOOKS: AtomicU64 = AtomicU64::new(1);
    let Some(board) = db.board(find).await? else { return Ok(None) };
    let (named, door) = match &board.sitting {
        Sitting::Open(table) => (table.named(), shared.door(table.door)),
        Sitting::Over(game) => (vec![game.players.cho, game.players.han], None),
    };
    let users: Vec<UserId> = named.into_iter().filter_map(Player::user).collect();
    let guest = match users.iter().find(|user| user.door == DoorId::GUESTS) {
        Some(&guest) => db.guests_secret(guest).await?.map(|secret| (guest, secret)),
        None => None,
    };
    let people = db.people(&users).await?;
    let settings = db.chat(board.places[0].chat).await?.1;
    let members = match &board.sitting {
        Sitting::Open(table) => handlers::crowds(db, table, shared.wall()).await?,
        Sitting::Over(_) => Default::default(),
    };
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
        revision: LOOKS.fetch_add(1, Ordering::Relaxed),
    })))
}
