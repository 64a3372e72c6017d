//! What a messenger shows under a link: the page's Open Graph tags, and their picture.

use std::fmt::Debug;

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;
use crate::chat::Html;
use crate::features::card::preview::{HEIGHT, WIDTH};
use crate::post::Media;
use crate::render::{PreviewScene, Scene, TurnScene};
use crate::runtime::file_of;
use crate::secret;
use crate::text::Lang;

/// The tags of a card's page at `address`.
pub fn tags(address: &str, title: &str, scene: &PreviewScene) -> String {
    let heading = [&scene.title, &scene.subtitle].into_iter().filter(|line| *line != title);
    let lines = Vec::from_iter(heading.chain(&scene.sentences).chain(&scene.notes).map(String::as_str));
    write_tags(address, title, &lines.join(" · "), &format!("{address}/card.png?v={}", version(scene)))
}

/// The tags of the table at `address`, for a link that says whose move it is. A messenger may file the preview under
/// `og:url`, so that changes with the position too.
pub fn turn_tags(address: &str, scene: &TurnScene) -> String {
    let (title, version) = (format!("{} · {}", scene.name, scene.call), version(scene));
    let [page, picture] = [format!("{address}?turn={version}"), format!("{address}/turn.png?v={version}")];
    write_tags(&page, &title, &scene.lines.join(" · "), &picture)
}

/// Messengers keep a picture for long, so its address changes with what it shows.
fn version(scene: &impl Debug) -> String {
    secret::digest(&format!("{scene:?}"))[..16].to_owned()
}

fn write_tags(address: &str, title: &str, description: &str, picture: &str) -> String {
    let tags = [
        ("type", "website".to_owned()),
        ("title", title.to_owned()),
        ("description", description.to_owned()),
        ("image", picture.to_owned()),
        ("image:width", WIDTH.to_string()),
        ("image:height", HEIGHT.to_string()),
        ("url", address.to_owned()),
    ];
    let tag = |(name, content): (&str, String)| {
        format!("<meta property=\"og:{name}\" content=\"{}\">", Html::text(&content).markup())
    };
    tags.map(tag).join("\n  ")
}

/// Any scene as a PNG file.
pub async fn png(scene: Scene, lang: Lang) -> Result<Response, Refusal> {
    let file = file_of(Media::Picture(Box::new(scene))).await.map_err(|error| Refusal::unavailable(lang, &error))?;
    Ok(([(CONTENT_TYPE, "image/png")], file).into_response())
}
