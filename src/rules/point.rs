use serde::{Deserialize, Serialize};

use super::Error;

/// An intersection, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Point {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The middle of a board; on an even size, the lower right of the middle four.
    ///
    /// ```
    /// # use gomoku::rules::Point;
    /// assert_eq!(Point::center(15).name(15), "h8");
    /// ```
    pub const fn center(size: u8) -> Self {
        Self::new(size / 2, size / 2)
    }

    /// The name that people use: a column letter, then the row from the bottom.
    ///
    /// ```
    /// # use gomoku::rules::Point;
    /// assert_eq!(Point::new(7, 7).name(15), "h8");
    /// assert_eq!(Point::new(0, 14).name(15), "a1");
    /// ```
    pub fn name(self, size: u8) -> String {
        let column = ('a'..='z').nth(self.x.into()).unwrap_or('?');
        format!("{column}{}", i32::from(size) - i32::from(self.y))
    }

    /// Reads a [name](Self::name), in either case.
    ///
    /// ```
    /// # use gomoku::rules::Point;
    /// assert_eq!(Point::parse("H8", 15), Ok(Point::new(7, 7)));
    /// assert_eq!(Point::parse("p1", 15).unwrap_err().code(), "off-board");
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::UnknownWord`] if `name` is not a letter and a number;
    /// [`Error::OffBoard`] if a board of this size has no such point.
    pub fn parse(name: &str, size: u8) -> Result<Self, Error> {
        let (column, row) = match name.as_bytes() {
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                (letter.to_ascii_lowercase() - b'a', name.get(1..).unwrap_or_default().parse::<u8>())
            }
            _ => return Err(Error::UnknownWord { expected: "a point", word: name.to_owned() }),
        };
        match row {
            Ok(row) if column < size && (1..=size).contains(&row) => Ok(Self::new(column, size - row)),
            _ => Err(Error::OffBoard { size }),
        }
    }

    /// The number of king's steps to `other`.
    ///
    /// ```
    /// # use gomoku::rules::Point;
    /// assert_eq!(Point::new(7, 7).distance(Point::new(9, 4)), 3);
    /// ```
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}
