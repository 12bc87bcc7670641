//! Finding numbered things by a key, in a few bytes each. A hash map would take several times as many.

use std::iter;

const END: u32 = u32::MAX;

/// A key for each number from 0. Those that share a bucket are chained, up to `CHAIN` on average.
#[derive(Clone, Debug)]
pub struct KeyIndex<Key, const CHAIN: usize> {
    keys: Vec<Key>,
    /// For each bucket, the last number in it.
    heads: Vec<u32>,
    /// For each number, the one before it in its bucket.
    earlier: Vec<u32>,
}

impl<Key: Copy + Eq + Into<u64>, const CHAIN: usize> KeyIndex<Key, CHAIN> {
    /// The keys' low bits must be evenly spread. It has room for as many as their vector has.
    pub fn new(keys: Vec<Key>) -> Self {
        let mut index = Self { earlier: Vec::with_capacity(keys.capacity()), keys, heads: Vec::new() };
        index.chain_all();
        index
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub const fn len(&self) -> usize {
        self.keys.len()
    }

    /// Gives the next number this key.
    pub fn push(&mut self, key: Key) -> usize {
        self.keys.push(key);
        if self.len() > CHAIN * self.heads.len() {
            self.chain_all();
        } else {
            self.chain(self.len() - 1);
        }
        self.len() - 1
    }

    /// The numbers that have this key, the last first.
    pub fn find(&self, key: Key) -> impl Iterator<Item = usize> {
        let linked = |number: u32| (number != END).then_some(number as usize);
        iter::successors(linked(self.heads[self.bucket(key)]), move |&number| linked(self.earlier[number]))
            .filter(move |&number| self.keys[number] == key)
    }

    fn bucket(&self, key: Key) -> usize {
        key.into() as usize & (self.heads.len() - 1)
    }

    fn chain(&mut self, number: usize) {
        let bucket = self.bucket(self.keys[number]);
        self.earlier.push(self.heads[bucket]);
        self.heads[bucket] = number as u32;
    }

    fn chain_all(&mut self) {
        self.heads.clear();
        self.heads.resize(self.keys.capacity().div_ceil(CHAIN).next_power_of_two(), END);
        self.earlier.clear();
        (0..self.len()).for_each(|number| self.chain(number));
    }
}
