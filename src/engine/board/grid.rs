//! Making and unmaking moves.

use super::{
    AXES, Bans, Cell, CellSet, Grades, Pattern, Shape, Threat,
    lines::Lines,
    pattern_map::{PatternMap, RuleTables, Undo, zobrist_key},
};
use crate::{
    engine::{
        eval::tables::{ShapeSum, Weights},
        random::scramble,
    },
    rules::{Position, Rule, Stone},
};

/// A position that keeps each empty cell's patterns up to date as moves are made and undone.
///
/// It checks nothing: a stone must go on an empty cell, and play must stop short of a five.
#[derive(Clone)]
pub struct Grid {
    rule: Rule,
    turn: Stone,
    pub(super) lines: Lines,
    empty: CellSet,
    pub(super) pattern_map: Box<PatternMap>,
    tables: RuleTables,
    /// What each move made has changed. Entries from `moves_made` on are spare.
    undo_stack: Vec<Undo>,
    moves_made: usize,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        Self::blind_to(position, CellSet::default())
    }

    /// The position as it looks to a player who takes some of the opponent's stones for mere obstacles.
    pub(in crate::engine) fn blind_to(position: &Position, unseen: CellSet) -> Self {
        let rule = position.rule();
        let board = position.board();
        let mut lines = Lines::new(position);
        let tables = RuleTables::of(rule);
        unseen.iter().for_each(|cell| lines.wall_up(cell, !position.turn()));
        let empty = board.points().filter(|&point| board.get(point).is_none()).collect();
        let mut pattern_map = PatternMap::new(&lines, empty, tables);
        pattern_map.totals.key = scramble(u64::MAX - ((rule as u64) << 8 | u64::from(board.size())));
        // What is learned here must not be taken for knowledge of the true position.
        unseen.iter().for_each(|cell| pattern_map.totals.key ^= scramble(!(cell.index() as u64) << 16));
        for &stone in Stone::ALL {
            board.stones(stone).for_each(|point| pattern_map.note_stone(point.into(), stone));
        }
        Self {
            rule,
            turn: position.turn(),
            lines,
            empty,
            pattern_map,
            tables,
            undo_stack: Vec::new(),
            moves_made: 0,
        }
    }

    /// Puts down a stone for the side to move; [`Cell::NONE`] passes.
    pub fn play(&mut self, cell: Cell) {
        if self.moves_made == self.undo_stack.len() {
            self.undo_stack.push(Undo::default());
        }
        let undo = &mut self.undo_stack[self.moves_made];
        self.pattern_map.begin_move(cell, undo);
        if cell != Cell::NONE {
            self.lines.toggle(cell, self.turn);
            self.empty.remove(cell);
            self.pattern_map.place(cell, self.turn, &self.lines, &self.tables, undo);
        }
        self.moves_made += 1;
        self.turn = !self.turn;
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        let Some(earlier) = self.moves_made.checked_sub(1) else { return };
        self.moves_made = earlier;
        self.turn = !self.turn;
        let cell = self.recent()[0];
        if cell != Cell::NONE {
            self.lines.toggle(cell, self.turn);
            self.empty.insert(cell);
        }
        self.pattern_map.restore(&self.undo_stack[earlier]);
    }

    #[inline]
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    #[inline]
    pub const fn turn(&self) -> Stone {
        self.turn
    }

    /// A Zobrist hash of the rule, size, stones and side to move.
    pub const fn key(&self) -> u64 {
        self.pattern_map.totals.key ^ self.turn as u64
    }

    /// The key once the side to move has played on the empty `cell`.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ 1 ^ zobrist_key(cell, self.turn)
    }

    /// The last move and the one before it; [`Cell::NONE`] for a pass, or if there is none.
    #[inline]
    pub const fn recent(&self) -> [Cell; 2] {
        self.pattern_map.totals.recent
    }

    pub const fn empty(&self) -> CellSet {
        self.empty
    }

    pub const fn is_empty(&self, cell: Cell) -> bool {
        self.empty.contains(cell)
    }

    #[inline]
    pub fn stone(&self, cell: Cell) -> Option<Stone> {
        self.lines.stone(cell)
    }

    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        (self.pattern_map.near - self.empty).into_iter().filter(|&cell| self.stone(cell).is_some())
    }

    /// The empty cells close to a stone.
    pub fn near(&self) -> CellSet {
        self.pattern_map.near & self.empty
    }

    /// What `stone` would make along each axis on the empty `cell`.
    pub fn patterns(&self, cell: Cell, stone: Stone) -> [Pattern; AXES] {
        self.pattern_map.cells[cell.index()].patterns.patterns(stone as usize)
    }

    #[inline]
    pub fn shape(&self, cell: Cell, stone: Stone) -> Shape {
        self.pattern_map.cells[cell.index()].shapes.of(stone as usize)
    }

    /// What `stone` would threaten on the empty `cell`.
    #[inline]
    pub fn threat(&self, cell: Cell, stone: Stone) -> Threat {
        self.shape(cell, stone).threat()
    }

    /// How many empty cells give `stone` exactly this threat, which must not be `Threat::None`.
    #[inline]
    pub const fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.pattern_map.totals.counts[stone as usize][threat as usize]
    }

    /// The empty cells where `stone` makes a four or better. The rule may forbid some.
    pub const fn fours(&self, stone: Stone) -> CellSet {
        self.pattern_map.fours[stone as usize]
    }

    /// The empty cells where either side makes a three or better, or a foul.
    #[inline]
    pub const fn forcing(&self) -> &CellSet {
        &self.pattern_map.forcing
    }

    /// By cell. Only those of empty cells mean anything.
    #[inline]
    pub const fn grades(&self) -> &[Grades; Cell::COUNT] {
        &self.pattern_map.grades
    }

    /// A hash of both sides' [`fours`](Self::fours).
    pub const fn fours_key(&self) -> u16 {
        self.pattern_map.totals.fours_key
    }

    /// Whether the side to move may play on the empty `cell`. The grid is left as it was.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.rule.has_fouls(self.turn)
            || self.threat(cell, self.turn) == Threat::None
            || !self.lines.is_foul(cell, self.turn, Bans::of(self.rule, self.turn))
    }

    #[inline]
    pub(in crate::engine) const fn lines(&self) -> &Lines {
        &self.lines
    }

    /// Whether the forbidden `cell` would be allowed if the side to move also had a stone on the empty `other`.
    pub(in crate::engine) fn is_legal_beside(&mut self, cell: Cell, other: Cell) -> bool {
        self.lines.toggle(other, self.turn);
        let is_legal = self.is_legal(cell);
        self.lines.toggle(other, self.turn);
        is_legal
    }

    pub(in crate::engine) const fn weights(&self) -> &'static Weights {
        self.tables.weights
    }

    pub(in crate::engine) const fn shape_sum(&self) -> ShapeSum {
        self.pattern_map.totals.shape_sum
    }
}
