//! The nodes of a tree, in seven bytes each. The few that have notes keep them aside.

use std::{collections::BTreeMap, iter};

use serde::{Deserialize, Serialize, Serializer};

use super::{
    imported::{IMPORTED, Imported},
    notes::{Label, Notes},
    sparse::Sparse,
};
use crate::rules::Action;

/// A copy of one node: an action, with the notes on the position that it leads to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Node {
    /// The index of the node before; none for the root.
    pub parent: Option<usize>,
    /// None for the root, and for a variation that holds no move.
    pub action: Option<Action>,
    /// Plain text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Text on the board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<Label>,
    /// SGF properties that have no meaning here, with their values as written.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "wasm", tsify(type = "Record<string, string[]>"))]
    pub properties: BTreeMap<String, Vec<String>>,
}

/// In depth-first order: node 0 is the root, and a node is followed by its first child, and then by the
/// rest of its descendants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nodes {
    actions: Vec<Option<Action>>,
    /// The root's is 0.
    parents: Vec<u32>,
    notes: Sparse<Notes>,
    /// The [codes](Imported::code) of another program's results, as far as the last node that has one.
    imported: Vec<u16>,
}

impl Default for Nodes {
    /// A bare root.
    fn default() -> Self {
        Self::from_columns(vec![None], vec![0], Vec::new())
    }
}

impl Nodes {
    pub fn line(actions: &[Action]) -> Self {
        let mut nodes = Self::default();
        for (parent, &action) in actions.iter().enumerate() {
            nodes.push(parent, Some(action));
        }
        nodes
    }

    /// From an action and a parent for each node, in depth-first order.
    pub fn from_columns(actions: Vec<Option<Action>>, parents: Vec<u32>, imported: Vec<u16>) -> Self {
        Self { actions, parents, notes: Sparse::default(), imported }
    }

    pub const fn count(&self) -> usize {
        self.actions.len()
    }

    pub fn action(&self, node: usize) -> Option<Action> {
        self.actions[node]
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        (node > 0).then(|| self.parents[node] as usize)
    }

    pub fn notes(&self, node: usize) -> &Notes {
        self.notes.get(node).unwrap_or(Notes::NONE)
    }

    pub fn imported(&self, node: usize) -> Option<Imported> {
        Imported::from_code(*self.imported.get(node)?)
    }

    /// Empty if no node has a result.
    pub fn imported_codes(&self) -> &[u16] {
        &self.imported
    }

    /// The nodes that have notes, in order.
    pub fn noted(&self) -> impl Iterator<Item = (usize, &Notes)> {
        self.notes.iter()
    }

    /// Whether it is one line of actions, and nothing more.
    pub fn is_bare_line(&self) -> bool {
        self.notes.is_empty()
            && self.imported.is_empty()
            && (1..self.count()).all(|node| !self.is_leaf(node - 1) && self.actions[node].is_some())
    }

    pub fn is_leaf(&self, node: usize) -> bool {
        self.parents.get(node + 1).is_none_or(|&parent| parent as usize != node)
    }

    /// The node reached by taking the first variation every time.
    pub fn line_end(&self, node: usize) -> usize {
        (node..self.count()).find(|&at| self.is_leaf(at)).unwrap_or(node)
    }

    /// The node, its parent, and so on up to the root.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(node), |&at| self.parent(at))
    }

    /// For each node, the index just past its last descendant. That is its next sibling, if it has one.
    pub fn ends(&self) -> Vec<u32> {
        let mut ends: Vec<_> = (1..=self.count() as u32).collect();
        for node in (1..self.count()).rev() {
            let parent = self.parents[node] as usize;
            ends[parent] = ends[parent].max(ends[node]);
        }
        ends
    }

    pub fn get(&self, node: usize) -> Node {
        let notes = self.notes(node);
        let imported = self.imported(node).map(|result| (IMPORTED.to_owned(), vec![result.to_string()]));
        Node {
            parent: self.parent(node),
            action: self.actions[node],
            comment: notes.comment.clone(),
            labels: notes.labels.clone(),
            properties: notes.properties().iter().cloned().chain(imported).collect(),
        }
    }

    /// Adds a node, whose parent must be the last node or one of its ancestors.
    pub fn push(&mut self, parent: usize, action: Option<Action>) -> usize {
        self.actions.push(action);
        self.parents.push(parent as u32);
        self.count() - 1
    }

    pub fn reserve(&mut self, count: usize) {
        self.actions.reserve_exact(count);
        self.parents.reserve_exact(count);
    }

    pub fn set_action(&mut self, node: usize, action: Action) {
        self.actions[node] = Some(action);
    }

    pub fn set_imported(&mut self, node: usize, result: Option<Imported>) {
        let Some(result) = result else { return };
        if node >= self.imported.len() {
            self.imported.reserve_exact(self.actions.capacity() - self.imported.len());
            self.imported.resize(node + 1, Imported::NONE);
        }
        self.imported[node] = result.code();
    }

    /// For adding something.
    pub fn notes_mut(&mut self, node: usize) -> &mut Notes {
        self.notes.get_or_insert_with(node, Notes::default)
    }

    pub fn copy_notes(&mut self, node: usize, notes: &Notes) {
        if !notes.is_empty() {
            self.notes_mut(node).clone_from(notes);
        }
    }

    /// A copy of the nodes that are wanted. Each that is `inserted` comes directly after the node that it
    /// names, and takes over that node's children.
    #[must_use]
    pub fn rebuilt(&self, is_wanted: &dyn Fn(usize) -> bool, inserted: &[(usize, Action)]) -> Self {
        let mut copy = Self::default();
        copy.reserve(self.count() + inserted.len());
        let mut moved_to = vec![0; self.count()];
        for node in (0..self.count()).filter(|&node| is_wanted(node)) {
            let mut last =
                self.parent(node).map_or(0, |parent| copy.push(moved_to[parent], self.actions[node]));
            copy.copy_notes(last, self.notes(node));
            copy.set_imported(last, self.imported(node));
            for &(_, action) in inserted.iter().filter(|(after, _)| *after == node) {
                last = copy.push(last, Some(action));
            }
            moved_to[node] = last;
        }
        copy
    }
}

impl Serialize for Nodes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.count()).map(|node| self.get(node)))
    }
}
