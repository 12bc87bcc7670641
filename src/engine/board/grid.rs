use super::{
    AXES, Cell, CellSet, Pattern, Shape, Threat,
    cell::REACH,
    lines::Lines,
    shape::{ShapeTable, Star},
};
use crate::{
    engine::{
        eval::{Tally, Weights},
        random::scramble,
    },
    rules::{Position, Rule, Stone},
};

/// What a stone of one colour would make on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Prospect {
    star: Star,
    shape: Shape,
}

/// Sums over the whole board, which are quicker to copy than to undo.
#[derive(Clone, Copy, Default)]
struct Totals {
    key: u64,
    /// For each colour, how many empty cells hold each threat. That of `Threat::None` means nothing.
    counts: [[u16; Threat::COUNT]; 2],
    /// For each colour, the empty cells that make a four or better.
    fours: [CellSet; 2],
    near: CellSet,
    tally: Tally,
    /// The last move, and the one before it.
    recent: [Cell; 2],
}

/// A position that keeps each empty cell's patterns up to date as moves are made and undone.
///
/// It checks nothing: a stone must go on an empty cell, and play must stop short of a five.
#[derive(Clone)]
pub struct Grid {
    rule: Rule,
    turn: Stone,
    pub(super) lines: Lines,
    empty: CellSet,
    /// An occupied cell keeps what it last had, ready for when its stone is taken back.
    prospects: Box<[[Prospect; 2]; Cell::COUNT]>,
    totals: Totals,
    /// For each move made, the totals and the length of `overwritten` before it.
    past: Vec<(Totals, usize)>,
    overwritten: Vec<(Cell, [Prospect; 2])>,
    shapes: &'static ShapeTable,
    threats: [&'static [Threat; Shape::SLOTS]; 2],
    weights: &'static Weights,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let (rule, board, shapes) = (position.rule(), position.board(), ShapeTable::get());
        let mut grid = Self {
            rule,
            turn: position.turn(),
            lines: Lines::new(position),
            empty: board.points().filter(|&point| board.get(point).is_none()).collect(),
            prospects: Box::new([Default::default(); Cell::COUNT]),
            totals: Totals::default(),
            past: Vec::new(),
            overwritten: Vec::new(),
            shapes,
            threats: [Stone::Black, Stone::White]
                .map(|stone| &shapes.threats[usize::from(rule.has_fouls(stone))]),
            weights: Weights::of(rule),
        };
        grid.totals.key = scramble(u64::MAX - ((rule as u64) << 8 | u64::from(board.size())));
        for &stone in Stone::ALL {
            board.stones(stone).for_each(|point| grid.note_stone(point.into(), stone));
        }
        for cell in grid.empty {
            for axis in 0..AXES {
                grid.refresh(cell, axis, grid.lines.patterns(grid.lines.through(cell, axis)));
            }
        }
        grid
    }

    /// Puts down a stone for the side to move; [`Cell::NONE`] passes.
    pub fn play(&mut self, cell: Cell) {
        self.past.push((self.totals, self.overwritten.len()));
        self.totals.recent = [cell, self.totals.recent[0]];
        if cell != Cell::NONE {
            self.place(cell);
        }
        self.turn = !self.turn;
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        let Some((totals, kept)) = self.past.last() else { return };
        self.turn = !self.turn;
        let cell = self.totals.recent[0];
        if cell != Cell::NONE {
            self.lines.toggle(cell, self.turn);
            self.empty.insert(cell);
        }
        for &(cell, prospects) in &self.overwritten[*kept..] {
            self.prospects[cell.index()] = prospects;
        }
        self.overwritten.truncate(*kept);
        self.totals = *totals;
        self.past.truncate(self.past.len() - 1);
    }

    pub const fn rule(&self) -> Rule {
        self.rule
    }

    pub const fn turn(&self) -> Stone {
        self.turn
    }

    /// A hash of the rule, size, stones and side to move.
    pub const fn key(&self) -> u64 {
        self.totals.key ^ self.turn as u64
    }

    /// The last move and the one before it; [`Cell::NONE`] for a pass, or if there is none.
    pub const fn recent(&self) -> [Cell; 2] {
        self.totals.recent
    }

    pub const fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty cells close to a stone.
    pub fn near(&self) -> CellSet {
        self.totals.near & self.empty
    }

    /// What `stone` would make along each axis on the empty `cell`.
    pub fn patterns(&self, cell: Cell, stone: Stone) -> [Pattern; AXES] {
        self.prospects[cell.index()][stone as usize].star.patterns()
    }

    #[inline]
    pub fn shape(&self, cell: Cell, stone: Stone) -> Shape {
        self.prospects[cell.index()][stone as usize].shape
    }

    /// What `stone` would threaten on the empty `cell`.
    #[inline]
    pub fn threat(&self, cell: Cell, stone: Stone) -> Threat {
        self.threats[stone as usize][self.shape(cell, stone).index()]
    }

    /// How many empty cells give `stone` exactly this threat, which must not be `Threat::None`.
    #[inline]
    pub const fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.totals.counts[stone as usize][threat as usize]
    }

    /// The empty cells where `stone` makes a four or better. Renju may forbid some.
    pub const fn fours(&self, stone: Stone) -> CellSet {
        self.totals.fours[stone as usize]
    }

    /// Whether the side to move may play on the empty `cell`. The grid is left as it was.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.rule.has_fouls(self.turn)
            || self.threat(cell, self.turn) == Threat::None
            || !self.lines.is_foul(cell)
    }

    pub(in crate::engine) const fn weights(&self) -> &'static Weights {
        self.weights
    }

    pub(in crate::engine) const fn tally(&self) -> Tally {
        self.totals.tally
    }

    fn place(&mut self, cell: Cell) {
        self.lines.toggle(cell, self.turn);
        self.empty.remove(cell);
        self.note_stone(cell, self.turn);
        for side in 0..2 {
            self.recount(cell, side, self.prospects[cell.index()][side].shape, Shape::default());
        }
        // Only where overlines or caps matter does a stone reach as far as five steps.
        let reach = if self.rule == Rule::Freestyle { REACH - 1 } else { REACH };
        for axis in 0..AXES {
            let line = self.lines.through(cell, axis);
            for steps in line.gaps(reach) {
                let other = cell.step(axis, steps);
                self.overwritten.push((other, self.prospects[other.index()]));
                self.refresh(other, axis, self.lines.patterns(line.shifted(steps)));
            }
        }
    }

    fn note_stone(&mut self, cell: Cell, stone: Stone) {
        self.totals.key ^= scramble((2 * cell.index() + stone as usize) as u64);
        self.totals.near.insert_around(cell);
    }

    #[inline(always)]
    fn refresh(&mut self, cell: Cell, axis: usize, patterns: [Pattern; 2]) {
        for (side, pattern) in patterns.into_iter().enumerate() {
            let old = self.prospects[cell.index()][side];
            let star = old.star.with(axis, pattern);
            let shape = self.shapes.shape(star);
            self.prospects[cell.index()][side] = Prospect { star, shape };
            self.recount(cell, side, old.shape, shape);
        }
    }

    #[inline(always)]
    fn recount(&mut self, cell: Cell, side: usize, old: Shape, new: Shape) {
        self.totals.tally.replace(self.weights, side, old, new);
        let (old, new) = (self.threats[side][old.index()], self.threats[side][new.index()]);
        if old != new {
            let counts = &mut self.totals.counts[side];
            counts[old as usize] = counts[old as usize].wrapping_sub(1);
            counts[new as usize] = counts[new as usize].wrapping_add(1);
            let fours = &mut self.totals.fours[side];
            if new >= Threat::Four { fours.insert(cell) } else { fours.remove(cell) }
        }
    }
}
