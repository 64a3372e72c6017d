//! `/healthz` and `/metrics`, on an address of their own so that they are never as public as the webhook.

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;

use crate::runtime::Runtime;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const STARTING: (StatusCode, &str) = (StatusCode::SERVICE_UNAVAILABLE, "starting\n");

/// Answers from the start, also while there is no runtime yet because Telegram is out of reach.
#[derive(Clone, Default)]
pub struct Monitor(Arc<OnceLock<Runtime>>);

impl Monitor {
    pub fn watch(&self, runtime: &Runtime) {
        self.0.get_or_init(|| runtime.clone());
    }

    pub async fn serve(self, listener: TcpListener) {
        let router: Router =
            Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(self);
        crate::web::serve(listener, router).await;
    }
}

async fn health(State(monitor): State<Monitor>) -> (StatusCode, &'static str) {
    match monitor.0.get() {
        None => STARTING,
        Some(runtime) if runtime.is_healthy() => (StatusCode::OK, "ok\n"),
        Some(_) => (StatusCode::SERVICE_UNAVAILABLE, "failing: see the log\n"),
    }
}

async fn metrics(State(monitor): State<Monitor>) -> Response {
    match monitor.0.get() {
        None => STARTING.into_response(),
        Some(runtime) => ([(CONTENT_TYPE, OPEN_METRICS)], runtime.metrics().await).into_response(),
    }
}
