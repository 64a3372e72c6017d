//! A page's request for messages. One that keeps up with its room is answered from memory.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use tokio::time::{Instant, timeout_at};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Host;
use super::message::view;
use super::open_room::News;
use super::visit::{Visit, Way};
use crate::chat::{MessageId, RoomKey};
use crate::runtime::Watched;
use crate::store::{Db, Span};
use crate::web::{Refusal, parameter};

const LONGEST_POLL: Duration = Duration::from_secs(25);
const MESSAGES_A_PAGE: u32 = 100;

#[derive(Clone, Copy)]
struct Asked {
    after: Option<MessageId>,
    before: Option<MessageId>,
    /// How long to wait for news.
    patience: Duration,
    /// The `state` of the last answer that the page has.
    state: Option<u32>,
}

pub async fn messages(
    State(host): State<Arc<Host>>,
    Path(key): Path<String>,
    head: Parts,
) -> Result<Response, Refusal> {
    // This and the other boxes keep a waiting request small.
    let mut visit = Box::pin(Visit::new(&host, &head, Way::Key(RoomKey(key)))).await?;
    let asked = Asked::read(&head).ok_or_else(|| Refusal::unreadable(visit.lang()))?;
    let (boards, member) = (&host.app.boards, visit.member()?.person.id);
    // A member whose room is on the screen needs no notification.
    let _attendance = match parameter(&head.uri, "away") {
        Some(_) => {
            boards.leave(Watched::Room, member, "");
            None
        }
        None => Some(boards.attend(Watched::Room, member, "")),
    };
    drop(head);
    match asked.after.filter(|_| !asked.patience.is_zero()) {
        Some(after) => wait(&host, &mut visit, after, asked).await?,
        None if visit.open.is_stale.load(Relaxed) => {
            Box::pin(async { host.rooms.renew_agenda(&mut host.rooms.store.lock().await, &visit.open).await }).await;
        }
        None => {}
    }
    let from_memory = asked.after.and_then(|after| {
        let news = visit.open.news.borrow();
        Some(answer(&visit, &news, &news.after(after).filter(|_| !news.is_outdated)?, news.last, ""))
    });
    let json = match from_memory {
        Some(json) => json,
        None => Box::pin(from_database(&host, &visit, asked)).await.map_err(|error| visit.failed(error))?,
    };
    Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
}

impl Asked {
    fn read(head: &Parts) -> Option<Asked> {
        let number = |name: &str| {
            parameter(&head.uri, name).filter(|text| !text.is_empty()).map(|text| text.parse::<i64>()).transpose().ok()
        };
        // `wait` may have a number of seconds.
        let patience = parameter(&head.uri, "wait").map_or(Duration::ZERO, |seconds| {
            seconds.parse().map_or(LONGEST_POLL, |seconds| Duration::from_secs(seconds).min(LONGEST_POLL))
        });
        let (after, before) = (number("after")?.map(MessageId), number("before")?.map(MessageId));
        Some(Asked { after, before, patience, state: number("state")?.map(|state| state as u32) })
    }
}

/// Waits until there is a change after an id, the roster or what waits for the member differs, or the time is up.
async fn wait(host: &Host, visit: &mut Visit, after: MessageId, asked: Asked) -> Result<(), Refusal> {
    let _permit = host.app.limits.stream(visit.client).ok_or_else(|| Refusal::too_fast(visit.lang()))?;
    let deadline = Instant::now() + asked.patience;
    let known = asked.state.unwrap_or_else(|| state(visit, &visit.open.news.borrow()));
    loop {
        let mut news = visit.open.news.subscribe();
        let is_news = |news: &News| news.is_outdated || news.last > after || state(visit, news) != known;
        let changed = async { news.wait_for(is_news).await.is_ok_and(|news| news.is_outdated) };
        if host.app.stop.run_until_cancelled(timeout_at(deadline, changed)).await != Some(Ok(true)) {
            return Ok(());
        }
        Box::pin(visit.renew(host)).await?;
        visit.member()?;
    }
}

async fn from_database(host: &Host, visit: &Visit, asked: Asked) -> Result<String> {
    let mut db = host.rooms.store.lock().await;
    let newest = Span::Before(asked.before.unwrap_or(MessageId(i64::MAX)), MESSAGES_A_PAGE);
    let messages = list(host, &mut db, visit, asked.after.map_or(newest, Span::After)).await?;
    let more = match (asked.after, asked.before) {
        (None, None) => format!(r#","pinned":[{}]"#, list(host, &mut db, visit, Span::Pinned).await?),
        _ => String::new(),
    };
    let last = db.last_message_id(visit.open.roster.chat).await?;
    Ok(answer(visit, &visit.open.news.borrow(), &messages, last, &more))
}

async fn list(host: &Host, db: &mut Db, visit: &Visit, span: Span) -> Result<String> {
    let roster = &visit.open.roster;
    let messages = db.room_messages(roster.chat, span).await?;
    Ok(Vec::from_iter(messages.iter().map(|message| view(message, roster, &host.rooms.address))).join(","))
}

fn answer(visit: &Visit, news: &News, messages: &str, last: MessageId, more: &str) -> String {
    let (waiting, roster, state) = (waiting(visit, news), visit.open.roster.version, state(visit, news));
    format!(r#"{{"messages":[{messages}],"last":{last},"waiting":{waiting},"roster":{roster},"state":{state}{more}}}"#)
}

fn waiting<'a>(visit: &Visit, news: &'a News) -> &'a str {
    let rows = visit.me.as_ref().and_then(|me| news.agenda.rows.get(&me.person.id));
    rows.map_or("[]", |rows| &rows[visit.lang() as usize])
}

/// A number for all that an answer says beside its messages.
fn state(visit: &Visit, news: &News) -> u32 {
    xxh3_64_with_seed(waiting(visit, news).as_bytes(), visit.open.roster.version.into()) as u32
}
