//! Which positions the threads are searching just now, so that each can take up another meanwhile.

use super::{
    Bound,
    storage::{External, Storage, StoredEntry},
};
use crate::engine::board::Cell;

/// A thread holds one claim for each move of its line, and each has a cache line to itself.
const BUCKETS: usize = 1 << 10;

/// A claim only changes the order of moves, so one that is lost or left behind does no harm.
#[derive(Clone)]
pub(super) struct Claims(Storage);

impl Claims {
    pub fn new() -> Self {
        let mut storage = Storage::default();
        storage.reset(BUCKETS, BUCKETS);
        Self(storage)
    }

    /// Takes its buckets off the end of these.
    pub fn cut_from(external: &mut External) -> Self {
        Self(Storage::External(external.split_off(BUCKETS)))
    }

    #[inline]
    pub fn has(&self, key: u64) -> bool {
        self.0.bucket(key).read(0).key == key
    }

    #[inline]
    pub fn set(&self, key: u64, is_held: bool) {
        let blank = StoredEntry { key: 0, best: Cell::NONE, score: 0, depth: 0, bound: Bound::Upper, age: 0 };
        self.0.bucket(key).write(0, if is_held { StoredEntry { key, ..blank } } else { blank });
    }
}
