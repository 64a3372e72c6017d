//! Packs codes into bytes, lowest bit first, as both formats do.

/// Up to 32 bits to write.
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

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.waiting.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}
