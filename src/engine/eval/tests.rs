//! These run in WebAssembly too, where the fastest path is SIMD128.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::{Evaluator, Isa, tables};
use crate::{
    engine::{
        board::{Cell, Grid, Threat},
        random::Random,
    },
    rules::{Game, Point, Position, Rule, Setup, Stone},
};

/// The value, and each empty cell's policy.
fn outputs(evaluator: &mut Evaluator, grid: &Grid) -> (i32, Vec<i32>) {
    let mut logits = Vec::new();
    evaluator.policy(grid, &grid.empty(), |_, policy| logits.push(policy));
    (evaluator.value(grid), logits)
}

fn value(setup: &Setup) -> i32 {
    let grid = Grid::new(&Position::new(setup).unwrap());
    Evaluator::new(&grid, Isa::fastest()).value(&grid)
}

#[test]
fn the_fastest_path_after_any_play_and_undo_agrees_with_a_fresh_scalar_one() {
    assert!(cfg!(not(target_arch = "wasm32")) || Isa::fastest() != Isa::SCALAR, "built without SIMD128");
    let mut random = Random::new(1);
    for (&rule, size) in Rule::ALL.iter().cycle().zip([5, 22, 15, 9, 20, 15, 7, 19]) {
        let mut grid = Grid::new(&Position::new(&Setup::new(size, rule)).unwrap());
        let mut fast = Evaluator::new(&grid, Isa::fastest());
        let mut scalar = Evaluator::new(&grid, Isa::SCALAR);
        let mut twin = grid.clone();
        for _ in 0..400 {
            let quiet =
                grid.empty().into_iter().filter(|&cell| grid.threat(cell, grid.turn()) != Threat::Five);
            let cell = random.pick(&quiet.collect::<Vec<_>>()).filter(|_| random.below(20) > 0);
            let undoes = random.below(3) == 0;
            for (evaluator, grid) in [(&mut fast, &mut grid), (&mut scalar, &mut twin)] {
                if undoes { evaluator.undo(grid) } else { evaluator.play(grid, cell.unwrap_or(Cell::NONE)) }
            }
            // Unasked, moves pile up, and some are undone before they were ever worked out.
            if random.below(4) == 0 {
                let expected = outputs(&mut Evaluator::new(&grid, Isa::SCALAR), &grid);
                assert_eq!(outputs(&mut fast, &grid), expected, "{rule} {size}");
                assert_eq!(outputs(&mut scalar, &twin), expected, "{rule} {size}");
            }
        }
    }
}

#[test]
fn a_value_survives_turning_the_board_and_swapping_the_colours() {
    let game = Game::from_notation(Setup::default(), "c3 d4 c5 e3 d2 f4 b4 a5 g7").unwrap();
    let stones = |stone| game.position().board().stones(stone).collect::<Vec<_>>();
    let setup = Setup { black: stones(Stone::Black), white: stones(Stone::White), ..Setup::default() };
    let swapped = Setup {
        black: setup.white.clone(),
        white: setup.black.clone(),
        turn: Stone::White,
        ..Setup::default()
    };
    assert_eq!(value(&swapped), value(&setup));

    let turn = |points: &[Point]| points.iter().map(|point| Point::new(14 - point.y, point.x)).collect();
    assert_eq!(
        value(&Setup { black: turn(&setup.black), white: turn(&setup.white), ..Setup::default() }),
        value(&setup)
    );
}

#[test]
fn two_free_stones_against_none_are_a_lead_under_every_rule_and_size() {
    for (&rule, size) in Rule::ALL.iter().flat_map(|rule| [11, 15, 22].map(|size| (rule, size))) {
        let white = vec![Point::new(5, 5), Point::new(6, 6)];
        let setup = Setup { white, turn: Stone::White, ..Setup::new(size, rule) };
        assert!(value(&setup) > 100, "{rule} {size}");
        assert!(value(&Setup { turn: Stone::Black, ..setup }) < 0, "{rule} {size}");
    }
}

#[test]
fn without_the_network_the_tables_judge_alone() {
    let game = Game::from_notation(Setup::default(), "h8 i9 j8 g8 i7").unwrap();
    let mut grid = Grid::new(game.position());
    let mut evaluator = Evaluator::without_network();
    let before = outputs(&mut evaluator, &grid);
    assert_eq!(before, (tables::value(&grid), grid.empty().into_iter().map(tables::policy(&grid)).collect()));
    assert_ne!(before, outputs(&mut Evaluator::new(&grid, Isa::fastest()), &grid));
    evaluator.play(&mut grid, Point::new(6, 6).into());
    assert_ne!(outputs(&mut evaluator, &grid), before);
    evaluator.undo(&mut grid);
    assert_eq!(outputs(&mut evaluator, &grid), before);
}
