//! On small boards, the solver's verdicts against the definitions, tried move by move on `rules`.

use std::collections::HashMap;

use gomoku::{
    engine::{Verdict, WinKind, random::Random},
    rules::{Point, Position, Rule, Stone},
};

use crate::solver::{confirm, crowded, win};

struct Exhaustive {
    known: HashMap<(Position, bool), bool>,
}

impl Exhaustive {
    /// Whether the side to move wins by fours alone, or by threats too.
    fn wins(&mut self, position: &Position, by_threats: bool) -> bool {
        if can_make_five(position, position.turn()) {
            return true;
        }
        if let Some(&known) = self.known.get(&(position.clone(), by_threats)) {
            return known;
        }
        let wins = (by_threats && self.wins(position, false))
            || position.legal_points().any(|point| self.loses(&after(position, Some(point)), by_threats));
        self.known.insert((position.clone(), by_threats), wins);
        wins
    }

    fn loses(&mut self, position: &Position, by_threats: bool) -> bool {
        let defender = position.turn();
        let is_threatened =
            can_make_five(position, !defender) || (by_threats && self.wins(&after(position, None), false));
        is_threatened
            && !can_make_five(position, defender)
            && position.legal_points().all(|point| self.wins(&after(position, Some(point)), by_threats))
    }
}

fn can_make_five(position: &Position, stone: Stone) -> bool {
    let mut empty = position.board().points().filter(|&point| position.board().get(point).is_none());
    empty.any(|point| position.winning_line(point, stone).is_some())
}

fn after(position: &Position, point: Option<Point>) -> Position {
    let mut next = position.clone();
    match point {
        Some(point) => next.place(point).unwrap(),
        None => next.pass(),
    }
    next
}

/// Exhaustive search can cope with this many.
const EMPTY_POINTS: usize = 13;

fn empty_points(position: &Position) -> Vec<Point> {
    position.board().points().filter(|&point| position.board().get(point).is_none()).collect()
}

fn with_stone(position: &Position, point: Point, stone: Stone) -> Position {
    let mut setup = position.to_setup();
    (if stone == Stone::Black { &mut setup.black } else { &mut setup.white }).push(point);
    Position::new(&setup).unwrap()
}

/// Full boards seldom hold a win that needs more than fours, so this finds one and fills the board around it.
fn cramped_win_by_threats(rule: Rule, random: &mut Random) -> Position {
    let needs_threats = |position: &Position| {
        position.outcome().is_none()
            && win(position, WinKind::Vcf, 1_000).is_err()
            && win(position, WinKind::Vct, 1_000).is_ok()
    };
    loop {
        let mut position = crowded(rule, 7, 12, random);
        if !needs_threats(&position) {
            continue;
        }
        let mut points = empty_points(&position);
        random.shuffle(&mut points);
        for point in points {
            let mut fuller = [!position.turn(), position.turn()]
                .map(|stone| with_stone(&position, point, stone))
                .into_iter();
            position = fuller.find(needs_threats).unwrap_or(position);
            if empty_points(&position).len() <= EMPTY_POINTS {
                return position;
            }
        }
    }
}

/// How many of the two kinds of win the position holds, by both judges.
fn kinds_of_win(position: &Position) -> usize {
    let mut exhaustive = Exhaustive { known: HashMap::new() };
    let wins = [WinKind::Vcf, WinKind::Vct].into_iter().filter(|&kind| {
        let found = win(position, kind, 10_000_000).map(|proof| confirm(position, &proof));
        let expected = exhaustive.wins(position, kind == WinKind::Vct).then_some(()).ok_or(Verdict::None);
        assert_eq!(found, expected, "{kind:?} in {position:?}");
        found.is_ok()
    });
    wins.count()
}

#[test]
fn wins_and_their_absence_agree_with_exhaustive_search() {
    let mut random = Random::new(2);
    // Positions with no win, with one by threats only, and with one by fours.
    let mut counts = [0; 3];
    for &rule in Rule::ALL.iter().cycle().take(40) {
        let cramped = cramped_win_by_threats(rule, &mut random);
        let point = random.pick(&empty_points(&cramped)).unwrap();
        let spoiled = with_stone(&cramped, point, !cramped.turn());
        let others =
            [6, 6, 7].map(|size| crowded(rule, size, usize::from(size * size) - EMPTY_POINTS, &mut random));
        for position in [cramped, spoiled].iter().chain(&others) {
            counts[kinds_of_win(position)] += 1;
        }
    }
    println!("{counts:?}");
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
}
