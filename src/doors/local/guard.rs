//! The chat has no password, so other sites' pages must be kept from it.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub async fn own_page_only(request: Request, next: Next) -> Response {
    let is_page =
        request.method() == Method::GET && (request.uri().path() == "/" || request.uri().path().starts_with("/t/"));
    let mut response = match refusal(request.headers(), is_page) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };
    response.headers_mut().insert("cross-origin-resource-policy", HeaderValue::from_static("same-origin"));
    response
}

fn refusal(headers: &HeaderMap, is_page: bool) -> Option<&'static str> {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    // A site can point its own name at this machine, and is then its own origin to the browser.
    let Some(host) = header("host").filter(|host| is_loopback(host)) else {
        return Some("The local chat answers only at localhost or a loopback address such as 127.0.0.1.");
    };
    let is_link = is_page && header("sec-fetch-dest") == Some("document");
    let own_site = is_link || matches!(header("sec-fetch-site"), None | Some("same-origin" | "none"));
    let own_origin = header("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    (!own_site || !own_origin).then_some("The local chat takes no requests from other sites.")
}

fn is_loopback(host: &str) -> bool {
    host.parse().is_ok_and(|authority: Authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|address: IpAddr| address.is_loopback())
    })
}
