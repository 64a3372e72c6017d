use std::time::Duration;

use crate::cpu;
use crate::engine::value::{self, Value};
use crate::janggi::Move;

/// The transposition table: what is known of positions already searched.
pub struct Table {
    slots: Vec<Slot>,
    /// How many of them are in use.
    used: usize,
    /// This is mixed into every key, so changing it empties the table without touching its memory.
    salt: u64,
    age: u8,
}

#[derive(Clone, Copy)]
pub struct Transposition {
    pub best: Option<Move>,
    pub value: Value,
    /// The evaluation, where there was one.
    pub estimate: Option<Value>,
    pub depth: i32,
    pub bound: Bound,
}

/// How an entry's value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    /// Only the evaluation is known.
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    check: u32,
    best: Option<Move>,
    value: i16,
    estimate: i16,
    depth: u8,
    bound: Bound,
    age: u8,
}

/// A search uses a few times as many slots as it fills, since the entries of earlier moves are still of use.
const SLOTS_A_MILLISECOND: usize = 6_000;
const NO_ESTIMATE: i16 = i16::MIN;

impl Table {
    pub fn new(megabytes: usize) -> Table {
        let used = (megabytes.max(1) << 20) / size_of::<Slot>();
        Table { slots: vec![Slot::default(); used], used, salt: 0, age: 0 }
    }

    pub fn forget(&mut self) {
        self.salt = fastrand::Rng::with_seed(self.salt).u64(..);
    }

    /// Unlike [`Table::forget`], it leaves no old entry that could keep a new one out.
    pub fn clear(&mut self) {
        self.slots.fill(Slot::default());
        (self.salt, self.age) = (0, 0);
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        cpu::prefetch(&self.slots[self.locate(key).0]);
    }

    /// Marks the present entries as old, so that a new search may replace them. A short search uses only a part of the
    /// table, which then fits in the processor's caches.
    pub fn begin(&mut self, time: Option<Duration>) {
        let wanted = time.map_or(usize::MAX, |time| {
            (time.as_millis().clamp(1, 1 << 16) as usize * SLOTS_A_MILLISECOND).next_power_of_two()
        });
        self.used = wanted.min(self.slots.len());
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn get(&self, key: u64, ply: usize) -> Option<Transposition> {
        let (index, check): (usize, u32) = self.locate(key);
        let slot: &Slot = &self.slots[index];
        (slot.check == check).then(|| Transposition {
            best: slot.best,
            value: postponed(slot.value.into(), ply as Value),
            estimate: (slot.estimate != NO_ESTIMATE).then_some(slot.estimate.into()),
            depth: slot.depth.into(),
            bound: slot.bound,
        })
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, ply: usize, entry: Transposition) {
        let (index, check): (usize, u32) = self.locate(key);
        let slot: &mut Slot = &mut self.slots[index];
        if slot.age == self.age && entry.bound != Bound::Exact && entry.depth + 3 < slot.depth.into() {
            return;
        }
        *slot = Slot {
            check,
            best: entry.best.or(slot.best.filter(|_| slot.check == check)),
            value: postponed(entry.value, -(ply as Value)) as i16,
            estimate: entry.estimate.map_or(NO_ESTIMATE, |estimate| estimate as i16),
            depth: entry.depth as u8,
            bound: entry.bound,
            age: self.age,
        };
    }

    #[inline(always)]
    fn locate(&self, key: u64) -> (usize, u32) {
        (((u128::from(key) * self.used as u128) >> 64) as usize, (key ^ self.salt) as u32)
    }
}

impl Transposition {
    /// Whether the true value is known to lie on the same side of `threshold` as the entry's.
    #[inline(always)]
    pub fn settles(&self, threshold: Value) -> bool {
        self.bound == Bound::Exact || self.bound == if self.value >= threshold { Bound::AtLeast } else { Bound::AtMost }
    }
}

/// The value of the same result so many plies later.
#[inline(always)]
fn postponed(value: Value, plies: Value) -> Value {
    if value::is_proven(value) { value - plies * value.signum() } else { value }
}
