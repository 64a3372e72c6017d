//! Texts that cannot be guessed.

use sha2::{Digest, Sha256};

/// 128 random bits in hex, which no messenger takes for the end of a link.
pub fn token() -> anyhow::Result<String> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}

/// What is stored of a token that proves who someone is, so that a copy of the database proves nothing.
pub fn digest(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}
