//! What the threats on the board settle without a search, and which moves they leave.

use super::{AXES, Bans, Cell, CellSet, Grid, Pattern, Shape, Threat, cell::REACH};
use crate::rules::Stone;

const FOULS: [Threat; 2] = [Threat::Foul, Threat::DoubleThree];

/// What the opponent's threats demand of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Free,
    /// The opponent threatens an open four, or two fours at once.
    Defend,
    /// The opponent threatens five.
    Block,
}

impl Grid {
    #[inline]
    pub fn duty(&self) -> Duty {
        if self.count(!self.turn(), Threat::Five) > 0 {
            Duty::Block
        } else if self.count(!self.turn(), Threat::OpenFour) > 0 {
            Duty::Defend
        } else {
            Duty::Free
        }
    }

    /// The number of moves, by both sides, in which the side to move is sure to make five,
    /// if the counts of threats alone prove it.
    #[inline]
    pub fn quick_win(&self) -> Option<usize> {
        let me = self.turn();
        if self.count(me, Threat::Five) > 0 {
            return Some(1);
        }
        if self.duty() == Duty::Block {
            return None;
        }
        if self.count(me, Threat::OpenFour) > 0 {
            return Some(3);
        }
        // A double threat wins unless a four can interrupt it, or a foul can spoil it.
        let has_double = self.count(me, Threat::FourThree) + self.count(me, Threat::DoubleThree) > 0;
        (has_double && !self.rule().has_fouls(me) && !self.has_four(!me)).then_some(5)
    }

    /// How many points look forbidden to `stone`. A double three may turn out not to be.
    #[inline]
    pub fn fouls(&self, stone: Stone) -> u16 {
        if !self.rule().has_fouls(stone) {
            return 0;
        }
        FOULS.iter().map(|&threat| self.count(stone, threat)).sum()
    }

    /// Whether `stone` faces a four whose block looks forbidden. That loses as an open four does, but is no [`Duty`].
    #[inline]
    pub fn has_trap(&self, stone: Stone) -> bool {
        let is_foul = |cell| FOULS.contains(&self.threat(cell, stone));
        self.fouls(stone) > 0 && self.fours(!stone).iter().any(is_foul)
    }

    /// Whether `stone` can make a four or better, fouls aside.
    #[inline]
    pub fn has_four(&self, stone: Stone) -> bool {
        self.pattern_map.totals.counts[stone as usize][Threat::Four as usize..]
            .iter()
            .fold(0, |any, count| any | count)
            != 0
    }

    /// The one cell that stops the opponent's five, in the usual case that there is just one.
    #[inline]
    pub fn only_block(&self) -> Option<Cell> {
        let is_plain = self.rule().capped_five_wins() && self.count(!self.turn(), Threat::Five) == 1;
        is_plain.then(|| self.cells_with(!self.turn(), Threat::Five).next())?
    }

    /// The empty cells where `stone` makes exactly this threat, which must be a four or better.
    pub fn cells_with(&self, stone: Stone, threat: Threat) -> impl Iterator<Item = Cell> {
        self.pattern_map.fours[stone as usize].iter().filter(move |&cell| self.threat(cell, stone) == threat)
    }

    /// The moves worth trying, for a side with no five to make. Under a duty, every other move
    /// loses by force; without one, these are the cells near a stone. The rule may forbid some.
    pub fn candidates(&self) -> CellSet {
        match self.duty() {
            Duty::Free => self.near(),
            Duty::Defend => self.stoppers(Threat::OpenFour) | self.fours(self.turn()),
            Duty::Block => self.stoppers(Threat::Five),
        }
    }

    /// Where no reply makes a difference, a defender still blocks the worst threat that may be blocked.
    /// [`Cell::NONE`] if no point is legal.
    pub fn fallback_reply(&mut self) -> Cell {
        self.legal(self.empty())
            .into_iter()
            .max_by_key(|&cell| self.threat(cell, !self.turn()))
            .unwrap_or(Cell::NONE)
    }

    /// Those of these empty cells that the side to move may play on.
    pub fn legal(&mut self, cells: CellSet) -> Vec<Cell> {
        cells.into_iter().filter(|&cell| self.is_legal(cell)).collect()
    }

    /// Whether neither side can ever make five.
    pub fn is_dead_draw(&self) -> bool {
        let is_dead = |cell| Stone::ALL.iter().all(|&stone| self.shape(cell, stone) == Shape::default());
        self.empty().into_iter().all(is_dead)
    }

    /// The cells where one stone takes away all the opponent's chances to make a five, or an open four.
    fn stoppers(&self, threat: Threat) -> CellSet {
        let cells = self.cells_with(!self.turn(), threat).take(self.count(!self.turn(), threat).into());
        cells.fold(CellSet::ALL, |common, cell| common & self.spoilers(cell, threat))
    }

    /// The cells where one stone takes this threat away from the opponent's `cell`.
    fn spoilers(&self, cell: Cell, threat: Threat) -> CellSet {
        let mut spoilers = CellSet::from_iter([cell]);
        // Only under Caro can a five be stopped from anywhere but its own point.
        if threat == Threat::Five && self.rule().capped_five_wins() {
            return spoilers;
        }
        let me = self.turn();
        let enemy = !self.turn();
        let patterns = self.patterns(cell, enemy);
        for axis in (0..AXES).filter(|&axis| patterns[axis] >= Pattern::Four) {
            let line = self.lines.through(cell, axis);
            for steps in line.gaps(REACH) {
                let mut after = patterns;
                after[axis] = self.lines.patterns(line.with(steps, me))[enemy as usize];
                if after[axis] != patterns[axis] && Threat::of(after, Bans::of(self.rule(), enemy)) < threat {
                    spoilers.insert(cell.step(axis, steps));
                }
            }
        }
        spoilers
    }
}
