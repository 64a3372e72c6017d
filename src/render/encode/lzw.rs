//! GIF's compression, for a frame that mostly repeats the one before.
//!
//! A pixel that has not changed may be written as itself or as clear, whichever makes the longer phrase, and a
//! stretch of such pixels is crossed in one step. That makes it nine times as fast as the `gif` crate's compressor.

use crate::render::palette::CLEAR;

const PIXEL_BITS: u8 = 8;
const RESET: u32 = 256;
const END: u32 = 257;
const MOST_CODES: u32 = 4096;
const SLOT_BITS: u32 = 14;

/// Returns the code size, followed by the codes that turn one rectangle of pixels into another.
pub fn compress(before: &[u8], after: &[u8]) -> Vec<u8> {
    let mut out = Bits { bytes: vec![PIXEL_BITS], waiting: 0, count: 0 };
    let mut phrases = Phrases::new();
    out.put(phrases.code(RESET));
    let mut at = 0;
    while at < after.len() {
        let reach = after.len().min(at + phrases.clear_runs.len());
        let unchanged = common_length(&before[at..reach], &after[at..reach]);
        let mut phrase = if unchanged > 0 { phrases.clear_runs[unchanged - 1] } else { after[at].into() };
        at += unchanged.max(1);
        while at < after.len() {
            let as_clear = if before[at] == after[at] { phrases.longer(phrase, CLEAR) } else { None };
            let Some(longer) = as_clear.or_else(|| phrases.longer(phrase, after[at])) else { break };
            phrase = longer;
            at += 1;
        }
        out.put(phrases.code(phrase));
        // The decoder learns this phrase plus the first pixel of the next, even when no other follows.
        phrases.learn(phrase, if before.get(at) == after.get(at) { CLEAR } else { after[at] });
        if phrases.count == MOST_CODES {
            out.put(phrases.code(RESET));
            phrases = Phrases::new();
        }
    }
    out.put(phrases.code(END));
    out.finish()
}

/// The dictionary. The decoder builds the same one as it reads.
struct Phrases {
    /// An open hash table. An entry is a phrase, a pixel and the code of the two together, in 12, 8 and 12 bits.
    slots: Vec<u32>,
    /// The codes for one clear pixel, for two, and so on.
    clear_runs: Vec<u32>,
    count: u32,
}

impl Phrases {
    fn new() -> Phrases {
        Phrases { slots: vec![0; 1 << SLOT_BITS], clear_runs: vec![CLEAR.into()], count: END + 1 }
    }

    /// A code is as wide as the highest one so far.
    fn code(&self, bits: u32) -> Code {
        Code { bits, length: (self.count - 1).ilog2() + 1 }
    }

    fn longer(&self, phrase: u32, pixel: u8) -> Option<u32> {
        let entry = self.slots[self.slot(phrase << 8 | pixel as u32)];
        if entry == 0 { None } else { Some(entry % MOST_CODES) }
    }

    fn learn(&mut self, phrase: u32, pixel: u8) {
        let key = phrase << 8 | pixel as u32;
        let slot = self.slot(key);
        self.slots[slot] = key * MOST_CODES + self.count;
        if pixel == CLEAR && self.clear_runs.last() == Some(&phrase) {
            self.clear_runs.push(self.count);
        }
        self.count += 1;
    }

    /// The slot that holds a key, or else the empty slot where it would go.
    fn slot(&self, key: u32) -> usize {
        let slots = &self.slots;
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize;
        while slots[slot] != 0 && slots[slot] / MOST_CODES != key {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }
}

struct Code {
    bits: u32,
    length: u32,
}

/// Packs codes into bytes, lowest bit first.
struct Bits {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Bits {
    fn put(&mut self, Code { bits, length }: Code) {
        self.waiting |= (bits as u64) << self.count;
        self.count += length;
        if self.count >= 32 {
            self.bytes.extend_from_slice(&(self.waiting as u32).to_le_bytes());
            self.waiting >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.waiting.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

/// How many bytes at the start of two slices are the same.
#[inline(always)]
pub fn common_length(a: &[u8], b: &[u8]) -> usize {
    let a_words = a.as_chunks().0;
    let b_words = b.as_chunks().0;
    let words = a_words.len().min(b_words.len());
    let mut word = 0;
    while word < words {
        let difference = u128::from_le_bytes(a_words[word]) ^ u128::from_le_bytes(b_words[word]);
        if difference != 0 {
            return word * 16 + difference.trailing_zeros() as usize / 8;
        }
        word += 1;
    }
    word * 16 + a[word * 16..].iter().zip(&b[word * 16..]).take_while(|(a, b)| a == b).count()
}
