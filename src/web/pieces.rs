//! How a piece moves: the words and the diagram of its lesson, for someone who holds it on the board.

use axum::Json;
use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::refusal::Refusal;
use super::viewer::{asked_language, parameter};
use crate::features::learn::lesson::{self, Reader, Sheet};
use crate::janggi::{Role, Rules};
use crate::post::Media;
use crate::render::Faces;
use crate::runtime::file_of;
use crate::text::{Lang, label};
use crate::words::pages::{HelpPage, Topic};

pub async fn words(Path(letter): Path<String>, uri: Uri) -> Result<Json<Value>, Refusal> {
    let text = lesson_of(&letter, &uri)?.1.text.plain();
    let (title, text) = text.split_once('\n').unwrap_or(("", &text));
    Ok(Json(json!({"title": title, "text": text})))
}

pub async fn picture(Path(letter): Path<String>, uri: Uri) -> Result<Response, Refusal> {
    let (lang, sheet) = lesson_of(&letter, &uri)?;
    let scene = sheet.scene.ok_or_else(|| unknown(lang))?;
    let file = file_of(Media::Picture(Box::new(scene))).await.map_err(|error| Refusal::unavailable(lang, &error))?;
    Ok(([(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "public, max-age=86400")], file).into_response())
}

/// The piece is named by its letter in a FEN.
fn lesson_of(letter: &str, uri: &Uri) -> Result<(Lang, Sheet), Refusal> {
    let lang = asked_language(uri).unwrap_or_default();
    let faces = if parameter(uri, "faces").as_deref() == Some("hangul") { Faces::Hangul } else { Faces::Hanja };
    let role = letter.to_lowercase().parse().ok().and_then(Role::from_letter).ok_or_else(|| unknown(lang))?;
    let reader = Reader { lang, faces, rules: Rules::default() };
    Ok((lang, lesson::help(reader, &HelpPage::Topic(Topic::Piece(role)))))
}

fn unknown(lang: Lang) -> Refusal {
    Refusal(StatusCode::NOT_FOUND, label!(lang, "touch-no-such-piece"))
}
