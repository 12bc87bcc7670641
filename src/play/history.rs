//! The history of versions, and the one merge.
//!
//! A history is a state-based CRDT: a map of multi-value registers, with a version vector.
//! Each value, a *fact*, is stamped with who wrote it and when, and
//! the vector says how much of each author's work this version has seen. So a fact that the other version
//! lacks is either news to it, and stays, or was replaced or removed there, and goes. Facts that were
//! written to one key without knowledge of each other both stay, in conflict.

use std::fmt::Write;

use super::fields::{Damaged, Fields, escape, unescape};

/// Whoever edits one copy. Two copies of a thing must never share an author.
#[derive(Clone, Copy, Debug)]
pub struct Author {
    id: u64,
    clock: fn() -> u64,
}

impl Author {
    /// `id` should be random. `clock` gives milliseconds since 1970; if it is wrong, no edit is lost.
    pub const fn new(id: u64, clock: fn() -> u64) -> Self {
        Self { id, clock }
    }

    pub(crate) fn now(self) -> u64 {
        (self.clock)()
    }
}

/// Names one write. The later of two has the greater stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    pub time: u64,
    author: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub key: String,
    pub stamp: Stamp,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// By key, and then by stamp.
    facts: Vec<Fact>,
    /// Each author's latest write, by author.
    seen: Vec<Stamp>,
}

impl History {
    /// The facts whose keys start with `start`, in the order of their keys.
    pub fn under(&self, start: &str) -> &[Fact] {
        let rest = &self.facts[self.place(start, Stamp { time: 0, author: 0 })..];
        &rest[..rest.iter().take_while(|fact| fact.key.starts_with(start)).count()]
    }

    /// The facts of one key, the latest last. More than one conflict.
    pub fn get(&self, key: &str) -> &[Fact] {
        let facts = self.under(key);
        &facts[..facts.iter().take_while(|fact| fact.key == key).count()]
    }

    pub fn latest(&self, key: &str) -> Option<&str> {
        self.get(key).last().map(|fact| fact.value.as_str())
    }

    /// The distinct values of one key, the latest last.
    pub fn values(&self, key: &str) -> Vec<&str> {
        let mut values = Vec::new();
        for Fact { value, .. } in self.get(key) {
            if !values.contains(&value.as_str()) {
                values.push(value.as_str());
            }
        }
        values
    }

    /// The time that the author's next write will have: later than any that it knows, whatever its clock says.
    pub fn next_time(&self, author: Author) -> u64 {
        self.seen.iter().fold(author.now(), |time, stamp| time.max(stamp.time + 1))
    }

    /// Replaces every value of the key that this version knows.
    pub fn set(&mut self, key: &str, value: &str, author: Author) {
        self.remove(&|fact| fact.key == key);
        self.add(key, value, author);
    }

    /// Puts a value beside those that the key has.
    pub fn add(&mut self, key: &str, value: &str, author: Author) {
        self.insert(key, Stamp { time: self.next_time(author), author: author.id }, value);
    }

    /// Adds a fact that nobody wrote, such as what a file says. Its stamp comes from its content, so browsers
    /// that are each given it hold the very same fact, and an edit in one replaces it in all.
    pub fn give(&mut self, key: &str, value: &str, time: u64) {
        let bytes = key.bytes().chain([0]).chain(value.bytes());
        let author = bytes
            .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        if !self.has_seen(Stamp { time, author }) {
            self.insert(key, Stamp { time, author }, value);
        }
    }

    /// Removes facts. They stay seen, so no merge brings them back.
    pub fn remove(&mut self, unwanted: &dyn Fn(&Fact) -> bool) {
        self.facts.retain(|fact| !unwanted(fact));
    }

    /// Takes in another version. The order of merges, and their repetition, make no difference.
    pub fn merge(&mut self, theirs: &Self) {
        self.remove(&|fact| theirs.has_seen(fact.stamp) && !theirs.holds(fact));
        let news: Vec<_> = theirs.facts.iter().filter(|fact| !self.has_seen(fact.stamp)).collect();
        for fact in news {
            self.insert(&fact.key, fact.stamp, &fact.value);
        }
        for &stamp in &theirs.seen {
            self.see(stamp);
        }
    }

    /// A line for each fact, and one for each author whose latest write is no longer among them.
    pub fn write(&self, text: &mut String) {
        let mut implied = Self::default();
        for Fact { key, stamp, value } in &self.facts {
            implied.see(*stamp);
            let _ = write!(text, "\n{}\t{}\t{key}\t{}", stamp.author, stamp.time, escape(value));
        }
        for stamp in self.seen.iter().filter(|&&stamp| !implied.has_seen(stamp)) {
            let _ = write!(text, "\n{}\t{}", stamp.author, stamp.time);
        }
    }

    pub fn read(text: &str) -> Result<Self, Damaged> {
        let mut history = Self::default();
        for line in Fields::new(text, '\n') {
            let mut fields = Fields::new(line, '\t');
            let author = fields.text();
            let time = fields.number().ok_or(Damaged("history"))?;
            let key = fields.text();
            let value = unescape(fields.rest());
            let stamp = Stamp { time, author: author.parse().map_err(|_| Damaged("history"))? };
            if key.is_empty() { history.see(stamp) } else { history.insert(key, stamp, &value) }
        }
        Ok(history)
    }

    fn place(&self, key: &str, stamp: Stamp) -> usize {
        self.facts.partition_point(|fact| (fact.key.as_str(), fact.stamp) < (key, stamp))
    }

    fn holds(&self, fact: &Fact) -> bool {
        self.facts.get(self.place(&fact.key, fact.stamp)) == Some(fact)
    }

    fn insert(&mut self, key: &str, stamp: Stamp, value: &str) {
        self.facts
            .insert(self.place(key, stamp), Fact { key: key.to_owned(), stamp, value: value.to_owned() });
        self.see(stamp);
    }

    fn has_seen(&self, stamp: Stamp) -> bool {
        let known = self.seen.get(self.place_of_author(stamp));
        known.is_some_and(|known| known.author == stamp.author && known.time >= stamp.time)
    }

    fn see(&mut self, stamp: Stamp) {
        let place = self.place_of_author(stamp);
        match self.seen.get_mut(place) {
            Some(known) if known.author == stamp.author => known.time = known.time.max(stamp.time),
            _ => self.seen.insert(place, stamp),
        }
    }

    fn place_of_author(&self, stamp: Stamp) -> usize {
        self.seen.partition_point(|known| known.author < stamp.author)
    }
}
