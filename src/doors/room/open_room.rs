//! A room that is in use, as it is kept in memory.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;

use tokio::sync::watch;

use super::roster::Roster;
use super::waiting::Agenda;
use crate::chat::MessageId;
use crate::store::RoomMessage;

/// A page that is further behind than this many changes reads them from the database.
const LONGEST_TAIL: usize = 24;

pub struct OpenRoom {
    /// It never changes. The room is closed and opened anew instead.
    pub roster: Roster,
    pub news: watch::Sender<News>,
    /// Whether the agenda may be out of date.
    pub is_stale: AtomicBool,
    /// Whether anyone has asked for the room since idle rooms were last closed.
    pub is_used: AtomicBool,
}

pub struct News {
    /// The id of the room's latest change.
    pub last: MessageId,
    /// The tail has every change after this id.
    floor: MessageId,
    tail: VecDeque<Shown>,
    pub agenda: Agenda,
    /// Whether this copy of the room is no longer kept up to date.
    pub is_outdated: bool,
}

struct Shown {
    first: MessageId,
    id: MessageId,
    json: Box<str>,
}

impl OpenRoom {
    pub fn new(roster: Roster, last: MessageId, agenda: Agenda) -> OpenRoom {
        let news = News { last, floor: last, tail: VecDeque::new(), agenda, is_outdated: false };
        OpenRoom { roster, news: watch::Sender::new(news), is_stale: false.into(), is_used: true.into() }
    }

    /// Wakes the pages with a committed message, whose earlier form it replaces.
    pub fn show(&self, message: &RoomMessage, json: String) {
        self.news.send_modify(|news| {
            news.tail.retain(|shown| shown.first != message.first);
            if news.tail.len() == LONGEST_TAIL {
                news.floor = news.tail.pop_front().map_or(news.floor, |oldest| oldest.id);
            }
            news.tail.push_back(Shown { first: message.first, id: message.id, json: json.into() });
            news.last = message.id;
        });
    }

    pub fn set_agenda(&self, agenda: Agenda) {
        self.news.send_if_modified(|news| {
            let has_changed = agenda.rows != news.agenda.rows;
            news.agenda = agenda;
            has_changed
        });
    }
}

impl News {
    /// The changes after an id, as JSON with commas between them. `None` if the tail does not reach back so far.
    pub fn after(&self, id: MessageId) -> Option<String> {
        let newer = || Vec::from_iter(self.tail.iter().filter(|shown| shown.id > id).map(|shown| &*shown.json));
        (id >= self.floor).then(|| newer().join(","))
    }
}
