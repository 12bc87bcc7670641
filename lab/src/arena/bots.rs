//! Two yardsticks for the lowest level, which share no code with the engine.

use gomoku::{
    engine::random::Random,
    rules::{Point, Position, Stone},
};

#[derive(Clone, Copy)]
pub enum Bot {
    /// Plays any legal point.
    Random,
    /// Extends its longest line, and blocks fours and open threes.
    Simple,
}

impl Bot {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "bot:random" => Some(Self::Random),
            "bot:simple" => Some(Self::Simple),
            _ => None,
        }
    }

    pub fn choose(self, position: &Position, random: &mut Random) -> Option<Point> {
        let mut points: Vec<_> = position.legal_points().collect();
        random.shuffle(&mut points);
        match self {
            Self::Random => points.pop(),
            Self::Simple => points.into_iter().max_by_key(|&point| urgency(position, point)),
        }
    }
}

/// In order: make five, block a four, make an open four, block an open three, extend the longest line.
fn urgency(position: &Position, point: Point) -> impl Ord + use<> {
    let me = position.turn();
    let wins = |stone| position.winning_line(point, stone).is_some();
    let (own, other) = (longest_row(position, point, me), longest_row(position, point, !me));
    (wins(me), wins(!me), own == (4, 2), other == (4, 2), own)
}

/// The length and the open ends of the longest row that a stone on `point` would make, and that can still grow.
fn longest_row(position: &Position, point: Point, stone: Stone) -> (u8, u8) {
    let board = position.board();
    let walk = |dx: i8, dy: i8| {
        let at = |steps| {
            Point::new(point.x.wrapping_add_signed(dx * steps), point.y.wrapping_add_signed(dy * steps))
        };
        let run = (1..).take_while(|&steps| board.get(at(steps)) == Some(stone)).count() as i8;
        (run as u8, u8::from(board.contains(at(run + 1)) && board.get(at(run + 1)).is_none()))
    };
    let row = |(dx, dy): (i8, i8)| {
        let (ahead, behind) = (walk(dx, dy), walk(-dx, -dy));
        (ahead.0 + 1 + behind.0, ahead.1 + behind.1)
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .map(row)
        .into_iter()
        .filter(|&(_, open)| open > 0)
        .max()
        .unwrap_or_default()
}
