//! The transposition table: what earlier visits to a position found.

mod claims;
mod storage;

use claims::Claims;
use storage::{Entry, Outside, Place, Storage, WAYS, Words};

use super::{
    prefetch::prefetch,
    pruning::PLY,
    score::{is_loss, is_proven, is_win},
};
use crate::engine::board::Cell;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub best: Cell,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
}

impl Finding {
    /// Whether a search to `depth` within this window would add nothing. A proof holds at any depth.
    pub fn settles(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        let is_deep = self.depth >= depth;
        (self.bound != Bound::AtMost && self.score >= beta && (is_deep || is_win(self.score)))
            || (self.bound != Bound::AtLeast && self.score <= alpha && (is_deep || is_loss(self.score)))
    }

    /// Whether it also stands in for a search on the principal line. A proof does not: its line is needed.
    pub fn settles_principal(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        let is_exact = self.bound == Bound::Exact && self.depth >= depth;
        !is_proven(self.score) && (is_exact || self.settles(depth, alpha, beta))
    }

    /// Corrects a static value by what the search found.
    pub fn refine(&self, value: i32) -> i32 {
        match self.bound {
            _ if is_proven(self.score) => value,
            Bound::AtMost => value.min(self.score),
            Bound::AtLeast => value.max(self.score),
            Bound::Exact => self.score,
        }
    }
}

#[derive(Default)]
pub struct Table {
    storage: Storage,
    /// A table that only one thread uses has none.
    claims: Option<Claims>,
    age: u8,
    is_lasting: bool,
}

impl Table {
    /// A table for analysis, which comes back to positions: what a deep search found outlasts a shallow one.
    pub fn lasting() -> Self {
        Self { is_lasting: true, ..Self::default() }
    }

    /// A table of a fixed size in memory that is not ours, which is how WebAssembly's threads share one.
    /// It starts as zeros, and has a megabyte at least. `read` and `write` take an entry's index, and
    /// must not tear a word.
    pub fn outside(bytes: usize, read: fn(usize) -> Words, write: fn(usize, Words)) -> Self {
        let mut outside = Outside { start: 0, buckets: Storage::buckets_in(bytes), read, write };
        let claims = Some(Claims::cut_from(&mut outside));
        Self { storage: Storage::Outside(outside), claims, ..Self::default() }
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

    pub(super) const fn is_lasting(&self) -> bool {
        self.is_lasting
    }

    /// Gets ready for a search in at most `bytes`. One bounded by nodes starts from an
    /// empty table just large enough, so that it repeats exactly; others keep what is known.
    pub fn prepare(&mut self, bytes: usize, max_nodes: Option<u64>) {
        let room = Storage::buckets_in(bytes);
        if max_nodes.is_some() || !self.is_ready(bytes) {
            let wanted = max_nodes.map_or(room, |nodes| (nodes / 4 + 1).min(room as u64) as usize);
            self.storage.reset(wanted, room);
            self.age = 0;
        }
        self.age = self.age.wrapping_add(1);
    }

    /// Whether a search that is not bounded by nodes could go on with the table as it is.
    pub fn is_ready(&self, bytes: usize) -> bool {
        matches!(self.storage, Storage::Outside(_)) || self.storage.buckets() == Storage::buckets_in(bytes)
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        if let Place::Own(bucket) = self.storage.place(key) {
            prefetch(bucket);
        }
    }

    /// Whether a thread is searching this position just now.
    #[inline]
    pub(super) fn is_claimed(&self, key: u64) -> bool {
        self.claims.as_ref().is_some_and(|claims| claims.has(key))
    }

    #[inline]
    pub(super) fn set_claimed(&self, key: u64, is_claimed: bool) {
        if let Some(claims) = &self.claims {
            claims.set(key, is_claimed);
        }
    }

    /// Only a lasting table has more than one, unless two threads stored the position at once.
    #[inline]
    pub(super) fn findings(&self, key: u64, ply: usize) -> impl Iterator<Item = Finding> {
        let place = self.storage.place(key);
        (0..WAYS).map(move |way| place.read(way)).filter(move |entry| entry.key == key).map(move |entry| {
            let score = shift_proof(entry.score.into(), -(ply as i32));
            Finding { best: entry.best, score, bound: entry.bound, depth: entry.depth.into() }
        })
    }

    pub(super) fn find(&self, key: u64, ply: usize) -> Option<Finding> {
        self.findings(key, ply).max_by_key(|finding| (is_proven(finding.score), finding.depth))
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, ply: usize, finding: Finding) {
        let place = self.storage.place(key);
        let (mut way, mut least) = (0, i32::MAX);
        for other in 0..WAYS {
            let worth = self.worth(place.read(other), key, finding);
            if worth < least {
                (way, least) = (other, worth);
            }
        }
        let old = place.read(way);
        if old.key == key && old.age == self.age && !self.is_lasting && outweighs(old, finding) {
            return;
        }
        let best = if finding.best == Cell::NONE && old.key == key { old.best } else { finding.best };
        let (score, depth) = (shift_proof(finding.score, ply as i32) as i16, finding.depth as i16);
        place.write(way, Entry { key, best, score, depth, bound: finding.bound, age: self.age });
    }

    /// The replacement policy: a new finding takes the place of the entry that is worth least.
    /// A lasting table keeps a shallow finding beside a much deeper one. It needs both:
    /// a search that is cut into slices gets on only by what it stores.
    #[inline]
    fn worth(&self, entry: Entry, key: u64, finding: Finding) -> i32 {
        let (depth, searches_ago) = (i32::from(entry.depth), i32::from(self.age.wrapping_sub(entry.age)));
        match entry.key == key && !(self.is_lasting && outweighs(entry, finding)) {
            true => i32::MIN / 2 - depth,
            false if self.is_lasting => depth - searches_ago * PLY,
            false => depth - (searches_ago.min(1) << i16::BITS),
        }
    }
}

/// Whether a much shallower finding for the same position should leave the entry as it is.
#[inline]
fn outweighs(entry: Entry, finding: Finding) -> bool {
    !is_proven(finding.score) && i32::from(entry.depth) > finding.depth + 3 * PLY
}

/// The search counts moves to the five from its root, and the table from the position itself.
fn shift_proof(score: i32, moves: i32) -> i32 {
    if is_proven(score) { score + score.signum() * moves } else { score }
}
