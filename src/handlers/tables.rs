//! Acting at a table, and all that follows from its events: posts in each place, ratings, the computer's turn.

use super::context::{self, Context};
use super::job::{Job, Purpose};
use super::memos;
use super::output::{Change, Weight};
use super::stop::Result;
use super::{asking, chat, contest_news, finished_games};
use crate::chat::{About, DoorId, Person, Place, QuestionId, TableId, UserId};
use crate::janggi::Side;
use crate::post::{BoardPost, Envelope, Lingering, Outgoing, Slot};
use crate::present::{Audience, Notice};
use crate::table::{Action, Event, Player, Table};
use crate::text::say;

/// Goes over to another of this place's tables, and says whether it is here. What was done at the last one is saved.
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

/// Lets the table be, so that there is room for another in the context.
pub async fn leave(cx: &mut Context<'_>) -> Result {
    save(cx).await?;
    cx.others.extend(cx.table.take());
    Ok(())
}

/// Goes over to the own time that the table keeps. That of a door which is not open stands where it was left.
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

/// A table keeps the time of the person that it waits for, so that only an outage of their door stops their clock.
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

/// Has the actor do something at the table.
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

/// Lets everything that listens to the table hear its events. After an end the context has no table.
pub async fn publish(cx: &mut Context<'_>, events: Vec<Event>) -> Result {
    let Some(mut table) = cx.table.take() else { return Ok(()) };
    // A guest has no chat for the board to reach, and an open touch board gets it at once.
    if table.awaited().is_some_and(|user| user.door == DoorId::GUESTS || cx.surroundings.is_on_board(table.id, user)) {
        table.board_arrived(table.versions().board, cx.moment.now);
    }
    let seats = table.seats();
    let people = chat::people(cx.db, table.named()).await?;
    let questions = asking::follow(cx, &table, &events).await?;
    let shown = Vec::from_iter(people.iter().filter(|person| Some(person.id) != cx.out.unnamed).cloned());
    if events.iter().any(|event| matches!(event, Event::Opened | Event::Seated | Event::Voted(..))) {
        cx.db.note_people_at(&table).await?;
    }
    for &place in &table.places {
        let question = questions.iter().find(|(asked_in, _)| *asked_in == place).map(|&(_, id)| id);
        tell_place(cx, place, &table, &events, &shown, question).await?;
    }
    for event in &events {
        cx.out.weight = cx.out.weight.max(weight(event, &table));
        match event {
            Event::Finished(finished) => finished_games::keep(cx.db, &table.places, finished, &people).await?,
            Event::Asked { question, .. } if seats[question.answerer()].and_then(Player::level).is_some() => {
                think(cx, &table, Purpose::DrawOffer)
            }
            Event::Opened | Event::Seated => forget_viewed(cx, &table).await?,
            Event::BallotClosed(_) => take_picks_down(cx, &table).await?,
            Event::Voted(_, choice) => {
                let choice = Audience::nobody(cx.lang()).choice(&table, *choice);
                cx.whisper(say!(cx.lang(), "voted", choice = choice));
            }
            _ => {}
        }
    }
    let id = table.id;
    if events.iter().any(Event::is_end) {
        cx.db.remove_table(&table).await?;
        forget_viewed(cx, &table).await?;
        note_left_over(cx, &table, &events).await?;
        contest_news::table_ended(cx, &table, &events).await?;
        erase_stray_guests(cx, &table).await?;
    } else {
        if events.iter().any(|event| changes_board(event, &table)) {
            ask_computer_to_move(cx, &table);
        }
        cx.table = Some(table);
    }
    cx.out.changes.extend((!events.is_empty()).then_some(Change { table: id, events }));
    Ok(())
}

/// Erases a guest of a table that has ended, if they have no game left through which they could do that themselves.
async fn erase_stray_guests(cx: &mut Context<'_>, table: &Table) -> Result {
    let seated = Side::ALL.into_iter().filter_map(|side| table.seats()[side]?.user());
    for guest in seated.filter(|user| user.door == DoorId::GUESTS) {
        if !cx.db.has_table_or_game(guest).await? {
            cx.db.forget(guest).await?;
            cx.out.has_erased = true;
        }
    }
    Ok(())
}

/// To the people at a table, "the game" is this one from now on, whatever they looked at before.
async fn forget_viewed(cx: &mut Context<'_>, table: &Table) -> Result {
    for user in table.named().into_iter().filter_map(Player::user) {
        for &place in &table.places {
            cx.db.drop_memo(memos::viewed(place, user)).await?;
        }
    }
    Ok(())
}

/// What the people at a table send just as it ends must not fall to another of their tables unasked.
async fn note_left_over(cx: &mut Context<'_>, table: &Table, events: &[Event]) -> Result {
    if cx.others.is_empty() || events.contains(&Event::Replaced) {
        return Ok(());
    }
    let others = Vec::from_iter(cx.others.iter().map(|other| other.id));
    for user in table.named().into_iter().filter_map(Player::user) {
        cx.db.remember(memos::tables_left_over(cx.chat.place, user), others.clone(), cx.moment.wall).await?;
    }
    Ok(())
}

/// Removes the messages in which voters have picked a piece for the ballot that has closed.
async fn take_picks_down(cx: &mut Context<'_>, table: &Table) -> Result {
    for &place in &table.places {
        for (user, _) in cx.db.recall_all(memos::picked(place, table.id), cx.moment.wall).await? {
            cx.db.drop_memo(memos::picked(place, table.id).of(user)).await?;
            let envelope = Envelope::new(place.chat, cx.lang(), cx.moment.wall, Outgoing::Remove(Slot::Pick));
            cx.out.replies.push((place, Envelope { table: Some(table.id), owner: Some(user), ..envelope }));
        }
    }
    Ok(())
}

/// `question` is the id that the table's new question has in this place.
async fn tell_place(
    cx: &mut Context<'_>,
    place: Place,
    table: &Table,
    events: &[Event],
    people: &[Person],
    question: Option<QuestionId>,
) -> Result {
    let Some(mut chat) = cx.chat_at(place).await? else { return Ok(()) };
    let is_here = place == cx.chat.place;
    // In private, each game starts with one's own side at the bottom.
    let is_start = events.iter().any(|event| matches!(event, Event::Opened | Event::Seated));
    if is_start && chat.venue.kind.is_private() && chat.settings.flipped.remove(&place.topic) {
        cx.db.save_settings(place.chat, &chat.settings).await?;
        if is_here {
            cx.chat.settings = chat.settings.clone();
        }
    }
    let mut audience = chat.table_audience(table, people.to_vec(), |place| cx.kind_of(place));
    audience.is_shared |= is_here && !cx.others.is_empty();
    let menu = cx.actor.in_place().filter(|_| is_here);
    let is_on_board = |user: UserId| cx.surroundings.is_on_board(table.id, user);
    let players = Side::ALL.map(|side| table.seats()[side].and_then(Player::user));
    let all_on_board = table.is_full() && table.voting().is_none() && players.into_iter().flatten().all(is_on_board);
    let may_linger = all_on_board && !(is_here && cx.actor.is_in_chat());
    for Notice { what, sound } in audience.events(table, events, menu, cx.moment.now) {
        let is_passing_board = matches!(what, Outgoing::Board(BoardPost { last: false, .. }));
        let lingering =
            (may_linger && is_passing_board).then(|| Lingering { players, awaited: table.awaited().filter(|_| sound) });
        let is_seen = all_on_board || (is_passing_board && table.awaited().is_some_and(is_on_board));
        let is_question = matches!(what, Outgoing::Post { slot: Some(Slot::Question), .. });
        let about = About { question: question.filter(|_| is_question), ..context::about(table) };
        let envelope = Envelope { about, ..Envelope::new(place.chat, audience.lang, cx.moment.wall, what) };
        cx.out
            .replies
            .push((place, Envelope { table: Some(table.id), quiet: !sound || is_seen, lingering, ..envelope }));
    }
    Ok(())
}

fn changes_board(event: &Event, table: &Table) -> bool {
    match event {
        Event::Opened | Event::Seated | Event::SetupChosen | Event::Moved(_) | Event::Undone(_) => true,
        Event::Resumed => true,
        Event::CardChanged => table.play().is_ok(),
        _ => false,
    }
}

fn weight(event: &Event, table: &Table) -> Weight {
    match event {
        // Opening tables over and over is no game.
        Event::Opened if table.contest().is_none() => Weight::Aside,
        Event::Finished(_) | Event::Voted(..) => Weight::Play,
        Event::TurnedAway | Event::SeatDeclined | Event::Paused | Event::Resuming(_) => Weight::Urgent,
        Event::Asked { question, .. } if question.answerer() == question.asker => Weight::Urgent,
        _ if changes_board(event, table) => Weight::Play,
        _ => Weight::Aside,
    }
}

/// Asks for the computer's move, if it owes one.
pub fn ask_computer_to_move(cx: &mut Context<'_>, table: &Table) {
    if let Some(level) = table.play().ok().and_then(|play| play.computer_to_move()) {
        think(cx, table, Purpose::Move(level));
    }
}

pub fn think(cx: &mut Context<'_>, table: &Table, purpose: Purpose) {
    if let Ok(play) = table.play() {
        cx.start(Job::Think { purpose, table: table.id, versions: table.versions(), game: play.game.clone() });
    }
}
