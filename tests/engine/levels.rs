//! The levels err as people do.

use gomoku::{
    engine::{
        Engine, Level, Limits,
        board::{Duty, Grid, Threat},
        hardness,
        random::Random,
    },
    rules::{Game, Point, Position, Rule, Setup, Stone},
};

use crate::support::{after, check_line, game, melee, quiet_point};

fn level<'a>(number: u8, seed: u64) -> Limits<'a> {
    Limits::default().level(Level::new(number).unwrap()).seed(seed).nodes(300)
}

/// The moves to a five that the reply leaves the opponent: 3 by an open four, 5 by a fork that nothing can interrupt.
fn win_left(engine: &mut Engine, game: &Game, number: u8, seed: u64) -> Option<usize> {
    let mut game = game.clone();
    game.play(engine.best_action(&game, level(number, seed)).unwrap()).unwrap();
    Grid::new(game.position()).quick_win()
}

/// A game whose last move made three in a row, open, on a board where nobody could make a four.
fn plain_three(rule: Rule, random: &mut Random) -> Option<Game> {
    let mut position = Position::new(&Setup::new(15, rule)).unwrap();
    for _ in 0..4 + random.below(30) {
        position = after(&position, quiet_point(&position, Point::new(7, 7), 6, random));
    }
    let grid = Grid::new(&position);
    let me = position.turn();
    let is_own = |point: Point, (dx, dy): (i8, i8), steps: i8| {
        let other =
            Point::new(point.x.wrapping_add_signed(dx * steps), point.y.wrapping_add_signed(dy * steps));
        steps == 0 || position.board().get(other) == Some(me)
    };
    let makes_three = |&point: &Point| {
        let in_a_row = |way| (-2..=0).any(|start| (start..start + 3).all(|steps| is_own(point, way, steps)));
        let patterns = grid.patterns(point.into(), me);
        matches!(grid.threat(point.into(), me), Threat::Three | Threat::ThreePlus)
            && [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .zip(patterns)
                .any(|(way, made)| made.is_open_three() && in_a_row(way))
    };
    let last = random.pick(&position.legal_points().filter(makes_three).collect::<Vec<_>>())?;
    let mut game = Game::new(position.to_setup()).unwrap();
    game.place(last).unwrap();
    let is_quiet = Stone::ALL.iter().all(|&stone| !grid.has_four(stone));
    (is_quiet && Grid::new(game.position()).duty() == Duty::Defend).then_some(game)
}

#[test]
fn from_level_three_a_plain_three_just_made_is_never_overlooked() {
    let mut engine = Engine::new();
    let mut random = Random::new(1);
    for &rule in Rule::ALL {
        let games: Vec<_> =
            std::iter::repeat_with(|| plain_three(rule, &mut random)).flatten().take(120).collect();
        let mut slips_at_level_one = 0;
        for game in &games {
            // A fork that follows the block is another threat, and may be unstoppable.
            let mut overlooks = |number| win_left(&mut engine, game, number, random.bits()) == Some(3);
            for number in [3, 3, 3, 4, 5, 6, 7, 8] {
                assert!(!overlooks(number), "level {number}: {:?}", game.position());
            }
            slips_at_level_one += usize::from(overlooks(1));
        }
        assert!(slips_at_level_one > games.len() / 4, "{rule}");
    }
}

#[test]
fn what_is_harder_to_see_is_missed_more_often() {
    let mut engine = Engine::new();
    let mut rate = |moves, number| {
        let game = game(Rule::Freestyle, moves);
        (0..150).filter(|&seed| win_left(&mut engine, &game, number, seed).is_some()).count()
    };
    let plain = rate("h8 c3 i8 c12 j8", 2);
    for (hard, moves) in [
        ("diagonal", "h8 c3 i9 c12 j10"),
        ("broken", "h8 c3 i8 c12 k8"),
        ("far", "h8 c3 i8 c12 j8 a1 o1"),
        ("fork", "h8 c3 i8 c12 k9 m2 l10"),
    ] {
        let rates = [1, 2, 4, 6].map(|number| rate(moves, number));
        assert!(rates[1] > plain + 10, "{hard}: {rates:?} against {plain}");
        assert!(rates[0] > rates[1] && rates[1] > rates[2] && rates[3] == 0, "{hard}: {rates:?}");
    }
}

#[test]
fn an_oversight_still_gives_a_legal_move_and_claims_no_false_proof() {
    let mut engine = Engine::new();
    let mut random = Random::new(2);
    for &rule in Rule::ALL {
        for seed in 0..100 {
            let position = melee(rule, &mut random);
            let best = engine.best_move(&position, level(1 + (seed % 4) as u8, seed)).unwrap();
            assert_eq!(best.point, best.line.first().copied());
            assert!(best.point.is_some());
            check_line(&position, best.score, &best.line);
            assert_eq!(Engine::new().best_move(&position, level(1 + (seed % 4) as u8, seed)).unwrap(), best);
        }
    }
}

#[test]
fn the_low_levels_answer_close_to_the_stones() {
    let mut engine = Engine::new();
    for (&rule, number) in Rule::ALL.iter().flat_map(|rule| (1..=5).map(move |number| (rule, number))) {
        for moves in ["h8", "e11", "h8 i9", "h8 h9 i8"] {
            let game = game(rule, moves);
            let distances = (0..30).map(|seed| {
                let point = engine.best_move(game.position(), level(number, seed)).unwrap().point.unwrap();
                game.moves().filter_map(|played| Some(played.point?.distance(point))).min().unwrap()
            });
            let distances: Vec<_> = distances.collect();
            let touching = distances.iter().filter(|&&distance| distance == 1).count();
            let is_close = distances.iter().all(|&distance| distance <= 2) && touching > 15;
            assert!(is_close, "{rule}, level {number}, {moves}: {distances:?}");
        }
    }
}

#[test]
fn a_forced_move_is_easiest_and_a_tangle_hardest() {
    let of = |moves| hardness(game(Rule::Freestyle, moves).position());
    for forced in ["h8 g8 i8 a1 j8 a3 k8", "h8 g8 i8 a1 j8 a3 k8 a5", "h8 a1 i8 a3 j8 o15"] {
        assert_eq!(of(forced), 0.0, "{forced}");
    }
    let rising = ["h8 a1 i8 a3 j8", "h8", "h8 h9 i8 i9", "h8 c3 i8 d3 k9 f4 l10 g5"].map(of);
    assert!(rising.is_sorted_by(|easier, harder| easier < harder), "{rising:?}");
    assert!(rising[0] > 0.0 && rising[3] <= 1.0);
}
