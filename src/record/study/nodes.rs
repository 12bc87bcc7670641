//! The tree as it stands: the nodes that were read, which never change, under the few that edits have touched.

use std::iter;

use super::{Id, ROOT, Study};
use crate::{
    record::tree::{Nodes, Notes},
    rules::Action,
};

/// A node that an edit has touched.
#[derive(Clone, Debug)]
pub(super) struct Changed {
    /// The main one first.
    pub children: Vec<Id>,
    pub notes: Notes,
    /// Whether it is the top of a branch that is not in the tree.
    pub is_cut: bool,
}

impl Study {
    /// Ids from this one on are those of nodes that edits have added.
    pub(super) const fn first_added(&self) -> Id {
        self.read.nodes.count()
    }

    pub(super) fn action(&self, id: Id) -> Option<Action> {
        id.checked_sub(self.first_added()).map_or_else(|| self.read.nodes.action(id), |at| self.added[at].1)
    }

    pub(super) fn parent(&self, id: Id) -> Option<Id> {
        id.checked_sub(self.first_added())
            .map_or_else(|| self.read.nodes.parent(id), |at| Some(self.added[at].0))
    }

    pub(super) fn notes(&self, id: Id) -> &Notes {
        self.changed.get(id).map_or(self.read.nodes.notes(id), |changed| &changed.notes)
    }

    pub(super) fn is_cut(&self, id: Id) -> bool {
        self.changed.get(id).map_or(id >= self.first_added(), |changed| changed.is_cut)
    }

    /// The main one first.
    pub(super) fn children(&self, id: Id) -> Vec<Id> {
        self.changed
            .get(id)
            .map_or_else(|| self.children_as_read(id).collect(), |changed| changed.children.clone())
    }

    pub(super) fn first_child(&self, id: Id) -> Option<Id> {
        self.changed
            .get(id)
            .map_or(self.children_as_read(id).next(), |changed| changed.children.first().copied())
    }

    pub(super) fn children_as_read(&self, id: Id) -> impl Iterator<Item = Id> {
        let end = self.ends.get(id).map_or(0, |&end| end as Id);
        let within = move |child: Id| (child < end).then_some(child);
        iter::successors(within(id + 1), move |&child| within(self.ends[child] as Id))
    }

    /// A node to change, until the next rebuild.
    pub(super) fn edit(&mut self, id: Id) -> &mut Changed {
        let fresh = self.changed.get(id).is_none().then(|| Changed {
            children: self.children(id),
            notes: self.notes(id).clone(),
            is_cut: self.is_cut(id),
        });
        self.changed
            .get_or_insert_with(id, || fresh.expect("a node that was not changed has just been copied"))
    }

    pub(super) fn child(&self, id: Id, action: Option<Action>) -> Option<Id> {
        self.children(id).into_iter().find(|&child| self.action(child) == action)
    }

    /// `id`, its parent, and so on up to the root.
    pub(super) fn ancestry(&self, id: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(id), |&id| self.parent(id))
    }

    /// From the root down to `id`.
    pub(super) fn path(&self, id: Id) -> Vec<Id> {
        let mut path: Vec<_> = self.ancestry(id).collect();
        path.reverse();
        path
    }

    /// `id`, and on by the first variation every time.
    pub(super) fn onward(&self, id: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(id), |&id| self.first_child(id))
    }

    /// The stones and passes up to and including this node.
    pub(super) fn moves(&self, id: Id) -> usize {
        self.ancestry(id).filter(|&id| super::is_move(self.action(id))).count()
    }

    /// Whether the tree has this node now.
    pub fn contains(&self, id: Id) -> bool {
        id < self.keys.len() && self.ancestry(id).all(|id| !self.is_cut(id))
    }

    /// A copy of the whole tree.
    pub(super) fn nodes(&self) -> Nodes {
        let mut nodes = Nodes::default();
        let mut waiting = vec![(ROOT, None)];
        while let Some((id, parent)) = waiting.pop() {
            let node = parent.map_or(0, |parent| nodes.push(parent, self.action(id)));
            nodes.copy_notes(node, self.notes(id));
            nodes.set_imported(node, self.read.nodes.imported(id));
            waiting.extend(self.children(id).into_iter().rev().map(|child| (child, Some(node))));
        }
        nodes
    }
}
