//! Where the table's entries lie. Threads read and write them without locks.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::Bound;
use crate::engine::board::Cell;

/// The entries in a bucket.
pub(super) const WAYS: usize = 4;

/// An entry as it is stored: its key XOR its data, and its data. Words from two
/// different writes give the key of no position, so a torn entry cannot pass for a proof.
pub type Words = [u64; 2];

/// The whole key is kept, so that no collision can pass for a proof either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StoredEntry {
    pub key: u64,
    pub best: Cell,
    pub score: i16,
    pub depth: i16,
    pub bound: Bound,
    pub age: u8,
}

impl StoredEntry {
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
                0 => Bound::Upper,
                1 => Bound::Lower,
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
pub(super) struct External {
    /// The index of its first bucket.
    pub start: usize,
    pub buckets: usize,
    pub read: fn(usize) -> Words,
    pub write: fn(usize, Words),
}

impl External {
    /// Gives up its last buckets.
    pub const fn split_off(&mut self, buckets: usize) -> Self {
        self.buckets -= buckets;
        Self { start: self.start + self.buckets, buckets, ..*self }
    }
}

/// A clone has the same entries, not a copy.
#[derive(Clone)]
pub(super) enum Storage {
    Own(Arc<Vec<Bucket>>),
    External(External),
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

    /// Becomes `wanted` empty buckets of its own, and holds on to the memory for at most `room`.
    /// If the system refuses that many, it takes fewer.
    pub fn reset(&mut self, mut wanted: usize, room: usize) {
        let mut buckets = match std::mem::take(self) {
            Self::Own(buckets) => Arc::into_inner(buckets).unwrap_or_default(),
            Self::External(_) => Vec::new(),
        };
        buckets.clear();
        buckets.shrink_to(room);
        if buckets.try_reserve_exact(wanted).is_err() {
            // Half of what can be had leaves room for the rest of the search.
            while wanted > 1 && Vec::<Bucket>::new().try_reserve_exact(2 * wanted).is_err() {
                wanted /= 2;
            }
            buckets.reserve_exact(wanted);
        }
        buckets.resize_with(wanted, Bucket::default);
        *self = Self::Own(Arc::new(buckets));
    }

    /// The bucket in which this key belongs.
    #[inline]
    pub fn bucket(&self, key: u64) -> BucketRef<'_> {
        let index = |buckets: usize| (((key >> 32) * buckets as u64) >> 32) as usize;
        match self {
            Self::Own(buckets) => BucketRef::Own(&buckets[index(buckets.len())]),
            Self::External(external) => {
                BucketRef::External(external, (external.start + index(external.buckets)) * WAYS)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum BucketRef<'a> {
    Own(&'a Bucket),
    /// With the index of the bucket's first entry.
    External(&'a External, usize),
}

impl BucketRef<'_> {
    #[inline(always)]
    pub fn read(self, way: usize) -> StoredEntry {
        StoredEntry::unpack(match self {
            Self::Own(Bucket(ways)) => [ways[way][0].load(Relaxed), ways[way][1].load(Relaxed)],
            Self::External(external, first) => (external.read)(first + way),
        })
    }

    #[inline]
    pub fn write(self, way: usize, entry: StoredEntry) {
        let words = entry.pack();
        match self {
            Self::Own(Bucket(ways)) => (0..2).for_each(|at| ways[way][at].store(words[at], Relaxed)),
            Self::External(external, first) => (external.write)(first + way, words),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: u64 = 0x9e37_79b9_7f4a_7c14;

    /// Entries for a position, with either side to move, that differ from each other in as little as a bit.
    fn entries() -> Vec<StoredEntry> {
        let first =
            StoredEntry { key: KEY, best: Cell::NONE, score: 0, depth: 0, bound: Bound::Upper, age: 0 };
        let variants = [
            first,
            StoredEntry { best: Cell::from_index(1), ..first },
            StoredEntry { score: 1, ..first },
            StoredEntry { depth: 1, ..first },
            StoredEntry { bound: Bound::Lower, ..first },
            StoredEntry { age: 1, ..first },
            StoredEntry {
                best: Cell::from_index(Cell::COUNT - 1),
                score: -29_990,
                bound: Bound::Exact,
                ..first
            },
            StoredEntry { score: 29_990, depth: i16::MAX, age: u8::MAX, ..first },
        ];
        variants.into_iter().flat_map(|entry| [entry, StoredEntry { key: KEY ^ 1, ..entry }]).collect()
    }

    #[test]
    fn an_entry_reads_as_it_was_written() {
        entries().into_iter().for_each(|entry| assert_eq!(StoredEntry::unpack(entry.pack()), entry));
    }

    #[test]
    fn a_torn_entry_gives_no_position_the_data_of_another_write() {
        for one in entries() {
            for other in entries() {
                let torn = StoredEntry::unpack([one.pack()[0], other.pack()[1]]);
                assert!(torn == one || torn.key | 1 != KEY | 1, "{one:?} {other:?}");
            }
        }
    }
}
