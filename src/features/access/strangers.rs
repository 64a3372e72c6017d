//! Chats that the bot does not serve. Each is told so briefly and seldom, and the owner hears of it once.

use super::store::{self, Knock, State};
use super::{gate, owning, posts};
use crate::bot::prelude::*;
use crate::bot::{RefusalKind, chat};
use crate::chat::CardKey;
use crate::command::Request;
use crate::command::args::StartRequest;
use crate::features::card::snapshots;

const DAY: Duration = Duration::from_hours(24);
const MINUTE: Duration = Duration::from_mins(1);
/// The most chats that are turned away aloud within a minute, so that they cannot use up the bot's sending limit.
pub const TOLD_A_MINUTE: u32 = 100;
/// The most requests that are brought to the owner within a day. Further ones only wait in the list.
pub const NOTICES_A_DAY: usize = 5;

/// Answers a request that is not allowed here.
pub async fn turn_away(cx: &mut Context<'_>, request: &Request) -> Result {
    let command = if let Request::Command(command) = request { Some(command) } else { None };
    if !gate::is_private(cx) {
        return Err(if command.is_some() { chat::not_allowed(cx) } else { Error::Silence });
    }
    if matches!(cx.actor.via, Via::Button { .. }) {
        return Err(say!(cx.lang(), "access-dropped").into());
    }
    if command.is_none() && !request.is_for_bot() {
        return Err(Error::Silence);
    }
    let card = match command {
        Some(Command::Start(StartRequest::Card(key))) => snapshots::find(cx.db, key).await?.map(|_| key.clone()),
        _ => None,
    };
    // Someone who plays here by invitation has the bot's answers to their moves, so silence would look like a fault.
    let pause = if cx.tables().any(|table| table.places.len() > 1) { Duration::ZERO } else { DAY };
    knock(cx, card, Some(pause)).await
}

/// Someone other than the owner has added the bot to a group.
pub async fn bot_added(cx: &mut Context<'_>) -> Result {
    // An owner's link or an invitation adds the bot too, and its `/start` may come just before or after.
    let is_expected = cx.db.has_owner_keys().await?
        || cx.db.owner_at(cx.chat.place.chat.door).await?.is_none()
        || cx.tables().any(|table| table.places.len() > 1);
    knock(cx, None, (!is_expected).then_some(DAY)).await
}

/// Whether a refusal may be posted here. A stranger's wrong links get one answer a minute.
pub async fn may_be_refused_aloud(cx: &mut Context<'_>) -> Result<bool> {
    if !gate::is_shut(cx) || cx.actor.message().is_none() || cx.tables().any(|table| table.places.len() > 1) {
        return Ok(true);
    }
    let (chat, now) = (cx.chat.place.chat, cx.moment.wall);
    let told_at = store::of_chat(cx.db, chat).await?.and_then(|entry| entry.told_at);
    if told_at.is_some_and(|at| now.since(at) < MINUTE) || is_crowded(cx).await? {
        return Ok(false);
    }
    store::note_told(cx.db, chat, now).await?;
    Ok(true)
}

/// Stores the chat's request, and brings it to the owner if it is new. Tells the chat, unless there is no `pause` or it
/// has been told within that time.
async fn knock(cx: &mut Context<'_>, card: Option<CardKey>, pause: Option<Duration>) -> Result {
    let (place, now) = (cx.chat.place, cx.moment.wall);
    cx.out.refusal_kind = Some(RefusalKind::Barred);
    let entry = store::of_chat(cx.db, place.chat).await?;
    let state = entry.as_ref().and_then(|entry| entry.state);
    let is_new = !matches!(state, Some(State::Waiting | State::Dropped));
    let told_at = entry.and_then(|entry| entry.told_at);
    let is_due = pause.is_some_and(|pause| is_new || told_at.is_none_or(|at| now.since(at) >= pause));
    if (is_new || is_due) && is_crowded(cx).await? {
        return Ok(());
    }
    let is_adding = !cx.actor.is_in_chat();
    if state != Some(State::Dropped) && (is_new || is_adding || card.is_some()) {
        let asker = cx.actor.person.as_ref().filter(|_| !cx.chat.venue.kind.is_private());
        let knock = Knock { place, title: owning::title(cx), asker, is_adding, card };
        store::note_request(cx.db, knock, now).await?;
    }
    if is_new {
        tell_owner(cx).await?;
    }
    if is_due {
        store::note_told(cx.db, place.chat, now).await?;
        cx.decline(posts::turned_away(cx.lang(), cx.chat.venue.kind, state == Some(State::Dropped)));
    }
    Ok(())
}

async fn is_crowded(cx: &mut Context<'_>) -> Result<bool> {
    Ok(store::count_told_since(cx.db, cx.moment.wall - MINUTE).await? >= TOLD_A_MINUTE)
}

async fn tell_owner(cx: &mut Context<'_>) -> Result {
    let (chat, now) = (cx.chat.place.chat, cx.moment.wall);
    let Some(owner) = cx.db.owner_at(chat.door).await?.filter(|owner| owner.is_reachable) else { return Ok(()) };
    let place = Place::from(chat.door.chat(owner.user.number));
    let memo = || Memo::<Vec<Timestamp>>::new(place, "notices", DAY);
    let mut sent = cx.db.recall(memo(), now).await?.unwrap_or_default();
    sent.retain(|&at| now.since(at) < DAY);
    if sent.len() >= NOTICES_A_DAY {
        return Ok(());
    }
    let (Some(own), Some(entry)) = (cx.chat_at(place).await?, store::of_chat(cx.db, chat).await?) else {
        return Ok(());
    };
    sent.push(now);
    let (lang, waiting) = (own.settings.lang, store::count_waiting(cx.db, chat.door).await?);
    let post = posts::request(lang, &entry, cx.chat.venue.kind, waiting, sent.len() == NOTICES_A_DAY);
    let envelope = Envelope::new(place.chat, lang, now, Outgoing::new_post(post));
    cx.out.replies.push((place, Envelope { quiet: false, ..envelope }));
    Ok(cx.db.remember(memo(), sent, now).await?)
}
