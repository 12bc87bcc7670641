//! What the first two releases stored, and the same in today's form.
//!
//! That data has no history, so it becomes facts whose stamps come from their content. Two browsers that upgrade the
//! same game then hold the same version, and two different versions are united once.

mod collection;
mod first_release;
mod game;
mod progress;

pub use collection::OldCollection;
pub use first_release::GameV1;
pub use game::{GameV2, OldStudy, Upgraded};
pub use progress::OldProgress;

use super::{Author, Damaged, SavedGame, fields::escape, history::History};

/// The time of what a thing has had from its start.
const ALWAYS: u64 = 1;

/// Facts that nobody wrote. Each takes the place of its key's earlier ones.
#[derive(Default)]
struct Facts(History);

impl Facts {
    fn set(&mut self, key: &str, value: &str, time: u64) {
        self.unset(key);
        self.0.give(key, value, time);
    }

    fn unset(&mut self, key: &str) {
        self.0.remove(&|fact| fact.key == key);
    }

    /// They are checked as any stored text is.
    fn saved_as(&self, id: &str) -> Result<SavedGame, Damaged> {
        let mut text = escape(id);
        self.0.write(&mut text);
        SavedGame::read(&text, Author::new(0, || 0))
    }
}
