//! Clock arithmetic. Times are milliseconds, and the caller says what time it is.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Seat;

/// How much time each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(type = "{ initial_ms: number; increment_ms: number }"))]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// The time at the start.
    pub initial_ms: u64,
    /// The time added after each turn.
    #[serde(default)]
    pub increment_ms: u64,
}

/// The two players' clocks. They start once both players have moved.
///
/// ```
/// use gomoku::rules::{Clock, Seat::{First, Second}, TimeControl};
///
/// let mut clock = Clock::new(TimeControl { initial_ms: 60_000, increment_ms: 2_000 });
/// clock.press(First, Some(Second), 1_000);
/// clock.press(Second, Some(First), 5_000);
/// clock.press(First, Some(Second), 15_000);
/// assert_eq!(clock.left_ms(First, 15_000), 52_000);
/// assert_eq!(clock.flagged(75_000), Some(Second));
/// ```
// The server's stored rooms hold these fields by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// What each seat had at `since`.
    banked_ms: BySeat<u64>,
    since: u64,
    running: Option<Seat>,
    has_moved: BySeat<bool>,
}

/// What two clocks show at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ClockReading {
    /// What each seat has left.
    pub left_ms: BySeat<u64>,
    /// Whose clock runs.
    pub running: Option<Seat>,
}

impl Clock {
    /// Two full clocks, both stopped.
    pub fn new(control: TimeControl) -> Self {
        let banked_ms = BySeat::from_fn(|_| control.initial_ms);
        Self { control, banked_ms, since: 0, running: None, has_moved: BySeat::default() }
    }

    /// The time control that the clocks were set to.
    pub const fn control(&self) -> TimeControl {
        self.control
    }

    /// What both clocks show.
    pub fn read(&self, now: u64) -> ClockReading {
        ClockReading { left_ms: BySeat::from_fn(|seat| self.left_ms(seat, now)), running: self.running }
    }

    /// What `seat` has left.
    pub fn left_ms(&self, seat: Seat, now: u64) -> u64 {
        let spent = if self.running == Some(seat) { now.saturating_sub(self.since) } else { 0 };
        self.banked_ms[seat].saturating_sub(spent)
    }

    /// The seat whose time has run out.
    pub fn flagged(&self, now: u64) -> Option<Seat> {
        self.running.filter(|&seat| self.left_ms(seat, now) == 0)
    }

    /// Notes an action by `mover`. A turn of several actions, as in an opening, earns one increment.
    pub fn press(&mut self, mover: Seat, next: Option<Seat>, now: u64) {
        let earns_increment = self.running.is_some() && next == Some(!mover);
        self.has_moved[mover] = true;
        self.switch(next, now);
        if earns_increment {
            self.banked_ms[mover] = self.banked_ms[mover].saturating_add(self.control.increment_ms);
        }
    }

    /// Runs the clock of `next`, or stops both.
    pub fn switch(&mut self, next: Option<Seat>, now: u64) {
        self.banked_ms = self.read(now).left_ms;
        self.since = now;
        self.running = next.filter(|_| self.has_moved.first && self.has_moved.second);
    }

    /// Runs the clock of `seat`, without waiting for both to have moved.
    pub fn start(&mut self, seat: Seat, now: u64) {
        self.has_moved = BySeat { first: true, second: true };
        self.switch(Some(seat), now);
    }
}

/// One value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BySeat<T> {
    /// The first seat's.
    pub first: T,
    /// The second seat's.
    pub second: T,
}

impl<T> BySeat<T> {
    /// Asks `value` for each seat's.
    pub fn from_fn(value: impl Fn(Seat) -> T) -> Self {
        Self { first: value(Seat::First), second: value(Seat::Second) }
    }

    /// The first seat whose value is `wanted`.
    pub fn find(&self, wanted: impl Fn(&T) -> bool) -> Option<Seat> {
        Seat::ALL.iter().copied().find(|&seat| wanted(&self[seat]))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}
