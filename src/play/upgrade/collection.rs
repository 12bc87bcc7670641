//! A file of several games, as the second release kept it.

use serde::Deserialize;

use super::{ALWAYS, Facts};
use crate::{
    play::{Damaged, GameInPlay, Opponent},
    rules::Game,
};

/// A row of the store `collections`, without its content.
#[derive(Debug, Deserialize)]
pub struct OldCollection {
    id: String,
    name: String,
    count: u32,
    opened: u64,
    kept: bool,
}

impl OldCollection {
    /// Its saved text, in which the content goes by its id. `hints` says how the file was read.
    ///
    /// # Errors
    ///
    /// If it is damaged.
    pub fn upgrade(&self, hints: &str) -> Result<String, Damaged> {
        let mut facts = Facts::default();
        facts.set("play", &GameInPlay::new(Game::default(), None).text(), ALWAYS);
        facts.set("opponent", &Opponent::Record { result: None }.text(), ALWAYS);
        facts.set("updated", &self.opened.to_string(), ALWAYS);
        facts.set("name", &self.name, ALWAYS);
        facts.set("file", &self.id, ALWAYS);
        facts.set("games", &self.count.to_string(), ALWAYS);
        facts.set("hints", hints, ALWAYS);
        if self.kept {
            facts.set("kept", "", ALWAYS);
        }
        Ok(facts.saved_as(&self.id)?.text())
    }
}
