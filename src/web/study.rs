//! The analysis board's routes. They take a study key, or the key of a table whose game is over.

use std::sync::Arc;

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;
use tokio_util::sync::CancellationToken;

use super::actions::read;
use super::refusal::Refusal;
use super::serve::RequestEnded;
use super::site::App;
use super::viewer::Viewer;
use crate::bot::{Settings, fen_fault};
use crate::chat::{GameId, Place, TableKey};
use crate::command::args::GameRef;
use crate::engine::{Analysis, MatePuzzle};
use crate::explain;
use crate::features::study::analysis::{BOARD_COST, BOARD_NODES};
use crate::features::study::board::{BoardRequest, Studied};
use crate::features::study::buttons::{STUDY_PREFIX, studied};
use crate::janggi::{Game, Position, Written};
use crate::runtime::{PageRefusal, Visitor, Visits};
use crate::shares::locked;
use crate::store::Durability;
use crate::text::{Lang, label};
use crate::web::study_snapshot::{Lines, Situation, Subject, require_soldiers_in_place};

const MOST_TRIED: usize = 200;

/// A position: so many plies into the game, or else one that was set up, and then the moves that were tried.
#[derive(Deserialize)]
struct Path {
    #[serde(default)]
    plies: usize,
    fen: Option<String>,
    #[serde(default)]
    moves: Vec<String>,
}

/// The stored part of a study key. What follows it tells the page where to start.
pub fn stored_key(key: &TableKey) -> Option<&str> {
    key.0.strip_prefix(STUDY_PREFIX)?.split('-').next()
}

pub async fn subject(State(app): State<Arc<App>>, viewer: Viewer) -> Result<Json<Subject>, Refusal> {
    let (visitor, Studied { game, names, review, faces, own }) = open(&app, &viewer).await?;
    Ok(Json(Subject::new(visitor.lang, faces, &game, names, own, review.as_ref())))
}

pub async fn situation(State(app): State<Arc<App>>, viewer: Viewer, body: Bytes) -> Result<Json<Situation>, Refusal> {
    let (visitor, game, tried) = reach(&app, &viewer, &body).await?;
    Ok(Json(Situation::new(visitor.lang, &game, tried)))
}

pub async fn analyse(
    State(app): State<Arc<App>>,
    Extension(RequestEnded(ended)): Extension<RequestEnded>,
    viewer: Viewer,
    body: Bytes,
) -> Result<Json<Lines>, Refusal> {
    let (visitor, game, _) = reach(&app, &viewer, &body).await?;
    require_person(&visitor)?;
    let analysed = app.studies.analyse(&visitor, game.clone(), ended).await;
    let analysis = analysed.map_err(|error| Refusal::unavailable(visitor.lang, &error))??;
    // The analysis was dropped because the sender has gone, so this refusal needs no text.
    let analysis = analysis.ok_or_else(|| Refusal(StatusCode::REQUEST_TIMEOUT, String::new()))?;
    Ok(Json(Lines::new(visitor.lang, &game, &analysis)))
}

pub async fn post(State(app): State<Arc<App>>, viewer: Viewer, body: Bytes) -> Result<StatusCode, Refusal> {
    let (visitor, game, _) = reach(&app, &viewer, &body).await?;
    require_person(&visitor)?;
    let position = set_up(visitor.lang, &game.position().to_string())?;
    let posted = app.studies.post(&visitor, *position.position()).await;
    posted.map_err(|error| Refusal::unavailable(visitor.lang, &error))??;
    Ok(StatusCode::NO_CONTENT)
}

fn require_person(visitor: &Visitor) -> Result<(), Refusal> {
    let unknown = || Refusal(StatusCode::UNAUTHORIZED, label!(visitor.lang, "study-unknown-person"));
    visitor.person.as_ref().map(drop).ok_or_else(unknown)
}

async fn open(app: &App, viewer: &Viewer) -> Result<(Visitor, Studied), Refusal> {
    let asked = viewer.lang.unwrap_or_default();
    let (visitor, game) = if let Some(key) = stored_key(&viewer.key) {
        let found = app.studies.find(key).await.map_err(|error| Refusal::unavailable(asked, &error))?;
        let (place, game, lang) = found.ok_or_else(|| Refusal::gone(asked))?;
        (Visitor { place, person: viewer.person_at(place), lang: viewer.lang.unwrap_or(lang) }, game)
    } else {
        let live = app.glance(&viewer.key, viewer.lang).await?.live;
        let person = viewer.person(&live);
        let place = app.boards.place_of(person.as_ref().map(|it| it.id), &live.board.places);
        let visitor = Visitor { place: place.ok_or_else(|| Refusal::gone(asked))?, person, lang: viewer.lang(&live) };
        (visitor, GameRef::Played(GameId::from(live.board.id)))
    };
    let opened = app.studies.open(&visitor, game).await.map_err(|error| Refusal::unavailable(visitor.lang, &error))?;
    Ok((visitor, opened?))
}

/// The game that a request's path leads to, and how many of its plies were tried.
async fn reach(app: &App, viewer: &Viewer, body: &[u8]) -> Result<(Visitor, Game, usize), Refusal> {
    let (visitor, studied) = open(app, viewer).await?;
    let lang = visitor.lang;
    let path: Path = read(lang, body)?;
    let mut game = match &path.fen {
        _ if path.moves.len() > MOST_TRIED => return Err(barred(label!(lang, "study-too-long", most = MOST_TRIED))),
        Some(fen) => require_soldiers_in_place(lang, set_up(lang, fen)?).map_err(barred)?,
        None if path.plies > studied.game.plies().len() => return Err(Refusal::unreadable(lang)),
        None => studied.game.rewound(path.plies),
    };
    for text in &path.moves {
        let chosen = explain::judge(lang, &game, Written::read(text), text).map_err(|it| barred(it.text.plain()))?;
        game.play(chosen).map_err(|_| Refusal::unreadable(lang))?;
    }
    Ok((visitor, game, path.moves.len()))
}

fn set_up(lang: Lang, fen: &str) -> Result<Game, Refusal> {
    fen.parse().map(MatePuzzle::start).map_err(|error| barred(fen_fault(lang, error).plain()))
}

fn barred(reason: String) -> Refusal {
    Refusal(StatusCode::UNPROCESSABLE_ENTITY, reason)
}

pub struct Studies(pub Visits);

impl Studies {
    /// What a key opens, and its chat's language.
    pub async fn find(&self, key: &str) -> Result<Option<(Place, GameRef, Lang)>> {
        let mut db = self.0.store().lock().await;
        let Some((place, name)) = studied(&mut db, key).await? else { return Ok(None) };
        let (chat, settings): (_, Settings) = db.chat(place.chat).await?;
        Ok(GameRef::read(&name).map(|game| (Place { chat, ..place }, game, settings.lang)))
    }

    pub async fn open(&self, visitor: &Visitor, game: GameRef) -> Result<Result<Studied, PageRefusal>> {
        let cell = Arc::default();
        Ok(match self.0.run(visitor, BoardRequest::Open(game, Arc::clone(&cell)), Durability::Lazy).await? {
            Ok(()) => Ok(locked(&cell).take().context("nothing was opened")?),
            Err(refusal) => Err(refusal),
        })
    }

    /// There is no analysis if it has become `unwanted` meanwhile.
    pub async fn analyse(
        &self,
        visitor: &Visitor,
        game: Game,
        unwanted: CancellationToken,
    ) -> Result<Result<Option<Analysis>, PageRefusal>> {
        let check = BoardRequest::Analyse(Box::new(game.clone()));
        self.0.search(visitor, (check, BOARD_COST), unwanted, move |engine| engine.analyse(&game, BOARD_NODES)).await
    }

    pub async fn post(&self, visitor: &Visitor, position: Position) -> Result<Result<(), PageRefusal>> {
        self.0.run(visitor, BoardRequest::Post(Box::new(position)), Durability::Synced).await
    }
}
