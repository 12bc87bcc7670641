//! The transposition table (TT): what earlier visits to a position found.

mod claims;
mod storage;

pub(super) use claims::Claims;
use storage::{BucketRef, External, Storage, StoredEntry, WAYS, Words};

use super::{
    prefetch::prefetch,
    pruning::PLY,
    score::{is_loss, is_proven, is_win},
};
use crate::engine::board::Cell;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

/// A transposition table entry, with its mate score counted from the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct TableEntry {
    pub best: Cell,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
}

impl TableEntry {
    /// Whether a search to `depth` within this window would add nothing. A proof holds at any depth. It is safe by
    /// any path, since a position never repeats and the whole key is checked.
    pub fn allows_cutoff(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        let is_deep = self.depth >= depth;
        (self.bound != Bound::Upper && self.score >= beta && (is_deep || is_win(self.score)))
            || (self.bound != Bound::Lower && self.score <= alpha && (is_deep || is_loss(self.score)))
    }

    /// Whether it also stands in for the search of a PV node. A proof does not: its line is needed.
    pub fn allows_pv_cutoff(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        let is_exact = self.bound == Bound::Exact && self.depth >= depth;
        !is_proven(self.score) && (is_exact || self.allows_cutoff(depth, alpha, beta))
    }

    /// Corrects a static value by what the search found.
    pub fn refine(&self, value: i32) -> i32 {
        match self.bound {
            _ if is_proven(self.score) => value,
            Bound::Upper => value.min(self.score),
            Bound::Lower => value.max(self.score),
            Bound::Exact => self.score,
        }
    }
}

#[derive(Default)]
pub struct TranspositionTable {
    storage: Storage,
    /// A table that only one thread uses has none.
    claims: Option<Claims>,
    age: u8,
    is_persistent: bool,
    /// The buckets that were last asked for. The system may have granted fewer.
    wanted: usize,
}

impl TranspositionTable {
    /// A table for analysis, which comes back to positions: what a deep search found outlasts a shallow one.
    pub fn persistent() -> Self {
        Self { is_persistent: true, ..Self::default() }
    }

    /// The same entries, for analysis.
    pub fn into_persistent(self) -> Self {
        Self { is_persistent: true, ..self }
    }

    /// A table of a fixed size in memory that is not ours, which is how WebAssembly's threads share one.
    /// It starts as zeros, and has a megabyte at least. `read` and `write` take an entry's index, and
    /// must not tear a word.
    pub fn external(bytes: usize, read: fn(usize) -> Words, write: fn(usize, Words)) -> Self {
        let mut external = External { start: 0, buckets: Storage::buckets_in(bytes), read, write };
        let claims = Some(Claims::cut_from(&mut external));
        Self { storage: Storage::External(external), claims, ..Self::default() }
    }

    /// The same entries, for the first of several threads. The others [share](Self::share) its claims too.
    pub fn for_threads(&self) -> Self {
        Self { claims: Some(Claims::new()), ..self.share() }
    }

    /// The same entries, for another thread of the present search.
    pub fn share(&self) -> Self {
        Self { storage: self.storage.clone(), claims: self.claims.clone(), ..*self }
    }

    /// Tells the present search's entries from those of earlier ones.
    pub const fn age(&self) -> u8 {
        self.age
    }

    /// Joins the search for which another thread has prepared these entries.
    pub fn at_age(self, age: u8) -> Self {
        Self { age, ..self }
    }

    pub(super) const fn is_persistent(&self) -> bool {
        self.is_persistent
    }

    /// Gets ready for a search in at most `bytes`. One bounded by nodes starts from an
    /// empty table just large enough, so that it repeats exactly; others keep what is known.
    pub fn prepare(&mut self, bytes: usize, max_nodes: Option<u64>) {
        let room = Storage::buckets_in(bytes);
        if max_nodes.is_some() || !self.is_ready(bytes) {
            self.wanted = max_nodes.map_or(room, |nodes| (nodes / 4 + 1).min(room as u64) as usize);
            self.storage.reset(self.wanted, room);
            self.age = 0;
        }
        self.age = self.age.wrapping_add(1);
    }

    /// Whether a search that is not bounded by nodes could go on with the table as it is.
    pub fn is_ready(&self, bytes: usize) -> bool {
        matches!(self.storage, Storage::External(_)) || self.wanted == Storage::buckets_in(bytes)
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        if let BucketRef::Own(bucket) = self.storage.bucket(key) {
            prefetch(bucket);
        }
    }

    /// None with one thread.
    #[inline]
    pub(super) const fn claims(&self) -> Option<&Claims> {
        self.claims.as_ref()
    }

    /// Only a persistent table has more than one, unless two threads stored the position at once.
    #[inline]
    pub(super) fn probe_all(&self, key: u64, ply: usize) -> impl Iterator<Item = TableEntry> {
        let bucket = self.storage.bucket(key);
        (0..WAYS).map(move |way| bucket.read(way)).filter(move |stored| stored.key == key).map(
            move |stored| {
                let score = shift_mate_score(stored.score.into(), -(ply as i32));
                TableEntry { best: stored.best, score, bound: stored.bound, depth: stored.depth.into() }
            },
        )
    }

    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<TableEntry> {
        self.probe_all(key, ply).max_by_key(|entry| (is_proven(entry.score), entry.depth))
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, ply: usize, entry: TableEntry) {
        let bucket = self.storage.bucket(key);
        let mut way = 0;
        let mut least = i32::MAX;
        for other in 0..WAYS {
            let worth = self.worth(bucket.read(other), key, entry);
            if worth < least {
                way = other;
                least = worth;
            }
        }
        let old = bucket.read(way);
        if old.key == key && old.age == self.age && !self.is_persistent && outweighs(old, entry) {
            return;
        }
        let best = if entry.best == Cell::NONE && old.key == key { old.best } else { entry.best };
        let score = shift_mate_score(entry.score, ply as i32) as i16;
        let depth = entry.depth as i16;
        bucket.write(way, StoredEntry { key, best, score, depth, bound: entry.bound, age: self.age });
    }

    /// The replacement policy: a new result takes the place of the entry that is worth least.
    /// A persistent table keeps a shallow result beside a much deeper one. It needs both:
    /// a search that is cut into slices gets on only by what it stores.
    #[inline]
    fn worth(&self, stored: StoredEntry, key: u64, entry: TableEntry) -> i32 {
        let depth = i32::from(stored.depth);
        let searches_ago = i32::from(self.age.wrapping_sub(stored.age));
        match stored.key == key && !(self.is_persistent && outweighs(stored, entry)) {
            true => i32::MIN / 2 - depth,
            false if self.is_persistent => depth - searches_ago * PLY,
            false => depth - (searches_ago.min(1) << i16::BITS),
        }
    }
}

/// Whether a much shallower result for the same position should leave the entry as it is.
#[inline]
fn outweighs(stored: StoredEntry, entry: TableEntry) -> bool {
    !is_proven(entry.score) && i32::from(stored.depth) > entry.depth + 3 * PLY
}

/// The search counts moves to the five from its root, and the table from the position itself.
fn shift_mate_score(score: i32, moves: i32) -> i32 {
    if is_proven(score) { score + score.signum() * moves } else { score }
}
