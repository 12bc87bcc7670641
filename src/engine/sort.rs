//! A stable sort for the engine's short lists. The standard one is compiled anew for every key, and its copies would be a
//! fifth of the WebAssembly module's code. So the engine sorts with this one.

/// An insertion sort, so only for lists that are no longer than a board has points.
pub trait ShortSort<T> {
    /// Asks for each item's key once, in order.
    fn short_sort_by_key<K: Ord + Copy>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> ShortSort<T> for [T] {
    fn short_sort_by_key<K: Ord + Copy>(&mut self, key: impl FnMut(&T) -> K) {
        let mut keys: Vec<K> = self.iter().map(key).collect();
        for next in 1..keys.len() {
            let key = keys[next];
            let mut place = next;
            while place > 0 && keys[place - 1] > key {
                keys[place] = keys[place - 1];
                self.swap(place - 1, place);
                place -= 1;
            }
            keys[place] = key;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::random::Random, *};

    #[test]
    fn gives_the_order_of_the_standard_stable_sort() {
        let mut random = Random::new(1);
        for length in [0, 1, 2, 30, 484] {
            let mut items: Vec<_> = (0..length).map(|index| (random.below(9), index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.short_sort_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
