//! A post's media as a file.

use anyhow::{Context, Result, bail};
use tokio::sync::Semaphore;

use crate::post::Media;
use crate::render;

/// More threads would only hold more canvases, and draw no faster.
static RENDER_PERMITS: Semaphore = Semaphore::const_new(3);

/// It is drawn off the async threads.
pub async fn file_of(media: Media) -> Result<Vec<u8>> {
    let _permit = RENDER_PERMITS.acquire().await?;
    let drawing = tokio::task::spawn_blocking(move || match media {
        Media::Picture(scene) => Ok(render::png(&scene)),
        Media::Animation(frames) => Ok(render::gif(&frames)),
        Media::Document { bytes, .. } => Ok(bytes),
        Media::Uploaded(_) => bail!("an uploaded picture has no bytes here"),
    });
    drawing.await.context("drawing failed")?
}
