//! Game clocks, and the time that they run on.

use gomoku::rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{error::Error, protocol::BySeat};

/// Milliseconds for which the server has been up, summed over all its runs.
///
/// Clocks run on this rather than on the calendar, so downtime costs nobody anything.
pub type Uptime = u64;

/// How much time each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// The time at the start.
    pub initial_ms: u64,
    /// The time added after each turn.
    #[serde(default)]
    pub increment_ms: u64,
}

impl TimeControl {
    pub(crate) fn check(self) -> Result<Self, Error> {
        if (1_000..=86_400_000).contains(&self.initial_ms) && self.increment_ms <= 3_600_000 {
            return Ok(self);
        }
        Err(Error::InvalidArgument("a clock has from a second to a day, and adds at most an hour".into()))
    }
}

/// The two players' clocks. They start once both players have moved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub control: TimeControl,
    /// What each seat had at `since`.
    banked_ms: BySeat<u64>,
    since: Uptime,
    running: Option<Seat>,
    has_moved: BySeat<bool>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let banked_ms = BySeat::from_fn(|_| control.initial_ms);
        Self { control, banked_ms, since: 0, running: None, has_moved: BySeat::default() }
    }

    pub fn running(&self) -> Option<Seat> {
        self.running
    }

    pub fn left_ms(&self, seat: Seat, now: Uptime) -> u64 {
        let spent = if self.running == Some(seat) { now.saturating_sub(self.since) } else { 0 };
        self.banked_ms[seat].saturating_sub(spent)
    }

    /// The seat whose time has run out.
    pub fn flagged(&self, now: Uptime) -> Option<Seat> {
        self.running.filter(|&seat| self.left_ms(seat, now) == 0)
    }

    /// Notes a move. A turn of several actions, as in Swap2, earns one increment.
    pub fn press(&mut self, mover: Seat, next: Option<Seat>, now: Uptime) {
        let earns_increment = self.running.is_some() && next == Some(!mover);
        self.has_moved[mover] = true;
        self.switch(next, now);
        if earns_increment {
            self.banked_ms[mover] += self.control.increment_ms;
        }
    }

    /// Runs the clock of `next`, or stops both.
    pub fn switch(&mut self, next: Option<Seat>, now: Uptime) {
        self.banked_ms = BySeat::from_fn(|seat| self.left_ms(seat, now));
        self.since = now;
        self.running = next.filter(|_| self.has_moved.first && self.has_moved.second);
    }
}
