//! From what is saved to the tree: the file as it was read, the line that was played, and the player's edits.
//!
//! The file is never rewritten. Each edit is a fact in the [`Saved`], so it costs the same in a tree of
//! any size, and two versions of a study merge as any saved things do.

use std::{collections::HashMap, mem};

use super::{Entry, Error, GameRecord, Id, ROOT, Study, marks, path::as_step};
use crate::{
    play::{Merged, Opponent, Saved, Table, notes},
    rules::Game,
};

impl Study {
    /// The study of a saved game or record, with the cursor where the game stands.
    /// `sources` is the SGF that [`Saved::sources`] names.
    ///
    /// ```
    /// # use gomoku::{play::{Author, Opponent, Saved, Table}, record::Study, rules::{Game, Setup}};
    /// let table = Table::new(Game::from_notation(Setup::default(), "h8 i9")?, None);
    /// let mut study = Study::open(Saved::start("game", &table, &Opponent::Local, Author::new(1, || 0)), &[])?;
    /// study.set_comment("Too far");
    /// assert_eq!(Study::open(study.saved().clone(), &[])?.view().comment, "Too far");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a source is not SGF.
    pub fn open(saved: Saved, sources: &[&str]) -> Result<Self, Error> {
        let table = saved.table().clone();
        let mut study = match sources.last() {
            Some(sgf) => Self::read(sgf)?,
            None => GameRecord::new(&Game::new(table.game().setup().clone())?).into(),
        };
        for sgf in sources.iter().rev().skip(1) {
            study.unite(&Self::read(sgf)?);
        }
        study.saved = saved;
        study.rebuild();
        study.follow(table.at_end().history());
        study.seek(study.place.min(table.step()));
        Ok(study)
    }

    /// What to store after an edit.
    pub const fn saved(&self) -> &Saved {
        &self.saved
    }

    /// Takes in another version. Ids stay as they are, and so does the cursor while its node does.
    /// If the [sources](Saved::sources) change, the study must be opened again.
    pub fn merge(&mut self, theirs: &Saved) -> Merged {
        let was_at_end = self.played.last() == Some(&self.current());
        let merged = self.saved.merge(theirs);
        self.rebuild();
        if let Some(&end) = self.played.last().filter(|_| was_at_end) {
            self.go_to(end);
        }
        merged
    }

    /// Files the study in My games, as each of the player's edits does.
    pub fn keep(&mut self) {
        self.saved.keep();
        if self.saved.is_record() {
            self.saved.date();
        }
    }

    /// Ends an edit that changed the tree's shape.
    pub(super) fn reshape(&mut self) {
        self.keep();
        self.rebuild();
        if self.played.is_empty() {
            self.saved.set_table(&Table::new(self.main_line(), None));
        }
    }

    /// Ends an edit of one slot of the node at the cursor.
    pub(super) fn write_note(&mut self, slot: &str, value: &str) {
        self.keep();
        self.write_fact(self.current(), slot, value);
    }

    pub(super) fn write_fact(&mut self, id: Id, slot: &str, value: &str) {
        let key = self.key(id, slot);
        self.saved.set(&key, value);
        self.apply(id, slot, &key);
    }

    /// Whether the saved line is a game that happened. Any other only mirrors the study's main line.
    pub(super) fn has_played_line(&self) -> bool {
        self.saved.opponent() != (Opponent::Record { result: None }) || self.saved.sources().is_empty()
    }

    /// Puts back what was read, and lays every fact on it.
    pub(super) fn rebuild(&mut self) {
        for (id, entry) in mem::take(&mut self.as_read) {
            self.entries[id] = entry;
        }
        let facts = self.saved.history.under("").to_vec();
        let facts = facts.iter().filter_map(|fact| Some((notes::split(&fact.key)?, fact)));
        for ((path, _), _) in facts.clone().filter(|((_, slot), _)| *slot == notes::CUT) {
            if let Some(id) = self.find(path) {
                self.cut(id);
            }
        }
        self.lay_played_lines();
        for ((path, _), _) in facts.clone().filter(|((_, slot), fact)| notes::is_work(slot, &fact.value)) {
            self.reach_path(path);
        }
        let mut ranks = HashMap::new();
        for ((path, slot), fact) in facts {
            let Some(id) = self.find(path) else { continue };
            if slot == notes::ORDER {
                ranks.extend(fact.value.parse::<i64>().ok().map(|rank| (id, rank)));
            } else {
                self.apply(id, slot, &fact.key);
            }
        }
        self.order(ranks);
        self.reshaped();
    }

    fn lay_played_lines(&mut self) {
        self.played.clear();
        if self.has_played_line() {
            let end = self.reach_path(&notes::path_of(&self.saved.table().at_end().notation()));
            self.played = self.path(end.unwrap_or(ROOT));
        }
        for line in self.saved.rival_lines() {
            self.reach_path(&notes::path_of(&line));
        }
    }

    /// What was promoted comes first, then what was played, what was read, and what was added.
    fn order(&mut self, mut ranks: HashMap<Id, i64>) {
        // A variation with no move marks where the game stopped, so that exploring on never lengthens it.
        if let Some(&end) = self.played.last().filter(|&&end| !self.entries[end].children.is_empty()) {
            let stop = self.reach(end, None, 0, &mut None);
            ranks.extend(stop.filter(|stop| !ranks.contains_key(stop)).map(|stop| (stop, -1)));
        }
        for &id in self.played.iter().filter(|id| self.as_read.get(id).is_some_and(|entry| entry.is_cut)) {
            ranks.entry(id).and_modify(|rank| *rank = (*rank).min(-1)).or_insert(-1);
        }
        let mut parents: Vec<_> = ranks.keys().filter_map(|&id| self.entries[id].node.parent).collect();
        parents.sort_unstable();
        parents.dedup();
        for parent in parents {
            let children = &mut self.edit(parent).children;
            let rank =
                |(place, id): (usize, &Id)| (ranks.get(id).copied().unwrap_or(place as i64), place, *id);
            let mut ranked: Vec<_> = children.iter().enumerate().map(rank).collect();
            ranked.sort_unstable();
            *children = ranked.into_iter().map(|(_, _, id)| id).collect();
        }
    }

    /// Shows on a node what the facts under `key` say.
    fn apply(&mut self, id: Id, slot: &str, key: &str) {
        let values: Vec<_> = self.saved.history.get(key).iter().map(|fact| fact.value.clone()).collect();
        if notes::is_finding(slot) {
            self.apply_finding(id, slot, &values);
        } else {
            let size = self.setup().size;
            marks::apply(&mut self.edit(id).node, slot, &values, size);
        }
    }

    fn cut(&mut self, id: Id) {
        if let Some(parent) = self.entries[id].node.parent {
            self.edit(parent).children.retain(|&sibling| sibling != id);
            self.edit(id).is_cut = true;
        }
    }

    /// A node to change. How it was read is set aside first, so that a rebuild costs only what was changed.
    pub(super) fn edit(&mut self, id: Id) -> &mut Entry {
        self.as_read.entry(id).or_insert_with(|| self.entries[id].clone());
        &mut self.entries[id]
    }

    /// Adds the lines and notes of another source, as if they had been read with this one.
    fn unite(&mut self, theirs: &Self) {
        let mut ours = vec![None; theirs.entries.len()];
        for (id, Entry { node, .. }) in theirs.entries.iter().enumerate() {
            ours[id] = match node.parent {
                Some(parent) => {
                    ours[parent].and_then(|parent| self.reach(parent, as_step(node.action), 0, &mut None))
                }
                None => Some(ROOT),
            };
            if let Some(id) = ours[id].filter(|_| node.has_notes()) {
                let size = self.setup().size;
                marks::unite(&mut self.edit(id).node, node, size);
            }
        }
        self.as_read.clear();
        self.added.clear();
    }
}
