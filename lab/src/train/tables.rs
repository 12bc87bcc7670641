//! The pattern tables: logistic regression for values, and a softmax over the candidates for the policy.
//! A shape's weight shares factors with those that have the same patterns, pairs of patterns or threat.

use gomoku::engine::{
    board::{AXES, Bans, Grid, Pattern, Shape, Threat},
    eval::{
        POLICY_SCALE, VALUE_SCALE,
        tables::{
            self, SETS, WEIGHTS_PER_VALUE,
            features::{self, SHAPE_POLICY, SHAPE_VALUE, THREAT_LEVELS, THREAT_POLICY, THREAT_VALUE},
        },
    },
};

use super::{
    labels::Labels,
    model::{FactorName, Term},
    trainable::{Loss, Trainable, policy_loss, value_loss},
};

const BROAD: f32 = 1.0;
const NARROW: f32 = 0.4;
/// A shape's value is one of many in a position.
const PER_CELL: f32 = 0.15;

pub struct Tables;

/// Features count through all the sets.
pub struct Sample {
    set: usize,
    chance: Option<f32>,
    /// Each feature of the position, and how often it occurs.
    counts: Box<[(u16, u16)]>,
    moves: Box<[[u16; 6]]>,
}

impl Trainable<1> for Tables {
    type Sample = Sample;

    const PATH: &str = "src/engine/eval/tables/weights.bin";
    const LEARNING_RATE: f32 = 0.02;
    const WEIGHT_DECAY: f32 = 0.01;

    fn terms() -> Vec<Vec<Term>> {
        let shapes: Vec<_> = Shape::all().collect();
        let terms = |set, feature| {
            let factors = factors_of(feature, &shapes).into_iter();
            factors
                .flat_map(|(name, size)| Term::shared(name, size, (name.1 != "space").then_some(set)))
                .collect()
        };
        (0..SETS * features::COUNT).map(|row| terms(row / features::COUNT, row % features::COUNT)).collect()
    }

    fn unit(row: usize) -> i32 {
        if row % features::COUNT < SHAPE_POLICY[0] { VALUE_SCALE * WEIGHTS_PER_VALUE } else { POLICY_SCALE }
    }

    fn sample(grid: &Grid, Labels { chance, moves }: Labels) -> Sample {
        let set = tables::set_for(grid.rule(), grid.turn());
        let in_set = |feature: usize| (set * features::COUNT + feature) as u16;
        let mut all: Vec<_> = features::of_position(grid).map(in_set).collect();
        all.sort_unstable();
        let counts = all.chunk_by(u16::eq).map(|alike| (alike[0], alike.len() as u16)).collect();
        let features = features::MoveFeatures::new(grid);
        Sample {
            set,
            chance,
            counts,
            moves: moves.into_iter().map(|cell| features.of(cell).map(in_set)).collect(),
        }
    }

    fn set(sample: &Sample) -> usize {
        sample.set
    }

    fn backprop(sample: &Sample, weights: &[[f32; 1]], gradients: &mut [[f32; 1]]) -> Loss {
        let weights = weights.as_flattened();
        let gradients = gradients.as_flattened_mut();
        let value = sample.chance.map(|chance| {
            let counts =
                || sample.counts.iter().map(|&(feature, count)| (usize::from(feature), f32::from(count)));
            let (loss, delta) =
                value_loss(counts().map(|(feature, count)| weights[feature] * count).sum(), chance);
            counts().for_each(|(feature, count)| gradients[feature] += delta * count);
            loss
        });
        let policy = (!sample.moves.is_empty()).then(|| {
            let logit =
                |features: &[u16; 6]| features.iter().map(|&feature| weights[usize::from(feature)]).sum();
            let mut deltas: Vec<f32> = sample.moves.iter().map(logit).collect();
            let loss = policy_loss(&mut deltas);
            for (features, delta) in sample.moves.iter().zip(deltas) {
                features.iter().for_each(|&feature| gradients[usize::from(feature)] += delta);
            }
            loss
        });
        Loss { value, policy, uncertainty: None }
    }
}

fn factors_of(feature: usize, shapes: &[[Pattern; AXES]]) -> Vec<(FactorName, f32)> {
    let within = |part: usize, length: usize| feature.checked_sub(part).filter(|&index| index < length);
    for (part, sign) in SHAPE_VALUE.into_iter().zip([1.0, -1.0]) {
        match within(part, Shape::COUNT).map(|index| shapes[index]) {
            // Empty space counts alike for both sides, or a larger board would favour one of them.
            Some(patterns) if patterns[0] <= Pattern::OpenOne && !patterns.contains(&Pattern::Foul) => {
                let alive = patterns.into_iter().filter(|&pattern| pattern != Pattern::Dead);
                return alive
                    .map(|pattern| ((0, "space", pattern as usize), sign * PER_CELL * NARROW))
                    .collect();
            }
            Some(patterns) => return shape_factors(part, feature, patterns, PER_CELL),
            None => {}
        }
    }
    if let Some((part, index)) =
        SHAPE_POLICY.into_iter().find_map(|part| Some((part, within(part, Shape::COUNT)?)))
    {
        return shape_factors(part, feature, shapes[index], 1.0);
    }
    let tables =
        [(THREAT_VALUE, THREAT_LEVELS), (THREAT_POLICY[0], Threat::COUNT), (THREAT_POLICY[1], Threat::COUNT)];
    for (part, columns) in tables {
        if let Some(index) = within(part, THREAT_LEVELS * columns) {
            let (row, column) = ((part, "row", index / columns), (part, "column", index % columns));
            return vec![(row, BROAD), (column, BROAD), ((part, "own", feature), BROAD)];
        }
    }
    vec![((0, "own", feature), BROAD)]
}

fn shape_factors(
    part: usize,
    feature: usize,
    patterns: [Pattern; AXES],
    scale: f32,
) -> Vec<(FactorName, f32)> {
    let mut factors = vec![
        ((part, "own", feature), scale * NARROW),
        ((part, "threat", Threat::of(patterns, Bans::None) as usize), scale * BROAD),
    ];
    for (axis, &pattern) in patterns.iter().enumerate() {
        factors.push(((part, "pattern", pattern as usize), scale * NARROW));
        let pair = |&other: &Pattern| (part, "pair", pattern as usize * Pattern::ALL.len() + other as usize);
        factors.extend(patterns[..axis].iter().map(|other| (pair(other), scale * NARROW)));
    }
    factors
}
