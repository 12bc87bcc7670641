//! The line being followed, and the place on it. Going back does not change the line.

use super::{Error, Id, ROOT, Study};
use crate::rules::Action;

impl Study {
    /// The node at the cursor.
    pub fn current(&self) -> Id {
        self.line[self.place]
    }

    /// Goes to a place on the line: 0 is the root, and any place past the end is the end.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let mut study = Study::read("(;SZ[15];B[hh](;W[ig])(;W[hg]))")?;
    /// study.seek(usize::MAX);
    /// assert_eq!(study.game().notation(), "h8 i9");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn seek(&mut self, place: usize) {
        self.place = place.min(self.line.len() - 1);
    }

    /// Goes to a node. If it is off the line, the line through it is followed from now on.
    ///
    /// # Errors
    ///
    /// If the study has no such node, or it has been deleted.
    pub fn visit(&mut self, id: Id) -> Result<(), Error> {
        self.check(id)?;
        self.go_to(id);
        Ok(())
    }

    /// Goes along `actions` from the root, as far as the tree has them.
    pub fn follow(&mut self, actions: &[Action]) {
        self.go_to(self.end_of(ROOT, actions));
    }

    /// The node that these actions lead to from the root, if the tree has them all.
    pub fn node_after(&self, actions: &[Action]) -> Option<Id> {
        actions.iter().try_fold(ROOT, |id, &action| self.child(id, Some(action)))
    }

    /// Makes the line go on from the cursor along `actions`, as far as the tree has them.
    pub(super) fn follow_on(&mut self, actions: &[Action]) {
        let here = self.current();
        self.go_to(self.end_of(here, actions));
        self.go_to(here);
    }

    fn end_of(&self, from: Id, actions: &[Action]) -> Id {
        let mut actions = actions.iter();
        std::iter::successors(Some(from), |&id| self.child(id, Some(*actions.next()?))).last().unwrap_or(from)
    }

    /// Goes to the variation `by` places below this one, at the nearest fork that has one.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let mut study = Study::read("(;SZ[15];B[hh](;W[ig])(;W[hg]))")?;
    /// study.seek(2);
    /// study.switch(1);
    /// assert_eq!(study.game().notation(), "h8 h9");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn switch(&mut self, by: isize) {
        let other = self.ancestry(self.current()).find_map(|id| {
            let siblings = self.children(self.parent(id)?);
            let at = siblings.iter().position(|&sibling| sibling == id)?;
            siblings.get(at.checked_add_signed(by)?).copied()
        });
        if let Some(other) = other {
            self.go_to(other);
        }
    }

    pub(super) fn go_to(&mut self, id: Id) {
        let path = self.path(id);
        self.place = path.len() - 1;
        if self.line.get(self.place) != Some(&id) {
            self.line = path;
            if self.is_large() {
                self.layout.take();
            }
            self.extend_line();
        }
    }

    /// Follows a change in the tree's shape: the line and the cursor keep to what is left of them.
    pub(super) fn reshaped(&mut self) {
        self.layout.take();
        let left = self.line.iter().take_while(|&&id| !self.is_cut(id)).count();
        self.line.truncate(left);
        self.seek(self.place);
        self.extend_line();
    }

    /// A variation with no move is only a place to stop, unless it has something to say.
    fn extend_line(&mut self) {
        let rest = self.onward(self.line[self.line.len() - 1]).skip(1).take_while(|&id| {
            self.action(id).is_some() || !self.notes(id).comment.is_empty() || self.first_child(id).is_some()
        });
        self.line.extend(rest.collect::<Vec<_>>());
    }
}
