//! The daily puzzle. It follows from the date alone, so everybody has the same one with no server.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Attempt, Log, practice::Puzzle};
use crate::play::fields::Fields;

const THREE: Option<RangeInclusive<i32>> = Some(3..=3);
const FIVE: Option<RangeInclusive<i32>> = Some(4..=5);
/// The length of each day's win, or none for a defence: from Monday, and harder towards the weekend.
const WEEK: [Option<RangeInclusive<i32>>; 7] = [THREE, None, THREE, FIVE, None, FIVE, Some(6..=7)];
/// Each weekday draws on this many from the start of its kind, however long the collection grows.
const WEEKS: usize = 52;
/// Shares no factor with `WEEKS`, so it visits them all, and not in the collection's order.
const STRIDE: usize = 21;
/// The 5th of January 1970, as [`day_number`] counts.
const FIRST_MONDAY: i32 = 719_472;

/// One day's puzzle, and how the player stands on that day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Daily<'a> {
    /// Its id; empty if the collection has too few.
    pub puzzle: &'a str,
    /// Whether it is solved.
    pub solved: bool,
    /// How it went, in [signs](Attempt::signs).
    pub signs: String,
    /// The days in a row with a solution. A day breaks no streak until it is over.
    pub streak: u32,
    /// Which of the last seven days have one, with this day at the end.
    pub week: Vec<bool>,
}

impl Log {
    /// `day` is a date such as 2027-01-31, and `collection` is as for [`standing`](Self::standing).
    pub fn daily<'a>(&self, collection: &'a str, day: &str) -> Daily<'a> {
        let today = day_number(day).unwrap_or(FIRST_MONDAY);
        let days = self.progress().days;
        let result = |ago: u32| {
            let found = days.iter().find(|(day, _)| day_number(day) == Some(today - ago as i32));
            found.map_or_else(Attempt::default, |found| found.1)
        };
        let solved = result(0).solved;
        Daily {
            puzzle: puzzle_of(&self.puzzles(collection), today),
            solved,
            signs: result(0).signs(),
            streak: (u32::from(!solved)..).take_while(|&ago| result(ago).solved).count() as u32,
            week: (0..7).rev().map(|ago| result(ago).solved).collect(),
        }
    }
}

fn puzzle_of<'a>(puzzles: &[Puzzle<'a>], day: i32) -> &'a str {
    let days = day.abs_diff(FIRST_MONDAY) as usize;
    let kind = &WEEK[days % 7];
    let earlier = WEEK[..days % 7].iter().filter(|other| *other == kind).count();
    let is_alike = |puzzle: &&Puzzle| {
        let fits =
            kind.as_ref().map_or(puzzle.is_defence, |win| !puzzle.is_defence && win.contains(&puzzle.moves));
        fits && puzzle.rule == "freestyle"
    };
    let alike = puzzles.iter().filter(is_alike);
    let index = earlier * WEEKS + days / 7 * STRIDE % WEEKS;
    // A retired puzzle's day goes to one that no day draws on, so no other day changes.
    let stand_in = || {
        let drawn_on = WEEK.iter().filter(|other| *other == kind).count() * WEEKS;
        let taken = alike.clone().take(index).filter(|puzzle| puzzle.is_retired).count();
        alike.clone().skip(drawn_on).filter(|puzzle| !puzzle.is_retired).nth(taken)
    };
    let own = alike.clone().nth(index).filter(|puzzle| !puzzle.is_retired);
    own.or_else(stand_in).map_or("", |puzzle| puzzle.id)
}

/// The days since the 1st of March of the year 0, so that a leap day comes last in its year.
fn day_number(date: &str) -> Option<i32> {
    let mut fields = Fields::new(date, '-');
    let [year, month, day] = [fields.parse::<u16>()?, fields.parse()?, fields.parse()?].map(i32::from);
    let year = year - i32::from(month < 3);
    Some(365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day - 1)
}
