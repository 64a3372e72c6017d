//! The fake's HTTP side: decoding requests, injecting trouble and holding long polls.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::api::Call;
use super::{Answer, Shared, TOKEN};

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new().route("/{bot}/{method}", post(method)).route("/file/{bot}/{*path}", get(file)).with_state(shared)
}

async fn method(State(shared): State<Arc<Shared>>, Path(path): Path<(String, String)>, request: Request) -> Response {
    let (bot, method) = path;
    // A killed bot leaves half a request behind.
    let Some(call) = decode(method.to_lowercase(), request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    if bot != format!("bot{TOKEN}") {
        return respond(Answer::error(401, "Unauthorized")).await;
    }
    let trouble = shared.lock().arrive(&call);
    shared.called.notify_all();
    let mut lateness = Duration::ZERO;
    match trouble {
        Some(Answer::Late(delay)) => lateness = delay,
        Some(Answer::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(answer) => return respond(answer).await,
        None => {}
    }
    let result = match call.method.as_str() {
        "getupdates" => long_poll(&shared, &call.parameters).await,
        _ => shared.lock().carry_out(&call).map(|result| result.to_string()),
    };
    shared.called.notify_all();
    if !lateness.is_zero() {
        tokio::time::sleep(lateness).await;
    }
    respond(
        result.map_or_else(|error| error, |result| Answer::Body(200, format!(r#"{{"ok":true,"result":{result}}}"#))),
    )
    .await
}

async fn long_poll(shared: &Shared, parameters: &Value) -> Result<String, Answer> {
    let pushed = shared.pushed.notified();
    let is_idle = shared.lock().confirm(parameters)?.is_empty();
    shared.called.notify_all();
    if is_idle {
        tokio::time::timeout(Duration::from_secs(parameters["timeout"].as_u64().unwrap_or(0)), pushed).await.ok();
    }
    Ok(format!("[{}]", shared.lock().confirm(parameters)?.join(",")))
}

async fn file(State(shared): State<Arc<Shared>>, Path((bot, path)): Path<(String, String)>) -> Response {
    let id = path.strip_prefix("documents/").unwrap_or_default().to_owned();
    let Some(bytes) = shared.lock().files.get(&id).cloned().filter(|_| bot == format!("bot{TOKEN}")) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let chunks = futures::stream::unfold(bytes, move |mut left| {
        let is_trickling = shared.lock().trickling.contains(&id);
        async move {
            if is_trickling {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
            let rest = left.split_off(if is_trickling { left.len().min(1) } else { left.len() });
            (!left.is_empty()).then_some((Ok::<_, std::io::Error>(left), rest))
        }
    });
    Body::from_stream(chunks).into_response()
}

async fn decode(method: String, request: Request) -> Option<Call> {
    let mut call = Call { method, parameters: json!({}), uploads: HashMap::new() };
    if request.headers()["content-type"] == "application/json" {
        call.parameters = Json::from_request(request, &()).await.ok()?.0;
        return Some(call);
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    while let Some(field) = form.next_field().await.ok()? {
        let name = field.name()?.to_owned();
        if let Some(file_name) = field.file_name().map(str::to_owned) {
            call.uploads.insert(format!("attach://{name}"), (file_name, field.bytes().await.ok()?.to_vec()));
        } else {
            let text = field.text().await.ok()?;
            let structured = serde_json::from_str(&text).ok().filter(|_| name != "caption" && name != "secret_token");
            call.parameters[name] = structured.unwrap_or(Value::String(text));
        }
    }
    Some(call)
}

async fn respond(answer: Answer) -> Response {
    match answer {
        Answer::Body(code, body) => (StatusCode::from_u16(code).unwrap(), body).into_response(),
        Answer::Cut => {
            Body::from_stream(futures::stream::iter([Err::<String, _>(std::io::Error::other("cut"))])).into_response()
        }
        Answer::Silence | Answer::Delay(_) | Answer::Late(_) => std::future::pending().await,
    }
}
