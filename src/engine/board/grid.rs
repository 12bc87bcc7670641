use super::{
    AXES, Cell, CellSet, Pattern, Shape, Threat,
    lines::Lines,
    survey::{Changes, Survey, Tables, stone_key},
};
use crate::{
    engine::{
        eval::tables::{Tally, Weights},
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
    pub(super) survey: Box<Survey>,
    tables: Tables,
    /// What each move made has changed. Entries from `moves_made` on are spare.
    past: Vec<Changes>,
    moves_made: usize,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        Self::blind_to(position, CellSet::default())
    }

    /// The position as it looks to a player who takes some of the opponent's stones for mere obstacles.
    pub(in crate::engine) fn blind_to(position: &Position, unseen: CellSet) -> Self {
        let (rule, board) = (position.rule(), position.board());
        let (mut lines, tables) = (Lines::new(position), Tables::of(rule));
        unseen.iter().for_each(|cell| lines.wall_up(cell, !position.turn()));
        let empty = board.points().filter(|&point| board.get(point).is_none()).collect();
        let mut survey = Survey::new(&lines, empty, tables);
        survey.totals.key = scramble(u64::MAX - ((rule as u64) << 8 | u64::from(board.size())));
        // What is learned here must not be taken for knowledge of the true position.
        unseen.iter().for_each(|cell| survey.totals.key ^= scramble(!(cell.index() as u64) << 16));
        for &stone in Stone::ALL {
            board.stones(stone).for_each(|point| survey.note_stone(point.into(), stone));
        }
        Self { rule, turn: position.turn(), lines, empty, survey, tables, past: Vec::new(), moves_made: 0 }
    }

    /// Puts down a stone for the side to move; [`Cell::NONE`] passes.
    pub fn play(&mut self, cell: Cell) {
        if self.moves_made == self.past.len() {
            self.past.push(Changes::default());
        }
        let changes = &mut self.past[self.moves_made];
        self.survey.begin_move(cell, changes);
        if cell != Cell::NONE {
            self.lines.toggle(cell, self.turn);
            self.empty.remove(cell);
            self.survey.place(cell, self.turn, &self.lines, &self.tables, changes);
        }
        self.moves_made += 1;
        self.turn = !self.turn;
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        let Some(earlier) = self.moves_made.checked_sub(1) else { return };
        (self.moves_made, self.turn) = (earlier, !self.turn);
        let cell = self.recent()[0];
        if cell != Cell::NONE {
            self.lines.toggle(cell, self.turn);
            self.empty.insert(cell);
        }
        self.survey.restore(&self.past[earlier]);
    }

    #[inline]
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    #[inline]
    pub const fn turn(&self) -> Stone {
        self.turn
    }

    /// A hash of the rule, size, stones and side to move.
    pub const fn key(&self) -> u64 {
        self.survey.totals.key ^ self.turn as u64
    }

    /// The key once the side to move has played on the empty `cell`.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ 1 ^ stone_key(cell, self.turn)
    }

    /// The last move and the one before it; [`Cell::NONE`] for a pass, or if there is none.
    #[inline]
    pub const fn recent(&self) -> [Cell; 2] {
        self.survey.totals.recent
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
        (self.survey.near - self.empty).into_iter().filter(|&cell| self.stone(cell).is_some())
    }

    /// The empty cells close to a stone.
    pub fn near(&self) -> CellSet {
        self.survey.near & self.empty
    }

    /// What `stone` would make along each axis on the empty `cell`.
    pub fn patterns(&self, cell: Cell, stone: Stone) -> [Pattern; AXES] {
        self.survey.prospects[cell.index()].stars.patterns(stone as usize)
    }

    #[inline]
    pub fn shape(&self, cell: Cell, stone: Stone) -> Shape {
        self.survey.prospects[cell.index()].shapes.of(stone as usize)
    }

    /// What `stone` would threaten on the empty `cell`.
    #[inline]
    pub fn threat(&self, cell: Cell, stone: Stone) -> Threat {
        self.shape(cell, stone).threat()
    }

    /// How many empty cells give `stone` exactly this threat, which must not be `Threat::None`.
    #[inline]
    pub const fn count(&self, stone: Stone, threat: Threat) -> u16 {
        self.survey.totals.counts[stone as usize][threat as usize]
    }

    /// The empty cells where `stone` makes a four or better. Renju may forbid some.
    pub const fn fours(&self, stone: Stone) -> CellSet {
        self.survey.fours[stone as usize]
    }

    /// A hash of both sides' [`fours`](Self::fours).
    pub const fn fours_key(&self) -> u16 {
        self.survey.totals.fours_key
    }

    /// Whether the side to move may play on the empty `cell`. The grid is left as it was.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.rule.has_fouls(self.turn)
            || self.threat(cell, self.turn) == Threat::None
            || !self.lines.is_foul(cell)
    }

    #[inline]
    pub(in crate::engine) const fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(in crate::engine) const fn weights(&self) -> &'static Weights {
        self.tables.weights
    }

    pub(in crate::engine) const fn tally(&self) -> Tally {
        self.survey.totals.tally
    }
}
