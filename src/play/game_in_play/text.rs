//! A game in play as one line of text, to be stored. docs/storage.md gives its fields.

use std::fmt::Write;

use super::GameInPlay;
use crate::{
    play::fields::Fields,
    rules::{Action, Game, Point, Setup, TimeControl},
};

/// Some 30 years, which keeps the sum of a game's times exact in JavaScript.
const LONGEST_MS: u64 = 1_000_000_000_000;

impl GameInPlay {
    /// All of it, for [`read`](Self::read).
    pub(crate) fn text(&self) -> String {
        let Setup { size, rule, opening, black, white, turn } = self.game.setup();
        let mut text = format!("{size}|{rule}|{opening}|{turn}");
        for points in [black, white] {
            text.push('|');
            for &point in points {
                let _ = write!(text, "{} ", Action::Place { point }.word(*size));
            }
        }
        let _ = write!(text, "|{}|{}", self.at_end().notation(), self.length() - self.step());
        if let Some(TimeControl { initial_ms, increment_ms }) = self.control {
            let _ = write!(text, "|{initial_ms}|{increment_ms}");
            for time in &self.times {
                let _ = write!(text, "|{}|{}", time.spent_ms, time.running_ms);
            }
        }
        text
    }

    /// Judges every action afresh. None if the text is damaged, or breaks the rules.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut fields = Fields::new(text, '|');
        let mut setup = Setup::new(fields.parse()?, fields.parse()?);
        setup.opening = fields.parse()?;
        setup.turn = fields.parse()?;
        for points in [&mut setup.black, &mut setup.white] {
            for name in Fields::new(fields.text(), ' ') {
                points.push(Point::parse(name, setup.size).ok()?);
            }
        }
        let mut in_play = Self::new(Game::from_notation(setup, fields.text()).ok()?, None);
        in_play.seek(in_play.length().checked_sub(fields.number()?.try_into().ok()?)?);
        if !fields.rest().is_empty() {
            let mut time = || fields.number().filter(|&ms| ms <= LONGEST_MS);
            in_play.control = Some(TimeControl { initial_ms: time()?, increment_ms: time()? });
            for step in &mut in_play.times {
                step.spent_ms = time()?;
                step.running_ms = time()?;
            }
        }
        Some(in_play)
    }
}
