//! A POST that is sent again with the same `id` is not done again. It gets the first answer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::http::header::{AUTHORIZATION, COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Deserialize;
use serde_json::Value;

use crate::secret;
use crate::shares::locked;

/// Answers are kept in two generations. After this long, or at this size, the new one becomes the old one, and the old
/// one is dropped.
const GENERATION: Duration = Duration::from_mins(5);
const GENERATION_BYTES: usize = 8 << 20;
/// What an answer takes beside its body, roughly.
const OVERHEAD: usize = 1024;

type Answer = (StatusCode, HeaderMap, Bytes);
/// A slot is locked while its request is being answered, so a repeat that comes meanwhile waits.
type Slot = Arc<tokio::sync::Mutex<Option<Answer>>>;

#[derive(Default)]
pub struct Repeats(Mutex<Generations>);

#[derive(Default)]
struct Generations {
    new: HashMap<String, Slot>,
    new_bytes: usize,
    old: HashMap<String, Slot>,
}

/// The `id` in a request's JSON.
pub fn id_in(body: &[u8]) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        id: Value,
    }
    match serde_json::from_slice::<Named>(body).ok()?.id {
        Value::String(id) => Some(id).filter(|id| !id.is_empty()),
        Value::Number(id) => Some(id.to_string()),
        _ => None,
    }
}

/// Returns a name that a request shares with its repeats, and with no other sender's request. Where the first answer
/// sets the cookie, the cookie is no part of the name.
pub fn name_of(head: &Parts, body: &[u8]) -> Option<String> {
    let path = head.uri.path();
    let sets_cookie = ["/join", "/seat", "/resume"].iter().any(|route| path.ends_with(route));
    let cookies = Vec::from_iter(head.headers.get_all(COOKIE).iter().filter(|_| !sets_cookie));
    Some(secret::digest(&format!("{:?}", (path, id_in(body)?, head.headers.get(AUTHORIZATION), cookies))))
}

impl Repeats {
    /// `work` runs unless a request of this name has been answered. An answer that means "try again" does not count.
    pub async fn answer(&self, name: String, work: impl Future<Output = Response>) -> anyhow::Result<Response> {
        let slot = self.slot(name);
        let mut kept = slot.lock().await;
        let (status, headers, body) = match kept.clone() {
            Some(first) => first,
            None => {
                let (head, body) = work.await.into_parts();
                let answer = (head.status, head.headers, to_bytes(body, usize::MAX).await?);
                if !head.status.is_server_error() && head.status != StatusCode::TOO_MANY_REQUESTS {
                    locked(&self.0).grow(answer.2.len());
                    *kept = Some(answer.clone());
                }
                answer
            }
        };
        let mut response = Response::new(Body::from(body));
        (*response.status_mut(), *response.headers_mut()) = (status, headers);
        Ok(response)
    }

    /// Forgets old answers. It never returns.
    pub async fn prune(&self) {
        loop {
            tokio::time::sleep(GENERATION).await;
            locked(&self.0).close();
        }
    }

    fn slot(&self, name: String) -> Slot {
        let mut generations = locked(&self.0);
        if let Some(slot) = generations.new.get(&name).or(generations.old.get(&name)) {
            return slot.clone();
        }
        generations.grow(OVERHEAD);
        generations.new.entry(name).or_default().clone()
    }
}

impl Generations {
    fn grow(&mut self, bytes: usize) {
        self.new_bytes += bytes;
        if self.new_bytes > GENERATION_BYTES {
            self.close();
        }
    }

    fn close(&mut self) {
        self.old = std::mem::take(&mut self.new);
        self.new_bytes = 0;
    }
}

#[cfg(test)]
mod tests {
    use axum::response::IntoResponse;

    use super::*;

    async fn status(repeats: &Repeats, name: &str, status: u16, bytes: usize) -> u16 {
        let work = async {
            tokio::task::yield_now().await;
            (StatusCode::from_u16(status).unwrap(), vec![0; bytes]).into_response()
        };
        repeats.answer(name.to_owned(), work).await.unwrap().status().as_u16()
    }

    #[tokio::test]
    async fn a_repeat_waits_for_the_first_answer_unless_that_says_to_try_again() {
        let repeats = Repeats::default();
        assert_eq!(tokio::join!(status(&repeats, "a", 200, 1), status(&repeats, "a", 409, 1)), (200, 200));
        for (answered, expected) in [(503, 503), (429, 429), (422, 422), (200, 422)] {
            assert_eq!(status(&repeats, "b", answered, 1).await, expected);
        }
    }

    #[tokio::test]
    async fn the_oldest_answers_make_room() {
        let repeats = Repeats::default();
        status(&repeats, "a", 200, 1).await;
        status(&repeats, "b", 200, GENERATION_BYTES).await;
        assert_eq!(status(&repeats, "a", 409, 1).await, 200);
        status(&repeats, "c", 200, GENERATION_BYTES).await;
        assert_eq!(status(&repeats, "a", 409, 1).await, 409);
    }
}
