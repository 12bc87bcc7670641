//! From what is saved to the tree: the file as it was read, the line that was played, and the player's edits.
//!
//! The file is never rewritten. Each edit is a fact in the [`SavedGame`], so it costs the same in a tree of
//! any size, and two versions of a study merge as any saved things do.

use super::{
    Error, GameRecord, Id, ROOT, Sparse, Study, marks,
    path::{as_step, raised},
};
use crate::{
    play::{GameInPlay, GameResult, Merged, Opponent, SavedGame, notes},
    rules::Game,
};

impl Study {
    /// The study of a saved game or record, with the cursor where the game stands.
    /// `sources` are the trees that [`SavedGame::sources`] names. If they are lost, the game's own line stands in.
    ///
    /// ```
    /// # use gomoku::{play::{Author, Opponent, SavedGame, GameInPlay}, record::Study, rules::{Game, Setup}};
    /// let in_play = GameInPlay::new(Game::from_notation(Setup::default(), "h8 i9")?, None);
    /// let mut study = Study::open(SavedGame::start("game", &in_play, &Opponent::Local, Author::new(1, || 0)), Vec::new())?;
    /// study.set_comment("Too far");
    /// assert_eq!(Study::open(study.saved().clone(), Vec::new())?.view().comment, "Too far");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Never for a game that was [read](SavedGame::read).
    pub fn open(saved: SavedGame, mut sources: Vec<Self>) -> Result<Self, Error> {
        let in_play = saved.in_play().clone();
        let mut study = match sources.pop() {
            Some(latest) => latest,
            None if saved.sources().is_empty() => {
                let mut record = GameRecord::new(&Game::new(in_play.game().setup().clone())?);
                let sheet = saved.scoresheet();
                record.info.black = sheet.black.to_owned();
                record.info.white = sheet.white.to_owned();
                record.info.date = saved.day().unwrap_or("").to_owned();
                record.info.result = saved.ruling().map_or("", GameResult::as_sgf).to_owned();
                record.into()
            }
            None => GameRecord::new(&in_play.at_end()).into(),
        };
        // Of conflicting readings of one file, the latest stands.
        sources.retain(|earlier| earlier.setup() == study.setup());
        while let Some(earlier) = sources.pop() {
            study = study.united(&earlier);
        }
        study.rows = saved.rows();
        study.saved = saved;
        study.rebuild();
        study.follow(in_play.at_end().history());
        study.seek(study.place.min(in_play.step()));
        Ok(study)
    }

    /// What to store after an edit.
    pub const fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// Takes in another version. Ids stay as they are, and so does the cursor while its node does.
    /// If the [sources](SavedGame::sources) change, the study must be opened again.
    pub fn merge(&mut self, theirs: &SavedGame) -> Merged {
        let was_at_end = self.played.last() == Some(&self.current());
        let merged = self.saved.merge(theirs);
        self.rebuild();
        if let Some(&end) = self.played.last().filter(|_| was_at_end) {
            self.go_to(end);
        }
        merged
    }

    /// Whether the player has changed anything in the tree.
    pub fn has_edits(&self) -> bool {
        let mut slots = self.saved.history.under("").iter().filter_map(|fact| notes::split(&fact.key));
        slots.any(|(_, slot)| !notes::is_analysis(slot))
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
        self.mirror_main_line();
    }

    pub(super) fn mirror_main_line(&mut self) {
        if self.played.is_empty() {
            self.saved.set_in_play(&GameInPlay::new(self.main_line(), None));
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
        self.changed = Sparse::default();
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
        let mut ranks = Sparse::default();
        for ((path, slot), fact) in facts {
            let Some(id) = self.find(path) else { continue };
            if slot == notes::ORDER {
                *ranks.get_or_insert_with(id, || 0) = fact.value.parse().unwrap_or(0);
            } else {
                self.apply(id, &raised(slot, self.rows), &fact.key);
            }
        }
        self.order(ranks);
        self.revalue();
        self.reshaped();
    }

    fn lay_played_lines(&mut self) {
        self.played.clear();
        if self.has_played_line() {
            let saved = self.saved.in_play().at_end();
            // A merge of conflicting readings may leave the line of one with the source of the other.
            let played = if saved.setup() == self.setup() { saved } else { self.read.main_line() };
            let mut game = None;
            let mut steps = played.history().iter().map(|&action| as_step(Some(action)));
            let end = steps.try_fold(ROOT, |parent, step| self.reach(parent, step, 0, &mut game));
            self.played = self.path(end.unwrap_or(ROOT));
        }
        for line in self.saved.conflicting_lines() {
            self.reach_path(&notes::path_of(&line));
        }
    }

    /// What was promoted comes first, then what was played, what was read, and what was added.
    fn order(&mut self, mut ranks: Sparse<i64>) {
        // A variation with no move marks where the game stopped, so that exploring on never lengthens it.
        let end = self.played.last().copied().filter(|&end| self.first_child(end).is_some());
        if let Some(stop) = end.and_then(|end| self.reach(end, None, 0, &mut None)) {
            ranks.get_or_insert_with(stop, || -1);
        }
        for &id in self.played.iter().filter(|&&id| id >= self.first_added()) {
            let rank = ranks.get_or_insert_with(id, || -1);
            *rank = (*rank).min(-1);
        }
        let mut ordered = Sparse::default();
        for parent in ranks.iter().filter_map(|(id, _)| self.parent(id)) {
            ordered.get_or_insert_with(parent, || {
                let mut ranked: Vec<(i64, Id)> = Vec::new();
                for (place, id) in (0..).zip(self.children(parent)) {
                    let rank = ranks.get(id).copied().unwrap_or(place);
                    ranked.insert(ranked.partition_point(|other| other.0 <= rank), (rank, id));
                }
                ranked.into_iter().map(|(_, id)| id).collect::<Vec<_>>()
            });
        }
        for (parent, children) in ordered.iter() {
            self.edit(parent).children.clone_from(children);
        }
    }

    /// Shows on a node what the facts under `key` say.
    fn apply(&mut self, id: Id, slot: &str, key: &str) {
        let values: Vec<_> = self.saved.history.get(key).iter().map(|fact| fact.value.clone()).collect();
        if notes::is_analysis(slot) {
            self.apply_analysis(id, slot, &values);
        } else {
            let size = self.setup().size;
            marks::apply(&mut self.edit(id).notes, slot, &values, size);
        }
    }

    fn cut(&mut self, id: Id) {
        if let Some(parent) = self.parent(id) {
            self.edit(parent).children.retain(|&sibling| sibling != id);
            self.edit(id).is_cut = true;
        }
    }

    /// With the lines and notes of another source, as if they had been read with this one.
    fn united(mut self, theirs: &Self) -> Self {
        let mut ours = vec![None; theirs.first_added()];
        for id in 0..ours.len() {
            let step = as_step(theirs.action(id));
            ours[id] = match theirs.parent(id) {
                Some(parent) => ours[parent].and_then(|parent| self.reach(parent, step, 0, &mut None)),
                None => Some(ROOT),
            };
            if let Some(own) = ours[id].filter(|_| !theirs.notes(id).is_empty()) {
                let size = self.setup().size;
                marks::unite(&mut self.edit(own).notes, theirs.notes(id), size);
            }
        }
        self.record().into()
    }
}
