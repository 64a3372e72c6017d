//! A post's media as a file.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use crate::chat::DoorId;
use crate::dispatch::pictures;
use crate::post::Media;
use crate::render::{self, Scene};

/// More threads would only hold more canvases, and draw no faster.
static RENDER_PERMITS: Semaphore = Semaphore::const_new(3);
/// The most scene digests that are cached in memory.
const MOST_DIGESTS: usize = 4096;

type Sha = [u8; 32];

/// Renders media to the bytes of a file, off the async threads.
pub async fn file_of(media: Media) -> Result<Vec<u8>> {
    let _permit = RENDER_PERMITS.acquire().await?;
    let drawing = tokio::task::spawn_blocking(move || match media {
        Media::Picture(scene) => Ok(pictures::png(&scene)),
        Media::Animation(frames) => Ok(render::gif(&frames)),
        Media::Document { bytes, .. } => Ok(bytes),
        Media::Uploaded(_) => bail!("an uploaded picture has no bytes here"),
    });
    drawing.await.context("drawing failed")?
}

/// The key under which a door's upload of a picture is remembered. It is made from the file's bytes, so a build that
/// draws the scene otherwise uploads it anew.
pub async fn upload_key(door: DoorId, scene: &Scene) -> Result<Vec<u8>> {
    /// Maps a scene's digest to its file's digest, so that a scene need not be drawn again just to get its key.
    static DIGESTS: LazyLock<Cache<Sha, Sha>> = LazyLock::new(|| Cache::new(MOST_DIGESTS));
    let named: Sha = Sha256::digest(serde_json::to_vec(scene)?).into();
    let drawing = async { anyhow::Ok(Sha256::digest(file_of(Media::Picture(Box::new(scene.clone()))).await?).into()) };
    let digest: Sha = DIGESTS.get_or_insert_async(&named, drawing).await?;
    Ok([digest.as_slice(), door.to_string().as_bytes()].concat())
}
