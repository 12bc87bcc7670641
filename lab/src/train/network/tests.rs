use gomoku::{
    engine::eval::{Evaluator, Isa, PROMISE_SCALE, VALUE_SCALE, file::Numbers, network::layout::*},
    rules::{Game, Rule, Setup},
};

use super::{head::DOUBT_EMPHASIS, pass::MOVE_EMPHASIS, *};
use crate::train::{learner::move_loss, rows::Rows};

fn shipped_weights() -> Rows<WIDTH> {
    let bytes = std::fs::read(format!("../{}", Network::FILE)).unwrap();
    let numbers = Numbers::read(&bytes, SETS * ROWS * WIDTH);
    let weight = |row, column| f32::from(numbers.get(row * WIDTH + column)) / Network::unit(row) as f32;
    let mut rows = blank();
    for (row, weights) in rows.iter_mut().enumerate() {
        *weights = std::array::from_fn(|column| weight(row, column));
    }
    rows
}

fn blank() -> Rows<WIDTH> {
    Rows::zeros(SETS * ROWS)
}

fn grid(rule: Rule, moves: &str) -> Grid {
    Grid::new(Game::from_notation(Setup::new(15, rule), moves).unwrap().position())
}

fn sample(grid: &Grid, chance: f32) -> Sample {
    Network::sample(grid, Lesson { chance: Some(chance), moves: grid.near().into_iter().collect() })
}

#[test]
fn the_trainer_computes_what_the_engine_does() {
    let weights = shipped_weights();
    for &rule in Rule::ALL {
        for moves in ["h8 i9 j8 g8 i7 k9", "c3 d4 c5 e3 d2 f4 b4"] {
            let grid = grid(rule, moves);
            let [lost, won] =
                [0.0, 1.0].map(|chance| Network::learn(&sample(&grid, chance), &weights, &mut blank()));
            let (mut evaluator, mut logits) = (Evaluator::new(&grid, Isa::fastest()), Vec::new());
            evaluator.promises(&grid, &grid.near(), |_, promise| {
                logits.push(promise as f32 / PROMISE_SCALE as f32);
            });

            // The two losses differ by exactly the logit.
            let logit = lost.value.unwrap() - won.value.unwrap();
            assert!(
                (evaluator.value(&grid) as f32 / VALUE_SCALE as f32 - logit).abs() < 0.05,
                "{rule} {moves}"
            );
            assert!((move_loss(&mut logits) - won.moves.unwrap()).abs() < 0.15, "{rule} {moves}");
        }
    }
}

#[test]
fn every_part_has_the_gradient_that_a_nudge_shows() {
    const NUDGE: f32 = 0.001;
    // Off the grid of rounded weights, no channel sits exactly on the edge of its clipping.
    let mut weights = shipped_weights();
    weights.chunks_mut(ROWS).for_each(|set| set[CELL_BIAS] = set[CELL_BIAS].map(|bias| bias - 0.007));
    // A miss this wide is held to the worst, so the doubt's target stays put.
    let sample = sample(&grid(Rule::Renju, "h8 i9 j8 g8 i7 k9"), 0.0);
    let mut gradients = blank();
    Network::learn(&sample, &weights, &mut gradients);

    let parts = [
        SIGHTS,
        KNIGHT,
        CELL_BIAS,
        LOUDNESS,
        FIRST,
        STANDING[0],
        STANDING[1],
        OPINION,
        SECOND_BIAS,
        QUERY_BIAS,
        SECOND,
        QUERY,
        VALUE,
        DOUBT,
        ROWS,
    ];
    let opponents_cells = [SIGHTS, KNIGHT, CELL_BIAS, LOUDNESS, FIRST].map(|row| ROWS + row);
    for bounds in parts.windows(2).chain(opponents_cells.windows(2)) {
        let gradient = |place: usize| gradients.as_flattened()[place];
        let places = bounds[0] * WIDTH..bounds[1] * WIDTH;
        let steepest = places.max_by(|&a, &b| gradient(a).abs().total_cmp(&gradient(b).abs())).unwrap();
        let [below, above] = [-NUDGE, NUDGE].map(|nudge| {
            weights.as_flattened_mut()[steepest] += nudge;
            let loss = Network::learn(&sample, &weights, &mut blank());
            weights.as_flattened_mut()[steepest] -= nudge;
            loss.value.unwrap() + MOVE_EMPHASIS * loss.moves.unwrap() + DOUBT_EMPHASIS * loss.doubt.unwrap()
        });
        let ratio = (above - below) / (2.0 * NUDGE) / gradient(steepest);
        assert!((ratio - 1.0).abs() < 0.1, "rows {bounds:?}: {ratio}");
    }
}

#[test]
fn a_unit_that_is_always_silent_is_called_on_if_it_would_help_and_never_pushed_further_down() {
    let (grid, mut weights) = (grid(Rule::Freestyle, "h8 i9 j8 g8 i7 k9"), shipped_weights());
    let set = set_for(grid.rule(), grid.turn()) * ROWS;
    (weights[set + SECOND_BIAS][0], weights[set + VALUE + 1][0], weights[set + DOUBT + 1][0]) =
        (-100.0, 1.0, 0.0);
    let [lost, won] = [0.0, 1.0].map(|chance| {
        let mut gradients = blank();
        Network::learn(&sample(&grid, chance), &weights, &mut gradients);
        gradients[set + SECOND_BIAS][0]
    });
    assert!(lost == 0.0 && won < 0.0, "{lost} {won}");
}
