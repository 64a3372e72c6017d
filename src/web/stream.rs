//! Watching a table: one snapshot, or one for each change.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures::stream;

use super::limits::StreamPermit;
use super::refusal::Refusal;
use super::site::App;
use super::view::View;
use super::viewer::Viewer;
use super::watchers::Subscription;
use crate::handlers::Touch;
use crate::runtime::Attendance;

/// The page takes a longer silence for a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(15);

struct Watcher {
    app: Arc<App>,
    viewer: Viewer,
    changes: Subscription,
    first: Option<Arc<View>>,
    sent: u64,
    attendance: Option<Attendance>,
    _permit: StreamPermit,
}

pub async fn snapshot(State(app): State<Arc<App>>, viewer: Viewer) -> Result<Response, Refusal> {
    let view = app.look(&viewer.key, viewer.lang).await?;
    Ok(([(CONTENT_TYPE, "application/json")], view.snapshot(&viewer, &app.site.links)).into_response())
}

pub async fn events(State(app): State<Arc<App>>, viewer: Viewer) -> Result<Response, Refusal> {
    let permit = app.limits.stream(viewer.client).ok_or_else(|| Refusal::too_fast(viewer.lang.unwrap_or_default()))?;
    let changes = app.watchers.subscribe(app.glance(&viewer.key, viewer.lang).await?.live.board.id);
    // Only a look after subscribing can miss no change.
    let first = Some(Arc::new(app.look(&viewer.key, viewer.lang).await?));
    let watcher = Watcher { app, viewer, changes, first, sent: 0, attendance: None, _permit: permit };
    let events =
        stream::unfold(watcher, async |mut watcher| Some((Ok::<_, Infallible>(watcher.next().await?), watcher)));
    // nginx would otherwise hold the events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT)))
        .into_response())
}

impl Watcher {
    async fn next(&mut self) -> Option<Event> {
        let view = loop {
            let view = match self.first.take() {
                Some(first) => first,
                None => self.app.stop.run_until_cancelled(self.changes.next()).await??,
            };
            if view.live.revision > self.sent {
                break view;
            }
        };
        if !view.live.board.has_key(&self.viewer.key) {
            return None;
        }
        self.sent = view.live.revision;
        self.attend(&view);
        Some(Event::default().data(view.snapshot(&self.viewer, &self.app.site.links)))
    }

    /// A player whose page is in front counts as being at the board, and their clock need not wait for the chat.
    fn attend(&mut self, view: &Arc<View>) {
        let person = self.viewer.person(&view.live).filter(|person| view.side_of(person.id).is_some());
        let Some((person, table)) = person.zip(view.table()).filter(|_| !self.viewer.is_away) else {
            self.attendance = None;
            return;
        };
        let boards = self.app.boards.clone();
        self.attendance.get_or_insert_with(|| boards.attend(table.id, person.id));
        if table.awaited() == Some(person.id) && table.awaits_board() {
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
