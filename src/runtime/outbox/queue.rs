//! The replies that wait in one lane of one chat: which are pointless by now, and which goes next.

use std::ops::Range;
use std::time::Duration;

use tokio::time::Instant;

use super::trouble::Trouble;
use crate::post::{Envelope, Outgoing, Slot, Target};
use crate::store::Queued;

/// How long game messages may delay another reply, before the two kinds take turns.
const LONGEST_YIELD: Duration = Duration::from_secs(10);
/// How long a board is held back while its players use the touch board, in milliseconds. It is random, so that the
/// boards of many tables do not fall due together.
const LINGER: Range<u64> = 20_000..50_000;

#[derive(Default)]
pub struct LaneQueue(Vec<Waiting>);

pub struct Waiting {
    pub entry: Queued<Envelope>,
    /// The row ids of the replies that this one superseded. They are deleted from the outbox together with it.
    pub overtaken: Vec<i64>,
    pub trouble: Option<Trouble>,
    since: Instant,
    lingers_until: Option<Instant>,
}

/// The order in which replies go out.
#[derive(Clone, Copy)]
pub enum Order {
    AsQueued,
    /// Game messages go first, since sends are rate limited. If the last send was one (`had_last`), another reply that
    /// has waited long may go next.
    PlayFirst {
        had_last: bool,
    },
}

pub enum Next<'a> {
    Ready(&'a mut Waiting),
    NotBefore(Instant),
    Nothing,
}

impl LaneQueue {
    /// Adds a reply and drops those that it supersedes. A dropped board's moves are listed with the new board.
    pub fn add(&mut self, entry: Queued<Envelope>, now: Instant) {
        let lingers_until = entry.payload.lingering.map(|_| now + Duration::from_millis(fastrand::u64(LINGER)));
        let mut newer = Waiting { entry, overtaken: Vec::new(), trouble: None, since: now, lingers_until };
        while let Some(index) = self.0.iter().rposition(|old| overtakes(&newer.entry, old)) {
            let old = self.0.remove(index);
            newer.overtaken.extend(old.overtaken.into_iter().chain([old.entry.id]));
            newer.since = newer.since.min(old.since);
            // If the superseded reply was due at once, the new one is not held back either.
            newer.lingers_until = newer.lingers_until.and(old.lingers_until);
            inherit(&mut newer.entry.payload, old.entry.payload);
        }
        self.0.push(newer);
    }

    /// Releases each held-back board that `is_wanted` now, and returns whether any is still held back.
    pub fn hurry(&mut self, is_wanted: impl Fn(&Envelope) -> bool) -> bool {
        for waiting in self.0.iter_mut().filter(|it| it.lingers() && is_wanted(&it.entry.payload)) {
            waiting.lingers_until = None;
        }
        self.0.iter().any(Waiting::lingers)
    }

    pub fn next(&mut self, order: Order, now: Instant) -> Next<'_> {
        let Some(index) = self.choose(order, now) else { return Next::Nothing };
        match self.0[index].retry_at() {
            Some(moment) if moment > now => Next::NotBefore(moment),
            _ => Next::Ready(&mut self.0[index]),
        }
    }

    fn choose(&self, order: Order, now: Instant) -> Option<usize> {
        let queued = || self.0.iter().enumerate().filter(|(_, it)| !it.has_stepped_aside());
        let Some((first, oldest)) = queued().next() else {
            return (0..self.0.len()).min_by_key(|&index| self.0[index].retry_at().max(Some(now)));
        };
        let Order::PlayFirst { had_last } = order else { return Some(first) };
        let play = || queued().filter(|(_, it)| it.entry.payload.is_play());
        let has_yielded_enough = had_last
            && now - oldest.since >= LONGEST_YIELD
            && play().filter(|(_, it)| it.entry.payload.what.is_paced()).count() <= 1;
        if has_yielded_enough || !oldest.entry.payload.what.is_paced() {
            return Some(first);
        }
        // Each table's replies stay in order. The table that has waited longest goes next, even if newer boards have
        // replaced its first one.
        let is_tables_first = |(index, it): &(usize, &Waiting)| {
            play()
                .take_while(|earlier| earlier.0 < *index)
                .all(|(_, earlier)| earlier.entry.payload.table != it.entry.payload.table)
        };
        Some(play().filter(is_tables_first).min_by_key(|(_, it)| it.since).map_or(first, |(index, _)| index))
    }

    /// Removes a finished reply. If it reached the chat, the replies that have been failing are retried at once.
    pub fn remove(&mut self, id: i64, reached_chat: bool, now: Instant) {
        self.0.retain(|it| it.entry.id != id);
        for trouble in self.0.iter_mut().filter_map(|it| it.trouble.as_mut()).filter(|_| reached_chat) {
            trouble.note_others_success(now);
        }
    }
}

impl Waiting {
    fn retry_at(&self) -> Option<Instant> {
        self.trouble.as_ref().map(Trouble::retry_at).or(self.lingers_until)
    }

    fn lingers(&self) -> bool {
        self.lingers_until.is_some()
    }

    fn has_stepped_aside(&self) -> bool {
        self.lingers() || self.trouble.as_ref().is_some_and(Trouble::steps_aside)
    }
}

fn overtakes(newer: &Queued<Envelope>, old: &Waiting) -> bool {
    let is_same_table = newer.payload.table == old.entry.payload.table;
    newer.place == old.entry.place
        && newer.payload.owner == old.entry.payload.owner
        && match (&old.entry.payload.what, &newer.payload.what) {
            (Outgoing::Board(old), Outgoing::Board(new)) => old.table == new.table,
            (old, new) if old.is_card_edit() && new.is_card_edit() => is_same_table,
            (
                Outgoing::Post { slot: Some(old), .. },
                Outgoing::Post { slot: Some(new), .. } | Outgoing::Remove(new),
            ) if old.is_live() => is_same_table && old == new,
            // A failing post would otherwise be retried after its own removal, and stay in the chat.
            (Outgoing::Post { slot, .. }, Outgoing::Remove(removed)) => {
                is_same_table && old.trouble.is_some() && *slot == Some(*removed)
            }
            (Outgoing::Board(board), Outgoing::Remove(Slot::Board)) => {
                is_same_table && (old.trouble.is_some() || old.entry.payload.lingering.is_some()) && !board.last
            }
            (Outgoing::Post { target: old @ Target::Message(_), .. }, Outgoing::Post { target: new, .. }) => old == new,
            (Outgoing::Post { slot: old @ Some(Slot::Question), .. }, Outgoing::Post { slot: new, .. }) => {
                is_same_table && old == new
            }
            // An edit that shows a picked piece is pointless on a board that is about to be replaced.
            (Outgoing::Post { target: Target::Message(_), slot, .. }, Outgoing::Board(_)) => {
                is_same_table && *slot == Some(Slot::Board)
            }
            _ => false,
        }
}

fn inherit(newer: &mut Envelope, old: Envelope) {
    newer.hold = newer.hold.or(old.hold);
    // If the superseded reply was to be a new message, its replacement must be one too, and not an edit.
    if let (Outgoing::Post { target: Target::New, slot: Some(slot), .. }, Outgoing::Post { target, .. }) =
        (&old.what, &mut newer.what)
        && slot.is_live()
    {
        *target = Target::New;
        newer.quiet &= old.quiet;
    }
    if let (Outgoing::Board(mut old_board), Outgoing::Board(board)) = (old.what, &mut newer.what) {
        if (old_board.version, &old_board.moves) != (board.version, &board.moves) {
            old_board.earlier.extend(old_board.moves);
        }
        board.earlier = old_board.earlier;
        newer.quiet &= old.quiet;
    }
}
