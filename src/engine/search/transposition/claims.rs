//! Which moves the threads are searching just now, so that each can take up another meanwhile, and which have failed low.

use super::{
    Bound,
    storage::{External, Storage, StoredEntry},
};
use crate::engine::board::Cell;

/// A thread holds one claim for each move of its line, and each has a cache line to itself.
const BUCKETS: usize = 1 << 12;
/// The ways of a bucket that are in use.
const CLAIM: usize = 0;
const FAIL_LOW: usize = 1;
const BLANK: StoredEntry =
    StoredEntry { key: 0, best: Cell::NONE, score: 0, depth: 0, bound: Bound::Upper, age: 0 };

/// A claim only changes the order of moves, so one that is lost or left behind does no harm. A move is known by the
/// key of the position after it.
#[derive(Clone)]
pub struct Claims(Storage);

impl Claims {
    pub(super) fn new() -> Self {
        let mut storage = Storage::default();
        storage.reset(BUCKETS, BUCKETS);
        Self(storage)
    }

    /// Takes its buckets off the end of these.
    pub(super) fn cut_from(external: &mut External) -> Self {
        Self(Storage::External(external.split_off(BUCKETS)))
    }

    #[inline]
    pub fn has(&self, key: u64) -> bool {
        self.0.bucket(key).read(CLAIM).key == key
    }

    #[inline]
    pub fn set(&self, key: u64, is_held: bool) {
        self.0.bucket(key).write(CLAIM, if is_held { StoredEntry { key, ..BLANK } } else { BLANK });
    }

    /// The most that the move scores, if it has failed low at a node of this depth or more.
    #[inline]
    pub fn fail_low(&self, key: u64, depth: i32) -> Option<i32> {
        let stored = self.0.bucket(key).read(FAIL_LOW);
        (stored.key == key && i32::from(stored.depth) >= depth).then_some(stored.score.into())
    }

    #[inline]
    pub fn set_fail_low(&self, key: u64, depth: i32, score: i32) {
        self.0
            .bucket(key)
            .write(FAIL_LOW, StoredEntry { key, score: score as i16, depth: depth as i16, ..BLANK });
    }
}
