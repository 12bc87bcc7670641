//! The facts that stand on a node of the game's tree. A key is the path there and a slot, as in `/h8/i9:comment`.
//!
//! A person's fact keeps its node in the tree, and the moves that lead to it. `record::Study` reads them.

use super::SavedGame;
use crate::play::{fields::Fields, history::Stamp};

/// A line that was played, and then undone and left, ends here.
pub const LEFT: &str = "left";
/// The node's rank among its siblings, the lowest first.
pub const ORDER: &str = "order";
/// The branch was deleted. What is written on it later, or elsewhere meanwhile, brings back only itself.
pub const CUT: &str = "cut";
pub const COMMENT: &str = "comment";
/// Followed by a point's name.
pub const MARK: &str = "mark-";

pub fn key(path: &str, slot: &str) -> String {
    format!("{path}:{slot}")
}

/// A key's path and slot; none for a fact about the whole game.
pub fn split(key: &str) -> Option<(&str, &str)> {
    key.split_once(':')
}

/// The path of a line in notation. A foul goes by its point, since under another rule it is a stone.
pub fn path_of(line: &str) -> String {
    let mut path = String::new();
    for word in Fields::new(line, ' ') {
        path.push('/');
        path.push_str(word.strip_prefix("foul-").unwrap_or(word));
    }
    path
}

/// Whether the key is on the node at `path`, or beneath it.
pub fn is_within(key: &str, path: &str) -> bool {
    key.strip_prefix(path).is_some_and(|rest| rest.starts_with('/') || rest.starts_with(':'))
}

/// What the engine finds goes under the name of its SGF property.
pub fn is_analysis(slot: &str) -> bool {
    slot.starts_with("GK")
}

/// Whether a fact in this slot keeps its node in the tree.
pub fn is_work(slot: &str, value: &str) -> bool {
    slot == LEFT || !(slot == CUT || is_analysis(slot) || value.is_empty())
}

/// Whether two values in this slot both show.
pub fn is_written(slot: &str) -> bool {
    slot == COMMENT || slot.starts_with(MARK)
}

impl SavedGame {
    pub(super) fn leave_line(&mut self, line: &str) {
        self.set(&key(&path_of(line), LEFT), "");
    }

    /// Whether this line is one that was left, or the start of one that is no longer played.
    pub(super) fn has_left(&self, line: &str) -> bool {
        let path = path_of(line);
        let mut facts = self.history.under(&path).iter();
        facts
            .any(|fact| is_within(&fact.key, &path) && split(&fact.key).is_some_and(|(_, slot)| slot == LEFT))
    }

    /// Whether a deleted branch has work on it from somebody who had not heard of the deletion.
    pub(super) fn has_work_despite(&self, path: &str, cut: Stamp) -> bool {
        let is_played_again = self.history.get(&key(path, ORDER)).iter().any(|fact| fact.stamp > cut);
        let mut facts = self.history.under(path).iter().filter(|fact| is_within(&fact.key, path));
        !is_played_again
            && facts.any(|fact| split(&fact.key).is_some_and(|(_, slot)| is_work(slot, &fact.value)))
    }
}
