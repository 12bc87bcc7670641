//! The same study under another rule, or on another board.

use super::{Study, path::NO_MOVE};
use crate::{
    play::{Opponent, Table, notes},
    rules::{Action, Point},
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
        let mut saved = self.saved.clone();
        let game = after.main_line();
        saved.set_source(source, &game, after.read.info.declared_result(&game));
        let mut after = Self { saved, ..after };
        let shift = Shift::between(self, &after);
        if shift.from != shift.to {
            after.shift_facts(&shift);
        }
        after.rebuild();
        if after.saved.opponent() == (Opponent::Record { result: None }) {
            after.saved.set_table(&Table::new(after.main_line(), None));
        }
        let cursor = self.ancestry(self.current()).find_map(|id| after.find(&shift.path(&self.path_of(id))?));
        after.go_to(cursor.unwrap_or_default());

        let mut left_out = Vec::new();
        for fact in self.saved.history.under("/") {
            let work = notes::split(&fact.key).filter(|(_, slot)| notes::is_work(slot, &fact.value));
            let Some(id) = work.and_then(|(path, _)| self.find(path)) else { continue };
            let is_lost =
                |&id: &usize| shift.path(&self.path_of(id)).and_then(|path| after.find(&path)).is_none();
            left_out
                .extend(self.ancestry(id).take_while(is_lost).last().filter(|top| !left_out.contains(top)));
        }
        *self = after;
        left_out.len()
    }

    /// Renames each fact's points. One that would fall off the board waits under `/@SIZE` for that size.
    fn shift_facts(&mut self, shift: &Shift) {
        let (waiting, returning) = (format!("/@{}", shift.from), format!("/@{}", shift.to));
        let is_moved = |key: &str| {
            notes::split(key).is_some() && (!key.starts_with("/@") || notes::is_within(key, &returning))
        };
        let facts: Vec<_> =
            self.saved.history.under("").iter().filter(|fact| is_moved(&fact.key)).cloned().collect();
        self.saved.history.remove(&|fact| is_moved(&fact.key));
        for fact in facts {
            let key = fact.key.strip_prefix(&returning).map(str::to_owned).or_else(|| shift.key(&fact.key));
            let key = key.unwrap_or_else(|| waiting.clone() + &fact.key);
            self.saved.history.add(&key, &fact.value, self.saved.author);
        }
    }

    /// The first stone of the file.
    fn first_point(&self) -> Option<Point> {
        let set_up = self.setup().black.iter().chain(&self.setup().white).copied();
        set_up.chain((0..self.first_added()).filter_map(|id| self.action(id)?.point())).next()
    }
}

/// How the stones moved from one size to another. Rows count from the top in some formats, and from the
/// bottom in others, so the file's first stone tells.
struct Shift {
    from: u8,
    to: u8,
    by: Point,
}

impl Shift {
    fn between(before: &Study, after: &Study) -> Self {
        let (old, new) =
            before.first_point().zip(after.first_point()).unwrap_or((Point::new(0, 0), Point::new(0, 0)));
        let by = Point::new(new.x.wrapping_sub(old.x), new.y.wrapping_sub(old.y));
        Self { from: before.setup().size, to: after.setup().size, by }
    }

    fn key(&self, key: &str) -> Option<String> {
        let (path, slot) = notes::split(key)?;
        let slot = match slot.strip_prefix(notes::MARK) {
            Some(name) => notes::MARK.to_owned() + &self.word(name)?,
            None => slot.to_owned(),
        };
        Some(notes::key(&self.path(path)?, &slot))
    }

    fn path(&self, path: &str) -> Option<String> {
        let step = |step: &str| {
            let (word, twin) = step.split_at(step.find('~').unwrap_or(step.len()));
            Some(format!("/{}{twin}", self.word(word)?))
        };
        path.split('/').skip(1).map(step).collect()
    }

    fn word(&self, word: &str) -> Option<String> {
        if word == NO_MOVE {
            return Some(word.to_owned());
        }
        let mut action = Action::parse(word, self.from).ok()?;
        if let Action::Place { point } | Action::Offer { point } = &mut action {
            *point = Point::new(point.x.wrapping_add(self.by.x), point.y.wrapping_add(self.by.y));
        }
        action.point().is_none_or(|point| point.x.max(point.y) < self.to).then(|| action.word(self.to))
    }
}
