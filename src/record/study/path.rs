//! Nodes by their paths, such as `/h8/i9`, which mean the same in every browser.
//!
//! A file that is read on another size of board may have its points renamed. Paths keep the names of its
//! first reading, so an edit means the same node to a browser that has not heard of the change.

use super::{Id, ROOT, Study};
use crate::{
    play::notes,
    record::tree::Notes,
    rules::{Action, Game},
};

/// The step to a variation that holds no move.
const NO_MOVE: &str = "-";

/// A foul goes by its point, since under another rule it is a stone.
pub(super) const fn as_step(action: Option<Action>) -> Option<Action> {
    if let Some(Action::Foul { point }) = action { Some(Action::Place { point }) } else { action }
}

/// The word with its point, if it ends in one, named `by` rows higher. Rows count round at 100.
pub(super) fn raised(word: &str, by: i8) -> String {
    let start = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let row = word[start.len()..].parse::<i16>().ok().filter(|_| by != 0 && !start.ends_with('-'));
    row.map_or_else(
        || word.to_owned(),
        |row| format!("{start}{}", (row % 100 + i16::from(by)).rem_euclid(100)),
    )
}

impl Study {
    /// A file may have two variations that start alike. The second is then `h8~1`.
    pub(super) fn path_of(&self, id: Id) -> String {
        let mut text = String::new();
        for pair in self.path(id).windows(2) {
            let step = as_step(self.action(pair[1]));
            text.push('/');
            text += &step
                .map_or(NO_MOVE.to_owned(), |action| raised(&action.word(self.setup().size), -self.rows));
            if let Some(twin @ 1..) = self.read_alike(pair[0], step).position(|child| child == pair[1]) {
                text += &format!("~{twin}");
            }
        }
        text
    }

    pub(super) fn key(&self, id: Id, slot: &str) -> String {
        notes::key(&self.path_of(id), &raised(slot, -self.rows))
    }

    /// The node at a path, if the tree has it now.
    pub(super) fn find(&self, path: &str) -> Option<Id> {
        path.split('/').skip(1).try_fold(ROOT, |parent, word| {
            let (step, twin) = self.read_step(word)?;
            self.known_child(parent, step, twin).filter(|&child| !self.is_cut(child))
        })
    }

    /// The node at a path, with whatever is missing on the way there added, as far as the rules allow.
    pub(super) fn reach_path(&mut self, path: &str) -> Option<Id> {
        let mut game = None;
        path.split('/').skip(1).try_fold(ROOT, |parent, word| {
            let (step, twin) = self.read_step(word)?;
            self.reach(parent, step, twin, &mut game)
        })
    }

    /// A child of `parent`, which is added, or brought back bare, if the tree lacks it.
    /// `game` spares a replay along a run of new nodes: it stands at `parent`, or is none.
    pub(super) fn reach(
        &mut self,
        parent: Id,
        step: Option<Action>,
        twin: usize,
        game: &mut Option<Game>,
    ) -> Option<Id> {
        let id = match self.known_child(parent, step, twin) {
            Some(id) => {
                *game = None;
                id
            }
            None => self.add(parent, step, game.get_or_insert_with(|| self.game_at(parent)))?,
        };
        if self.is_cut(id) {
            let entry = self.edit(id);
            entry.is_cut = false;
            entry.notes = Notes::default();
            for child in std::mem::take(&mut entry.children) {
                self.edit(child).is_cut = true;
            }
            self.edit(parent).children.push(id);
        }
        Some(id)
    }

    /// Gives a legal step an id for good. The node is not yet in the tree.
    fn add(&mut self, parent: Id, step: Option<Action>, game: &mut Game) -> Option<Id> {
        let action = match step {
            Some(Action::Place { point }) if game.check(Action::Foul { point }).is_ok() => {
                Some(Action::Foul { point })
            }
            _ => step,
        };
        if let Some(action) = action {
            game.play(action).ok()?;
        }
        let id = self.keys.push(game.position().canonical().key as u32);
        if matches!(action, Some(Action::Place { .. }))
            && game.check_win().is_some_and(|end| end.winner.is_some())
        {
            self.fives.push(id);
        }
        self.added.push((parent, action));
        self.added_to.get_or_insert_with(parent, Vec::new).push(id);
        Some(id)
    }

    fn known_child(&self, parent: Id, step: Option<Action>, twin: usize) -> Option<Id> {
        let added =
            || self.added_to.get(parent)?.iter().copied().find(|&child| as_step(self.action(child)) == step);
        self.read_alike(parent, step).nth(twin).or_else(added)
    }

    /// The children that `parent` was read with, and that take this step.
    fn read_alike(&self, parent: Id, step: Option<Action>) -> impl Iterator<Item = Id> {
        self.children_as_read(parent).filter(move |&child| as_step(self.action(child)) == step)
    }

    fn read_step(&self, word: &str) -> Option<(Option<Action>, usize)> {
        let (word, twin) = word.split_once('~').unwrap_or((word, "0"));
        let step = if word == NO_MOVE {
            None
        } else {
            Some(Action::parse(&raised(word, self.rows), self.setup().size).ok()?)
        };
        Some((step, twin.parse().ok()?))
    }
}
