//! What a player keeps of one game, study or collection. docs/storage.md lists its facts.

mod file;
mod game;
mod link;
pub mod notes;
mod players;
mod summary;

use serde::Serialize;
pub use summary::SavedSummary;

use super::{
    Author, Damaged, GameInPlay, Opponent,
    fields::{Fields, escape, unescape},
    history::{Fact, History},
};

const PLAY: &str = "play";
const OPPONENT: &str = "opponent";
const NAME: &str = "name";
const WHOLE: &str = "whole";
const HELPED: &str = "helped";
const PARENT: &str = "parent";
const STARTED: &str = "started";
const UPDATED: &str = "updated";
/// Written again by each of a person's edits, so that an edit outlasts a deletion that did not know of it.
const KEPT: &str = "kept";
const DELETED: &str = "deleted";

/// A game, a study or a collection, under one id for life.
///
/// Each copy has its own [`Author`]. Copies [merge](Self::merge) in any order, and as often as they meet.
#[derive(Clone, Debug)]
pub struct SavedGame {
    id: String,
    pub(crate) history: History,
    pub(crate) author: Author,
    /// What the history comes to, so that a move costs no replay.
    in_play: GameInPlay,
}

/// Where a saved thing is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SavedState {
    /// Nobody has acted in it, so it is in no list.
    Draft,
    /// In My games.
    Kept,
    /// In the bin.
    Deleted,
}

/// What a merge did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Merged {
    /// The other version had nothing to show that this one lacked.
    Known,
    /// It had news.
    Updated,
    /// Both had changed the same thing, and both changes stay.
    Conflict,
}

impl SavedGame {
    /// Reads what [`text`](Self::text) wrote, and judges its game by the rules.
    ///
    /// # Errors
    ///
    /// If the text is damaged.
    pub fn read(text: &str, author: Author) -> Result<Self, Damaged> {
        let mut lines = Fields::new(text, '\n');
        Self::check(unescape(lines.text()), History::read(lines.rest())?, author)
    }

    /// All of it, to be stored or sent. Two copies that have merged with each other give the same text.
    pub fn text(&self) -> String {
        let mut text = escape(&self.id);
        self.history.write(&mut text);
        text
    }

    /// It never changes.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether it is in My games, in the bin, or neither.
    pub fn state(&self) -> SavedState {
        match (self.has(KEPT), self.has(DELETED)) {
            (true, _) => SavedState::Kept,
            (false, true) => SavedState::Deleted,
            (false, false) => SavedState::Draft,
        }
    }

    /// Puts it in My games, from the bin too. Each of a person's edits does this.
    pub fn keep(&mut self) {
        self.settle_play();
        self.unset(DELETED);
        self.set(KEPT, "");
    }

    /// Moves it to the bin. `browser` names the place where that was done.
    pub fn delete(&mut self, browser: &str) {
        self.unset(KEPT);
        self.set(DELETED, browser);
    }

    /// An empty name leaves it to be called by its players.
    pub fn rename(&mut self, name: &str) {
        self.set(NAME, name);
        self.keep();
    }

    /// Takes in another version of the same thing.
    pub fn merge(&mut self, theirs: &Self) -> Merged {
        let before = self.clone();
        self.history.merge(&theirs.history);
        self.in_play = self.leading_version();
        if self.history == before.history {
            Merged::Known
        } else if self.conflicts() > before.conflicts() {
            Merged::Conflict
        } else if self.state() != before.state()
            || self.shows_more_than(&before)
            || before.shows_more_than(self)
        {
            Merged::Updated
        } else {
            Merged::Known
        }
    }

    /// Merges a version from a backup. What was deleted in this `browser`, and is kept there, is restored.
    /// A deletion that came from elsewhere stands, so the order of imports makes no difference.
    pub fn import(&mut self, backup: &Self, browser: &str) -> Merged {
        let merged = self.merge(backup);
        let is_deleted_here = self.history.values(DELETED).contains(&browser);
        if self.state() == SavedState::Deleted && is_deleted_here && backup.state() == SavedState::Kept {
            self.keep();
            return Merged::Updated;
        }
        merged
    }

    /// Checked once, here, so that nothing else need fail.
    fn check(id: String, history: History, author: Author) -> Result<Self, Damaged> {
        let check = |key, is_sound: &dyn Fn(&str) -> bool| {
            let facts = history.get(key);
            let is_whole = !facts.is_empty() && facts.iter().all(|fact| is_sound(&fact.value));
            is_whole.then_some(()).ok_or(Damaged(key))
        };
        check(OPPONENT, &|text| Opponent::read(text).is_some())?;
        check(UPDATED, &|text| Fields::new(text, ' ').number().is_some())?;
        let latest = history.latest(PLAY).unwrap_or_default();
        check(PLAY, &|text| text == latest || GameInPlay::read(text).is_some())?;
        let in_play = GameInPlay::read(latest).ok_or(Damaged(PLAY))?;
        let mut saved = Self { id, history, author, in_play };
        saved.in_play = saved.leading_version();
        Ok(saved)
    }

    /// How many things were changed in two ways, as far as a player would care to hear.
    fn conflicts(&self) -> usize {
        let is_disputed = |fact: &&Fact| match notes::split(&fact.key) {
            Some((path, notes::CUT)) => self.has_work_despite(path, fact.stamp),
            Some((_, slot)) => notes::is_written(slot) && self.history.latest(&fact.key) != Some(&fact.value),
            None => fact.key == NAME && self.history.latest(NAME) != Some(&fact.value),
        };
        let revived = self.has(KEPT) && self.has(DELETED);
        self.history.under("").iter().filter(is_disputed).count()
            + self.conflicting_lines().len()
            + usize::from(revived)
    }

    /// Whether this has a value that `other` lacks. Bookkeeping does not count.
    fn shows_more_than(&self, other: &Self) -> bool {
        self.history.under("").iter().any(|Fact { key, value, .. }| {
            let is_bookkeeping = [KEPT, DELETED, STARTED, UPDATED, file::ORIGIN].contains(&key.as_str());
            !is_bookkeeping && !other.history.values(key).contains(&value.as_str())
        })
    }

    /// Notes that it was played, or that its record was changed or opened, just now.
    pub fn date(&mut self) {
        self.set(UPDATED, &self.author.now().to_string());
    }

    fn has(&self, key: &str) -> bool {
        self.history.latest(key).is_some()
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) {
        self.history.set(key, value, self.author);
    }

    pub(crate) fn unset(&mut self, key: &str) {
        self.history.remove(&|fact| fact.key == key);
    }

    /// For what it starts with, which another browser may start with too.
    fn give(&mut self, key: &str, value: &str) {
        self.history.give(key, value, 1);
    }
}
