//! Set-up stones: `AB`, `AW`, `AE` and `PL`.

use super::{Cursor, Property, Reader};
use crate::{
    record::tree::{Draft, Error, Format, LONGEST_LINE, Warning},
    rules::{Action, Board, Point, Stone},
};

const SIDE: usize = Board::MAX_SIZE as usize;

/// Every stone that was put, in order, and for each point which of them still stands there.
struct Stones {
    put: Vec<(Point, Stone)>,
    standing: [[Option<usize>; SIDE]; SIDE],
}

impl Reader<'_> {
    /// Applies a node's set-up stones. A game is a set-up and then moves, so late ones begin another game.
    pub(super) fn set_up(&mut self, at: &mut Cursor, properties: &[Property]) -> Result<(), Error> {
        let edits = properties.iter().filter(|property| !property.value.trim().is_empty());
        let mut edits = edits
            .filter_map(|property| match property.name() {
                "AB" => Some((Some(Stone::Black), property.value)),
                "AW" => Some((Some(Stone::White), property.value)),
                "AE" => Some((None, property.value)),
                _ => None,
            })
            .peekable();
        if edits.peek().is_some() {
            let mut stones = Stones { put: Vec::new(), standing: Default::default() };
            for (point, stone) in self.stones_at(*at) {
                self.put(&mut stones, point, Some(stone))?;
            }
            for (stone, value) in edits {
                self.range(value)?.try_for_each(|point| self.put(&mut stones, point, stone))?;
            }
            if at.started {
                self.begin_another(at)?;
            }
            let points = |stone| {
                let put = stones.put.iter().enumerate().filter(|(index, (point, own))| {
                    *own == stone
                        && stones.standing[usize::from(point.y)][usize::from(point.x)] == Some(*index)
                });
                put.map(|(_, (point, _))| *point).collect()
            };
            self.drafts[at.draft].set_up(points(Stone::Black), points(Stone::White), None);
        }
        if let Some(player) = properties.iter().find(|property| property.name() == "PL" && !at.started) {
            let is_white = matches!(player.value.trim(), "W" | "w" | "2");
            self.drafts[at.draft].setup_mut().turn = if is_white { Stone::White } else { Stone::Black };
        }
        Ok(())
    }

    /// A point, or the rectangle between two, as in `aa:cc`.
    fn range(&self, value: &str) -> Result<impl Iterator<Item = Point> + use<>, Error> {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let (first, last) = (self.point(first)?, self.point(last)?);
        if first.x.max(first.y).max(last.x).max(last.y) >= self.size.side {
            return Err(self.source.out_of_range(value));
        }
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        Ok(span(first.y, last.y).flat_map(move |y| span(first.x, last.x).map(move |x| Point::new(x, y))))
    }

    /// Each counts as a node, since a few bytes can name a whole board of them.
    fn put(&mut self, stones: &mut Stones, point: Point, stone: Option<Stone>) -> Result<(), Error> {
        let stone = stone.filter(|_| point.x.max(point.y) < self.size.side);
        if let Some(standing) =
            stones.standing.get_mut(usize::from(point.y)).and_then(|row| row.get_mut(usize::from(point.x)))
        {
            *standing = stone.map(|_| stones.put.len());
        }
        stones.put.extend(stone.map(|stone| (point, stone)));
        self.budget.node()
    }

    fn begin_another(&mut self, at: &mut Cursor) -> Result<(), Error> {
        self.budget.node()?;
        let draft = &mut self.drafts[at.draft];
        draft.warn(Warning::at_move(
            "late-setup",
            at.moves + 1,
            "stones are set up here, which begins another game",
        ));
        draft.ending = None;
        let another = Draft::new(Format::Sgf, self.size, draft.rules);
        *at = Cursor { draft: self.drafts.len(), ..Cursor::default() };
        self.drafts.push(another);
        Ok(())
    }

    fn stones_at(&self, at: Cursor) -> Vec<(Point, Stone)> {
        let draft = &self.drafts[at.draft];
        let actions: Vec<_> = draft.actions_back_from(at.node).take(LONGEST_LINE).flatten().collect();
        let setup = draft.setup();
        let mut stones: Vec<_> = setup.black.iter().map(|&point| (point, Stone::Black)).collect();
        stones.extend(setup.white.iter().map(|&point| (point, Stone::White)));
        let mut turn = setup.turn;
        for action in actions.into_iter().rev() {
            if let Action::Place { point } = action {
                stones.push((point, turn));
            }
            if matches!(action, Action::Place { .. } | Action::Pass) {
                turn = !turn;
            }
        }
        stones
    }
}
