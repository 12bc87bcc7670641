//! The same study on another source: its file under another rule or size, or without the player's work.

use super::{Id, ROOT, Study, marks, path::as_step};
use crate::{
    play::{GameInPlay, Opponent, notes},
    rules::Point,
};

impl Study {
    /// Becomes the study of another reading of its file, whose SGF is stored as `source`. Its id stays.
    ///
    /// Returns how many of the player's own branches are illegal now. They are hidden rather than lost,
    /// and show again under the reading that they were made in.
    ///
    /// ```
    /// # use gomoku::{record::{self, Hints, Study}, rules::Action};
    /// let read = |size| record::read(b"h8 i9", &Hints { size, ..Hints::default() }).map(|mut all| all.remove(0));
    /// let mut study = Study::from(read(None)?);
    /// study.play_line(2, &[Action::parse("j10", 15)?])?;
    /// assert_eq!(study.reread(read(Some(19))?.into(), "larger"), 0);
    /// assert_eq!(study.main_line().notation(), "h8 i9 j10");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn reread(&mut self, after: Self, source: &str) -> usize {
        // Rows count from the top in some formats and from the bottom in others, so the first stone tells.
        let risen = self.first_row().zip(after.first_row()).map_or(0, |(old, new)| new - old);
        let mut saved = self.saved.clone();
        let game = after.main_line();
        saved.set_source(source, self.rows + risen, &game, after.read.info.declared_result(&game));
        let mut after = Self { saved, rows: self.rows + risen, ..after };
        after.rebuild();
        if after.saved.opponent() == (Opponent::Record { result: None }) {
            after.saved.set_in_play(&GameInPlay::new(after.main_line(), None));
        }
        let cursor = self.ancestry(self.current()).find_map(|id| after.find(&self.path_of(id)));
        after.go_to(cursor.unwrap_or_default());

        let mut left_out = Vec::new();
        for fact in self.saved.history.under("/") {
            let work = notes::split(&fact.key).filter(|(_, slot)| notes::is_work(slot, &fact.value));
            let Some(id) = work.and_then(|(path, _)| self.find(path)) else { continue };
            let is_lost = |&id: &Id| after.find(&self.path_of(id)).is_none();
            left_out
                .extend(self.ancestry(id).take_while(is_lost).last().filter(|top| !left_out.contains(top)));
        }
        *self = after;
        left_out.len()
    }

    /// Takes `file`, whose SGF is stored as `source`, in place of a source that holds the player's work too.
    /// The tree stays as it is, and all that differs from the file becomes edits, so that it can be
    /// [read again](Self::reread). Does nothing, and says so, if the file has another set-up.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let mut study = Study::read("(;SZ[15];B[hh]C[Mine];W[ig])")?;
    /// assert!(study.rebase(Study::read("(;SZ[15];B[hh];W[aa])")?, "file") && study.has_edits());
    /// assert_eq!(study.main_line().notation(), "h8 i9");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn rebase(&mut self, file: Self, source: &str) -> bool {
        if file.setup() != self.setup() {
            return false;
        }
        let mut after = Self { saved: self.saved.clone(), ..file };
        after.saved.name_source(source);
        after.rebuild();
        let mut waiting = vec![(ROOT, ROOT)];
        while let Some((ours, theirs)) = waiting.pop() {
            after.take_notes(theirs, self, ours);
            waiting.extend(after.take_children(theirs, self, ours));
        }
        after.rebuild();
        *self = after;
        true
    }

    fn take_notes(&mut self, id: Id, from: &Self, theirs: Id) {
        let size = self.setup().size;
        let known = marks::slots(self.notes(id), size);
        let wanted = marks::slots(from.notes(theirs), size);
        for (slot, _) in known.iter().filter(|(slot, _)| wanted.iter().all(|other| other.0 != *slot)) {
            self.write_fact(id, slot, "");
        }
        for (slot, value) in wanted.iter().filter(|written| !known.contains(written)) {
            self.write_fact(id, slot, value);
        }
        self.take_analysis(id, from.notes(theirs));
    }

    /// Gives each of their children with the node that now stands for it.
    fn take_children(&mut self, id: Id, from: &Self, theirs: Id) -> Vec<(Id, Id)> {
        let before = self.children(id);
        let mut pairs: Vec<(Id, Id)> = Vec::new();
        for child in from.children(theirs) {
            let twin = pairs.iter().filter(|pair| from.action(pair.0) == from.action(child)).count();
            pairs
                .extend(self.reach(id, as_step(from.action(child)), twin, &mut None).map(|own| (child, own)));
        }
        let wanted: Vec<Id> = pairs.iter().map(|pair| pair.1).collect();
        for &gone in before.iter().filter(|child| !wanted.contains(child)) {
            self.saved.set(&self.key(gone, notes::CUT), "");
        }
        if wanted != before {
            (0..).zip(wanted).for_each(|(rank, child)| self.set_rank(child, rank));
        }
        pairs
    }

    /// The number in the name of the file's first stone.
    fn first_row(&self) -> Option<i8> {
        let set_up = self.setup().black.iter().chain(&self.setup().white).copied();
        let Point { y, .. } =
            set_up.chain((0..self.first_added()).filter_map(|id| self.action(id)?.point())).next()?;
        Some((self.setup().size - y).cast_signed())
    }
}
