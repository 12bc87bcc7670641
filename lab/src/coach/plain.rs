//! Shapes and themes in plain statements, on `rules` alone. The engine's names for them are held to these.

use gomoku::{
    engine::coach::Theme,
    rules::{Point, Position, Stone},
};

const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// What a legal move makes, as a letter: `5`; `O`, an open four; `D`, two fours; `T`, a four whose block is forbidden;
/// `X`, a four and a three; `Y`, two threes; `4`; `3`; or `q`, none of these.
pub fn shape(position: &Position, point: Point) -> Option<char> {
    let me = position.turn();
    let after = placed(position, point)?;
    if after.winning_line(point, me).is_some() {
        return Some('5');
    }
    let by_axis = AXES.map(|axis| fives_along(&after, me, point, axis));
    let fives = by_axis.concat();
    if !fives.is_empty() && !can_block(&after, &fives) {
        let is_one_row = by_axis.iter().any(|row| row.len() == fives.len());
        let is_straight = fives.iter().any(|one| fives.iter().any(|&other| one.distance(other) == 5));
        return Some(match fives.len() {
            1 => 'T',
            _ if is_one_row && is_straight => 'O',
            _ => 'D',
        });
    }
    let again = passed(&after);
    let is_three = |axis| {
        along(point, axis).filter_map(|next| placed(&again, next)).any(|open| {
            let fives = fives_along(&open, me, point, axis);
            fives.len() > 1 && !can_block(&open, &fives)
        })
    };
    let threes = AXES.into_iter().zip(&by_axis).filter(|(axis, fives)| fives.is_empty() && is_three(*axis));
    Some(match (fives.len(), threes.count()) {
        (0, 0) => 'q',
        (0, 1) => '3',
        (0, _) => 'Y',
        (_, 0) => '4',
        _ => 'X',
    })
}

/// The shapes of the side to move along a line; none unless it is legal, and ends with that side's five.
pub fn shapes(position: &Position, line: &[Point]) -> Option<String> {
    let mut position = position.clone();
    let mut letters = String::new();
    for (at, &point) in line.iter().enumerate() {
        if at % 2 == 0 {
            letters.push(shape(&position, point)?);
        }
        position.place(point).ok()?;
        if position.outcome_after(point).is_some() != (at + 1 == line.len()) {
            return None;
        }
    }
    (line.len() % 2 == 1 && letters.ends_with('5')).then_some(letters)
}

/// Whether the side to move wins along this line in the way that the theme says.
pub fn has_theme(position: &Position, line: &[Point], theme: Theme) -> bool {
    let Some(shapes) = shapes(position, line) else { return false };
    match theme {
        Theme::Five => shapes == "5",
        Theme::OpenFour => shapes == "O5",
        Theme::Quiet => shapes.starts_with('q') && fives(position, !position.turn()).is_empty(),
        Theme::Trap => shapes.contains('T'),
        Theme::Fours => shapes.len() > 3 && shapes.chars().all(|letter| letter == '5' || is_four(letter)),
        Theme::DoubleFour => shapes.contains('D'),
        Theme::FourThree => shapes.contains('X'),
        Theme::DoubleThree => shapes.contains('Y'),
        Theme::Threats => true,
        Theme::CounterFour | Theme::Block => false,
    }
}

pub const fn is_four(shape: char) -> bool {
    matches!(shape, '4' | 'X' | 'D' | 'O' | 'T')
}

/// Whether the side to move wins by at most this many fours and then a five, trying every point.
pub fn wins_by_fours(position: &Position, fours: u8) -> bool {
    let me = position.turn();
    if !fives(position, me).is_empty() {
        return true;
    }
    let attack = |point| {
        let Some(after) = placed(position, point) else { return false };
        let threats = AXES.map(|axis| fives_along(&after, me, point, axis)).concat();
        !threats.is_empty()
            && fives(&after, !me).is_empty()
            && blocks(&after, &threats).all(|blocked| wins_by_fours(&blocked, fours - 1))
    };
    fours > 0 && position.board().points().any(attack)
}

/// Where `stone` would make five.
pub fn fives(position: &Position, stone: Stone) -> Vec<Point> {
    position.board().points().filter(|&point| five_at(position, stone, point).is_some()).collect()
}

pub fn placed(position: &Position, point: Point) -> Option<Position> {
    let mut after = position.clone();
    after.place(point).ok().map(|()| after)
}

pub fn passed(position: &Position) -> Position {
    let mut after = position.clone();
    after.pass();
    after
}

fn five_at(position: &Position, stone: Stone, point: Point) -> Option<Vec<Point>> {
    position.board().get(point).is_none().then(|| position.winning_line(point, stone))?
}

/// The fives that would include the stone on `point`.
fn fives_along(position: &Position, stone: Stone, point: Point, axis: (i8, i8)) -> Vec<Point> {
    let includes = |&five: &Point| five_at(position, stone, five).is_some_and(|row| row.contains(&point));
    along(point, axis).filter(includes).collect()
}

fn can_block(position: &Position, fives: &[Point]) -> bool {
    blocks(position, fives).next().is_some()
}

/// The positions after each legal move that stops all of these fives. Under Caro that may be from a distance.
fn blocks(position: &Position, fives: &[Point]) -> impl Iterator<Item = Position> {
    let points = AXES.into_iter().flat_map(|axis| along(fives[0], axis)).chain([fives[0]]);
    points
        .filter_map(|point| placed(position, point))
        .filter(|after| fives.iter().all(|&five| five_at(after, after.turn(), five).is_none()))
}

/// The other points within five steps, on the board or not.
fn along(point: Point, (dx, dy): (i8, i8)) -> impl Iterator<Item = Point> {
    (-5..=5).filter(|&steps| steps != 0).filter_map(move |steps| {
        Some(Point::new(point.x.checked_add_signed(dx * steps)?, point.y.checked_add_signed(dy * steps)?))
    })
}
