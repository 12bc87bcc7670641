//! Omok's double three: by example, and against a second statement of it that matches shapes as text.

use gomoku::{
    engine::random::Random,
    rules::{Action, Error, Foul, Point, Position, Reason, Rule, Setup, Stone},
};

use crate::{arranged, at, played, winner};

/// Whether h8 is forbidden to the owner of the first stones, which must not depend on their colour.
fn is_h8_forbidden(own: &str, other: &str) -> bool {
    let mut as_white = arranged(Rule::Omok, other, own);
    as_white.pass().unwrap();
    let [black, white] =
        [arranged(Rule::Omok, own, other), as_white].map(|game| game.position().check(at("h8")));
    assert_eq!(black, white, "{own}");
    assert!(matches!(black, Ok(()) | Err(Error::Forbidden(Foul::DoubleThree))), "{black:?}");
    black.is_err()
}

#[test]
fn a_double_three_is_the_only_foul_and_only_a_five_excuses_it() {
    for (what, own, is_forbidden) in [
        ("two threes", "f8 g8 h6 h7", true),
        ("a four and a three", "e8 f8 g8 h6 h7", false),
        ("two fours", "e8 f8 g8 h5 h6 h7", false),
        ("two fours in one line", "e8 g8 i8 k8", false),
        ("six", "e8 f8 g8 i8 j8", false),
        ("two threes and a four", "f8 g8 h6 h7 e5 f6 g7", true),
        ("two threes and two fours", "f8 g8 h6 h7 e5 f6 g7 e11 f10 g9", true),
        ("two threes and six", "f8 g8 h6 h7 e5 f6 g7 i9 j10", true),
        ("two threes and five", "f8 g8 h6 h7 e5 f6 g7 i9", false),
    ] {
        assert_eq!(is_h8_forbidden(own, ""), is_forbidden, "{what}");
    }
}

#[test]
fn a_three_is_real_only_if_an_allowed_stone_makes_it_a_straight_four() {
    for (what, own, other, is_forbidden) in [
        ("it is closed", "f8 g8 h6 h7", "e8", false),
        ("each four has an end that makes six", "f8 g8 c8 k8 h6 h7", "", false),
        ("it leads only to two fours in one line", "e8 g8 k8 h6 h7", "d8", false),
        ("the stone makes two fours", "e8 g8 h6 h7 f9 f10 f11", "", true),
        ("the stone makes six", "e8 g8 h9 h10 f5 f6 f7 f9 f10", "", true),
        ("the stone makes five", "e8 g8 h6 h7 f9 f10 f11 f12", "", false),
        ("the stone makes two threes", "e8 g8 h6 h7 f9 f10 e7 d6", "", false),
    ] {
        assert_eq!(is_h8_forbidden(own, other), is_forbidden, "{what}");
    }
}

#[test]
fn a_recorded_foul_loses_for_the_side_that_made_it() {
    let mut game = played(Rule::Omok, "a1 f8 a3 g8 a5 h6 a7 h7 a9");
    assert_eq!(game.forbidden(), [(at("h8"), Foul::DoubleThree)]);
    game.play(Action::Foul { point: at("h8") }).unwrap();
    assert_eq!((winner(&game), game.check_win().unwrap().reason), (Some(Stone::Black), Reason::Foul));
}

type Spot = (i32, i32);

const AXES: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Rows of `X` for the side to move, `.` for an empty point, and `#` for anything else.
#[derive(Clone)]
struct Diagram(Vec<Vec<char>>);

impl Diagram {
    fn of(position: &Position) -> Self {
        let mark = |x, y| match position.board().get(Point::new(x, y)) {
            None => '.',
            Some(stone) if stone == position.turn() => 'X',
            Some(_) => '#',
        };
        Self((0..position.size()).map(|y| (0..position.size()).map(|x| mark(x, y)).collect()).collect())
    }

    fn get(&self, (x, y): Spot) -> char {
        self.0.get(y as usize).and_then(|row| row.get(x as usize)).map_or('#', |&mark| mark)
    }

    fn with(&self, (x, y): Spot) -> Self {
        let mut next = self.clone();
        next.0[y as usize][x as usize] = 'X';
        next
    }

    /// Whether `shape` lies along the axis with one of its stones on the spot. A `?` is anything but `X`.
    fn shows(&self, shape: &str, (x, y): Spot, (dx, dy): Spot) -> bool {
        shape.match_indices('X').any(|(on_spot, _)| {
            shape.chars().zip(-(on_spot as i32)..).all(|(wanted, n)| {
                let found = self.get((x + n * dx, y + n * dy));
                found == wanted || (wanted == '?' && found != 'X')
            })
        })
    }

    fn wins(&self, spot: Spot) -> bool {
        let after = self.with(spot);
        AXES.into_iter().any(|axis| after.shows("?XXXXX?", spot, axis))
    }

    /// The apparent threes that a stone on the spot makes, and how many of them are real.
    fn threes(&self, spot @ (x, y): Spot) -> (usize, usize) {
        let after = self.with(spot);
        let fours = AXES.map(|axis @ (dx, dy)| {
            let opens = |&next: &Spot| {
                let shows = |spot| after.with(next).shows("?.XXXX.?", spot, axis);
                after.get(next) == '.' && shows(spot) && shows(next) && !after.shows("XXXX", spot, axis)
            };
            (-3..=3).map(|n| (x + n * dx, y + n * dy)).filter(opens).collect::<Vec<_>>()
        });
        let apparent = fours.iter().filter(|points| !points.is_empty()).count();
        let is_real =
            |points: &&Vec<Spot>| points.iter().any(|&next| !after.wins(next) && !after.forbids(next));
        (apparent, if apparent > 1 { fours.iter().filter(is_real).count() } else { 0 })
    }

    fn forbids(&self, spot: Spot) -> bool {
        !self.wins(spot) && self.threes(spot).1 > 1
    }
}

/// From 15 to 40% of the points are the mover's, and up to 15% the other side's.
fn scattered(random: &mut Random) -> Position {
    let turn = Stone::ALL[random.below(2)];
    let mut setup = Setup { turn, ..Setup::new([7, 9, 11, 15][random.below(4)], Rule::Omok) };
    let (own, other) = (15 + random.below(26), random.below(16));
    for point in Position::new(&setup).unwrap().board().points() {
        let draw = random.below(100);
        if draw < own + other {
            if (draw < own) == (turn == Stone::Black) { &mut setup.black } else { &mut setup.white }
                .push(point);
        }
    }
    Position::new(&setup).unwrap()
}

#[test]
fn forbidden_points_are_those_of_the_plain_statement() {
    let random = &mut Random::new(1);
    let (mut points, mut forbidden, mut only_apparent) = (0, 0, 0);
    for _ in 0..1000 {
        let position = scattered(random);
        let diagram = Diagram::of(&position);
        for point in position.board().points().filter(|&point| position.board().get(point).is_none()) {
            let spot = (point.x.into(), point.y.into());
            let forbids = diagram.forbids(spot);
            let expected = if forbids { Err(Error::Forbidden(Foul::DoubleThree)) } else { Ok(()) };
            assert_eq!(position.check(point), expected, "{point:?} in {position:?}");
            points += 1;
            forbidden += usize::from(forbids);
            only_apparent += usize::from(!forbids && !diagram.wins(spot) && diagram.threes(spot).0 > 1);
        }
        // A three needs an empty point on either side, so nobody is ever left without a move.
        let first_empty = position.board().points().find(|&point| position.board().get(point).is_none());
        assert_eq!(position.legal_points().next(), first_empty);
    }
    println!("{points} points, {forbidden} forbidden, and {only_apparent} that only look so");
    assert!(forbidden > 1000 && only_apparent > 100);
}
