//! Where the table's entries lie. Threads read and write them without locks.

use std::{
    array,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use super::Bound;
use crate::engine::board::Cell;

/// The entries in a bucket.
pub const WAYS: usize = 4;

/// An entry as it is stored: its key XOR its data, and its data. Words from two
/// different writes give the key of no position, so a torn entry cannot pass for a proof.
pub type Words = [u64; 2];

/// The whole key is kept, so that no collision can pass for a proof either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub key: u64,
    pub best: Cell,
    pub score: i16,
    pub depth: i16,
    pub bound: Bound,
    pub age: u8,
}

impl Entry {
    /// The data's lowest bit stays clear: that bit of a key is the side to move, which a tear must not flip.
    #[inline]
    fn pack(self) -> Words {
        let data = (self.bound as u64) << 1
            | u64::from(self.age) << 8
            | (self.best.index() as u64) << 16
            | u64::from(self.score.cast_unsigned()) << 32
            | u64::from(self.depth.cast_unsigned()) << 48;
        [self.key ^ data, data]
    }

    #[inline]
    const fn unpack([check, data]: Words) -> Self {
        Self {
            key: check ^ data,
            bound: match data >> 1 & 3 {
                0 => Bound::AtMost,
                1 => Bound::AtLeast,
                _ => Bound::Exact,
            },
            age: (data >> 8) as u8,
            best: Cell::from_index((data >> 16) as u16 as usize),
            score: (data >> 32) as i16,
            depth: (data >> 48) as i16,
        }
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket([[AtomicU64; 2]; WAYS]);

#[derive(Clone, Copy)]
pub(super) struct Outside {
    pub buckets: usize,
    pub read: fn(usize) -> [Words; WAYS],
    pub write: fn(usize, usize, Words),
}

/// A clone has the same entries, not a copy.
#[derive(Clone)]
pub(super) enum Storage {
    Own(Arc<Vec<Bucket>>),
    Outside(Outside),
}

impl Default for Storage {
    fn default() -> Self {
        Self::Own(Arc::default())
    }
}

impl Storage {
    pub fn buckets_in(bytes: usize) -> usize {
        (bytes / size_of::<Bucket>()).max(1)
    }

    pub fn buckets(&self) -> usize {
        match self {
            Self::Own(buckets) => buckets.len(),
            Self::Outside(outside) => outside.buckets,
        }
    }

    /// Becomes `wanted` empty buckets of its own, and holds on to the memory for at most `room`.
    pub fn reset(&mut self, wanted: usize, room: usize) {
        let mut buckets = match std::mem::take(self) {
            Self::Own(buckets) => Arc::into_inner(buckets).unwrap_or_default(),
            Self::Outside(_) => Vec::new(),
        };
        buckets.clear();
        buckets.shrink_to(room);
        buckets.reserve_exact(wanted);
        buckets.resize_with(wanted, Bucket::default);
        *self = Self::Own(Arc::new(buckets));
    }

    /// The entries that have this key.
    #[inline]
    pub fn matches(&self, key: u64) -> impl Iterator<Item = Entry> {
        let words = self.read(key);
        (0..WAYS)
            .map(move |way| words[way])
            .filter(move |[check, data]| check ^ data == key)
            .map(Entry::unpack)
    }

    /// The entries among which this key belongs.
    #[inline]
    pub fn bucket(&self, key: u64) -> [Entry; WAYS] {
        let words = self.read(key);
        array::from_fn(|way| Entry::unpack(words[way]))
    }

    #[inline]
    pub fn write(&self, way: usize, entry: Entry) {
        let [check, data] = entry.pack();
        match self {
            Self::Own(buckets) => {
                let words = &buckets[index(entry.key, buckets.len())].0[way];
                words[0].store(check, Relaxed);
                words[1].store(data, Relaxed);
            }
            Self::Outside(outside) => (outside.write)(index(entry.key, outside.buckets), way, [check, data]),
        }
    }

    #[inline(always)]
    fn read(&self, key: u64) -> [Words; WAYS] {
        match self {
            Self::Own(buckets) => {
                let Bucket(ways) = &buckets[index(key, buckets.len())];
                array::from_fn(|way| [ways[way][0].load(Relaxed), ways[way][1].load(Relaxed)])
            }
            Self::Outside(outside) => (outside.read)(index(key, outside.buckets)),
        }
    }
}

#[inline]
const fn index(key: u64, buckets: usize) -> usize {
    (((key >> 32) * buckets as u64) >> 32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: u64 = 0x9e37_79b9_7f4a_7c14;

    /// Entries for a position, with either side to move, that differ from each other in as little as a bit.
    fn entries() -> Vec<Entry> {
        let first = Entry { key: KEY, best: Cell::NONE, score: 0, depth: 0, bound: Bound::AtMost, age: 0 };
        let variants = [
            first,
            Entry { best: Cell::from_index(1), ..first },
            Entry { score: 1, ..first },
            Entry { depth: 1, ..first },
            Entry { bound: Bound::AtLeast, ..first },
            Entry { age: 1, ..first },
            Entry { best: Cell::from_index(Cell::COUNT - 1), score: -29_990, bound: Bound::Exact, ..first },
            Entry { score: 29_990, depth: i16::MAX, age: u8::MAX, ..first },
        ];
        variants.into_iter().flat_map(|entry| [entry, Entry { key: KEY ^ 1, ..entry }]).collect()
    }

    #[test]
    fn an_entry_reads_as_it_was_written() {
        entries().into_iter().for_each(|entry| assert_eq!(Entry::unpack(entry.pack()), entry));
    }

    #[test]
    fn a_torn_entry_gives_no_position_the_finding_of_another_write() {
        for one in entries() {
            for other in entries() {
                let torn = Entry::unpack([one.pack()[0], other.pack()[1]]);
                assert!(torn == one || torn.key | 1 != KEY | 1, "{one:?} {other:?}");
            }
        }
    }
}
