use std::{fmt, iter};

use super::{Error, Point, Stone};

/// One step along a line, as `(dx, dy)`.
pub(super) type Axis = (i8, i8);

/// Across, down, and the two diagonals.
pub(super) const AXES: [Axis; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

const MAX_SIDE: usize = Board::MAX_SIZE as usize;

/// A square grid of stones, with no rules attached.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    rows: [[Option<Stone>; MAX_SIDE]; MAX_SIDE],
}

impl Board {
    /// The smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The usual board.
    pub const DEFAULT_SIZE: u8 = 15;
    /// The largest board.
    pub const MAX_SIZE: u8 = 22;

    pub(super) fn empty(size: u8) -> Result<Self, Error> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(Error::BadSize(size));
        }
        Ok(Self { size, ..Self::default() })
    }

    /// The number of points along a side.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// Whether `point` is on the board.
    pub const fn contains(&self, point: Point) -> bool {
        point.x < self.size && point.y < self.size
    }

    /// The stone on `point`; `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Stone> {
        *self.rows.get(usize::from(point.y))?.get(usize::from(point.x))?
    }

    /// Every point, row by row from the top left.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |y| (0..size).map(move |x| Point::new(x, y)))
    }

    /// The points that hold a stone of this colour.
    pub fn stones(&self, stone: Stone) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.get(point) == Some(stone))
    }

    /// Whether no point is empty.
    pub fn is_full(&self) -> bool {
        let side = usize::from(self.size);
        self.rows[..side].iter().all(|row| row[..side].iter().all(Option::is_some))
    }

    pub(super) fn set(&mut self, point: Point, stone: Option<Stone>) {
        self.rows[usize::from(point.y)][usize::from(point.x)] = stone;
    }

    pub(super) fn check_vacant(&self, point: Point) -> Result<(), Error> {
        if !self.contains(point) {
            Err(Error::OffBoard { size: self.size })
        } else if self.get(point).is_some() {
            Err(Error::Occupied { point, size: self.size })
        } else {
            Ok(())
        }
    }

    /// The unbroken row that a `stone` on `point` is, or would be, part of.
    pub(super) fn row(&self, point: Point, stone: Stone, axis: Axis) -> Row {
        let walk = |step: Axis| {
            let mut last = point;
            loop {
                match self.step(last, step) {
                    Some(next) if self.get(next) == Some(stone) => last = next,
                    beyond => return (last, beyond),
                }
            }
        };
        let (first, before) = walk((-axis.0, -axis.1));
        let (last, after) = walk(axis);
        Row { first, axis, length: first.distance(last) + 1, ends: [before, after] }
    }

    /// The length of that row. Most are short, and need no more than this.
    pub(super) fn row_length(&self, point: Point, stone: Stone, (dx, dy): Axis) -> u8 {
        let mut length = 1;
        for (dx, dy) in [(dx, dy), (-dx, -dy)] {
            let next = |at: Point| Point::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
            let mut at = next(point);
            while self.get(at) == Some(stone) {
                length += 1;
                at = next(at);
            }
        }
        length
    }

    fn step(&self, point: Point, axis: Axis) -> Option<Point> {
        step(point, axis).filter(|&next| self.contains(next))
    }
}

fn step(point: Point, (dx, dy): Axis) -> Option<Point> {
    Some(Point::new(point.x.checked_add_signed(dx)?, point.y.checked_add_signed(dy)?))
}

impl Default for Board {
    fn default() -> Self {
        Self { size: Self::DEFAULT_SIZE, rows: [[None; MAX_SIDE]; MAX_SIDE] }
    }
}

/// A diagram with `X` for Black and `O` for White, so that failed tests are readable.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().try_for_each(|point| {
            f.write_str(if point.x == 0 { "\n" } else { " " })?;
            f.write_str(match self.get(point) {
                Some(Stone::Black) => "X",
                Some(Stone::White) => "O",
                None => ".",
            })
        })
    }
}

/// Stones of one colour, side by side along one axis.
pub(super) struct Row {
    first: Point,
    axis: Axis,
    pub length: u8,
    /// The points just past either end; `None` at the edge of the board.
    pub ends: [Option<Point>; 2],
}

impl Row {
    pub fn points(&self) -> Vec<Point> {
        iter::successors(Some(self.first), |&point| step(point, self.axis)).take(self.length.into()).collect()
    }
}
