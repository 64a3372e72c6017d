//! Who meets whom. People are numbered from 0, the best seed first.

use crate::janggi::BySide;

/// Pairs everyone with everyone, round by round. Each player's games as Cho and Han differ by at most one.
pub fn round_robin(count: usize) -> Vec<Vec<BySide<usize>>> {
    // An odd count is padded with a dummy player, whose opponent sits the round out.
    let last = count.next_multiple_of(2).saturating_sub(1);
    let sides = |(one, other): (usize, usize)| {
        let (low, high) = (one.min(other), one.max(other));
        if (low + high) % 2 == 1 { BySide { cho: low, han: high } } else { BySide { cho: high, han: low } }
    };
    let round = |round: usize| {
        let around = (1..=last / 2).map(|step| ((round + step) % last, (round + last - step) % last));
        [(round, last)].into_iter().chain(around).filter(|pair| pair.1 < count).map(sides).collect()
    };
    (0..last).map(round).collect()
}

/// A bracket's first round from top to bottom. The best seeds have the byes, and meet each other as late as can be.
pub fn bracket(count: usize) -> Vec<BySide<Option<usize>>> {
    let mut seeds = vec![0, 1];
    while seeds.len() < count {
        let size = 2 * seeds.len();
        seeds = seeds.into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect();
    }
    let seat = |seed: usize| (seed < count).then_some(seed);
    seeds.chunks(2).map(|pair| BySide { cho: seat(pair[0]), han: seat(pair[1]) }).collect()
}
