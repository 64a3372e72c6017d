//! Watching a table: one snapshot, a stream of them, or a long poll where no stream comes through.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use futures::{Stream, StreamExt, stream};

use super::limits::{Client, StreamPermit};
use super::refusal::Refusal;
use super::site::App;
use super::view::View;
use super::viewer::{Viewer, parameter};
use super::watchers::Subscription;
use crate::dispatch::Touch;
use crate::runtime::{Attendance, TimeSource};

/// The page takes a longer silence for a lost connection. `page/line.js` has the same two figures.
const HEARTBEAT: Duration = Duration::from_secs(2);
const HEARTBEAT_AWAY: Duration = Duration::from_secs(15);
const LONGEST_POLL: Duration = Duration::from_secs(25);
/// A viewer who polls counts as present for this long after an answer, which is time enough for their next poll to
/// arrive.
const BETWEEN_POLLS: Duration = Duration::from_secs(2);

struct Watcher {
    app: Arc<App>,
    viewer: Viewer,
    changes: Subscription,
    /// The revision that the viewer has.
    known: u64,
    time: Option<TimeSource>,
    attendance: Option<Attendance>,
}

enum News {
    Changed(Arc<View>),
    Nothing,
    /// The table or the key is gone, or the bot is stopping.
    End,
}

/// With `after`, it waits until the table is at another revision.
pub async fn snapshot(State(app): State<Arc<App>>, viewer: Viewer, uri: Uri) -> Result<Response, Refusal> {
    let Some(after) = parameter(&uri, "after") else {
        let view = app.look_as(&viewer).await?;
        return Ok(json(&app, &viewer, &view));
    };
    let after: u64 = after.parse().map_err(|_| Refusal::unreadable(viewer.lang.unwrap_or_default()))?;
    let wait = parameter(&uri, "wait").and_then(|seconds| seconds.parse().ok()).map(Duration::from_secs);
    let patience = wait.map_or(LONGEST_POLL, |wait| wait.min(LONGEST_POLL));
    let _permit = if patience.is_zero() { None } else { Some(permit(&app, &viewer)?) };
    let mut watcher = Watcher::new(app.clone(), viewer).await?;
    // The table is read after subscribing, so that no change can fall between the two.
    let first = Arc::new(app.glance(&watcher.viewer.key, watcher.viewer.lang).await?);
    watcher.take_in(&first);
    let news = if watcher.known == after { watcher.news(patience).await } else { News::Changed(first.clone()) };
    let response = match news {
        News::Changed(view) => json(&app, &watcher.viewer, &view),
        News::Nothing if wait.is_some() => StatusCode::NO_CONTENT.into_response(),
        News::Nothing | News::End => json(&app, &watcher.viewer, &app.look_as(&watcher.viewer).await?),
    };
    // The table's state is kept too, so that the next poll of a quiet table needs no database.
    let kept = (watcher, first.live.clone());
    tokio::spawn(async move {
        tokio::time::sleep(BETWEEN_POLLS).await;
        drop(kept);
    });
    Ok(response)
}

pub async fn events(State(app): State<Arc<App>>, viewer: Viewer) -> Result<Response, Refusal> {
    let permit = permit(&app, &viewer)?;
    let mut watcher = Watcher::new(app.clone(), viewer).await?;
    let first = Arc::new(app.look(&watcher.viewer.key, watcher.viewer.lang).await?);
    watcher.take_in(&first);
    let first = watcher.event(&first);
    let heartbeat = if watcher.viewer.is_away { HEARTBEAT_AWAY } else { HEARTBEAT };
    let later = stream::unfold((watcher, permit), move |(mut watcher, permit)| async move {
        let event = match watcher.news(heartbeat).await {
            News::Changed(view) => watcher.event(&view),
            News::Nothing => Event::default().comment(""),
            News::End => return None,
        };
        Some((event, (watcher, permit)))
    });
    Ok(unbuffered(stream::iter([first]).chain(later)))
}

/// How long the stream that `doctor` tries stays open.
pub const TRIAL_STREAM: Duration = Duration::from_secs(6);

/// A stream with one event at its start, by which `doctor` tells whether a proxy buffers.
pub async fn trial(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<Response, Refusal> {
    let permit = app.limits.stream(Client::of(&headers)).ok_or_else(|| Refusal::too_fast(Default::default()))?;
    let last = stream::once(async move {
        app.stop.run_until_cancelled(tokio::time::sleep(TRIAL_STREAM)).await;
        drop(permit);
        Event::default().comment("")
    });
    Ok(unbuffered(stream::iter([Event::default().data("{}")]).chain(last)))
}

fn unbuffered(events: impl Stream<Item = Event> + Send + 'static) -> Response {
    // nginx would otherwise hold the events back.
    ([("x-accel-buffering", "no")], Sse::new(events.map(Ok::<_, Infallible>))).into_response()
}

fn permit(app: &App, viewer: &Viewer) -> Result<StreamPermit, Refusal> {
    app.limits.stream(viewer.client).ok_or_else(|| Refusal::too_fast(viewer.lang.unwrap_or_default()))
}

fn json(app: &App, viewer: &Viewer, view: &View) -> Response {
    ([(CONTENT_TYPE, "application/json")], view.snapshot(viewer, &app.site.links)).into_response()
}

impl Watcher {
    async fn new(app: Arc<App>, viewer: Viewer) -> Result<Watcher, Refusal> {
        let live = app.glance_as(&viewer).await?.live;
        if let Some(person) = viewer.person(&live).filter(|_| viewer.is_away && !viewer.page.is_empty()) {
            app.boards.leave(live.board.id, person.id, &viewer.page);
        }
        let changes = app.watchers.subscribe(live.board.id);
        Ok(Watcher { app, viewer, changes, known: 0, time: None, attendance: None })
    }

    async fn news(&mut self, patience: Duration) -> News {
        let deadline = tokio::time::Instant::now() + patience;
        loop {
            let change = tokio::time::timeout_at(deadline, self.changes.next());
            match self.app.stop.run_until_cancelled(change).await {
                Some(Ok(Some(view))) if view.live.revision <= self.known => {}
                Some(Ok(Some(view))) if view.live.board.has_key(&self.viewer.key) => {
                    self.take_in(&view);
                    return News::Changed(view);
                }
                Some(Err(_)) => {
                    self.time.take_if(|time| self.app.boards.announce_if_changed(*time));
                    return News::Nothing;
                }
                _ => return News::End,
            }
        }
    }

    fn event(&self, view: &View) -> Event {
        Event::default().data(view.snapshot(&self.viewer, &self.app.site.links))
    }

    /// Notes that the viewer has this view. A player whose page is in front is at the board, so their clock starts
    /// without waiting for the chat's message.
    fn take_in(&mut self, view: &Arc<View>) {
        (self.known, self.time) = (view.live.revision, view.live.time_source());
        let person = self.viewer.person(&view.live).filter(|person| view.side_of(person.id).is_some());
        let Some((person, table)) = person.zip(view.table()).filter(|_| !self.viewer.is_away) else {
            self.attendance = None;
            return;
        };
        let boards = self.app.boards.clone();
        let attendance = self.attendance.get_or_insert_with(|| boards.attend(table.id, person.id, &self.viewer.page));
        if table.awaited() == Some(person.id) && table.awaits_board() && attendance.counts() {
            let view = view.clone();
            tokio::spawn(async move {
                let seen = Touch::Seen { version: view.live.board.version };
                if let Err(error) = boards.act(&view.live, person, view.live.settings.lang, seen, Instant::now()).await
                {
                    tracing::warn!("cannot start a clock: {error:#}");
                }
            });
        }
    }
}
