//! Changing a tree. Nodes stay in depth-first order, so an edit may renumber them.

use std::mem;

use super::{Error, GameRecord, MAX_NODES, Node, text};
use crate::rules::Action;

impl GameRecord {
    /// Plays `action` after `node`, as a new last variation unless the tree has it already.
    /// Returns the action's node.
    ///
    /// ```
    /// # use gomoku::{record::GameRecord, rules::{Action, Game, Setup}};
    /// let mut record = GameRecord::new(&Game::from_notation(Setup::default(), "h8 i9 j10")?);
    /// let variation = record.add(1, Action::parse("h9", 15)?)?;
    /// assert_eq!(record.main_line().notation(), "h8 i9 j10");
    /// record.promote(variation)?;
    /// assert_eq!(record.main_line().notation(), "h8 h9");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such node, if the rules refuse the action, or if the tree is full.
    pub fn add(&mut self, node: usize, action: Action) -> Result<usize, Error> {
        self.game_at(node)?.check(action)?;
        if let Some(known) = self.children(node).find(|&child| self.nodes[child].action == Some(action)) {
            return Ok(known);
        }
        let (end, new) = (self.subtree_end(node), self.nodes.len());
        if new >= MAX_NODES {
            return Err(Error::TooLarge);
        }
        self.nodes.push(Node::new(node, Some(action)));
        self.keep((0..end).chain([new]).chain(end..new).collect());
        Ok(end)
    }

    /// Makes the line through `node` the main line. Returns the node's new index.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn promote(&mut self, node: usize) -> Result<usize, Error> {
        self.node(node)?;
        let mut order = self.path(node);
        let depth = order.len() - 1;
        let (mut start, mut end) = (node, self.subtree_end(node));
        order.extend(node + 1..end);
        // Each ancestor's other variations follow, the nearest ancestor's first.
        while let Some(parent) = self.nodes[start].parent {
            let later = self.nodes[end..].iter().take_while(|other| other.parent >= Some(parent)).count();
            order.extend((parent + 1..start).chain(end..end + later));
            (start, end) = (parent, end + later);
        }
        self.keep(order);
        Ok(depth)
    }

    /// Deletes `node` and all that follows it. Returns its parent, whose index is unchanged.
    ///
    /// # Errors
    ///
    /// If there is no such node, or if it is the root.
    pub fn remove(&mut self, node: usize) -> Result<usize, Error> {
        let parent = self.node(node)?.parent.ok_or(Error::BadNode(node, "the root cannot be deleted"))?;
        self.keep((0..node).chain(self.subtree_end(node)..self.nodes.len()).collect());
        Ok(parent)
    }

    /// Replaces the comment on `node`.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn set_comment(&mut self, node: usize, comment: &str) -> Result<(), Error> {
        self.node(node)?;
        self.nodes[node].comment = text::unify_line_ends(comment.to_owned());
        Ok(())
    }

    /// Keeps just these nodes, in this order, in which each must come after its parent.
    pub(super) fn keep(&mut self, order: Vec<usize>) {
        let mut old = mem::take(&mut self.nodes);
        let mut moved_to = vec![0; old.len()];
        self.nodes.reserve_exact(order.len());
        for index in order {
            moved_to[index] = self.nodes.len();
            let node = mem::take(&mut old[index]);
            self.nodes.push(Node { parent: node.parent.map(|parent| moved_to[parent]), ..node });
        }
    }
}
