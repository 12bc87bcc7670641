//! Most features are too rare to learn alone. So each weight is a sum of factors that it shares with
//! others: a shape's patterns, their pairs and its threat, both within its set and across the sets.

use std::collections::HashMap;

use gomoku::engine::{
    board::{AXES, Pattern, Shape, Threat},
    eval::{
        SETS,
        features::{self, SHAPE_PROMISE, SHAPE_VALUE, STANDINGS, STANDOFF, THREAT_PROMISE},
    },
};

/// How large a factor tends to be. A smaller one learns more slowly, and so needs more evidence.
const BROAD: f32 = 1.0;
const NARROW: f32 = 0.4;
/// A shape's value is one of many in a position.
const PER_CELL: f32 = 0.15;
/// What a set adds to the factor that all the sets share.
const PER_SET: f32 = 0.5;
/// The share of each factor that decays, for each unit of step size.
const DECAY: f32 = 0.03;

/// Names a factor: the part of the weights that it serves, its kind, and which one of that kind it is.
type Name = (usize, &'static str, usize);

#[derive(Clone, Copy, Default)]
struct Factor {
    value: f32,
    gradient: f32,
    momentum: f32,
    energy: f32,
}

pub struct Model {
    /// In logits, for every set in turn.
    pub weights: Vec<f32>,
    /// For each weight, its factors and their multipliers.
    terms: Vec<Vec<(usize, f32)>>,
    factors: Vec<Factor>,
}

impl Model {
    pub fn new() -> Self {
        let shapes: Vec<_> = Shape::all().collect();
        let mut numbers = HashMap::new();
        let mut terms = Vec::new();
        for (set, feature) in
            (0..SETS).flat_map(|set| (0..features::COUNT).map(move |feature| (set, feature)))
        {
            let mut own = Vec::new();
            for (name, size) in factors_of(feature, &shapes) {
                let per_set = (name.1 != "space").then_some((Some(set), size * PER_SET));
                for (set, size) in [(None, size)].into_iter().chain(per_set) {
                    let next = numbers.len();
                    own.push((*numbers.entry((set, name)).or_insert(next), size));
                }
            }
            terms.push(own);
        }
        Self { weights: vec![0.0; terms.len()], terms, factors: vec![Factor::default(); numbers.len()] }
    }

    /// One step of Adam with weight decay, from the gradient of each weight.
    pub fn step(&mut self, gradients: &[f32], rate: f32) {
        for (terms, &gradient) in self.terms.iter().zip(gradients).filter(|(_, gradient)| **gradient != 0.0) {
            terms.iter().for_each(|&(factor, size)| self.factors[factor].gradient += gradient * size);
        }
        for factor in self.factors.iter_mut().filter(|factor| factor.gradient != 0.0 || factor.energy != 0.0)
        {
            let gradient = std::mem::take(&mut factor.gradient);
            factor.momentum += 0.1 * (gradient + 1e-20 - factor.momentum);
            factor.energy += 0.01 * (gradient * gradient + 1e-20 - factor.energy);
            // The gradient is a sum over a batch, so this constant holds back what few samples touch.
            factor.value -= rate * (factor.momentum / (factor.energy.sqrt() + 0.05) + DECAY * factor.value);
        }
        for (weight, terms) in self.weights.iter_mut().zip(&self.terms) {
            *weight = terms.iter().map(|&(factor, size)| self.factors[factor].value * size).sum();
        }
    }
}

fn factors_of(feature: usize, shapes: &[[Pattern; AXES]]) -> Vec<(Name, f32)> {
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
        SHAPE_PROMISE.into_iter().find_map(|part| Some((part, within(part, Shape::COUNT)?)))
    {
        return shape_factors(part, feature, shapes[index], 1.0);
    }
    let tables =
        [(STANDOFF, STANDINGS), (THREAT_PROMISE[0], Threat::COUNT), (THREAT_PROMISE[1], Threat::COUNT)];
    for (part, columns) in tables {
        if let Some(index) = within(part, STANDINGS * columns) {
            let (row, column) = ((part, "row", index / columns), (part, "column", index % columns));
            return vec![(row, BROAD), (column, BROAD), ((part, "own", feature), BROAD)];
        }
    }
    vec![((0, "own", feature), BROAD)]
}

fn shape_factors(part: usize, feature: usize, patterns: [Pattern; AXES], scale: f32) -> Vec<(Name, f32)> {
    let mut factors = vec![
        ((part, "own", feature), scale * NARROW),
        ((part, "threat", Threat::of(patterns, false) as usize), scale * BROAD),
    ];
    for (axis, &pattern) in patterns.iter().enumerate() {
        factors.push(((part, "pattern", pattern as usize), scale * NARROW));
        let pair = |&other: &Pattern| (part, "pair", pattern as usize * Pattern::ALL.len() + other as usize);
        factors.extend(patterns[..axis].iter().map(|other| (pair(other), scale * NARROW)));
    }
    factors
}
