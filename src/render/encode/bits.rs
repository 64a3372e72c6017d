//! Packs codes into bytes, lowest bit first, as both formats do.

/// Up to 28 bits to write, so that two codes and the rest of a byte fit in a word.
#[derive(Clone, Copy, Debug, Default)]
pub struct Code {
    pub bits: u32,
    pub length: u32,
}

pub struct Bits {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Bits {
    pub fn after(header: &[u8]) -> Bits {
        Bits { bytes: header.to_vec(), waiting: 0, count: 0 }
    }

    #[inline]
    pub fn put(&mut self, Code { bits, length }: Code) {
        self.waiting |= (bits as u64) << self.count;
        self.count += length;
        if self.count >= 32 {
            self.bytes.extend_from_slice(&(self.waiting as u32).to_le_bytes());
            self.waiting >>= 32;
            self.count -= 32;
        }
    }

    /// Puts a code for each item, faster than one by one: whether a word is full is too hard to predict, so this
    /// stores one after every pair of codes, and moves on by the bytes that were whole.
    pub fn put_all<T: Copy>(&mut self, items: &[T], code_of: impl Fn(T) -> Code) {
        const WORD: usize = size_of::<u64>();
        const BATCH: usize = 512;
        let mut buffer = [0; BATCH * WORD];
        let mut waiting = self.waiting;
        let mut count = self.count;
        let (pairs, rest) = items.as_chunks::<2>();
        for batch in pairs.chunks(BATCH) {
            let mut end = 0;
            for [first, second] in batch {
                buffer[end..end + WORD].copy_from_slice(&waiting.to_le_bytes());
                end += count as usize / 8;
                waiting >>= count & !7;
                count %= 8;
                let first = code_of(*first);
                let second = code_of(*second);
                waiting |= (first.bits as u64 | (second.bits as u64) << first.length) << count;
                count += first.length + second.length;
            }
            self.bytes.extend_from_slice(&buffer[..end]);
        }
        self.bytes.extend_from_slice(&waiting.to_le_bytes()[..count as usize / 8]);
        self.waiting = waiting >> (count & !7);
        self.count = count % 8;
        for item in rest {
            self.put(code_of(*item));
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.waiting.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_put_together_are_the_same_as_put_one_by_one() {
        let mut random = fastrand::Rng::with_seed(1);
        for (count, shortest) in [(0, 1), (1, 1), (2, 28), (3001, 1), (3000, 28)] {
            let code = |_| {
                let length = random.u32(shortest..=28);
                Code { bits: random.u32(..1 << length), length }
            };
            let codes: Vec<_> = (0..=count).map(code).collect();
            let mut singly = Bits::after(&[7]);
            codes.iter().for_each(|code| singly.put(*code));
            let mut together = Bits::after(&[7]);
            together.put(codes[0]);
            together.put_all(&codes[1..], |code| code);
            assert!(together.finish() == singly.finish(), "{count} codes");
        }
    }
}
