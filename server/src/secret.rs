//! Unguessable names, and the form in which secrets are kept.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{clock::Uptime, error::Error, limits::CODE_LIFE_MS};

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// 130 random bits, for a room or a tournament.
pub(crate) fn random_id() -> String {
    random_text::<26>()
}

/// 160 random bits.
pub(crate) fn organiser_token() -> String {
    random_text::<32>()
}

/// A one-time code that moves a seat or a place to another device: its key, and when it lapses.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Code(Key, Uptime);

impl Code {
    /// With its text: 50 random bits, short enough to type. The rate limits allow far too few guesses in its life.
    pub fn new(now: Uptime) -> (Self, String) {
        let text = random_text::<10>().to_ascii_uppercase();
        (Self(Key::from_code(&text), now + CODE_LIFE_MS), format!("{}-{}", &text[..5], &text[5..]))
    }

    pub fn admits(&self, typed: &str, now: Uptime) -> bool {
        now < self.1 && self.0 == Key::from_code(typed)
    }
}

/// A toss of a coin.
pub(crate) fn toss() -> bool {
    getrandom::u32().expect("the system has a source of randomness").is_multiple_of(2)
}

fn random_text<const LENGTH: usize>() -> String {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

/// The hash of a secret. The server keeps nothing else, so neither a log nor a backup gives a seat away.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    /// The key for a seat token, which a client makes up.
    ///
    /// # Errors
    ///
    /// If the token is too short to be unguessable.
    pub fn from_token(token: &str) -> Result<Self, Error> {
        if token.len() < 32 {
            return Err(Error::malformed("a token has at least 32 characters"));
        }
        Ok(Self::hash(token))
    }

    /// The key for a one-time code, as a person might type it.
    fn from_code(code: &str) -> Self {
        let mut code = code.to_ascii_lowercase();
        code.retain(|c| c.is_ascii_alphanumeric());
        Self::hash(&code.replace('o', "0").replace(['i', 'l'], "1"))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    fn hash(secret: &str) -> Self {
        Self(format!("{:x}", Sha256::digest(secret)))
    }
}
