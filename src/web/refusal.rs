//! A request's refusal: a status, and `{"reason": …}` in the reader's language.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::bot::RefusalKind;
use crate::runtime::PageRefusal;
use crate::text::{Lang, label};

pub struct Refusal(pub StatusCode, pub String);

impl Refusal {
    pub fn gone(lang: Lang) -> Refusal {
        Refusal(StatusCode::NOT_FOUND, label!(lang, "touch-gone"))
    }

    pub fn unproved(lang: Lang) -> Refusal {
        Refusal(StatusCode::UNAUTHORIZED, label!(lang, "touch-unknown-person"))
    }

    pub fn unreadable(lang: Lang) -> Refusal {
        Refusal(StatusCode::BAD_REQUEST, label!(lang, "touch-bad-request"))
    }

    pub fn too_fast(lang: Lang) -> Refusal {
        Refusal(StatusCode::TOO_MANY_REQUESTS, label!(lang, "touch-too-fast"))
    }

    pub fn unavailable(lang: Lang, error: &anyhow::Error) -> Refusal {
        tracing::error!("a request of a page failed: {error:#}");
        Refusal(StatusCode::SERVICE_UNAVAILABLE, label!(lang, "touch-unavailable"))
    }
}

impl From<PageRefusal> for Refusal {
    fn from(PageRefusal { kind, reason }: PageRefusal) -> Refusal {
        let status = match kind {
            RefusalKind::NotTheirs => StatusCode::FORBIDDEN,
            RefusalKind::Stale => StatusCode::CONFLICT,
            RefusalKind::TooFast => StatusCode::TOO_MANY_REQUESTS,
            RefusalKind::Barred => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Refusal(status, reason)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"reason": self.1}))).into_response()
    }
}
