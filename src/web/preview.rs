//! What a messenger shows under a link: the page's Open Graph tags, and their picture.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;
use crate::chat::Html;
use crate::features::card::preview::{HEIGHT, WIDTH};
use crate::post::Media;
use crate::render::{PreviewScene, Scene};
use crate::runtime::file_of;
use crate::secret;
use crate::text::Lang;

/// The tags of the page at `address`. Messengers keep a picture for long, so its address changes with what it shows.
pub fn tags(address: &str, title: &str, scene: &PreviewScene) -> String {
    let heading = [&scene.title, &scene.subtitle].into_iter().filter(|line| *line != title);
    let lines = heading.chain(&scene.sentences).chain(&scene.notes);
    let version = secret::digest(&format!("{scene:?}"));
    let tags = [
        ("type", "website".to_owned()),
        ("title", title.to_owned()),
        ("description", Vec::from_iter(lines.map(String::as_str)).join(" · ")),
        ("image", format!("{address}/card.png?v={}", &version[..16])),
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
