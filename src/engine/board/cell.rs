//! Points as indexes, and sets of them as bitboards.

use std::{
    borrow::Borrow,
    ops::{BitAnd, BitOr, Sub},
};

use crate::rules::Point;

/// The number of line directions: across, down, and the two diagonals.
pub const AXES: usize = 4;
/// How far along a line a stone can matter: four points for the five, and one for what caps it.
pub(super) const REACH: usize = 5;
/// The side of the padded square: the largest board, with `REACH` cells of wall all round.
const SIDE: usize = 32;
const STEPS: [isize; AXES] = [1, SIDE as isize, SIDE as isize + 1, 1 - SIDE as isize];

/// A point, as an index into a square that is padded so that lines never wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    pub const SIDE: usize = SIDE;
    pub const COUNT: usize = SIDE * SIDE;
    /// A cell in the wall, which stands for a pass or for no move.
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    /// The remainder changes nothing, but spares every table lookup its bounds check.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    pub const fn point(self) -> Point {
        Point::new((self.column() - REACH) as u8, (self.row() - REACH) as u8)
    }

    /// The cell `steps` along `axis`, which may be in the wall.
    #[inline]
    pub const fn step(self, axis: usize, steps: isize) -> Self {
        Self((self.0 as isize + STEPS[axis] * steps) as u16)
    }

    /// Whether both cells can be part of one five.
    pub fn is_in_line_with(self, other: Self) -> bool {
        let (across, down) = (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()));
        across.max(down) < REACH && (across == 0 || down == 0 || across == down)
    }

    #[inline]
    pub(super) const fn column(self) -> usize {
        self.index() % SIDE
    }

    #[inline]
    pub(super) const fn row(self) -> usize {
        self.index() / SIDE
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::from_index((usize::from(point.y) + REACH) * SIDE + usize::from(point.x) + REACH)
    }
}

const WORDS: usize = Cell::COUNT / 64;

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub(super) const fn toggle_if(&mut self, toggles: bool, cell: Cell) {
        self.0[cell.index() / 64] ^= (toggles as u64) << (cell.index() % 64);
    }

    /// Spares the copy that `into_iter` makes.
    #[inline]
    pub fn iter(&self) -> Cells<&Self> {
        Cells::new(self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Adds the cells within two steps of `cell`, and those three steps along its lines.
    #[inline]
    pub(super) fn insert_around(&mut self, cell: Cell) {
        const ROWS: [u64; 7] = [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];
        for (row, bits) in ROWS.into_iter().enumerate() {
            let start = (cell.index() + row * SIDE - 3 * SIDE - 3) % Cell::COUNT;
            self.0[start / 64] |= bits << (start % 64);
        }
    }

    /// The words that hold the rows up to `N - 1` away. Each word holds two.
    #[inline]
    pub(super) fn words_around<const N: usize>(&mut self, cell: Cell) -> &mut [u64; N] {
        let words = &mut self.0[(cell.row().saturating_sub(N - 1) / 2).min(WORDS - N)..];
        words.first_chunk_mut().unwrap_or_else(|| unreachable!("they start early enough"))
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl<T: Into<Cell>> FromIterator<T> for CellSet {
    fn from_iter<I: IntoIterator<Item = T>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell.into()));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells<Self>;

    #[inline]
    fn into_iter(self) -> Cells<Self> {
        Cells::new(self)
    }
}

/// The cells of a set, row by row.
pub struct Cells<S> {
    set: S,
    /// One bit for each word that holds a cell and is not yet begun.
    waiting: u32,
    index: usize,
    /// What is left of the word at `index`.
    word: u64,
}

impl<S: Borrow<CellSet>> Cells<S> {
    #[inline]
    fn new(set: S) -> Self {
        let words = &set.borrow().0;
        let waiting = (0..WORDS).fold(0, |waiting, word| waiting | u32::from(words[word] != 0) << word);
        Self { set, waiting, index: 0, word: 0 }
    }
}

impl<S: Borrow<CellSet>> Iterator for Cells<S> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.word == 0 {
            if self.waiting == 0 {
                return None;
            }
            self.index = self.waiting.trailing_zeros() as usize % WORDS;
            self.waiting &= self.waiting - 1;
            self.word = self.set.borrow().0[self.index];
        }
        let cell = Cell::from_index(self.index * 64 + self.word.trailing_zeros() as usize);
        self.word &= self.word - 1;
        Some(cell)
    }
}
