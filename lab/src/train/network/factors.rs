//! A sight's row shares factors with those in which a colour has the same room, or the same count of stones.

use gomoku::{
    engine::{
        eval::network::{RANGE, Room, Sight, layout::*},
        random::Random,
    },
    rules::Stone,
};

use crate::train::model::{Name, Term};

pub fn terms() -> Vec<Vec<Term>> {
    let factors: Vec<_> = Sight::all().map(of_sight).chain((KNIGHT..ROWS).map(of_layer)).collect();
    let in_set = |set, factors: &[(Name, f32)]| {
        factors.iter().flat_map(|&(name, size)| Term::shared(name, size, Some(set))).collect()
    };
    (0..SETS * ROWS).map(|row| in_set(row / ROWS, &factors[row % ROWS])).collect()
}

/// Random where the channels and units must come to differ, and zero at the outputs, so that the tables' opinion stands.
pub fn start(&(part, kind, _): &Name, random: &mut Random) -> f32 {
    let spread = match (part, kind) {
        (CELL_BIAS, _) => return -0.2,
        (_, "count") => 0.6,
        (_, "room") | (LOUDNESS, _) => 0.3,
        (FIRST, _) => 0.2,
        (SECOND, _) => 0.5,
        _ => 0.0,
    };
    spread * (random.below(2001) as f32 / 1000.0 - 1.0)
}

fn of_sight(sight: Sight) -> Vec<(Name, f32)> {
    if sight.is_bare() {
        return Vec::new();
    }
    let mut factors = vec![((SIGHTS, "own", sight.index()), 0.2)];
    for &stone in Stone::ALL {
        let rooms = sight.rooms(stone);
        let mut numbers = rooms.map(|room| 1 << room.length | room.stones);
        numbers.sort_unstable();
        let for_stone = |number: usize| 2 * number + stone as usize;
        factors.push(((SIGHTS, "room", for_stone(numbers[0] << (RANGE + 1) | numbers[1])), 0.4));
        factors.push(((SIGHTS, "count", for_stone(fullest_fives(rooms))), 0.5));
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

fn of_layer(row: usize) -> Vec<(Name, f32)> {
    let part = [QUERY, SECOND, STANDING[0], FIRST, LOUDNESS, CELL_BIAS].into_iter().find(|&part| part <= row);
    let mut factors = vec![((part.unwrap_or(KNIGHT), "own", row), 0.5)];
    if (STANDING[0]..STANDING[1]).contains(&row) {
        factors.push(((STANDING[0], "bias", 0), 0.5));
    }
    factors
}
