//! Requests to the bot's own servers: the touch board, the webhook, the local chat and the metrics.

use std::sync::OnceLock;

use reqwest::header::HeaderMap;
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use super::Rig;
use crate::fake::PATIENCE;

pub type Header = (&'static str, String);

pub struct Response {
    pub status: u16,
    pub text: String,
    /// Null if the text is not JSON.
    pub json: Value,
    pub headers: HeaderMap,
}

/// An open stream of a table's snapshots.
pub struct Stream<'a> {
    rig: &'a Rig,
    response: reqwest::Response,
    unread: Vec<u8>,
}

/// All tests share one client, which is slow to build. It keeps no connection, since bots are killed and restarted.
pub fn client() -> &'static Client {
    static CLIENT: OnceLock<Client> = OnceLock::new();
    CLIENT.get_or_init(|| Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap())
}

impl Rig {
    pub fn http(&self, request: RequestBuilder) -> Response {
        self.fake.runtime.block_on(async {
            let response = request.send().await.unwrap();
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            let text = response.text().await.unwrap();
            Response { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text }
        })
    }

    pub fn metrics(&self) -> Response {
        self.http(client().get(self.bot().line("Metrics: ")))
    }

    /// Waits until `/healthz` answers with this status.
    #[track_caller]
    pub fn until_health(&self, status: u16) {
        let url = self.bot().line("Metrics: ").replace("/metrics", "/healthz");
        super::poll(&format!("/healthz to answer {status}"), || self.http(client().get(&url)).status == status);
    }

    pub fn board_address(&self) -> String {
        let heading = if self.bot().output().contains("Rooms: ") { "Rooms: " } else { "Touch board: " };
        self.bot().line(heading).split(' ').next().unwrap().replace("0.0.0.0", "127.0.0.1")
    }

    fn request(&self, path: &str, headers: &[Header], body: Option<Value>) -> RequestBuilder {
        let url = format!("{}{path}", self.board_address());
        let request = body.map_or_else(|| client().get(&url), |body| client().post(&url).json(&body));
        request.headers(headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect())
    }

    /// Sends a POST to the touch board's server if there is a body, and otherwise a GET.
    pub fn ask(&self, path: &str, headers: &[Header], body: Option<Value>) -> Response {
        self.http(self.request(path, headers, body))
    }

    /// Fetches a table's snapshot.
    pub fn look(&self, key: &str, headers: &[Header]) -> Response {
        self.ask(&format!("/api/t/{key}"), headers, None)
    }

    /// Posts to one of a table's routes.
    pub fn call(&self, key: &str, route: &str, headers: &[Header], body: Value) -> Response {
        self.ask(&format!("/api/t/{key}/{route}"), headers, Some(body))
    }

    /// Seats a new guest, and returns their cookie.
    pub fn sit(&self, key: &str, name: &str) -> [Header; 1] {
        self.call(key, "seat", &[], json!({"name": name})).cookie()
    }

    pub fn watch(&self, key: &str, headers: &[Header]) -> Stream<'_> {
        self.stream(&format!("/api/t/{key}/events"), headers)
    }

    pub fn stream(&self, path: &str, headers: &[Header]) -> Stream<'_> {
        let response = self.fake.runtime.block_on(async { self.request(path, headers, None).send().await }).unwrap();
        Stream { rig: self, response, unread: Vec::new() }
    }
}

impl Response {
    pub fn cookie(&self) -> [Header; 1] {
        [("cookie", self.header("set-cookie").split(';').next().unwrap().to_owned())]
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).unwrap_or_else(|| panic!("no {name}: {}", self.text)).to_str().unwrap()
    }
}

impl Stream<'_> {
    pub fn status(&self) -> u16 {
        self.response.status().as_u16()
    }

    /// The next snapshot that `wanted` accepts, or none if the stream ends first.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let runtime = &self.rig.fake.runtime;
        let reading = async {
            loop {
                while let Some(end) = self.unread.windows(2).position(|bytes| bytes == b"\n\n") {
                    let event = Vec::from_iter(self.unread.drain(..end + 2));
                    let snapshot = event.strip_prefix(b"data:").map(|data| serde_json::from_slice(data).unwrap());
                    if snapshot.as_ref().is_some_and(&wanted) {
                        return snapshot;
                    }
                }
                self.unread.extend(self.response.chunk().await.unwrap()?);
            }
        };
        runtime.block_on(async { tokio::time::timeout(PATIENCE, reading).await }).expect("the snapshot never came")
    }
}
