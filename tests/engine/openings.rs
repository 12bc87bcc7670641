//! The computer's part in the opening protocols.

use std::{cell::Cell, collections::HashSet, ops::ControlFlow, time::Duration};

use gomoku::{
    engine::{Best, Engine, Level, Limits},
    rules::{Action, Choice, Game, Opening, Point, Rule, Setup, Stage},
};

use crate::support::point;

const TOURNAMENT: [Opening; 4] = [Opening::Rif, Opening::Yamaguchi, Opening::Soosyrv8, Opening::Taraguchi10];

fn opened(opening: Opening, moves: &str) -> Game {
    Game::from_notation(Setup { opening, ..Setup::new(15, Rule::Renju) }, moves).unwrap()
}

fn decide(game: &Game, nodes: u64, seed: u64) -> Action {
    Engine::new().best_action(game, Limits::default().nodes(nodes).seed(seed)).unwrap()
}

/// The engine's whole opening against itself. Whatever it reports must be playable.
fn play_opening(opening: Opening, level: u8, seed: u64) -> Game {
    let mut engine = Engine::new();
    let mut game = opened(opening, "");
    while game.phase().stage != Stage::Play {
        let mut reports = 0;
        let mut listener = |best: &Best| {
            reports += 1;
            game.check(Action::Place { point: best.point.unwrap() }).unwrap();
            ControlFlow::Continue(())
        };
        let limits = Limits::default().level(Level::new(level).unwrap()).nodes(400).seed(seed);
        let action = engine.best_action(&game, limits.on_progress(&mut listener)).unwrap();
        assert_eq!(reports > 0, matches!(action, Action::Place { .. }), "{}", game.notation());
        game.play(action).unwrap();
    }
    game
}

#[test]
fn every_level_plays_each_opening_legally_and_by_its_seed() {
    for opening in TOURNAMENT {
        let games: Vec<_> = (1..=8).map(|level| play_opening(opening, level, level.into())).collect();
        assert_eq!(play_opening(opening, 3, 3), games[2]);
        let names: HashSet<_> = games.iter().map(|game| game.opening_name().unwrap().id).collect();
        assert!(names.len() >= 3, "{opening}: {names:?}");
    }
}

#[test]
fn it_offers_strong_fifths_and_keeps_the_weakest() {
    let mut game = opened(Opening::Yamaguchi, "h8 h9 i9 fifths-3 white g7");
    for seed in 0..3 {
        let offer = decide(&game, 10_000, seed);
        assert!(offer.point().unwrap().distance(point("h8")) <= 3, "{offer:?}");
        game.play(offer).unwrap();
    }
    let game = opened(Opening::Yamaguchi, "h8 h9 i9 fifths-3 white g7 offer-i8 offer-a1 offer-i7");
    assert_eq!(decide(&game, 10_000, 0), Action::Place { point: point("a1") });
}

#[test]
fn the_longest_declaration_is_met() {
    let mut game = opened(Opening::Yamaguchi, "h8 h9 h7 fifths-50 white h6");
    while game.phase().stage != Stage::Play {
        game.play(decide(&game, 500, 0)).unwrap();
    }
    assert_eq!(game.history().len(), 6 + 50 + 1);
}

#[test]
fn a_swap_takes_the_number_of_offers_into_account() {
    for (opening, moves, choice) in [
        (Opening::Rif, "h8 i9 i7", Choice::Black),
        (Opening::Rif, "h8 i9 f6", Choice::White),
        (Opening::Soosyrv8, "h8 h9 i9 white a1 fifths-8", Choice::Black),
        (Opening::Soosyrv8, "h8 h9 j10 white i8 fifths-8", Choice::White),
        (Opening::Taraguchi10, "h8 white h9 black i9 white e5", Choice::OfferTen),
        // Black is to move here, unlike at any choice of Swap2's.
        (Opening::Soosyrv8, "h8 i9 i7 white o15 fifths-1", Choice::Black),
    ] {
        assert_eq!(decide(&opened(opening, moves), 40_000, 0), Action::Choose { choice }, "{moves}");
    }
}

#[test]
fn it_declares_more_fifths_the_better_black_stands() {
    let declared = |moves| match decide(&opened(Opening::Yamaguchi, moves), 60_000, 0) {
        Action::Declare { count } => count,
        other => panic!("{other:?} is no declaration"),
    };
    assert!(declared("h8 i9 i7") > declared("h8 i9 f6"));
}

#[test]
fn swap2_starts_both_near_the_edge_and_away_from_it() {
    let is_outer = |point: Point| point.distance(Point::center(15)) > 4;
    let start = opened(Opening::Swap2, "");
    let outer = (0..100).filter(|&seed| is_outer(decide(&start, 100, seed).point().unwrap())).count();
    assert!((40..=75).contains(&outer), "{outer} of 100");
}

#[test]
fn swap1_starts_near_the_edge_and_takes_a_central_stone() {
    for size in [15, 20] {
        let game = |moves| {
            Game::from_notation(Setup { opening: Opening::Swap1, ..Setup::new(size, Rule::Freestyle) }, moves)
                .unwrap()
        };
        for seed in 0..4 {
            let Point { x, y } = decide(&game(""), 40_000, seed).point().unwrap();
            assert!(x.min(y) < 3 || x.max(y) + 3 >= size, "{x}, {y} on {size}");
        }
        assert_eq!(decide(&game("h8"), 10_000, 0), Action::Choose { choice: Choice::Black });
        assert_eq!(decide(&game("a1"), 10_000, 0), Action::Choose { choice: Choice::White });
    }
}

#[test]
fn it_sometimes_adds_two_stones_to_an_even_swap2() {
    let add_two = Action::Choose { choice: Choice::AddTwo };
    let adds = |&seed: &u64| play_opening(Opening::Swap2, 8, seed).history().contains(&add_two);
    assert!((1..40).contains(&(0..40).filter(adds).count()));
    assert!((0..8).all(|seed| decide(&opened(Opening::Swap2, "h8 a1 h9"), 2_000, seed) != add_two));
}

#[test]
fn no_decision_outlasts_three_seconds_however_long_it_is_given() {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    for (opening, moves) in [(Opening::Yamaguchi, "h8 h9"), (Opening::Taraguchi10, "h8 white h9 black i9")] {
        // Each look at this clock takes 5 ms.
        let mut engine = Engine::with_clock(|| NOW.replace(NOW.get() + 5.0));
        NOW.set(0.0);
        engine.best_action(&opened(opening, moves), Limits::default().time(Duration::from_secs(60))).unwrap();
        assert!(NOW.get() < 3000.0, "{opening}: {} ms", NOW.get());
    }
}

#[test]
fn the_ranking_has_each_fifth_once_and_the_strong_ones_first() {
    let game = opened(Opening::Free, "h8 h9 i8 i9");
    let fifths = Engine::new().rank_fifths(game.position(), Limits::default().nodes(30_000)).unwrap();
    let all: Vec<_> = fifths.iter().flat_map(|fifth| fifth.twins.iter().chain([&fifth.point])).collect();
    assert_eq!((all.len(), all.iter().collect::<HashSet<_>>().len()), (221, 221));
    assert!(fifths.is_sorted_by(|a, b| a.chance >= b.chance));
    let corner = fifths.iter().find(|fifth| fifth.point == point("a1")).unwrap();
    assert!(fifths[0].point.distance(point("h8")) <= 3 && fifths[0].chance > corner.chance + 0.2);

    let error = Engine::new().rank_fifths(opened(Opening::Free, "h8").position(), Limits::default());
    assert_eq!(error.unwrap_err().code(), "invalid-argument");
}
