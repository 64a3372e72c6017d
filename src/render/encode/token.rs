//! What a deflate block is spelled in (RFC 1951 section 3.2.5).

/// A byte, a match's length or distance, or the end of the block: a symbol, followed by some plain bits.
#[derive(Clone, Copy)]
pub struct Token {
    pub symbol: u16,
    pub extra: u16,
}

pub const SHORTEST_MATCH: usize = 3;
pub const LONGEST_MATCH: usize = 258;
pub const FARTHEST_MATCH: usize = 32_768;

/// The symbols of both of a block's alphabets, numbered in one sequence with the distances last.
pub const SYMBOLS: usize = FIRST_DISTANCE_SYMBOL + 30;
pub const FIRST_DISTANCE_SYMBOL: usize = 286;
const FIRST_LENGTH_SYMBOL: u16 = 257;

/// After the first few, each `1 << STEP_BITS` symbols take one more extra bit.
const LENGTH_STEP_BITS: u16 = 2;
const DISTANCE_STEP_BITS: u16 = 1;

impl Token {
    pub const END: Token = Token::plain(256);
    /// The longest match has a symbol to itself.
    pub const LONGEST: Token = Token::plain(285);

    #[inline(always)]
    pub const fn byte(byte: u8) -> Token {
        Token::plain(byte as u16)
    }

    /// For any match but the longest.
    pub const fn length(length: usize) -> Token {
        Token::ranged(FIRST_LENGTH_SYMBOL, LENGTH_STEP_BITS, (length - SHORTEST_MATCH) as u16)
    }

    pub const fn distance(distance: usize) -> Token {
        Token::ranged(FIRST_DISTANCE_SYMBOL as u16, DISTANCE_STEP_BITS, (distance - 1) as u16)
    }

    #[inline(always)]
    const fn plain(symbol: u16) -> Token {
        Token { symbol, extra: 0 }
    }

    const fn ranged(first_symbol: u16, step_bits: u16, value: u16) -> Token {
        let extra_length = ((value | 1).ilog2() as u16).saturating_sub(step_bits);
        let symbol = first_symbol + (extra_length << step_bits) + (value >> extra_length);
        Token { symbol, extra: value & ((1 << extra_length) - 1) }
    }
}

/// How many plain bits follow a symbol.
pub fn extra_length(symbol: usize) -> u32 {
    let steps = match symbol as u16 {
        symbol if symbol < FIRST_LENGTH_SYMBOL || symbol == Token::LONGEST.symbol => 0,
        symbol if symbol < Token::LONGEST.symbol => (symbol - FIRST_LENGTH_SYMBOL) >> LENGTH_STEP_BITS,
        symbol => (symbol - FIRST_DISTANCE_SYMBOL as u16) >> DISTANCE_STEP_BITS,
    };
    steps.saturating_sub(1).into()
}
