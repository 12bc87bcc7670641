//! Values for the few nodes that have one.

/// Sorted by node. Most are added at the end, and a map's code would be a tenth of the module that a link loads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sparse<T>(Vec<(usize, T)>);

impl<T> Default for Sparse<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Sparse<T> {
    pub fn get(&self, node: usize) -> Option<&T> {
        self.0.get(self.place(node)).filter(|found| found.0 == node).map(|found| &found.1)
    }

    pub fn get_or_insert_with(&mut self, node: usize, make: impl FnOnce() -> T) -> &mut T {
        let place = self.place(node);
        if self.0.get(place).is_none_or(|found| found.0 != node) {
            self.0.insert(place, (node, make()));
        }
        &mut self.0[place].1
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.0.iter().map(|(node, value)| (*node, value))
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn place(&self, node: usize) -> usize {
        self.0.partition_point(|found| found.0 < node)
    }
}
