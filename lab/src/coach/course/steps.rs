//! What each step of the course asks of its positions.

use gomoku::{
    play::Goal::{self, Follow, Hold, Win},
    rules::{Point, Position, Rule, Stone},
};

use crate::coach::plain;

pub struct Step {
    pub name: &'static str,
    pub goal: Goal,
    /// In the letters of [`plain::shape`]: the player's win, the win to be stopped, or the one shape to be made.
    pub shapes: &'static str,
    pub twist: Twist,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twist {
    /// The defender has no four or open three to think of.
    Plain,
    /// The line's first move lies at the end of a level or upright row; or of a diagonal; or in a gap.
    Straight,
    Diagonal,
    Gap,
    /// The other side has a four, if the win is a five, and otherwise an open three.
    Race,
    /// Only one move holds; and it makes an open three; or only fours do.
    OneHold,
    HoldsWithThree,
    HoldsWithFour,
    /// Under Renju, as Black with a forbidden point on the board; or as White.
    Forbidden,
    RenjuWhite,
}

const fn step(name: &'static str, goal: Goal, shapes: &'static str, twist: Twist) -> Step {
    Step { name, goal, shapes, twist }
}

pub const STEPS: [Step; 38] = {
    use Twist::*;
    [
        step("five", Win, "5", Straight),
        step("diagonal", Win, "5", Diagonal),
        step("gap", Win, "5", Gap),
        step("four", Hold, "5", Straight),
        step("gapFour", Hold, "5", Gap),
        step("winFirst", Win, "5", Race),
        step("makeFour", Follow, "4", Plain),
        step("openFour", Win, "O5", Straight),
        step("makeThree", Follow, "3", Plain),
        step("openThree", Hold, "O5", Straight),
        step("brokenThree", Win, "O5", Gap),
        step("blockBroken", Hold, "O5", Gap),
        step("race", Win, "O5", Race),
        step("rightEnd", Hold, "O5", OneHold),
        step("blockAndBuild", Hold, "O5", HoldsWithThree),
        step("fork", Win, "YO5", Straight),
        step("brokenFork", Win, "YO5", Gap),
        step("fourThree", Win, "XO5", Plain),
        step("doubleFour", Win, "D5", Plain),
        step("forkRace", Win, "XO5", Race),
        step("stopFork", Hold, "YO5", Plain),
        step("stopFourThree", Hold, "XO5", Plain),
        step("stopDoubleFour", Hold, "D5", Plain),
        step("fourFirst", Win, "4XO5", Plain),
        step("fourToDouble", Win, "4D5", Plain),
        step("twoFours", Win, "44XO5", Plain),
        step("foursRace", Win, "4XO5", Race),
        step("stopFours", Hold, "4XO5", Plain),
        step("counterFour", Hold, "O5", HoldsWithFour),
        step("threeFirst", Win, "3XO5", Plain),
        step("threeToFork", Win, "3YO5", Plain),
        step("quiet", Win, "qXO5", Plain),
        step("longRun", Win, "444XO5", Plain),
        step("mixed", Win, "34XO5", Plain),
        step("reading", Win, "33XO5", Plain),
        step("forbidden", Win, "XO5", Forbidden),
        step("trap", Win, "T5", RenjuWhite),
        step("setTrap", Win, "4T5", RenjuWhite),
    ]
};

impl Step {
    pub const fn rule(&self) -> Rule {
        match self.twist {
            Twist::Forbidden | Twist::RenjuWhite => Rule::Renju,
            _ => Rule::Freestyle,
        }
    }

    pub const fn player(&self) -> Stone {
        if matches!(self.twist, Twist::RenjuWhite) { Stone::White } else { Stone::Black }
    }

    /// Whether the side to move wins along `line` as this step has it. In a defence that is the other side.
    pub fn fits_attack(&self, position: &Position, line: &[Point]) -> bool {
        let defender = plain::passed(position);
        let rows = || rows(position, line[0]);
        plain::shapes(position, line).is_some_and(|shapes| shapes == self.shapes)
            && match self.twist {
                Twist::Straight => rows().any(|row| row.is_end && !row.is_diagonal),
                Twist::Diagonal => rows().any(|row| row.is_end && row.is_diagonal),
                Twist::Gap => rows().any(|row| !row.is_end),
                Twist::Forbidden => position.forbidden().next().is_some(),
                _ => true,
            }
            && match (self.twist, self.shapes) {
                (Twist::Race, "5") => plain::wins_by_fours(&defender, 0),
                (Twist::Race, _) => {
                    !plain::wins_by_fours(&defender, 0)
                        && defender.legal_points().any(|point| plain::shape(&defender, point) == Some('O'))
                }
                _ => !plain::wins_by_fours(&defender, 1),
            }
    }

    /// Whether these, the moves that hold, are as this step has them.
    pub fn fits_holds(&self, position: &Position, holds: &[Point]) -> bool {
        let all =
            |test: fn(char) -> bool| holds.iter().all(|&hold| plain::shape(position, hold).is_some_and(test));
        !holds.is_empty()
            && match self.twist {
                Twist::OneHold => holds.len() == 1 && all(|shape| shape == 'q'),
                Twist::HoldsWithThree => all(|shape| shape == '3'),
                Twist::HoldsWithFour => all(plain::is_four),
                Twist::Straight if self.shapes != "5" => {
                    holds.len() > 1 && all(|shape| !plain::is_four(shape))
                }
                _ => all(|shape| !plain::is_four(shape)),
            }
    }

    /// The points that make this step's one shape, if nothing more urgent is on the board.
    pub fn makers(&self, position: &Position) -> Vec<Point> {
        let shapes: Vec<_> =
            position.legal_points().filter_map(|at| Some((at, plain::shape(position, at)?))).collect();
        let is_calm = !plain::wins_by_fours(&plain::passed(position), 1)
            && shapes.iter().all(|(_, shape)| "q34".contains(*shape));
        shapes
            .into_iter()
            .filter(|(_, shape)| is_calm && self.shapes.contains(*shape))
            .map(|(at, _)| at)
            .collect()
    }
}

/// Three or more in a row that a move makes.
struct Row {
    length: usize,
    is_end: bool,
    is_diagonal: bool,
}

fn rows(position: &Position, point: Point) -> impl Iterator<Item = Row> {
    let run = move |dx: i8, dy: i8| {
        let stone = |steps: i8| {
            let at =
                Point::new(point.x.checked_add_signed(dx * steps)?, point.y.checked_add_signed(dy * steps)?);
            position.board().get(at)
        };
        (1..).take_while(|&steps| stone(steps) == Some(position.turn())).count()
    };
    let all = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(dx, dy)| {
        let sides = [run(dx, dy), run(-dx, -dy)];
        Row { length: 1 + sides[0] + sides[1], is_end: sides.contains(&0), is_diagonal: dx * dy != 0 }
    });
    let longest = all.iter().map(|row| row.length).max().unwrap_or(0).max(3);
    all.into_iter().filter(move |row| row.length == longest)
}
