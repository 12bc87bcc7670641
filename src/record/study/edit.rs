//! Changing the tree's shape.

use super::{Error, Id, ROOT, Study, path::as_step};
use crate::{
    play::notes::{self, CUT, ORDER},
    record::MAX_NODES,
    rules::{Action, Choice, Point, Stage},
};

impl Study {
    /// Follows `action` if the tree has it here, and otherwise starts a last variation with it.
    ///
    /// ```
    /// # use gomoku::{record::Study, rules::Action};
    /// let mut study = Study::read("(;SZ[15];B[hh](;W[ig])(;W[hg]))")?;
    /// study.seek(1);
    /// study.play(Action::parse("g7", 15)?)?;
    /// study.seek(1);
    /// assert_eq!(study.view().next.len(), 3);
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules refuse the action, or the tree is full.
    pub fn play(&mut self, action: Action) -> Result<Id, Error> {
        self.play_line(self.current(), &[action])
    }

    /// Plays `actions` after the node `from`, as [`play`](Self::play) would, and goes to their end.
    ///
    /// # Errors
    ///
    /// If there is no such node, the rules refuse an action, or the tree is full. Nothing changes then.
    pub fn play_line(&mut self, from: Id, actions: &[Action]) -> Result<Id, Error> {
        self.check_line(from, actions)?;
        let end = self.grow(from, actions);
        self.go_to(end);
        Ok(end)
    }

    /// Lays an engine's line from the cursor, as far as the opening allows it, and takes its first step or the
    /// `whole` of it. After a `pass`, the line is the other side's. False if none of it can be played now.
    ///
    /// # Errors
    ///
    /// If the tree is full.
    pub fn play_points(&mut self, points: &[Point], whole: bool, pass: bool) -> Result<bool, Error> {
        let mut game = self.game();
        let start = game.history().len();
        // In Swap2, two more stones come with the choice to add them.
        let adds = whole && points.len() == 2 && game.phase().choices.contains(&Choice::AddTwo);
        let before =
            if pass { Some(Action::Pass) } else { adds.then_some(Action::Choose { choice: Choice::AddTwo }) };
        if before.is_some_and(|action| game.play(action).is_err()) {
            return Ok(false);
        }
        let laid = points.iter().take_while(|&&point| {
            let is_offer = game.phase().stage == Stage::Offer;
            game.play(if is_offer { Action::Offer { point } } else { Action::Place { point } }).is_ok()
        });
        if laid.count() == 0 {
            return Ok(false);
        }
        let first_step = self.place + usize::from(before.is_some()) + 1;
        self.play_line(self.current(), &game.history()[start..])?;
        if !whole {
            self.seek(first_step);
        }
        Ok(true)
    }

    /// Makes the line through the cursor the main line.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let mut study = Study::read("(;SZ[15];B[hh](;W[ig])(;W[hg]))")?;
    /// study.visit(3)?;
    /// study.promote();
    /// assert_eq!(study.main_line().notation(), "h8 h9");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn promote(&mut self) {
        let rank = -self.next_rank();
        for pair in self.path(self.current()).windows(2) {
            if self.first_child(pair[0]) != Some(pair[1]) {
                self.set_rank(pair[1], rank);
            }
        }
        self.reshape();
    }

    /// Deletes the node at the cursor and all that follows it. Returns its id, for [`restore`](Self::restore).
    ///
    /// # Errors
    ///
    /// At the root, and on the line that was played.
    pub fn remove(&mut self) -> Result<Id, Error> {
        let id = self.current();
        if !self.can_remove() {
            return Err(Error::BadNode(id, "the start and the played line cannot be deleted"));
        }
        let parent = self.line[self.place - 1];
        let path = self.path_of(id);
        self.keep();
        let facts = self.saved.history.under(&path).iter().filter(|fact| notes::is_within(&fact.key, &path));
        self.deleted.push((id, facts.cloned().collect()));
        self.saved.history.remove(&|fact| notes::is_within(&fact.key, &path));
        self.saved.set(&notes::key(&path, CUT), "");
        self.rebuild();
        // The moves that led there may have stood only by what was on the branch.
        if !self.contains(parent) {
            self.set_rank(parent, 0);
        }
        self.reshape();
        self.go_to(parent);
        Ok(id)
    }

    /// Puts a deleted branch back where it was, and goes to it. No edit made since is undone:
    /// if its first move has been played again, the two are united.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let mut study = Study::read("(;SZ[15];B[hh];W[ig])")?;
    /// study.seek(2);
    /// let deleted = study.remove()?;
    /// study.set_comment("Later");
    /// study.restore(deleted)?;
    /// assert_eq!(study.main_line().notation(), "h8 i9");
    /// assert_eq!(study.record().nodes()[1].comment, "Later");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If [`remove`](Self::remove) did not return `id`, if it is back already, or if the file has been read again.
    pub fn restore(&mut self, id: Id) -> Result<(), Error> {
        let at = self.deleted.iter().rposition(|deleted| deleted.0 == id);
        let (_, facts) = self.deleted.remove(at.ok_or(Error::BadNode(id, "no such branch was deleted"))?);
        self.saved.unset(&self.key(id, CUT));
        for fact in facts {
            self.saved.history.add(&fact.key, &fact.value, self.saved.author);
        }
        self.reshape();
        self.visit(id)
    }

    pub(super) fn can_remove(&self) -> bool {
        self.current() != ROOT && !self.played.contains(&self.current()) && !self.is_stop(self.current())
    }

    /// Whether it is the node with no move that marks where the game stopped.
    fn is_stop(&self, id: Id) -> bool {
        id != ROOT && self.action(id).is_none() && self.played.last().copied() == self.parent(id)
    }

    pub(super) fn check_line(&self, from: Id, actions: &[Action]) -> Result<(), Error> {
        self.check(from)?;
        if self.keys.len() + actions.len() > MAX_NODES {
            return Err(Error::TooLarge);
        }
        let mut game = self.game_at(from);
        Ok(actions.iter().try_for_each(|&action| game.play(action))?)
    }

    /// Adds a legal line, and gives its end. It costs the same however many edits there are.
    pub(super) fn grow(&mut self, from: Id, actions: &[Action]) -> Id {
        // Nothing goes under the mark of a game's end, which would lengthen its main line.
        let mut end = self.parent(from).filter(|_| self.is_stop(from) && !actions.is_empty()).unwrap_or(from);
        let mut added = Vec::new();
        let mut game = None;
        for &action in actions {
            if let Some(known) = self.child(end, Some(action)) {
                end = known;
            } else if let Some(next) = self.reach(end, as_step(Some(action)), 0, &mut game) {
                added.push(next);
                end = next;
            }
        }
        let Some(&first) = added.first() else { return end };
        // One fact places the line among its siblings, and one keeps all of it in the tree.
        for id in [first, end] {
            self.set_rank(id, self.next_rank());
        }
        let fork = self.parent(first).unwrap_or(ROOT);
        // A game's end gets a mark before anything follows it, and a node that was deleted may have facts left.
        let was_deleted = added.iter().any(|&id| self.saved.history.latest(&self.key(id, CUT)).is_some());
        if self.played.last() == Some(&fork) || was_deleted {
            self.reshape();
        } else {
            self.keep();
            self.back_up(added.into_iter().chain([fork]).map(|id| self.stale_entry(id)).collect());
            self.reshaped();
            self.mirror_main_line();
        }
        end
    }

    fn next_rank(&self) -> i64 {
        self.saved.history.next_time(self.saved.author) as i64
    }

    pub(super) fn set_rank(&mut self, id: Id, rank: i64) {
        self.saved.set(&self.key(id, ORDER), &rank.to_string());
    }
}
