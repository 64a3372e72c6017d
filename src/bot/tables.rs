//! Choosing the table that a context works at, and acting at it.

use super::output::Change;
use super::prelude::*;

/// Saves the context's table and switches to table `id`. Returns `false` if that table is not in this place.
pub async fn turn_to(cx: &mut Context<'_>, id: TableId) -> Result<bool> {
    let Some(index) = cx.others.iter().position(|table| table.id == id) else {
        return Ok(cx.table.as_ref().is_some_and(|table| table.id == id));
    };
    let next = cx.others.remove(index);
    leave(cx).await?;
    cx.table = Some(next);
    adopt_time(cx).await?;
    Ok(true)
}

/// Saves the context's table and puts it back in `others`, so that the context can take another.
pub async fn leave(cx: &mut Context<'_>) -> Result {
    save(cx).await?;
    cx.others.extend(cx.table.take());
    Ok(())
}

/// Converts `cx.moment` to the own time of the table's door. If that door is not open, its stored time is used.
pub async fn adopt_time(cx: &mut Context<'_>) -> Result {
    let Some(door) = cx.table.as_ref().map(|table| table.door).filter(|&door| door != cx.time_door) else {
        return Ok(());
    };
    let now = match cx.surroundings.own_time(door) {
        Some(now) => now,
        None => cx.db.own_time(door).await?.unwrap_or(cx.moment.wall),
    };
    cx.moment = cx.moment.rebased(now);
    cx.time_door = door;
    Ok(())
}

/// Saves the table. It first switches to the own time of the awaited player's door, so that only an outage of that door
/// stops their clock.
pub async fn save(cx: &mut Context<'_>) -> Result {
    let Some(table) = &mut cx.table else { return Ok(()) };
    if let Some(door) = table.awaited().map(|user| user.door).filter(|&door| door != table.door)
        && let Some(theirs) = cx.surroundings.own_time(door)
    {
        table.keep_time_of(door, cx.moment.now, theirs);
    }
    if cx.out.changes.iter().all(|change| change.table != table.id) {
        cx.out.changes.push(Change { table: table.id, events: Vec::new() });
    }
    Ok(cx.db.save_table(table).await?)
}

/// Applies the actor's action to the table, and publishes the events.
pub async fn act(cx: &mut Context<'_>, action: Action) -> Result {
    let person = cx.actor.person()?.clone();
    let is_voter = cx.table()?.crowd_of(person.id).is_some();
    if is_voter || matches!(action, Action::Join | Action::Decline | Action::TakeBothSeats | Action::Accept(_)) {
        cx.db.save_name(&person).await?;
    }
    act_as(cx, Player::Person(person.id), action).await
}

pub async fn act_as(cx: &mut Context<'_>, player: Player, action: Action) -> Result {
    let moment = cx.moment;
    let events = cx.table_mut()?.apply(player, action, moment)?;
    publish(cx, events).await
}

/// Ends the game if the actor had run out of time when they acted, and says whether it did.
pub async fn end_if_late(cx: &mut Context<'_>) -> Result<bool> {
    let user = cx.actor.user().ok();
    match cx.table.as_mut().zip(user).and_then(|(table, user)| table.end_if_late(user, cx.moment)) {
        Some(events) => publish(cx, events).await.map(|()| true),
        None => Ok(false),
    }
}

/// Hands the table's events to the features that listen. If the events end the table, the context has none afterwards.
pub async fn publish(cx: &mut Context<'_>, events: Vec<Event>) -> Result {
    let Some(mut table) = cx.table.take() else { return Ok(()) };
    // A clock starts when the board reaches its player. A guest has no chat, and a room or an open touch board gets it at once.
    let is_in_browser = |user: UserId| [DoorId::GUESTS, DoorId::ROOMS].contains(&user.door);
    if table.awaited().is_some_and(|user| is_in_browser(user) || cx.surroundings.is_on_board(table.id, user)) {
        table.board_arrived(table.versions().board, cx.moment.now);
    }
    if events.iter().any(|event| matches!(event, Event::Opened | Event::Seated | Event::Voted(..))) {
        cx.db.note_people_at(&table).await?;
    }
    cx.listeners.table_changed(cx, &table, &events).await?;
    let id = table.id;
    cx.table = Some(table).filter(|_| !events.iter().any(Event::is_end));
    cx.out.changes.extend((!events.is_empty()).then_some(Change { table: id, events }));
    Ok(())
}
