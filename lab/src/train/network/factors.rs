//! Feature factorisation and initialisation. A line feature's row shares factors with those in which
//! a colour has the same room, or the same count of stones.

use gomoku::{
    engine::{
        eval::network::{LineFeature, RANGE, Room, layout::*},
        random::Random,
    },
    rules::Stone,
};

use crate::train::model::{FactorName, Term};

pub fn terms() -> Vec<Vec<Term>> {
    let factors: Vec<_> =
        LineFeature::all().map(of_line_feature).chain((KNIGHT..ROWS).map(of_layer)).collect();
    let in_set = |set, factors: &[(FactorName, f32)]| {
        factors.iter().flat_map(|&(name, size)| Term::shared(name, size, Some(set))).collect()
    };
    (0..SETS * ROWS).map(|row| in_set(row / ROWS, &factors[row % ROWS])).collect()
}

/// Random where the channels and units must come to differ, and zero at the outputs, so that the tables' value stands.
pub fn initial_value(&(part, kind, _): &FactorName, random: &mut Random) -> f32 {
    let spread = match (part, kind) {
        (CELL_BIAS, _) => return -0.2,
        (_, "count") => 0.6,
        (_, "room") | (CONV_WEIGHTS, _) => 0.3,
        (HIDDEN1, _) => 0.2,
        (HIDDEN2, _) => 0.5,
        _ => 0.0,
    };
    spread * (random.below(2001) as f32 / 1000.0 - 1.0)
}

fn of_line_feature(feature: LineFeature) -> Vec<(FactorName, f32)> {
    if feature.is_bare() {
        return Vec::new();
    }
    let mut factors = vec![((LINE_FEATURES, "own", feature.index()), 0.2)];
    for &stone in Stone::ALL {
        let rooms = feature.rooms(stone);
        let mut numbers = rooms.map(|room| 1 << room.length | room.stones);
        numbers.sort_unstable();
        let for_stone = |number: usize| 2 * number + stone as usize;
        factors.push(((LINE_FEATURES, "room", for_stone(numbers[0] << (RANGE + 1) | numbers[1])), 0.4));
        factors.push(((LINE_FEATURES, "count", for_stone(fullest_fives(rooms))), 0.5));
    }
    factors
}

/// A number for the most stones that any five through the cell holds, and how many fives hold that many.
fn fullest_fives([before, after]: [Room; 2]) -> usize {
    let stones = |room: Room, cells: usize| (room.stones & ((1 << cells) - 1)).count_ones() as usize;
    let fives = (0..=before.length).filter(|back| RANGE - back <= after.length);
    let counts: Vec<_> = fives.map(|back| stones(before, back) + stones(after, RANGE - back)).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    most * (RANGE + 2) + counts.into_iter().filter(|&count| count == most).count()
}

fn of_layer(row: usize) -> Vec<(FactorName, f32)> {
    let part = [QUERY, HIDDEN2, THREAT_LEVEL[0], HIDDEN1, CONV_WEIGHTS, CELL_BIAS]
        .into_iter()
        .find(|&part| part <= row);
    let mut factors = vec![((part.unwrap_or(KNIGHT), "own", row), 0.5)];
    if (THREAT_LEVEL[0]..THREAT_LEVEL[1]).contains(&row) {
        factors.push(((THREAT_LEVEL[0], "bias", 0), 0.5));
    }
    factors
}
