//! A zlib stream (RFC 1950 and 1951) for data that is mostly long runs of zeros, which it crosses without hashing.

use super::bits::{Bits, Code};
use super::huffman;
use super::prefix::common_length;
use super::token::{self, FARTHEST_MATCH, FIRST_DISTANCE_SYMBOL, LONGEST_MATCH, SHORTEST_MATCH, SYMBOLS, Token};
use crate::cpu;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// The six bytes of a word that must repeat. A shorter match costs about as many bits as its bytes would.
const KEY_MASK: u64 = (1 << 48) - 1;
const HASH_BITS: u32 = 12;
/// The last block of a stream, which is empty.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];
const ADLER_MODULUS: u64 = 65_521;

/// A part of a stream that refers to nothing outside itself and fills whole bytes, so that any stream can hold it.
pub struct Block {
    pub bytes: Vec<u8>,
    /// These two are of its data.
    length: usize,
    checksum: u32,
}

struct Deflater {
    tokens: Vec<Token>,
}

impl Block {
    pub fn of(data: &[u8]) -> Block {
        let mut deflater = Deflater { tokens: Vec::with_capacity(data.len() / 4) };
        cpu::at_best(
            #[inline(always)]
            || deflater.write(data),
        );
        Block { bytes: deflater.finish(), length: data.len(), checksum: simd_adler32::adler32(&data) }
    }
}

pub fn stream<'a>(blocks: impl Iterator<Item = &'a Block> + Clone) -> Vec<u8> {
    let mut stream = Vec::with_capacity(blocks.clone().map(|block| block.bytes.len()).sum::<usize>() + 8);
    stream.extend(ZLIB_HEADER);
    // Adler-32's sum of the bytes, which starts at 1, and its sum of those sums.
    let (mut low, mut high) = (1, 0);
    for block in blocks {
        stream.extend_from_slice(&block.bytes);
        let carried = low + ADLER_MODULUS - 1;
        high = (high + u64::from(block.checksum >> 16) + block.length as u64 * carried) % ADLER_MODULUS;
        low = (carried + u64::from(block.checksum & 0xffff)) % ADLER_MODULUS;
    }
    stream.extend(LAST_BLOCK);
    stream.extend(((high << 16 | low) as u32).to_be_bytes());
    stream
}

impl Deflater {
    #[inline(always)]
    fn write(&mut self, data: &[u8]) {
        let mut last_seen = [0u32; 1 << HASH_BITS];
        let mut at = 0;
        while let Some(key) = key_at(data, at) {
            if key == 0 {
                // One zero, then copies of it.
                self.tokens.push(Token::byte(0));
                at += 1;
                at += self.push_match(1, zeros_at_start(&data[at..]));
                continue;
            }
            let hash = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize;
            let earlier = last_seen[hash] as usize;
            last_seen[hash] = at as u32;
            if key_at(data, earlier) == Some(key) && (1..=FARTHEST_MATCH).contains(&(at - earlier)) {
                at += self.push_match(at - earlier, common_length(&data[earlier..], &data[at..]));
            } else {
                self.tokens.push(Token::byte(key as u8));
                at += 1;
            }
        }
        self.tokens.extend(data[at..].iter().copied().map(Token::byte));
    }

    /// Writes everything as one block with its own Huffman codes.
    fn finish(mut self) -> Vec<u8> {
        self.tokens.push(Token::END);
        let mut counts = [0; SYMBOLS];
        for token in &self.tokens {
            counts[token.symbol as usize] += 1;
        }
        let (literals, distances) = counts.split_at(FIRST_DISTANCE_SYMBOL);
        let codes = [huffman::codes(literals), huffman::codes(distances)].concat();
        let spellings: [_; SYMBOLS] =
            std::array::from_fn(|symbol| (codes[symbol], codes[symbol].length + token::extra_length(symbol)));

        let mut out = Bits::after(&[]);
        write_block_header(&mut out, &codes);
        let spell = |token: Token| {
            let (code, length_with_extra) = spellings[token.symbol as usize];
            Code { bits: code.bits | (token.extra as u32) << code.length, length: length_with_extra }
        };
        out.put_all(&self.tokens, spell);
        // An empty stored block pads to a whole byte.
        out.put(Code { bits: 0, length: 3 });
        let mut bytes = out.finish();
        bytes.extend([0, 0, 0xff, 0xff]);
        bytes.shrink_to_fit();
        bytes
    }

    /// Returns how many bytes are covered. The last one or two of a long match may be too few to make another.
    #[inline(always)]
    fn push_match(&mut self, distance: usize, length: usize) -> usize {
        let distance = Token::distance(distance);
        let mut rest = length;
        while rest >= LONGEST_MATCH {
            self.tokens.extend_from_slice(&[Token::LONGEST, distance]);
            rest -= LONGEST_MATCH;
        }
        if rest < SHORTEST_MATCH {
            return length - rest;
        }
        self.tokens.extend_from_slice(&[Token::length(rest), distance]);
        length
    }
}

/// `None` near the end, where there is no whole word to read.
#[inline(always)]
fn key_at(data: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*data[at..].first_chunk()?) & KEY_MASK)
}

#[inline(always)]
fn zeros_at_start(data: &[u8]) -> usize {
    let (words, rest) = data.as_chunks::<16>();
    let mut index = 0;
    while index < words.len() {
        let word = u128::from_le_bytes(words[index]);
        if word != 0 {
            return index * 16 + word.trailing_zeros() as usize / 8;
        }
        index += 1;
    }
    index * 16 + rest.iter().take_while(|byte| **byte == 0).count()
}

/// Each code's length takes one bit if it is zero, as most are, and else five.
fn write_block_header(out: &mut Bits, codes: &[Code]) {
    // Not the last block; its own codes; all 286 and 30 symbols; all 19 lengths of the code for the lengths.
    let fields = [(0, 1), (2, 2), (286 - 257, 5), (30 - 1, 5), (19 - 4, 4)];
    // The three symbols that repeat lengths come first, and then zero. Of them the first completes the code.
    let lengths = [5, 0, 0, 1].into_iter().chain([5; 15]).map(|length| (length, 3));
    for (bits, length) in fields.into_iter().chain(lengths) {
        out.put(Code { bits, length });
    }
    for code in codes {
        out.put(match code.length {
            0 => Code { bits: 0, length: 1 },
            length => Code { bits: (15 + length).reverse_bits() >> 27, length: 5 },
        });
    }
}
