//! The comparison that both compressors spend their time in.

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
