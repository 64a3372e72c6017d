//! Reading from a request who has sent it.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{FromRequestParts, Path};
use axum::http::Uri;
use axum::http::header::{AUTHORIZATION, COOKIE};
use axum::http::request::Parts;

use super::limits::Client;
use super::refusal::Refusal;
use super::site::App;
use super::viewer::{COOKIE_PREFIX, Viewer};
use crate::chat::TableKey;
use crate::text::Lang;

const LONGEST_PAGE_NAME: usize = 64;

impl FromRequestParts<Arc<App>> for Viewer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Viewer, Refusal> {
        let lang = asked_language(&parts.uri);
        let gone = |_| Refusal::gone(lang.unwrap_or_default());
        let Path(key) = Path::<String>::from_request_parts(parts, app).await.map_err(gone)?;
        let proved = parts.headers.get(AUTHORIZATION).map(|proof| {
            let person = proof.to_str().ok().and_then(&app.site.prover);
            person.ok_or_else(|| Refusal::unproved(lang.unwrap_or_default()))
        });
        let lines = parts.headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
        let pairs = lines.flat_map(|line| line.split(';')).filter_map(|pair| pair.trim().split_once('='));
        Ok(Viewer {
            key: TableKey(key),
            lang,
            client: Client::of(&parts.headers),
            came: Instant::now(),
            is_away: parameter(&parts.uri, "away").is_some(),
            page: parameter(&parts.uri, "page").unwrap_or_default().chars().take(LONGEST_PAGE_NAME).collect(),
            proved: proved.transpose()?,
            cookies: pairs
                .filter(|pair| pair.0.starts_with(COOKIE_PREFIX))
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        })
    }
}

pub fn asked_language(uri: &Uri) -> Option<Lang> {
    Lang::from_code(&parameter(uri, "lang")?)
}

pub fn parameter(uri: &Uri, name: &str) -> Option<String> {
    url::form_urlencoded::parse(uri.query()?.as_bytes()).find(|pair| pair.0 == name).map(|pair| pair.1.into_owned())
}
