//! Set-up stones: `AB`, `AW`, `AE` and `PL`.

use std::iter;

use super::{Cursor, Property, Reader};
use crate::{
    record::{Error, Format, Warning, draft::Draft},
    rules::{Action, Board, Point, Stone},
};

const SIDE: usize = Board::MAX_SIZE as usize;
/// No legal line is longer: a stone on every point, a pass after each, and a few choices.
const LONGEST_LINE: usize = 2 * SIDE * SIDE + 8;

impl Reader<'_> {
    /// Applies a node's set-up stones. A game is a set-up and then moves, so late ones begin another game.
    pub(super) fn set_up(&mut self, at: &mut Cursor, properties: &[Property]) -> Result<(), Error> {
        let edits = properties.iter().filter(|property| !property.value.trim().is_empty());
        let mut edits = edits
            .filter_map(|property| match &*property.name() {
                "AB" => Some((Some(Stone::Black), property.value)),
                "AW" => Some((Some(Stone::White), property.value)),
                "AE" => Some((None, property.value)),
                _ => None,
            })
            .peekable();
        if edits.peek().is_some() {
            let mut rows = self.stones_at(*at);
            for (stone, value) in edits {
                let (first, last) = value.split_once(':').unwrap_or((value, value));
                let (first, last) = (self.point(first)?, self.point(last)?);
                if first.x.max(first.y).max(last.x).max(last.y) >= self.size.side {
                    return Err(self.source.out_of_range(value));
                }
                let span = |a: u8, b: u8| usize::from(a.min(b))..=usize::from(a.max(b));
                rows[span(first.y, last.y)].iter_mut().for_each(|row| row[span(first.x, last.x)].fill(stone));
            }
            if at.started {
                self.begin_another(at)?;
            }
            let points = |stone| {
                let all =
                    (0..self.size.side).flat_map(|y| (0..self.size.side).map(move |x| Point::new(x, y)));
                all.filter(|point| rows[usize::from(point.y)][usize::from(point.x)] == Some(stone)).collect()
            };
            let setup = &mut self.drafts[at.draft].record.setup;
            (setup.black, setup.white) = (points(Stone::Black), points(Stone::White));
            setup.turn = if setup.black.len() == setup.white.len() + 1 { Stone::White } else { Stone::Black };
        }
        if let Some(player) = properties.iter().find(|property| property.name() == "PL" && !at.started) {
            let is_white = matches!(player.value.trim(), "W" | "w" | "2");
            self.drafts[at.draft].record.setup.turn = if is_white { Stone::White } else { Stone::Black };
        }
        Ok(())
    }

    fn begin_another(&mut self, at: &mut Cursor) -> Result<(), Error> {
        self.budget.game()?;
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

    fn stones_at(&self, at: Cursor) -> [[Option<Stone>; SIDE]; SIDE] {
        let record = &self.drafts[at.draft].record;
        let path = iter::successors(Some(at.node), |&node| record.nodes[node].parent).take(LONGEST_LINE);
        let actions: Vec<_> = path.filter_map(|node| record.nodes[node].action).collect();
        let setup = &record.setup;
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
        let mut rows = [[None; SIDE]; SIDE];
        for (point, stone) in stones {
            rows[usize::from(point.y)][usize::from(point.x)].get_or_insert(stone);
        }
        rows
    }
}
