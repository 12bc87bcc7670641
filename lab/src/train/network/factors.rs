//! Feature factorisation and initialisation. A line feature's row shares factors with those in which a colour has
//! the same room, or the same count of stones. A linked grade's shares them with those of a like tie or grade.

use gomoku::{
    engine::{
        board::Grades,
        eval::network::{LineFeature, Link, RANGE, Room, layout::*},
        random::Random,
    },
    rules::Stone,
};

use crate::train::model::{FactorName, Term};

pub fn terms() -> Vec<Vec<Term>> {
    let features = Vec::from_iter(LineFeature::all());
    let of_row = |row, set| match row {
        ..KNIGHT => of_line_feature(features[row % LineFeature::COUNT], row >= LINE_FEATURES[1], set),
        KNIGHT..OWN_GRADE => Term::shared((row, "cell", 0), 0.5, Some(set)).collect(),
        OWN_GRADE..LINKED_GRADE => of_own_grade(row - OWN_GRADE, set),
        LINKED_GRADE..FORCING2_BIAS => of_linked_grade(row - LINKED_GRADE, set),
        _ if row < HEADS[0] => Term::shared((FORCING2, "own", row), 1.0, Some(set)).collect(),
        _ => of_head(row, set),
    };
    (0..SETS * ROWS).map(|row| of_row(row % ROWS, row / ROWS)).collect()
}

/// Random where the channels and units must come to differ, and zero at the outputs, so that the tables' value stands.
pub fn initial_value(&(part, kind, _): &FactorName, random: &mut Random) -> f32 {
    let spread = match (part, kind) {
        (CELL_BIAS, "cell") => return -0.2,
        (_, "count") => 0.6,
        (_, "room") | (CONV_WEIGHTS, "cell") => 0.3,
        (OWN_GRADE, _) | (_, "hidden1") | (FORCING2, _) => 0.2,
        (_, "stones and grade") => 0.1,
        (_, "hidden2") => 0.5,
        _ => 0.0,
    };
    spread * (random.below(2001) as f32 / 1000.0 - 1.0)
}

fn of_line_feature(feature: LineFeature, is_diagonal: bool, set: usize) -> Vec<Term> {
    if feature.is_bare() {
        return Vec::new();
    }
    let mut factors = vec![("own", feature.index(), 0.2)];
    for &stone in Stone::ALL {
        let rooms = feature.rooms(stone);
        let mut numbers = rooms.map(|room| 1 << room.length | room.stones);
        numbers.sort_unstable();
        let (stones, count) = Room::fullest_fives(rooms, 0);
        let for_stone = |number: usize| 2 * number + stone as usize;
        factors.push(("room", for_stone(numbers[0] << (RANGE + 1) | numbers[1]), 0.4));
        factors.push(("count", for_stone(stones * (RANGE + 2) + count), 0.5));
    }
    let terms = |&(kind, number, size)| {
        let on_diagonals =
            Term::shared((LINE_FEATURES[1], kind, number), size, None).filter(move |_| is_diagonal);
        Term::shared((LINE_FEATURES[0], kind, number), size, Some(set)).chain(on_diagonals)
    };
    factors.iter().flat_map(terms).collect()
}

fn of_own_grade(grade: usize, set: usize) -> Vec<Term> {
    let factors = [((OWN_GRADE, "rank", Grades::best_rank(grade)), 1.2), ((OWN_GRADE, "grade", grade), 0.9)];
    factors
        .into_iter()
        .filter(|_| grade > 0)
        .flat_map(|(name, size)| Term::shared(name, size, Some(set)))
        .collect()
}

fn of_linked_grade(index: usize, set: usize) -> Vec<Term> {
    let (link, grade) = (index / Grades::PER_COLOR, index % Grades::PER_COLOR);
    if link == 0 || grade == 0 {
        return Vec::new();
    }
    let mut terms = Vec::from_iter(Term::shared((LINKED_GRADE, "own", index), 0.15, None));
    for (role, tie) in
        [link / Link::TIES, link % Link::TIES].into_iter().enumerate().filter(|&(_, tie)| tie > 0)
    {
        let number = |tie: usize, grade: usize| (role * Link::TIES + tie) * Grades::PER_COLOR + grade;
        let stones = (tie - 1) / 2;
        for (kind, number, size) in [
            ("stones and rank", number(stones, Grades::best_rank(grade)), 0.25),
            ("stones and grade", number(stones, grade), 0.35),
            ("tie and grade", number(tie, grade), 0.35),
        ] {
            terms.extend(Term::shared((LINKED_GRADE, kind, number), size, Some(set)));
        }
    }
    terms
}

/// The heads share one factor, and have one each.
fn of_head(row: usize, set: usize) -> Vec<Term> {
    use head::*;
    let place = (row - HEADS[0]) % head::ROWS;
    let kind = match place {
        _ if place < THREAT_LEVEL[0] => "hidden1",
        HIDDEN2..QUERY => "hidden2",
        _ => "head",
    };
    let mut terms = Vec::from_iter(Term::shared((HEADS[0], kind, place), 0.5, Some(set)));
    terms.extend(Term::shared((HEADS[0], "own", row), 0.5, None));
    if (THREAT_LEVEL[0]..THREAT_LEVEL[1]).contains(&place) {
        terms.extend(Term::shared((HEADS[0], "bias", 0), 0.5, Some(set)));
    }
    terms
}
