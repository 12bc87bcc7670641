//! The incremental tables say what `rules` says, after any play and undo.

use gomoku::{
    engine::{
        board::{Cell, CellSet, Duty, Grid, Threat},
        eval,
        random::Random,
    },
    rules::{Point, Position, Rule, Setup, Stone},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::{after, diagram, fives, quiet_point};

/// Plays, passes and undoes in one crowded patch, anywhere on the board, and checks each position.
fn wander(rule: Rule, size: u8, seed: u64, steps: usize, check: impl Fn(&mut Grid, &Position)) {
    let mut random = Random::new(seed);
    let patch = Point::new(random.below(size.into()) as u8, random.below(size.into()) as u8);
    // One side passes often in some games, so that the other's stones crowd into fouls and overlines.
    let idle = if rule.has_fouls(Stone::White) { Stone::ALL[random.below(2)] } else { Stone::White };
    let idleness = random.below(90);
    let mut past = vec![Position::new(&Setup::new(size, rule)).unwrap()];
    let mut grid = Grid::new(&past[0]);
    for _ in 0..steps {
        let position = past.last().unwrap();
        if past.len() > 1 && random.below(5) == 0 {
            past.pop();
            grid.undo();
        } else {
            let passes = position.turn() == idle && random.below(100) < idleness;
            let point = quiet_point(position, patch, 4, &mut random).filter(|_| !passes);
            grid.play(point.map_or(Cell::NONE, Cell::from));
            past.push(after(position, point));
        }
        check(&mut grid, past.last().unwrap());
    }
}

fn matches_a_fresh_grid(grid: &mut Grid, position: &Position) {
    let fresh = Grid::new(position);
    let summary =
        |grid: &Grid| (grid.key(), grid.empty(), grid.near(), grid.duty(), eval::tables::value(grid));
    assert_eq!(summary(grid), summary(&fresh), "{position:?}");
    let is_forcing = |&cell: &Cell| Stone::ALL.iter().any(|&stone| grid.threat(cell, stone) != Threat::None);
    assert_eq!(*grid.forcing(), grid.empty().into_iter().filter(is_forcing).collect());
    assert!(grid.empty().iter().all(|cell| grid.grades()[cell.index()] == fresh.grades()[cell.index()]));
    for &stone in Stone::ALL {
        assert_eq!(grid.fours(stone), fresh.fours(stone));
        for cell in grid.empty() {
            assert_eq!(grid.patterns(cell, stone), fresh.patterns(cell, stone), "{position:?}");
            let threat = grid.threat(cell, stone);
            if threat != Threat::None {
                let alike = grid.empty().into_iter().filter(|&other| grid.threat(other, stone) == threat);
                assert_eq!(usize::from(grid.count(stone, threat)), alike.count());
            }
        }
    }
}

fn knows_fives_and_fouls(grid: &mut Grid, position: &Position) {
    for &stone in Stone::ALL {
        let found: Vec<_> = grid.cells_with(stone, Threat::Five).map(Cell::point).collect();
        assert_eq!(found, fives(position, stone), "{position:?}");
    }
    let legal: Vec<_> =
        grid.empty().into_iter().filter(|&cell| grid.is_legal(cell)).map(Cell::point).collect();
    assert_eq!(legal, position.legal_points().collect::<Vec<_>>(), "{position:?}");
}

#[test]
fn omok_s_fouls_are_those_of_the_rules_on_crowded_boards() {
    let mut random = Random::new(1);
    let mut forbidden = 0;
    for _ in 0..2000 {
        let turn = Stone::ALL[random.below(2)];
        let [own, other] = if turn == Stone::Black { ['X', 'O'] } else { ['O', 'X'] };
        let (density, size) = (15 + random.below(26), 9 + random.below(7));
        let mut mark = |_| match random.below(100) {
            draw if draw < density => own,
            95.. => other,
            _ => '.',
        };
        let rows: Vec<String> = (0..size).map(|_| (0..size).map(&mut mark).collect()).collect();
        let position = diagram(Rule::Omok, turn, &rows.join(" "));
        let mut grid = Grid::new(&position);
        knows_fives_and_fouls(&mut grid, &position);
        for (point, _) in position.forbidden() {
            // The search takes anything better for a win, and asks no more.
            assert!(grid.threat(point.into(), turn) <= Threat::FourThree, "{point:?} {position:?}");
            forbidden += 1;
        }
    }
    assert!(forbidden > 2000, "{forbidden}");
}

#[test]
fn a_trap_is_a_four_that_black_may_not_block() {
    // Black has a double three at the centre, which White's diagonal may need for its five.
    let has_trap = |rule, corner| {
        let rows = "......... ......... ....X.... ....X.... ..XX..... ......... ......O.. .......O. ........";
        Grid::new(&diagram(rule, Stone::Black, &format!("{rows}{corner}"))).has_trap(Stone::Black)
    };
    assert!(has_trap(Rule::Renju, 'O'));
    assert!(has_trap(Rule::Omok, 'O'));
    assert!(!has_trap(Rule::Renju, '.'));
    assert!(!has_trap(Rule::Standard, 'O'));
}

/// The replies after which the side that just moved has no five to make.
fn blocks(position: &Position) -> Vec<Point> {
    let attacker = !position.turn();
    let threats = fives(position, !position.turn());
    let stops_all = |&reply: &Point| {
        let next = after(position, Some(reply));
        threats.iter().all(|&five| next.winning_line(five, attacker).is_none())
    };
    position.legal_points().filter(stops_all).collect()
}

fn knows_fours_and_defences(grid: &mut Grid, position: &Position) {
    let me = position.turn();
    if !fives(position, me).is_empty() {
        return;
    }
    let legal: CellSet = position.legal_points().collect();
    if grid.duty() == Duty::Block {
        assert_eq!(grid.candidates() & legal, blocks(position).into_iter().collect(), "{position:?}");
        return;
    }
    for cell in legal {
        let threat = grid.threat(cell, me);
        let next = after(position, Some(cell.point()));
        assert_eq!(threat >= Threat::Four, !fives(&next, me).is_empty(), "{cell:?} {position:?}");
        if threat == Threat::OpenFour {
            assert_eq!(blocks(&next), [], "{cell:?} {position:?}");
        }
        if grid.duty() == Duty::Defend && !grid.candidates().contains(cell) {
            grid.play(cell);
            assert_eq!(grid.quick_win(), Some(3), "{cell:?} defends {position:?}");
            grid.undo();
        }
    }
}

fn rules() -> impl Strategy<Value = Rule> {
    prop_oneof![2 => proptest::sample::select(Rule::ALL), 1 => Just(Rule::Renju), 1 => Just(Rule::Omok)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn play_and_undo_leave_what_a_fresh_grid_has(rule in rules(), size in 5..=22u8, seed: u64) {
        wander(rule, size, seed, 90, matches_a_fresh_grid);
    }

    #[test]
    fn fives_and_fouls_are_those_of_the_rules(rule in rules(), size in 5..=22u8, seed: u64) {
        wander(rule, size, seed, 140, knows_fives_and_fouls);
    }

    #[test]
    fn fours_and_defences_are_those_of_the_rules(rule in rules(), size in 6..=10u8, seed: u64) {
        wander(rule, size, seed, 60, knows_fours_and_defences);
    }
}
