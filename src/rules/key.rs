//! One number for a position, however it is turned or mirrored.

use super::{Point, Position, Stone, Symmetry};

/// What a position has in common with its seven images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Canonical {
    /// A hash of the size, the stones and the side to move, but not of the rule.
    /// It is the same on every platform and in every release, so it may be stored.
    pub key: u64,
    /// Takes this position to the image that stands for all eight.
    pub symmetry: Symmetry,
}

/// A position's hash in each of its eight orientations, kept up move by move.
///
/// ```
/// # use gomoku::rules::{Game, Keys, Point, Setup, Stone};
/// let mut keys = Keys::empty(15);
/// keys.play(Stone::Black, Some(Point::parse("a2", 15)?));
/// let mirrored = Game::from_notation(Setup::default(), "o2")?;
/// assert_eq!(keys.canonical().key, mirrored.position().canonical().key);
/// # Ok::<(), gomoku::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keys {
    size: u8,
    hashes: [u64; 8],
}

const WHITE_TO_MOVE: u64 = scramble([0, 0, 0, 3]);

impl Keys {
    /// An empty board with Black to move.
    pub const fn empty(size: u8) -> Self {
        Self { size, hashes: [scramble([size, 0, 0, 0]); 8] }
    }

    /// The stones and the side to move of `position`.
    pub fn new(position: &Position) -> Self {
        let mut keys = Self::empty(position.size());
        for stone in [Stone::Black, Stone::White] {
            position.board().stones(stone).for_each(|point| keys.toggle(stone, point));
        }
        if position.turn() == Stone::White {
            keys.play(Stone::Black, None);
        }
        keys
    }

    /// Adds a stone, or none for a pass, and hands over the turn. The same call takes the move back.
    pub fn play(&mut self, stone: Stone, point: Option<Point>) {
        if let Some(point) = point {
            self.toggle(stone, point);
        }
        self.hashes = self.hashes.map(|hash| hash ^ WHITE_TO_MOVE);
    }

    /// The least of the eight hashes, and the first symmetry that gives it.
    pub fn canonical(&self) -> Canonical {
        let symmetry = Symmetry::ALL.into_iter().min_by_key(|&symmetry| self.hash(symmetry));
        let symmetry = symmetry.unwrap_or_default();
        Canonical { key: self.hash(symmetry), symmetry }
    }

    /// Where `point` lies in the canonical image. Points that a symmetric position
    /// cannot tell apart get the same answer, so their moves count as one.
    pub fn canonical_point(&self, point: Point) -> Point {
        self.symmetries().map(|symmetry| symmetry.apply(point, self.size)).min().unwrap_or(point)
    }

    /// All that lead to the canonical image: one, unless the position is symmetric.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let key = self.canonical().key;
        Symmetry::ALL.into_iter().filter(move |&symmetry| self.hash(symmetry) == key)
    }

    const fn hash(&self, symmetry: Symmetry) -> u64 {
        self.hashes[symmetry.index()]
    }

    /// What a stone or a pass changes in any keys. [`repeat`](Self::repeat) is several times as quick as `play`.
    #[cfg(feature = "records")]
    pub(crate) fn of_move(size: u8, stone: Stone, point: Option<Point>) -> Self {
        let mut change = Self { size, hashes: [0; 8] };
        change.play(stone, point);
        change
    }

    #[cfg(feature = "records")]
    pub(crate) fn repeat(&mut self, change: &Self) {
        self.hashes = std::array::from_fn(|at| self.hashes[at] ^ change.hashes[at]);
    }

    fn toggle(&mut self, stone: Stone, point: Point) {
        let color = if stone == Stone::Black { 1 } else { 2 };
        for (hash, symmetry) in self.hashes.iter_mut().zip(Symmetry::ALL) {
            let Point { x, y } = symmetry.apply(point, self.size);
            *hash ^= scramble([0, x, y, color]);
        }
    }
}

impl Position {
    /// The position's key, and the symmetry that leads to its canonical image.
    /// To follow a game, [`Keys`] is cheaper.
    pub fn canonical(&self) -> Canonical {
        Keys::new(self).canonical()
    }
}

/// A step of the SplitMix64 generator, which spares a table of random numbers.
const fn scramble(fact: [u8; 4]) -> u64 {
    let mut bits = (u32::from_le_bytes(fact) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
