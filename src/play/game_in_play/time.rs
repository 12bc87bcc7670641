//! The clocks of a game in play, which derive from the time that each action took.

use super::GameInPlay;
use crate::rules::{Action, Clock, ClockReading};

impl GameInPlay {
    /// What the clocks show at the cursor; `None` in an untimed game.
    pub fn clocks(&self) -> Option<ClockReading> {
        let mut clock = Clock::new(self.control?);
        let mut now = 0_u64;
        // Whose turn it was, rather than who acted: a resignation may come on the other's time.
        let mut earlier = self.game.clone();
        let mut turns = vec![earlier.phase().seat];
        while earlier.undo() {
            turns.push(earlier.phase().seat);
        }
        for (pair, time) in turns.windows(2).rev().zip(&self.times) {
            now = now.saturating_add(time.spent_ms);
            clock.press(pair[1]?, pair[0], now);
        }
        let mut reading = clock.read(now.saturating_add(self.times[self.step()].running_ms));
        if let Some(&Action::Timeout { stone }) = self.game.history().last() {
            reading.left_ms[self.game.phase().colors.seat_of(stone)] = 0;
        }
        Some(reading)
    }

    /// Charges the running clock. If that empties it, plays the timeout and returns `true`.
    ///
    /// ```
    /// # use gomoku::{play::GameInPlay, rules::{Game, Setup, TimeControl}};
    /// let control = Some(TimeControl { initial_ms: 60_000, increment_ms: 0 });
    /// let mut in_play = GameInPlay::new(Game::from_notation(Setup::default(), "h8 h9")?, control);
    /// assert!(!in_play.elapse(59_999));
    /// assert!(in_play.elapse(1));
    /// assert_eq!(in_play.game().notation(), "h8 h9 timeout-black");
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn elapse(&mut self, ms: u64) -> bool {
        let Some(ClockReading { left_ms, running: Some(seat) }) = self.clocks() else { return false };
        let step = self.step();
        self.times[step].running_ms += ms.min(left_ms[seat]);
        ms >= left_ms[seat] && self.play(Action::Timeout { stone: self.game.phase().colors.of(seat) }).is_ok()
    }
}
