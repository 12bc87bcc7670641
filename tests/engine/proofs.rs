//! A win or a loss that the search claims stands up to every reply that `rules` allows.

use gomoku::{
    engine::{
        Best, Engine, Limits,
        random::Random,
        search::score::{WIN, is_loss, is_win},
    },
    rules::{Point, Position, Rule, Setup},
};

use crate::support::{after, fives, quiet_point};

/// Longer claims have too many replies to check.
const MAX_MOVES: i32 = 7;

fn think(engine: &mut Engine, position: &Position, nodes: u64) -> Best {
    engine.best_move(position, Limits::default().nodes(nodes)).unwrap()
}

/// Whether the side to move makes five within `moves`. The engine only suggests the winner's moves.
pub fn wins(engine: &mut Engine, position: &Position, moves: i32) -> bool {
    if moves < 1 || !fives(position, position.turn()).is_empty() {
        return moves >= 1;
    }
    [30, 1_000, 30_000].into_iter().any(|nodes| {
        let best = think(engine, position, nodes);
        best.score >= WIN - moves && loses(engine, &after(position, best.point), moves - 1)
    })
}

pub fn loses(engine: &mut Engine, position: &Position, moves: i32) -> bool {
    let threats = fives(position, !position.turn());
    fives(position, position.turn()).is_empty()
        && position.legal_points().map(Some).chain([None]).all(|reply| {
            let next = after(position, reply);
            let can_make_five = threats.iter().any(|&five| next.winning_line(five, next.turn()).is_some());
            (can_make_five && moves >= 2) || wins(engine, &next, moves - 1)
        })
}

#[test]
fn claimed_wins_and_losses_are_real() {
    let mut engine = Engine::new();
    let mut random = Random::new(1);
    for &rule in Rule::ALL {
        let mut claims = 0;
        while claims < 12 {
            let mut position = Position::new(&Setup::new(9, rule)).unwrap();
            for _ in 0..12 + random.below(30) {
                position = after(&position, quiet_point(&position, Point::new(4, 4), 3, &mut random));
            }
            let score = think(&mut engine, &position, 2_000).score;
            let moves = WIN - score.abs();
            if (4..=MAX_MOVES).contains(&moves) {
                claims += 1;
                assert!(!is_win(score) || wins(&mut engine, &position, moves), "{score} {position:?}");
                assert!(!is_loss(score) || loses(&mut engine, &position, moves), "{score} {position:?}");
            }
        }
    }
}

#[test]
fn a_side_that_claims_a_win_goes_on_to_win() {
    let mut engine = Engine::new();
    let mut random = Random::new(2);
    for &rule in Rule::ALL.iter().cycle().take(20) {
        let mut position = Position::new(&Setup::new(15, rule)).unwrap();
        for _ in 0..6 {
            position = after(&position, quiet_point(&position, Point::new(7, 7), 3, &mut random));
        }
        let mut claimant = None;
        while position.outcome().is_none() {
            let best = think(&mut engine, &position, if claimant.is_some() { 20_000 } else { 500 });
            if is_win(best.score) {
                assert_eq!(*claimant.get_or_insert(position.turn()), position.turn(), "{position:?}");
            }
            position = after(&position, best.point);
        }
        assert_eq!(position.outcome().unwrap().winner, claimant, "{position:?}");
    }
}
