//! What a move does, in the terms that players use.

use serde::Serialize;

use crate::{
    engine::board::{AXES, Cell, CellSet, Duty, Grid, Pattern, Threat},
    rules::{Point, Position, Stone},
};

/// The chief thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Motive {
    Five,
    OpenFour,
    DoubleFour,
    /// A four whose only block is forbidden.
    Trap,
    FourThree,
    DoubleThree,
    Four,
    Three,
    /// Makes a closed three or an open two.
    Build,
    BlockFour,
    BlockThree,
    /// Keeps the opponent from two threats at once.
    BlockFork,
    /// Stops a longer forced win.
    BlockWin,
    /// Hinders a closed three or an open two.
    BlockLine,
    Quiet,
    Opening,
    NoMove,
}

/// A point where a stone would win, or make a threat that one reply cannot meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Danger {
    pub point: Point,
    pub stone: Stone,
    pub motive: Motive,
}

/// Both sides' dangerous points, those of the side to move first.
///
/// ```
/// # use gomoku::{engine::coach::dangers, rules::{Game, Setup}};
/// let game = Game::from_notation(Setup::default(), "h8 a1 i8 a15 j8")?;
/// let points: Vec<_> = dangers(game.position()).iter().map(|danger| danger.point.name(15)).collect();
/// assert_eq!(points, ["g8", "k8"]);
/// # Ok::<(), gomoku::rules::Error>(())
/// ```
pub fn dangers(position: &Position) -> Vec<Danger> {
    let mut grid = Grid::new(position);
    let mut dangers = Vec::new();
    for _ in Stone::ALL {
        for cell in grid.empty() {
            if let Some(motive) = attack(&mut grid, cell).filter(|&motive| is_decisive(motive)) {
                dangers.push(Danger { point: cell.point(), stone: grid.turn(), motive });
            }
        }
        grid.play(Cell::NONE);
    }
    dangers
}

/// The motive for playing `point`, and the stones concerned.
/// `averted` is where a forced win by the opponent would otherwise start.
pub(super) fn explain(grid: &mut Grid, point: Point, averted: Option<Point>) -> (Motive, Vec<Point>) {
    let cell = Cell::from(point);
    let me = grid.turn();
    let duty = grid.duty();
    let own = attack(grid, cell);
    grid.play(Cell::NONE);
    let denied = attack(grid, cell).is_some_and(is_decisive);
    grid.undo();

    let grid = &*grid;
    let lines = |cell, stone, least| stones_in_lines(grid, cell, stone, least);
    let own_lines = |motive| (motive, attacking_stones(grid, cell, motive));
    let worst = |threat| grid.cells_with(!me, threat).max_by_key(|&other| other == cell).unwrap_or(cell);
    match (own, duty, averted) {
        (Some(Motive::Five), ..) => own_lines(Motive::Five),
        (_, Duty::Block, _) => (Motive::BlockFour, lines(worst(Threat::Five), !me, Pattern::Five)),
        (Some(motive), ..) if grid.threat(cell, me) >= Threat::Four => own_lines(motive),
        (_, Duty::Defend, _) => {
            let worst = worst(Threat::OpenFour);
            let is_three = grid.patterns(worst, !me).contains(&Pattern::OpenFour);
            (if is_three { Motive::BlockThree } else { Motive::BlockFork }, lines(worst, !me, Pattern::Four))
        }
        (Some(motive), ..) => own_lines(motive),
        _ if denied => (Motive::BlockFork, lines(cell, !me, Pattern::OpenThree)),
        (.., Some(start)) => (Motive::BlockWin, lines(start.into(), !me, Pattern::ClosedThree)),
        _ => {
            let built = lines(cell, me, Pattern::NarrowTwo);
            let hindered = lines(cell, !me, Pattern::OpenThree);
            match (built.is_empty(), hindered.is_empty()) {
                (_, false) => (Motive::BlockLine, hindered),
                (false, _) => (Motive::Build, built),
                _ => (Motive::Quiet, Vec::new()),
            }
        }
    }
}

/// The stones with which the side to move makes this threat on `cell`.
pub(super) fn attacking_stones(grid: &Grid, cell: Cell, motive: Motive) -> Vec<Point> {
    let least = match motive {
        Motive::Five => Pattern::Five,
        Motive::OpenFour | Motive::DoubleFour | Motive::Trap | Motive::Four => Pattern::Four,
        _ => Pattern::OpenThree,
    };
    stones_in_lines(grid, cell, grid.turn(), least)
}

const fn is_decisive(motive: Motive) -> bool {
    !matches!(motive, Motive::Four | Motive::Three)
}

/// The threat that the side to move makes on `cell`; none if it makes none, or may not play there.
pub(super) fn attack(grid: &mut Grid, cell: Cell) -> Option<Motive> {
    let me = grid.turn();
    match grid.threat(cell, me) {
        Threat::Five => return Some(Motive::Five),
        threat if threat < Threat::Three || !grid.is_legal(cell) => return None,
        _ => {}
    }
    let patterns = grid.patterns(cell, me);
    let fours = patterns.into_iter().filter(|pattern| pattern.is_four()).count();
    grid.play(cell);
    let can_block = fours == 0 || grid.candidates().into_iter().any(|block| grid.is_legal(block));
    let has_one_five = grid.count(me, Threat::Five) == 1;
    grid.play(Cell::NONE);
    let threes =
        (0..AXES).filter(|&axis| patterns[axis].is_open_three() && can_open(grid, cell, axis)).count();
    grid.undo();
    grid.undo();
    Some(match (fours, threes) {
        _ if !can_block && has_one_five => Motive::Trap,
        _ if !can_block && fours == 1 && is_straight(grid, cell) => Motive::OpenFour,
        _ if !can_block => Motive::DoubleFour,
        (1.., 1..) => Motive::FourThree,
        (1.., 0) => Motive::Four,
        (0, 2..) => Motive::DoubleThree,
        (0, 1) => Motive::Three,
        (0, 0) => return None,
    })
}

/// A three is no threat if each point that would make it an open four is forbidden.
fn can_open(grid: &mut Grid, cell: Cell, axis: usize) -> bool {
    (-4..=4).map(|steps| cell.step(axis, steps)).any(|other| {
        grid.empty().contains(other)
            && grid.patterns(other, grid.turn())[axis] == Pattern::OpenFour
            && grid.is_legal(other)
    })
}

/// Tells four in a row from two fours in one line, such as `X.XXX.X`, by where the fives lie.
fn is_straight(grid: &mut Grid, cell: Cell) -> bool {
    let me = grid.turn();
    grid.play(cell);
    let fives: Vec<_> = grid.cells_with(me, Threat::Five).map(Cell::point).collect();
    grid.undo();
    fives.iter().any(|one| fives.iter().any(|&other| one.distance(other) == 5))
}

/// The stones with which a `stone` on `cell` makes at least this pattern, along any axis.
fn stones_in_lines(grid: &Grid, cell: Cell, stone: Stone, least: Pattern) -> Vec<Point> {
    let own: CellSet =
        grid.stones().filter(|&other| grid.stone(other) == Some(stone)).map(Cell::point).collect();
    let open = own | grid.empty();
    let axes = (0..AXES).filter(|&axis| grid.patterns(cell, stone)[axis] >= least);
    axes.flat_map(|axis| {
        let windows = (-4..=0).map(|start| (start..start + 5).map(move |steps| cell.step(axis, steps)));
        let fullest = windows
            .filter(|window| window.clone().all(|other| open.contains(other)))
            .map(|window| window.filter(|&other| own.contains(other)).map(Cell::point).collect::<Vec<_>>())
            .max_by_key(Vec::len);
        fullest.unwrap_or_default()
    })
    .collect()
}
