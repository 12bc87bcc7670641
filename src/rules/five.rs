//! Which rows win.

use serde::Serialize;

use super::{
    Board, Point, Rule, Stone,
    board::{AXES, Row},
};

/// Five or more in a row that do not win under the game's rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NearMiss {
    /// Why the row does not win.
    pub kind: NearMissKind,
    /// Its stones, from one end to the other.
    pub line: Vec<Point>,
}

/// Why five or more in a row do not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NearMissKind {
    /// Six or more, where exactly five are needed.
    Overline,
    /// Five with an enemy stone at both ends, under a Caro rule.
    Capped,
}

/// The row that a `stone` on `point` wins with. Each axis is judged alone.
pub(super) fn winning_line(board: &Board, rule: Rule, point: Point, stone: Stone) -> Option<Vec<Point>> {
    long_rows(board, point, stone).find(|row| flaw(board, rule, stone, row).is_none()).map(|row| row.points())
}

/// A row through the stone on `point` that is long enough, yet does not win.
pub(super) fn near_miss(board: &Board, rule: Rule, point: Point) -> Option<NearMiss> {
    let stone = board.get(point)?;
    long_rows(board, point, stone)
        .find_map(|row| Some(NearMiss { kind: flaw(board, rule, stone, &row)?, line: row.points() }))
}

fn long_rows(board: &Board, point: Point, stone: Stone) -> impl Iterator<Item = Row> {
    let axes = AXES.into_iter().filter(move |&axis| board.row_length(point, stone, axis) >= 5);
    axes.map(move |axis| board.row(point, stone, axis))
}

fn flaw(board: &Board, rule: Rule, stone: Stone, row: &Row) -> Option<NearMissKind> {
    if row.length > 5 {
        return (!rule.overline_wins(stone)).then_some(NearMissKind::Overline);
    }
    // The edge of the board is no cap.
    let capped = row.ends.iter().all(|end| end.and_then(|point| board.get(point)) == Some(!stone));
    (capped && !rule.capped_five_wins()).then_some(NearMissKind::Capped)
}
