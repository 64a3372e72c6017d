//! A zlib stream (RFC 1950 and 1951) for data that is mostly long runs of zeros, which it crosses without hashing.

use simd_adler32::Adler32;

use super::bits::{Bits, Code};
use super::huffman;
use super::prefix::common_length;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const LONGEST_MATCH: usize = 258;
const FARTHEST_MATCH: usize = 32_768;
/// A mask of six bytes. A shorter match costs about as many bits as its bytes would.
const SHORTEST_MATCH: u64 = (1 << 48) - 1;
const HASH_BITS: u32 = 12;

/// A token is a byte, the end of the block, a match's length after `LENGTHS`, or its distance after `DISTANCES`.
type Token = u16;
const END: Token = 256;
const LENGTHS: Token = 256;
const DISTANCES: Token = LENGTHS + LONGEST_MATCH as Token;

/// The symbols of both of a block's alphabets, numbered in one sequence with the distances last.
const SYMBOLS: usize = FIRST_DISTANCE_SYMBOL + 30;
const FIRST_DISTANCE_SYMBOL: usize = 286;

pub struct Deflater {
    tokens: Vec<Token>,
    checksum: Adler32,
}

impl Deflater {
    pub fn new() -> Deflater {
        Deflater { tokens: Vec::with_capacity(1 << 16), checksum: Adler32::new() }
    }

    /// Adds data. Matches are sought only within it.
    pub fn write(&mut self, data: &[u8]) {
        self.checksum.write(data);
        let mut last_seen: [u32; 1 << HASH_BITS] = [0; _];
        let word = |at: usize| data[at..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
        let mut at: usize = 0;
        while at + size_of::<u64>() <= data.len() {
            let next: u64 = word(at) & SHORTEST_MATCH;
            let slot: usize = (next.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize;
            let earlier: usize = std::mem::replace(&mut last_seen[slot], at as u32) as usize;
            let (distance, length): (usize, usize) = if next == 0 {
                // One zero, then copies of it.
                self.tokens.push(0);
                at += 1;
                (1, common_length(&data[at - 1..], &data[at..]))
            } else if word(earlier) & SHORTEST_MATCH == next && at > earlier && at - earlier <= FARTHEST_MATCH {
                (at - earlier, common_length(&data[earlier..], &data[at..]))
            } else {
                self.tokens.push(data[at] as Token);
                at += 1;
                continue;
            };
            let end: usize = at + length;
            while end - at >= 3 {
                let part: usize = LONGEST_MATCH.min(end - at);
                self.tokens.extend_from_slice(&[LENGTHS + part as Token, DISTANCES + distance as Token]);
                at += part;
            }
        }
        self.tokens.extend(data[at..].iter().map(|byte| Token::from(*byte)));
    }

    /// Writes everything as one block with its own Huffman codes.
    pub fn finish(mut self) -> Vec<u8> {
        self.tokens.push(END);
        let mut counts: [u32; SYMBOLS] = [0; _];
        for token in &self.tokens {
            counts[SPELLINGS[*token as usize].symbol as usize] += 1;
        }
        let (literals, distances): (&[u32], &[u32]) = counts.split_at(FIRST_DISTANCE_SYMBOL);
        let codes: Vec<Code> = [huffman::codes(literals), huffman::codes(distances)].concat();
        let codes: &[Code] = &codes;

        let mut out: Bits = Bits::after(&ZLIB_HEADER);
        write_block_header(&mut out, codes);
        for token in &self.tokens {
            let Spelling { symbol, extra_length, extra } = SPELLINGS[*token as usize];
            let Code { bits, length } = codes[symbol as usize];
            out.put(Code { bits: bits | (extra as u32) << length, length: length + extra_length as u32 });
        }
        let mut stream: Vec<u8> = out.finish();
        stream.extend(self.checksum.finish().to_be_bytes());
        stream
    }
}

/// Every code's length is written plainly in four bits, which wastes about a hundred bytes.
fn write_block_header(out: &mut Bits, codes: &[Code]) {
    // The last block; its own codes; all 286 and 30 symbols; all 19 lengths of the code for the lengths.
    let fields: [(u32, u32); 5] = [(1, 1), (2, 2), (286 - 257, 5), (30 - 1, 5), (19 - 4, 4)];
    // The three symbols that repeat lengths come first and go unused.
    for (bits, length) in fields.into_iter().chain([(0, 3); 3]).chain([(4, 3); 16]) {
        out.put(Code { bits, length });
    }
    for code in codes {
        out.put(Code { bits: code.length.reverse_bits() >> 28, length: 4 });
    }
}

/// How a token is written: a symbol's code, then some plain bits.
#[derive(Clone, Copy)]
struct Spelling {
    symbol: u16,
    extra_length: u16,
    extra: u16,
}

static SPELLINGS: [Spelling; DISTANCES as usize + FARTHEST_MATCH + 1] = {
    /// After the first few, each `1 << step_bits` symbols take one more extra bit (RFC 1951 section 3.2.5).
    const fn ranged(first_symbol: u16, step_bits: u16, value: u16) -> Spelling {
        let extra_length: u16 = ((value | 1).ilog2() as u16).saturating_sub(step_bits);
        let symbol: u16 = first_symbol + (extra_length << step_bits) + (value >> extra_length);
        Spelling { symbol, extra_length, extra: value & ((1 << extra_length) - 1) }
    }
    let mut spellings: [Spelling; _] = [Spelling { symbol: 0, extra_length: 0, extra: 0 }; _];
    let mut token: Token = 0;
    while (token as usize) < spellings.len() {
        spellings[token as usize] = if token < LENGTHS + 3 {
            Spelling { symbol: token, extra_length: 0, extra: 0 }
        } else if token < DISTANCES {
            ranged(END + 1, 2, token - LENGTHS - 3)
        } else if token == DISTANCES {
            // The longest match has a symbol to itself.
            Spelling { symbol: FIRST_DISTANCE_SYMBOL as u16 - 1, extra_length: 0, extra: 0 }
        } else {
            ranged(FIRST_DISTANCE_SYMBOL as u16, 1, token - DISTANCES - 1)
        };
        token += 1;
    }
    spellings
};
