//! Posts about a contest: its sheet (the sign-up list, table or bracket), results, deadlines and champion.

use super::alerts;
use super::contest::{Alarm, Contest, Departure, Format};
use crate::bot::prelude::*;

pub async fn audience(cx: &mut Context<'_>, contest: &Contest) -> Result<Audience> {
    cx.audience(Vec::from_iter(contest.people().map(Player::Person))).await
}

/// The time that contests run on: the own time of the chat's door, which stands still during its outages.
pub fn now(cx: &Context<'_>) -> Timestamp {
    let door = cx.chat.place.chat.door;
    cx.surroundings.own_time(door).filter(|_| door != cx.time_door).unwrap_or(cx.moment.now)
}

/// Stops the deadlines of all of the chat's contests, because the bot has been removed from it.
pub async fn pause(cx: &mut Context<'_>) -> Result {
    for mut contest in cx.db.running_contests(cx.chat.place.chat).await? {
        contest.pause(now(cx));
        cx.db.save_contest(&contest).await?;
    }
    Ok(())
}

pub async fn resume(cx: &mut Context<'_>) -> Result {
    for mut contest in cx.db.running_contests(cx.chat.place.chat).await? {
        if contest.paused_at.is_some() {
            contest.resume(now(cx));
            cx.db.save_contest(&contest).await?;
        }
    }
    Ok(())
}

pub async fn show(cx: &mut Context<'_>, contest: &Contest) -> Result {
    let sheet = audience(cx, contest).await?.contest_sheet(contest, Html::default(), false, now(cx));
    let earlier = cx.out.replies.len();
    post_sheet(cx, contest, sheet, false).await?;
    cx.reach_since(earlier, Reach::Asker);
    Ok(())
}

pub async fn show_running(cx: &mut Context<'_>) -> Result {
    for format in [Format::League, Format::Knockout] {
        if let Some(contest) = cx.db.latest_contest(cx.chat.place, format).await?.filter(|it| it.ended_at.is_none()) {
            show(cx, &contest).await?;
        }
    }
    Ok(())
}

/// Posts the contest's card, which stays in the chat, and replaces the sign-up with the first sheet.
pub async fn start(cx: &mut Context<'_>, contest: Contest) -> Result {
    alerts::new_fixtures(cx, &contest).await?;
    cx.db.save_contest(&contest).await?;
    let audience = audience(cx, &contest).await?;
    queue(cx, Outgoing::new_post(audience.contest_opening(&contest)), true);
    let sheet = audience.contest_sheet(&contest, Html::default(), false, now(cx));
    queue(cx, Outgoing::Post { post: sheet, target: Target::New, slot: Some(slot(&contest)) }, false);
    Ok(())
}

/// Saves a contest and posts its sheet, headed by `news`. If it is decided, also announces the champion.
pub async fn publish(cx: &mut Context<'_>, mut contest: Contest, news: Html) -> Result {
    alerts::new_fixtures(cx, &contest).await?;
    let has_ended = contest.is_decided();
    if has_ended {
        contest.ended_at.get_or_insert(cx.moment.wall);
    }
    cx.db.save_contest(&contest).await?;
    let audience = audience(cx, &contest).await?;
    // In a knockout a result can make new pairings, so their players are notified.
    let calls = contest.format == Format::Knockout && contest.has_started() && !has_ended;
    let sheet = audience.contest_sheet(&contest, news, calls, now(cx));
    if has_ended {
        take_down(cx, &contest).await?;
        queue(cx, Outgoing::new_post(sheet), false);
        call(cx, audience.crowning(&contest));
    } else {
        post_sheet(cx, &contest, sheet, calls).await?;
    }
    Ok(())
}

/// Rates the game of a table that has ended, and counts it for its contest.
pub async fn table_ended(cx: &mut Context<'_>, table: &Table, events: &[Event]) -> Result {
    let finished = events.iter().find_map(|event| if let Event::Finished(game) = event { Some(game) } else { None });
    if let Some((game, place)) = finished.zip(table.places.first()) {
        cx.db.rate_game(place.chat, game.id).await?;
    }
    let Some(mut contest) = contest_of(cx, table).await? else { return Ok(()) };
    let fixture = contest.fixtures.iter().position(|fixture| fixture.table == Some(table.id));
    let leader = finished.map_or(Side::Han, |finished| finished.game.position().leader());
    if table.has_swapped_sides() {
        contest.note_swap(table.id);
    }
    contest.table_ended(table.id, finished.and_then(|finished| finished.outcome), leader, now(cx));
    // The end of a game that a withdrawal has interrupted is saved, but not announced.
    let Some(fixture) = fixture else { return Ok(cx.db.save_contest(&contest).await?) };
    let news = audience(cx, &contest).await?.fixture_line(&contest, fixture);
    publish(cx, contest, news).await
}

async fn contest_of(cx: &mut Context<'_>, table: &Table) -> Result<Option<Contest>> {
    Ok(if let Some(id) = table.contest() { cx.db.contest(id).await? } else { None })
}

pub async fn ring(cx: &mut Context<'_>, id: ContestId) -> Result {
    let Some(mut contest) = cx.db.contest(id).await? else { return Ok(()) };
    let audience = audience(cx, &contest).await?;
    let mut news = Vec::new();
    for alarm in contest.ring(now(cx)) {
        match alarm {
            Alarm::Reminder(entrants, left) => {
                call(cx, audience.contest_reminder(&contest, &entrants, left));
                alerts::reminder(cx, &contest, &entrants, left).await?;
            }
            Alarm::Unrecorded(count) => {
                call(cx, audience.unrecorded_reminder(&contest, count));
                alerts::unrecorded(cx, &contest).await?;
            }
            Alarm::Forfeits(count) => news.push(say!(audience.lang, "contest-forfeits", count = count)),
            Alarm::Erasure(Departure::FromSignUp) => news.push(say!(audience.lang, "contest-erased")),
            Alarm::Erasure(Departure::Forfeiting) => news.push(say!(audience.lang, "contest-erased-forfeits")),
            Alarm::Erasure(Departure::Struck) => news.push(say!(audience.lang, "contest-erased-struck")),
        }
    }
    if !news.is_empty() || contest.is_decided() {
        return publish(cx, contest, Html::lines(news)).await;
    }
    Ok(cx.db.save_contest(&contest).await?)
}

/// Posts a message that makes people's phones sound.
pub fn call(cx: &mut Context<'_>, post: Post) {
    queue(cx, Outgoing::new_post(post), true);
}

pub async fn take_down(cx: &mut Context<'_>, contest: &Contest) -> Result {
    if is_latest(cx, contest).await? {
        queue(cx, Outgoing::Remove(slot(contest)), false);
    }
    Ok(())
}

/// Posts a sheet. While the latest contest is running, each of its sheets replaces the previous one.
async fn post_sheet(cx: &mut Context<'_>, contest: &Contest, post: Post, sound: bool) -> Result {
    let slot = (contest.ended_at.is_none() && is_latest(cx, contest).await?).then(|| slot(contest));
    let own_button = cx.actor.in_place().filter(|_| cx.actor.table().is_none());
    let target = own_button.map_or(Target::New, |message| slot.map_or(Target::Message(message), Target::Slot));
    queue(cx, Outgoing::Post { post, target, slot }, sound);
    Ok(())
}

async fn is_latest(cx: &mut Context<'_>, contest: &Contest) -> Result<bool> {
    Ok(cx.db.latest_contest(cx.chat.place, contest.format).await?.is_some_and(|latest| latest.id == contest.id))
}

/// Queues a contest's post without tying it to any table.
fn queue(cx: &mut Context<'_>, what: Outgoing, sound: bool) {
    let envelope = Envelope::new(cx.chat.place.chat, cx.chat.settings.lang, cx.moment.wall, what);
    cx.out.replies.push((cx.chat.place, Envelope { quiet: !sound, ..envelope }));
}

fn slot(contest: &Contest) -> Slot {
    if contest.format == Format::League { Slot::League } else { Slot::Knockout }
}

/// Updates contests and ratings after a chat's migration. `cleared` are the tables that were cleared under the new id
/// to make room, and their fixtures reopen.
pub async fn chat_migrated(cx: &mut Context<'_>, cleared: &[Table]) -> Result {
    for table in cleared {
        if let Some(mut contest) = contest_of(cx, table).await? {
            contest.table_ended(table.id, None, Side::Han, now(cx));
            cx.db.save_contest(&contest).await?;
        }
    }
    // Games may have been played under both ids.
    cx.db.rate_again(cx.chat.place.chat).await?;
    show_running(cx).await
}
