//! Errors that point at their place in a text.

use super::error::{Error, Location};
use crate::rules::{Action, Board, Point, excerpt};

/// A file's whole text. It makes errors that point at any slice of itself.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a str);

impl<'a> Source<'a> {
    pub fn end(self) -> &'a str {
        &self.0[self.0.len()..]
    }

    /// The move at these coordinates from 0, where `-1,-1` is a pass.
    pub fn move_from_0(self, x: i64, y: i64, part: &str) -> Result<Action, Error> {
        let coordinate = |written| u8::try_from(written).ok().filter(|&n| n < Board::MAX_SIZE);
        match (coordinate(x), coordinate(y)) {
            (Some(x), Some(y)) => Ok(Action::Place { point: Point::new(x, y) }),
            _ if (x, y) == (-1, -1) => Ok(Action::Pass),
            _ => Err(self.out_of_range(part)),
        }
    }

    /// Points an error at `part`, from which the text at fault was made.
    pub fn relocate(self, mut error: Error, part: &str) -> Error {
        if let Error::Truncated { at, .. } | Error::Syntax { at, .. } | Error::OutOfRange { at, .. } =
            &mut error
        {
            *at = self.locate(part);
        }
        error
    }

    /// Where a slice begins.
    pub fn offset(self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.0.as_ptr().addr())
    }

    /// Where a slice ends.
    pub fn offset_after(self, part: &str) -> usize {
        self.offset(part) + part.len()
    }

    /// The text from the start of one slice to the end of another.
    pub fn span(self, first: &str, last: &str) -> &'a str {
        &self.0[self.offset(first)..self.offset_after(last)]
    }

    pub fn truncated(self, part: &str, inside: &'static str) -> Error {
        Error::Truncated { at: self.locate(part), inside }
    }

    pub fn syntax(self, part: &str, expected: &'static str) -> Error {
        Error::Syntax { at: self.locate(part), expected, found: excerpt(part) }
    }

    pub fn out_of_range(self, part: &str) -> Error {
        Error::OutOfRange { at: self.locate(part), found: excerpt(part) }
    }

    fn locate(self, part: &str) -> Location {
        let before = self.0.get(..self.offset(part)).unwrap_or(self.0);
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Location::Text { line: before.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
    }
}
