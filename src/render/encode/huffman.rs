//! Canonical Huffman codes, as RFC 1951 section 3.2.2 defines them.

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
    // For each length the next free code, at the top of the word. The shorter codes come first.
    let mut next = [0u32; LONGEST as usize + 2];
    for &length in lengths.iter().filter(|length| **length > 0) {
        next[length as usize + 1] = next[length as usize + 1].wrapping_add(1 << (32 - length));
    }
    for length in 1..next.len() {
        next[length] = next[length].wrapping_add(next[length - 1]);
    }
    let code = |length: u32| {
        let free = &mut next[length as usize];
        let bits = free.reverse_bits();
        *free = free.wrapping_add(1u32.unbounded_shl(32 - length));
        Code { bits, length }
    };
    lengths.into_iter().map(code).collect()
}

/// Each symbol's depth in the tree that keeps joining the two lightest nodes; 0 for one that has no leaf.
fn depths(symbols: usize, leaves: impl Iterator<Item = (u32, usize)>) -> Vec<u32> {
    let mut leaves = Vec::from_iter(leaves.map(|(count, symbol)| u64::from(count) << 32 | symbol as u64));
    leaves.sort_unstable();
    // The leaves, and then the joins, which also come about from the lightest up.
    let mut weights = Vec::from_iter(leaves.iter().map(|leaf| (leaf >> 32) as u32));
    let root = 2 * leaves.len() - 2;
    let mut parents = vec![0; root];
    let (mut leaf, mut join) = (0, leaves.len());
    for parent in leaves.len()..=root {
        let mut weight = 0;
        for _ in 0..2 {
            let takes_leaf = leaf < leaves.len() && (join == parent || weights[leaf] <= weights[join]);
            let child = if takes_leaf { &mut leaf } else { &mut join };
            weight += weights[*child];
            parents[*child] = parent;
            *child += 1;
        }
        weights.push(weight);
    }
    let mut below_root = vec![0; root + 1];
    for node in (0..root).rev() {
        below_root[node] = below_root[parents[node]] + 1;
    }
    let mut depths = vec![0; symbols];
    leaves.iter().zip(below_root).for_each(|(&leaf, depth)| depths[leaf as u32 as usize] = depth);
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
