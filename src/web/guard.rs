//! The checks on every request, and the security headers on every answer.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::Response;

use super::limits::Client;
use super::refusal::Refusal;
use super::repeats;
use super::site::App;
use super::viewer::asked_language;
use crate::text::{Lang, label};

const LARGEST_BODY: usize = 4096;
const SLOWEST_BODY: Duration = Duration::from_secs(10);
/// A large body gets the time that it needs at this many bytes a second.
const SLOWEST_UPLOAD: usize = 50_000;

/// A route that has set one of these keeps its own.
const PROTECTIONS: [(&str, &str); 5] = [
    ("cache-control", "no-store"),
    ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    // The page's address holds the table's key, so other sites must not be told it.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-robots-tag", "noindex"),
];

pub async fn admit(State(app): State<Arc<App>>, request: Request, next: Next) -> Result<Response, Refusal> {
    let lang = asked_language(request.uri()).unwrap_or_default();
    admit_request(&app, Client::of(request.headers()), lang)?;
    if request.method() != Method::POST {
        return Ok(next.run(request).await);
    }
    admit_post(app, request, next, LARGEST_BODY, lang).await
}

/// Counts a request against its client's rate.
pub fn admit_request(app: &App, client: Client, lang: Lang) -> Result<(), Refusal> {
    if app.stop.is_cancelled() {
        return Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, label!(lang, "touch-unavailable")));
    }
    if app.limits.admits_request(client) { Ok(()) } else { Err(Refusal::too_fast(lang)) }
}

/// Sees a POST of at most `largest` bytes through, unless it comes from another site or is a repeat.
pub async fn admit_post(
    app: Arc<App>,
    request: Request,
    next: Next,
    largest: usize,
    lang: Lang,
) -> Result<Response, Refusal> {
    if !is_from_own_page(&app, request.headers()) {
        return Err(Refusal(StatusCode::FORBIDDEN, label!(lang, "touch-other-site")));
    }
    let (head, body) = request.into_parts();
    let refusal = |status: StatusCode| Refusal(status, label!(lang, "touch-bad-request"));
    let patience = SLOWEST_BODY + Duration::from_secs((largest / SLOWEST_UPLOAD) as u64);
    let body = tokio::time::timeout(patience, to_bytes(body, largest)).await;
    let body =
        body.map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT))?.map_err(|_| refusal(StatusCode::PAYLOAD_TOO_LARGE))?;
    // In a task of its own, a commit is not abandoned halfway when the connection drops.
    let name = repeats::name_of(&head, &body);
    let work = next.run(Request::from_parts(head, Body::from(body)));
    let answering = tokio::spawn(async move {
        match name {
            Some(name) => app.repeats.answer(name, work).await,
            None => Ok(work.await),
        }
    });
    answering.await.unwrap_or_else(|error| Err(error.into())).map_err(|error| Refusal::unavailable(lang, &error))
}

/// A browser lets another site send JSON or an `Authorization` header only after a CORS preflight, which is never
/// granted.
fn is_from_own_page(app: &App, headers: &HeaderMap) -> bool {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_json = header("content-type").is_some_and(|kind| kind.starts_with("application/json"));
    let is_own_origin = |origin: &str| {
        origin == app.site.address.origin().ascii_serialization()
            || origin.split_once("://").map(|it| it.1) == header("host")
    };
    (is_json || headers.contains_key("authorization"))
        && header("origin").is_none_or(is_own_origin)
        && matches!(header("sec-fetch-site"), None | Some("same-origin" | "none"))
}

pub async fn protect(mut response: Response) -> Response {
    for (name, value) in PROTECTIONS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
