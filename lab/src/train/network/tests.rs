use gomoku::{
    engine::eval::{
        Evaluator, Isa, POLICY_SCALE, VALUE_SCALE,
        network::layout::{forcing, *},
    },
    rules::{Game, Rule, Setup},
};

use super::{backprop::POLICY_LOSS_WEIGHT, head::UNCERTAINTY_LOSS_WEIGHT, *};
use crate::train::{rows::Rows, trainable::policy_loss};

fn shipped_weights() -> Rows<WIDTH> {
    let in_file = |file: WeightsFile| (0..file.count()).map(move |index| file.numbers().unwrap().get(index));
    let numbers: Vec<_> = WeightsFile::ALL.into_iter().flat_map(in_file).collect();
    let weight = |row, column| f32::from(numbers[row * WIDTH + column]) / Network::unit(row) as f32;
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
    Network::sample(grid, Labels { chance: Some(chance), moves: grid.near().into_iter().collect() })
}

#[test]
fn the_trainer_computes_what_the_engine_does() {
    let weights = shipped_weights();
    for &rule in Rule::ALL {
        for moves in ["h8 i9 j8 g8 i7 k9", "c3 d4 c5 e3 d2 f4 b4", "h8 i9 i8 j9 g9 h9", "h8"] {
            let grid = grid(rule, moves);
            let [lost, won] =
                [0.0, 1.0].map(|chance| Network::backprop(&sample(&grid, chance), &weights, &mut blank()));
            let mut evaluator = Evaluator::new(&grid, Isa::fastest());
            let mut logits = Vec::new();
            evaluator.policy(&grid, &grid.near(), |_, policy| {
                logits.push(policy as f32 / POLICY_SCALE as f32);
            });

            // The two losses differ by exactly the logit.
            let logit = lost.value.unwrap() - won.value.unwrap();
            assert!(
                (evaluator.value(&grid) as f32 / VALUE_SCALE as f32 - logit).abs() < 0.05,
                "{rule} {moves}"
            );
            assert!((policy_loss(&mut logits) - won.policy.unwrap()).abs() < 0.15, "{rule} {moves}");
        }
    }
}

#[test]
fn every_gradient_matches_finite_differences() {
    const NUDGE: f32 = 0.001;
    // Off the grid of rounded weights, no channel sits exactly on the edge of its clipping.
    let mut weights = shipped_weights();
    for set in weights.chunks_mut(ROWS) {
        set[CELL_BIAS] = set[CELL_BIAS].map(|bias| bias - 0.007);
        for start in (0..FORCING_KINDS).map(forcing::start) {
            set[start..][..forcing::LINKED_GRADE]
                .as_flattened_mut()
                .iter_mut()
                .for_each(|weight| *weight -= 0.003);
        }
    }
    // A miss this wide is held to the worst, so the uncertainty's target stays put.
    let sample = sample(&grid(Rule::Renju, "h8 i9 j8 g8 i7 k9"), 0.0);
    let mut gradients = blank();
    Network::backprop(&sample, &weights, &mut gradients);

    let cells = [LINE_FEATURES[0], LINE_FEATURES[1], KNIGHT, CELL_BIAS, CONV_WEIGHTS, FORCING];
    let [own_threes, other_threes] = [0, 2].map(|kind| {
        use forcing::*;
        [OWN_GRADE, LINKED_GRADE, SECOND_BIAS, SECOND, forcing::ROWS].map(|row| start(kind) + row)
    });
    let head = {
        use layout::head::*;
        let [own, other] = THREAT_LEVEL;
        [
            HIDDEN1,
            2 * WIDTH,
            own,
            other,
            TABLE_VALUE,
            HIDDEN2_BIAS,
            QUERY_BIAS,
            HIDDEN2,
            QUERY,
            VALUE,
            UNCERTAINTY,
            layout::head::ROWS,
        ]
    };
    let head = head.map(|row| sample.head + row);
    let opponents_cells = cells.map(|row| ROWS + row);
    for bounds in [&cells[..], &own_threes, &other_threes, &head, &opponents_cells]
        .iter()
        .flat_map(|parts| parts.windows(2))
    {
        let gradient = |place: usize| gradients.as_flattened()[place];
        let places = bounds[0] * WIDTH..bounds[1] * WIDTH;
        let steepest = places.max_by(|&a, &b| gradient(a).abs().total_cmp(&gradient(b).abs())).unwrap();
        let [below, above] = [-NUDGE, NUDGE].map(|nudge| {
            weights.as_flattened_mut()[steepest] += nudge;
            let loss = Network::backprop(&sample, &weights, &mut blank());
            weights.as_flattened_mut()[steepest] -= nudge;
            loss.value.unwrap()
                + POLICY_LOSS_WEIGHT * loss.policy.unwrap()
                + UNCERTAINTY_LOSS_WEIGHT * loss.uncertainty.unwrap()
        });
        let ratio = (above - below) / (2.0 * NUDGE) / gradient(steepest);
        assert!((ratio - 1.0).abs() < 0.1, "rows {bounds:?}: {ratio}");
    }
}

#[test]
fn a_dead_relu_gets_a_gradient_only_towards_becoming_active() {
    let grid = grid(Rule::Freestyle, "h8 i9 j8 g8 i7 k9");
    let mut weights = shipped_weights();
    let start = set_for(grid.rule(), grid.turn()) * ROWS + HEADS;
    weights[start + layout::head::HIDDEN2_BIAS][0] = -100.0;
    weights[start + layout::head::VALUE + 1][0] = 1.0;
    weights[start + layout::head::UNCERTAINTY + 1][0] = 0.0;
    let [lost, won] = [0.0, 1.0].map(|chance| {
        let mut gradients = blank();
        Network::backprop(&sample(&grid, chance), &weights, &mut gradients);
        gradients[start + layout::head::HIDDEN2_BIAS][0]
    });
    assert!(lost == 0.0 && won < 0.0, "{lost} {won}");
}
