//! Rooms: group chats in the browser, with the bot in them. The practice chat is one too.
//!
//! The database has every message. A room that is in use is also open in memory, so that its pages wait for news
//! without the database. Whoever changes a room holds the database until the open room shows the change.

mod commits;
mod door;
mod joining;
mod limits;
mod message;
mod open_room;
mod page;
mod pictures;
mod reading;
mod rooms;
mod roster;
mod saying;
mod visit;
mod waiting;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::mpsc;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;

use crate::runtime::{Door, DoorHandle, Runtime};
use crate::web::App;
use commits::Submission;
pub use commits::update;
use limits::Rates;
pub use message::{Content, Document};
pub use rooms::Rooms;
pub use roster::{Member, Practice};

/// Only an answer with many messages is worth compressing.
const SMALLEST_COMPRESSED: u16 = 8000;

/// What the routes share.
struct Host {
    app: Arc<App>,
    rooms: Arc<Rooms>,
    door: DoorHandle,
    rates: Rates,
    submissions: mpsc::UnboundedSender<Submission>,
}

/// Builds the routes, and starts the background work that they need. That work runs until the bot stops.
pub fn router(runtime: &Runtime, rooms: Arc<Rooms>, app: Arc<App>) -> anyhow::Result<Router> {
    let (submissions, submitted) = mpsc::unbounded_channel();
    let door = runtime.door(rooms.id())?;
    let host = Arc::new(Host { rates: Rates::new(app.site.is_limited), app, rooms, door, submissions });
    let (background, feed) = (host.clone(), runtime.feed());
    tokio::spawn(commits::run(host.clone(), submitted));
    tokio::spawn(host.app.stop.clone().run_until_cancelled_owned(async move {
        let Host { rooms, door, rates, .. } = &*background;
        tokio::join!(door.keep_time(), rooms.follow(feed), rooms.keep_agendas(), rooms.close_idle(), rates.prune())
    }));
    let compression = CompressionLayer::new().compress_when(SizeAbove::new(SMALLEST_COMPRESSED));
    let routes = Router::new()
        .route("/api/r/{key}/join", post(joining::join))
        .route("/api/r/{key}/transfer", post(joining::transfer))
        .route("/api/r/{key}/resume", post(joining::resume))
        .route("/api/r/{key}/say", post(saying::say))
        .route("/api/r/{key}/tap", post(saying::tap))
        .route("/api/r/{key}/erase", post(saying::erase))
        .route("/api/r/{key}/push", post(joining::push))
        // The guard below bounds each body, by what its route may take.
        .route_layer(DefaultBodyLimit::disable())
        .route_layer(middleware::from_fn_with_state(host.clone(), visit::admit_post))
        .route("/api/r/{key}", get(joining::about))
        .route("/api/r/{key}/messages", get(reading::messages).layer(compression))
        .route("/media/{room}/{message}", get(pictures::media))
        .route("/room/{file}", get(page::file).layer(CompressionLayer::new()));
    let routes = match host.rooms.practice {
        Some(_) => routes.route("/", get(page::of_practice)),
        None => routes.route("/r/{key}", get(page::of_room)),
    };
    Ok(routes.with_state(host))
}
