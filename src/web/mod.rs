//! The touch board: its page, and the routes by which the page watches a table and plays at it. A shared
//! card's page is served beside it.

mod actions;
mod cookies;
mod guard;
mod guests;
mod limits;
pub mod notifications;
mod page;
mod preview;
mod refusal;
mod repeats;
mod serve;
mod shared_card;
mod site;
mod snapshot;
mod stream;
pub mod study;
mod study_snapshot;
mod view;
mod viewer;
mod watchers;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio_util::sync::CancellationToken;
use tower_http::compression::CompressionLayer;

use crate::chat::DoorId;
use crate::runtime::Runtime;
pub use actions::read;
pub use cookies::{Cookies, secret_for};
pub use guard::{admit_post, admit_request};
pub use limits::{Client, allow_many_connections};
pub use page::tagged_file;
pub use refusal::Refusal;
pub use repeats::id_in;
pub use serve::{serve, serve_until};
pub use site::{App, Site};
pub use stream::TRIAL_STREAM;
pub use viewer::{asked_language, parameter};

/// Builds the routes, and starts the background work that they need. That work runs until `stop`. `rooms` builds the
/// routes of the rooms, which share the board's limits and guards.
pub fn router(
    runtime: &Runtime,
    site: Site,
    stop: CancellationToken,
    rooms: impl FnOnce(Arc<App>) -> anyhow::Result<Router>,
) -> anyhow::Result<Router> {
    let app = Arc::new(App::new(runtime, site, stop.clone()));
    let guests = runtime.door(DoorId::GUESTS)?;
    let feed = runtime.feed();
    let background = app.clone();
    tokio::spawn(stop.run_until_cancelled_owned(async move {
        tokio::join!(
            guests.keep_time(),
            background.watchers.follow(feed),
            background.pusher.clone().send_all(),
            background.limits.prune(),
            background.repeats.prune()
        )
    }));
    Ok(Router::new()
        .route("/t/{key}", get(page::of_table))
        .route("/t/{key}/card.png", get(page::card))
        .route("/t/{key}/turn.png", get(page::turn))
        .route("/icon.png", get(notifications::icon))
        .route("/manifest.json", get(notifications::manifest))
        .route("/c/{key}", get(shared_card::page))
        .route("/c/{key}/card.png", get(shared_card::card))
        .route("/c/{key}/diagrams/{number}", get(shared_card::diagram))
        .route("/api/t/{key}", get(stream::snapshot))
        .route("/api/t/{key}/events", get(stream::events))
        .route("/api/t/{key}/move", post(actions::make_move))
        .route("/api/t/{key}/act", post(actions::act))
        .route("/api/t/{key}/seat", post(guests::seat))
        .route("/api/t/{key}/transfer", post(guests::transfer))
        .route("/api/t/{key}/resume", post(guests::resume))
        .route("/api/t/{key}/forget", post(guests::forget))
        .route("/api/t/{key}/push", post(notifications::at_table))
        .route("/api/t/{key}/study", get(study::subject))
        .route("/api/t/{key}/study/situation", post(study::situation))
        .route("/api/t/{key}/study/analyse", post(study::analyse))
        .route("/api/t/{key}/study/post", post(study::post))
        .route("/api/pieces/{letter}", get(page::words))
        .route("/api/pieces/{letter}/picture", get(page::picture))
        .route("/api/bot/events", get(stream::trial))
        .route_layer(middleware::from_fn_with_state(app.clone(), guard::admit))
        .route("/app", get(page::mini_app))
        .route("/board/{file}", get(page::file).layer(CompressionLayer::new()))
        .route("/sw.js", get(page::worker))
        .route("/api/bot", get(page::whose))
        .with_state(app.clone())
        .merge(rooms(app)?)
        .layer(middleware::map_response(guard::protect)))
}
