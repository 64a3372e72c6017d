//! What follows from the events at a table: posts in each place that shows it, the stored game, and the computer's turn.

use super::computer::{self, Purpose};
use super::levels::NextLevel;
use crate::bot::context;
use crate::bot::prelude::*;
use crate::chat::{About, QuestionId};
use crate::features::card::changing;
use crate::features::card::posts::{CardPage, CardView};
use crate::post::{BoardPost, Lingering, Notice};

pub async fn table_changed(cx: &mut Context<'_>, table: &Table, events: &[Event]) -> Result {
    let people = chat::people(cx.db, table.named()).await?;
    let questions = asking::follow(cx, table, events).await?;
    let shown = Vec::from_iter(people.iter().filter(|person| Some(person.id) != cx.out.unnamed).cloned());
    for &place in &table.places {
        let question = questions.iter().find(|(asked_in, _)| *asked_in == place).map(|&(_, id)| id);
        tell_place(cx, place, table, events, &shown, question).await?;
    }
    for event in events {
        cx.out.weight = cx.out.weight.max(weight(event, table));
        match event {
            Event::Finished(finished) => keep_game(cx.db, &table.places, finished, &people).await?,
            Event::Asked { question, .. } if table.seats()[question.answerer()].and_then(Player::level).is_some() => {
                computer::think(cx, table, Purpose::DrawOffer)
            }
            Event::Opened | Event::Seated => games::forget_viewed(cx, table).await?,
            Event::BallotClosed(_) => take_picks_down(cx, table).await?,
            Event::Voted(_, choice) => {
                let choice = Audience::nobody(cx.lang()).choice(table, *choice);
                cx.whisper(say!(cx.lang(), "voted", choice = choice));
            }
            _ => {}
        }
    }
    if events.iter().any(Event::is_end) {
        cx.db.remove_table(table).await?;
        games::forget_viewed(cx, table).await?;
        note_left_over(cx, table, events).await?;
    } else if events.iter().any(|event| changes_board(event, table)) {
        computer::ask_for_move(cx, table);
    }
    Ok(())
}

/// Stores a game that has ended. If a player was erased during it, their seat is nameless and the game is unrated.
pub async fn keep_game(db: &mut Db, places: &[Place], finished: &Finished, known: &[Person]) -> anyhow::Result<()> {
    let players = BySide::from_fn(|side| match finished.players[side] {
        Player::Person(user) if !known.iter().any(|person| person.id == user) => Player::Forgotten,
        player => player,
    });
    let rated = finished.rated && players == finished.players;
    db.add_game(places, &Finished { players, rated, ..finished.clone() }).await
}

/// Notes the other open tables, so that a command sent just as this one ends is not applied to them unasked.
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
    let is_card_known = is_here && events.contains(&Event::Opened) && changing::is_known(cx, table).await?;
    let menu = cx.actor.in_place().filter(|_| is_here);
    let is_on_board = |user: UserId| cx.surroundings.is_on_board(table.id, user);
    let players = Side::ALL.map(|side| table.seats()[side].and_then(Player::user));
    let all_on_board = table.is_full() && table.voting().is_none() && players.into_iter().flatten().all(is_on_board);
    let may_linger = all_on_board && !(is_here && cx.actor.is_in_chat());
    let is_card = |what: &Outgoing| what.slot() == Some(Slot::Card) || matches!(what, Outgoing::Pin | Outgoing::Unpin);
    let mut notices = audience.events(table, events, menu, cx.moment.now);
    if let Some(Event::Finished(game)) = events.iter().find(|event| event.is_end())
        && let Some(next) = NextLevel::after(cx.db, game).await?
        && let Some(Notice { what: Outgoing::Board(ending), .. }) = notices.last_mut()
    {
        next.add_to(audience.lang, &mut ending.post);
    }
    // The menu of rules stays with the one who is using it. The other window gets the card itself.
    let shows_menu = |what: &Outgoing| matches!(what, Outgoing::Post { target: Target::Message(_), .. });
    let plain_card = (cx.chat.room.is_some() && notices.iter().any(|notice| shows_menu(&notice.what))).then(|| {
        let post = audience.card(&CardView::of(table), CardPage::Rules);
        notices.insert(0, Outgoing::Post { post, target: Target::Slot(Slot::Card), slot: Some(Slot::Card) }.into());
        cx.out.replies.len()
    });
    for Notice { what, sound } in notices.into_iter().filter(|notice| !(is_card_known && is_card(&notice.what))) {
        let is_passing_board = matches!(what, Outgoing::Board(BoardPost { last: false, .. }));
        let lingering =
            (may_linger && is_passing_board).then(|| Lingering { players, awaited: table.awaited().filter(|_| sound) });
        let is_seen = all_on_board || (is_passing_board && table.awaited().is_some_and(is_on_board));
        let is_question = matches!(what, Outgoing::Post { slot: Some(Slot::Question), .. });
        let about = About { question: question.filter(|_| is_question), ..context::about(table) };
        let reach = match &what {
            _ if plain_card == Some(cx.out.replies.len()) => Reach::Others,
            what if shows_menu(what) => Reach::Asker,
            _ => reach(table, events, is_here, is_passing_board),
        };
        let envelope = Envelope { about, reach, ..Envelope::new(place.chat, audience.lang, cx.moment.wall, what) };
        cx.out
            .replies
            .push((place, Envelope { table: Some(table.id), quiet: !sound || is_seen, lingering, ..envelope }));
    }
    Ok(())
}

/// Who gets a post about these events, if the place is a group with a room. `is_here` says whether the actor is in it.
fn reach(table: &Table, events: &[Event], is_here: bool, is_passing_board: bool) -> Reach {
    let is_in_room = |user: UserId| user.door == DoorId::ROOMS;
    let awaits_room = table.awaited().is_some_and(is_in_room);
    let seated = || Side::ALL.into_iter().filter_map(|side| table.seats()[side]?.user());
    let is_rooms_table = table.is_full() && table.voting().is_none() && seated().all(is_in_room);
    match events {
        [Event::Hinted(_)] if is_here && table.voting().is_none() => Reach::Asker,
        [Event::Asked { question, replaced: false, .. }]
            if is_here && question.answerer() == question.asker && table.voting().is_none() =>
        {
            Reach::Asker
        }
        [Event::Warned(_) | Event::MainTimeOver { .. }] if awaits_room => Reach::Room,
        _ if is_rooms_table || (awaits_room && is_passing_board) => Reach::RoomFirst,
        _ => Reach::Everyone,
    }
}

fn changes_board(event: &Event, table: &Table) -> bool {
    match event {
        Event::Opened | Event::Seated | Event::SetupChosen | Event::Moved(_) | Event::Undone(_) => true,
        Event::Resumed => true,
        Event::CardChanged => table.play().is_ok() || table.allows_odds(),
        _ => false,
    }
}

fn weight(event: &Event, table: &Table) -> Weight {
    match event {
        // Opening a table counts against the rate limit, or someone could open tables without end.
        Event::Opened if table.contest().is_none() => Weight::Aside,
        Event::Finished(_) | Event::Voted(..) => Weight::Play,
        Event::TurnedAway | Event::SeatDeclined | Event::Paused | Event::Resuming(_) => Weight::Urgent,
        Event::Asked { question, .. } if question.answerer() == question.asker => Weight::Urgent,
        _ if changes_board(event, table) => Weight::Play,
        _ => Weight::Aside,
    }
}
