//! Posts that a newer one makes pointless, and that are therefore never drawn.

use std::collections::VecDeque;

use super::{Envelope, Outgoing, Slot, Target};
use crate::store::Entry;

/// A queue without its overtaken entries, and their ids. A dropped board hands its moves on to be named.
pub fn thin(queue: Vec<Entry<Envelope>>) -> (VecDeque<Entry<Envelope>>, Vec<i64>) {
    let (mut kept, mut dropped): (VecDeque<Entry<Envelope>>, Vec<i64>) = Default::default();
    for mut newer in queue {
        while let Some(old) = kept.iter().rposition(|old| overtakes(&newer, old)).and_then(|at| kept.remove(at)) {
            if let (Outgoing::Board(mut old), Outgoing::Board(board)) = (old.payload.what, &mut newer.payload.what) {
                if (old.version, &old.moves) != (board.version, &board.moves) {
                    old.earlier.extend(old.moves);
                }
                board.earlier = old.earlier;
            }
            dropped.push(old.id);
        }
        kept.push_back(newer);
    }
    (kept, dropped)
}

fn overtakes(newer: &Entry<Envelope>, old: &Entry<Envelope>) -> bool {
    newer.place == old.place
        && match (&old.payload.what, &newer.payload.what) {
            (Outgoing::Board(old), Outgoing::Board(new)) => old.table == new.table,
            (Outgoing::Post { target: old @ Target::Message(_), .. }, Outgoing::Post { target: new, .. }) => old == new,
            (Outgoing::Post { slot: old @ Some(Slot::Question), .. }, Outgoing::Post { slot: new, .. }) => old == new,
            // A piece was picked on a board that is about to be replaced.
            (Outgoing::Post { target: Target::Message(_), slot, .. }, Outgoing::Board(_)) => *slot == Some(Slot::Board),
            _ => false,
        }
}
