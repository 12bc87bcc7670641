//! The time that game clocks run on, and the time controls that a room may have.

pub use gomoku::rules::TimeControl;

use crate::error::Error;

/// Milliseconds for which the server has been up, summed over all its runs.
///
/// Clocks run on this rather than on the calendar, so downtime costs nobody anything.
pub type Uptime = u64;

pub(crate) fn check(control: TimeControl) -> Result<TimeControl, Error> {
    if (1_000..=86_400_000).contains(&control.initial_ms) && control.increment_ms <= 3_600_000 {
        return Ok(control);
    }
    Err(Error::InvalidArgument("a clock has from a second to a day, and adds at most an hour".into()))
}

/// Seconds since 1970, by the calendar.
pub(crate) fn today() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}
