//! A fake Bot API that keeps chats, updates and files as Telegram does, and notes every request that breaks its rules.

mod api;
pub mod push_service;
mod queries;
mod server;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tokio::sync::Notify;

pub const TOKEN: &str = "7001:only-for-the-fake-service";
pub const BOT_ID: i64 = 7001;
pub const BOT_NAME: &str = "fake_janggi_bot";

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Fake {
    pub url: String,
    pub runtime: Runtime,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    /// Wakes the test.
    called: Condvar,
    /// Wakes long polls.
    pushed: Notify,
}

#[derive(Default)]
pub struct State {
    pub has_main_app: bool,
    pub has_inline_mode: bool,
    pub has_guest_mode: bool,
    pub last_update: i64,
    /// Unconfirmed updates, by id and as JSON text.
    pub pending: Vec<(i64, String)>,
    /// The bot's messages, oldest first. An edit changes one in place.
    pub posts: Vec<Post>,
    pub calls: Vec<(String, Value)>,
    /// The parameters of each tap's answer.
    pub answers: HashMap<String, Value>,
    /// The results of each inline query or guest message.
    pub results: HashMap<String, Vec<Post>>,
    pub files: HashMap<String, Vec<u8>>,
    /// By field and language code, as in `description en`.
    pub descriptions: HashMap<String, String>,
    pub admins: HashSet<i64>,
    pub migrated: HashMap<i64, i64>,
    /// The parameters of `setWebhook`.
    pub webhook: Option<Value>,
    /// When and why Telegram last failed to reach the webhook.
    pub webhook_error: Option<(u64, &'static str)>,
    pub troubles: Vec<Trouble>,
    /// Files that are served a byte at a time, until they are taken out of here.
    pub trickling: HashSet<String>,
    /// Seconds by which Telegram's clock is behind this machine's.
    pub behind: u64,
    /// When each send arrived.
    pub sent_at: Vec<Instant>,
    /// What a correct bot never does.
    pub complaints: Vec<String>,
    last_id: i64,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub chat: i64,
    pub topic: Option<i64>,
    pub html: String,
    pub file: Option<Vec<u8>>,
    pub deleted: bool,
    /// As Telegram shows it in answers and updates.
    pub message: Value,
}

/// A failure that the next `times` calls meet, if their method starts with `method` and they are for `chat`.
#[derive(Clone)]
pub struct Trouble {
    pub method: &'static str,
    pub chat: Option<i64>,
    pub times: usize,
    pub answer: Answer,
}

#[derive(Clone)]
pub enum Answer {
    Body(u16, String),
    /// The connection is cut.
    Cut,
    /// The call is not carried out, and never answered.
    Silence,
    /// The call is carried out after a while.
    Delay(Duration),
    /// The call is carried out at once, and answered after a while.
    Late(Duration),
}

impl Fake {
    pub fn start() -> Fake {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let shared = Arc::new(Shared::default());
        shared.lock().last_update = 800_000_000;
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, server::router(shared.clone())).into_future());
        Fake { url, runtime, shared }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.shared.lock()
    }

    /// Queues an update, and returns it as JSON text.
    pub fn push(&self, kind: &str, content: impl ToString) -> String {
        let mut state = self.state();
        state.last_update += 1;
        let id = state.last_update;
        let update = format!(r#"{{"update_id":{id},"{kind}":{}}}"#, content.to_string());
        drop(state);
        self.offer(&update, id);
        update
    }

    /// Queues an update under an id that may have been used before.
    pub fn offer(&self, update: &str, id: i64) {
        self.state().pending.push((id, update.to_owned()));
        self.shared.pushed.notify_waiters();
    }

    pub fn trouble(&self, method: &'static str, chat: Option<i64>, times: usize, answer: Answer) {
        self.state().troubles.push(Trouble { method, chat, times, answer });
    }

    /// Waits until the bot has brought about what `found` looks for.
    #[track_caller]
    pub fn wait<T>(&self, what: &str, mut found: impl FnMut(&State) -> Option<T>) -> T {
        let mut result = None;
        let waiting = |state: &mut State| {
            result = found(state);
            result.is_none() && state.complaints.is_empty()
        };
        drop(self.shared.called.wait_timeout_while(self.state(), PATIENCE, waiting));
        let Some(result) = result else { panic!("waited in vain for {what}") };
        result
    }

    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&State) -> bool) {
        self.wait(what, |state| holds(state).then_some(()));
    }

    #[track_caller]
    pub fn until_troubles_are_met(&self) {
        self.until("the calls that are to fail", |state| state.troubles.iter().all(|trouble| trouble.times == 0));
    }

    #[track_caller]
    pub fn until_all_is_confirmed(&self) {
        self.until("all updates to be confirmed", |state| state.pending.is_empty());
    }
}

impl Shared {
    /// A failed assertion poisons the lock, and the report that follows still needs the state.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    pub fn calls_of(&self, method: &str) -> Vec<&Value> {
        self.calls.iter().filter(|(name, _)| name == method).map(|(_, parameters)| parameters).collect()
    }

    pub fn new_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }

    /// A message's envelope.
    pub fn message(&mut self, chat: i64, topic: Option<i64>, from: &Value) -> Value {
        let mut message =
            json!({"message_id": self.new_id(), "date": now() - self.behind, "chat": chat_of(chat), "from": from});
        if let Some(topic) = topic {
            merge(&mut message, json!({"message_thread_id": topic, "is_topic_message": true}));
        }
        message
    }

    pub fn keep(&mut self, bytes: Vec<u8>) -> Value {
        let id = format!("file-{}", self.new_id());
        let file = json!({"file_id": id, "file_unique_id": id, "file_size": bytes.len()});
        self.files.insert(id, bytes);
        file
    }
}

impl Post {
    pub fn id(&self) -> i64 {
        self.message["message_id"].as_i64().unwrap()
    }

    /// What a reader sees.
    pub fn text(&self) -> &str {
        self.message["text"].as_str().or(self.message["caption"].as_str()).unwrap_or_default()
    }

    pub fn is(&self, kind: &str) -> bool {
        self.message.get(kind).is_some()
    }

    /// The first button whose label holds `label`.
    pub fn button(&self, label: &str) -> Option<&Value> {
        let rows = self.message["reply_markup"]["inline_keyboard"].as_array()?;
        let mut buttons = rows.iter().flat_map(|row| row.as_array().unwrap());
        buttons.find(|button| button["text"].as_str().unwrap().contains(label))
    }
}

impl Answer {
    pub fn error(code: u16, description: &str) -> Answer {
        Answer::detailed(code, description, Value::Null)
    }

    pub fn detailed(code: u16, description: &str, parameters: Value) -> Answer {
        let body = json!({"ok": false, "error_code": code, "description": description, "parameters": parameters});
        Answer::Body(code, body.to_string())
    }
}

pub fn bot() -> Value {
    json!({"id": BOT_ID, "is_bot": true, "first_name": "장기", "username": BOT_NAME})
}

pub fn chat_of(id: i64) -> Value {
    let kind = match id {
        1.. => "private",
        ..-1_000_000_000_000 => "supergroup",
        _ => "group",
    };
    json!({"id": id, "type": kind})
}

pub fn merge(into: &mut Value, more: Value) {
    let Value::Object(more) = more else { panic!("{more} is no object") };
    into.as_object_mut().unwrap().extend(more);
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}
