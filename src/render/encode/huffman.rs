//! Canonical Huffman codes, as RFC 1951 section 3.2.2 defines them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bits::Code;

const LONGEST: u32 = 15;

/// A code for each symbol that occurs, with its bits in the order of writing.
pub fn codes(counts: &[u32]) -> Vec<Code> {
    // Raising the rarest symbols' counts flattens the tree. The first two always get a code, since a tree needs two.
    let mut floor = counts.iter().sum::<u32>() / (1 << (LONGEST - 1)) + 1;
    let lengths = loop {
        let used = counts.iter().enumerate().filter(|(symbol, count)| **count > 0 || *symbol < 2);
        let depths = depths(counts.len(), used.map(|(symbol, count)| (floor.max(*count), symbol)));
        if depths.iter().all(|depth| *depth <= LONGEST) {
            break depths;
        }
        floor *= 4;
    };
    let mut symbols: Vec<usize> = (0..counts.len()).filter(|symbol| lengths[*symbol] > 0).collect();
    symbols.sort_by_key(|symbol| lengths[*symbol]);
    let mut codes = vec![Code::default(); counts.len()];
    // The next free code, at the top of the word.
    let mut next: u32 = 0;
    for symbol in symbols {
        codes[symbol] = Code { bits: next.reverse_bits(), length: lengths[symbol] };
        next = next.wrapping_add(1 << (32 - lengths[symbol]));
    }
    codes
}

/// Each symbol's depth in the tree that keeps joining the two lightest nodes; 0 for one that has no leaf.
fn depths(symbols: usize, leaves: impl Iterator<Item = (u32, usize)>) -> Vec<u32> {
    let mut lightest: BinaryHeap<Reverse<(u32, usize)>> = leaves.map(Reverse).collect();
    let mut joins = Vec::new();
    while let (Some(Reverse(a)), Some(Reverse(b))) = (lightest.pop(), lightest.pop()) {
        lightest.push(Reverse((a.0 + b.0, symbols + joins.len())));
        joins.push([a.1, b.1]);
    }
    let mut depths = vec![0; symbols + joins.len()];
    for (join, [a, b]) in joins.into_iter().enumerate().rev() {
        let below = depths[symbols + join] + 1;
        depths[a] = below;
        depths[b] = below;
    }
    depths.truncate(symbols);
    depths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_lopsided_counts_still_get_a_complete_code_of_legal_length() {
        let counts: Vec<u32> = (0..24).map(|power| 1 << power).collect();
        let codes = codes(&counts);
        assert!(codes.iter().all(|code| (1..=LONGEST).contains(&code.length)));
        assert_eq!(codes.iter().map(|code| 1 << (LONGEST - code.length)).sum::<u32>(), 1 << LONGEST);
    }
}
