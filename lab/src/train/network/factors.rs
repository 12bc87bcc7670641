//! Feature factorisation and initialisation. A line feature's row shares factors with those in which a colour has
//! the same room, or the same count of stones. A linked grade's shares them with those of a like tie or grade.

use std::sync::LazyLock;

use gomoku::{
    engine::{
        board::Grades,
        eval::network::{LineFeature, Link, LinkTable, RANGE, Room, layout::*},
        random::Random,
    },
    rules::Stone,
};

use crate::train::model::{FactorName, Term};

/// Names the factors that all heads share, and the next two name each duty's. One head's go by its first row.
const EVERY_HEAD: usize = ROWS;

pub fn terms() -> Vec<Vec<Term>> {
    let features = Vec::from_iter(LineFeature::all());
    let of_row = |row, set| match row {
        ..KNIGHT => of_line_feature(features[row % LineFeature::COUNT], row >= LINE_FEATURES[1], set),
        KNIGHT..=CONV_WEIGHTS => Term::shared((row, "cell", 0), 0.5, Some(set)).collect(),
        _ if row < HEADS => of_forcing(row, set),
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
        (_, "rank" | "grade" | "second") | (EVERY_HEAD, "hidden1") => 0.2,
        (_, "stones and grade") => 0.1,
        (EVERY_HEAD, "hidden2") => 0.5,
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

fn of_forcing(row: usize, set: usize) -> Vec<Term> {
    use forcing::*;
    let place = (row - FORCING) % forcing::ROWS;
    let part = row - place;
    match place {
        OWN_GRADE..LINKED_GRADE => of_own_grade(part, place - OWN_GRADE, set),
        LINKED_GRADE..SECOND_BIAS => of_linked_grade(part, place - LINKED_GRADE, set),
        _ => Term::shared((part, "second", place), 1.0, Some(set)).collect(),
    }
}

fn of_own_grade(part: usize, grade: usize, set: usize) -> Vec<Term> {
    let factors = [((part, "rank", Grades::best_rank(grade)), 1.2), ((part, "grade", grade), 0.9)];
    factors
        .into_iter()
        .filter(|_| grade > 0)
        .flat_map(|(name, size)| Term::shared(name, size, Some(set)))
        .collect()
}

fn of_linked_grade(part: usize, index: usize, set: usize) -> Vec<Term> {
    let (link, grade) = (index / Grades::PER_COLOR, index % Grades::PER_COLOR);
    // Weights that nothing picks stay zero, and cost the download nothing.
    static POSSIBLE: LazyLock<Vec<bool>> =
        LazyLock::new(|| Link::all().map(|link| LinkTable::shared().has(link)).collect());
    if link == 0 || grade == 0 || !POSSIBLE[link] {
        return Vec::new();
    }
    let mut terms = Vec::from_iter(Term::shared((part, "own", index), 0.15, None));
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
            terms.extend(Term::shared((part, kind, number), size, Some(set)));
        }
    }
    terms
}

/// All heads share a factor, so do those with the same duty, and each has one of its own.
fn of_head(row: usize, set: usize) -> Vec<Term> {
    use head::*;
    let place = (row - HEADS) % head::ROWS;
    let kind = match place {
        _ if place < THREAT_LEVEL[0] => "hidden1",
        HIDDEN2..QUERY => "hidden2",
        QUERY..VALUE => "query",
        _ => "head",
    };
    let mut terms = Vec::from_iter(Term::shared((EVERY_HEAD, kind, place), 0.5, Some(set)));
    let duty = (row - HEADS) / head::ROWS % 2;
    terms.extend(Term::shared((EVERY_HEAD + 1 + duty, kind, place), 0.4, None));
    terms.extend(Term::shared((row - place, kind, place), 0.3, None));
    if (THREAT_LEVEL[0]..THREAT_LEVEL[1]).contains(&place) {
        terms.extend(Term::shared((EVERY_HEAD, "bias", 0), 0.5, Some(set)));
    }
    terms
}
