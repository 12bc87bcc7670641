//! Several threads, and thought on the opponent's time. Depth bounds these searches, and never the real clock.

use std::{
    cell::Cell,
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use gomoku::{
    engine::{
        Best, Engine, Level, Limits, Ponderer,
        random::Random,
        search::score::{is_loss, is_proven, is_win, moves_to_five},
    },
    rules::{Game, Opening, Position, Rule, Setup},
};

use crate::{
    proofs::{loses, wins},
    support::{after, check_line, game, melee},
};

const FOR_EVER: Duration = Duration::from_secs(3600);
const QUIET: &str = "h8 h9 j10 g7";

fn engine_with(threads: usize) -> Engine {
    let mut engine = Engine::new();
    engine.set_threads(threads);
    engine
}

const fn stop_at(depth: u32, best: &Best) -> ControlFlow<()> {
    if best.depth < depth { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

fn to_depth(engine: &mut Engine, position: &Position, depth: u32) -> Best {
    let mut enough = |best: &Best| stop_at(depth, best);
    engine.best_move(position, Limits::default().time(FOR_EVER).on_progress(&mut enough)).unwrap()
}

#[test]
fn an_engine_can_still_go_to_another_thread() {
    const fn is_shareable<T: Send + Sync + std::panic::UnwindSafe>() {}
    is_shareable::<Engine>();
}

#[test]
fn searches_that_nodes_bound_repeat_whatever_the_threads() {
    let game = game(Rule::Renju, QUIET);
    let mut engine = engine_with(4);
    to_depth(&mut engine, game.position(), 6);
    for limits in [|| Limits::default().nodes(5_000), || Limits::default().level(Level::new(7).unwrap())] {
        let think = |engine: &mut Engine| {
            let best = engine.best_move(game.position(), limits().seed(3).time(FOR_EVER));
            (best, engine.best_moves(game.position(), 3, &[], limits()))
        };
        assert_eq!(think(&mut engine), think(&mut Engine::new()));
    }
}

#[test]
fn proofs_stand_when_threads_crowd_a_tiny_table() {
    let mut engine = engine_with(3);
    let mut judge = Engine::new();
    let mut random = Random::new(1);
    engine.set_memory(4 << 10);
    for &rule in Rule::ALL {
        let mut claims = 0;
        while claims < 4 {
            let position = melee(rule, &mut random);
            let Best { score, line, .. } = to_depth(&mut engine, &position, 6);
            check_line(&position, score, &line);
            if is_proven(score) && (4..=7).contains(&moves_to_five(score)) {
                let moves = moves_to_five(score) as i32;
                claims += 1;
                assert!(!is_win(score) || wins(&mut judge, &position, moves), "{score} {position:?}");
                assert!(!is_loss(score) || loses(&mut judge, &position, moves), "{score} {position:?}");
            }
        }
    }
}

#[test]
fn helpers_search_until_the_leader_stops_even_by_a_panic() {
    let game = game(Rule::Freestyle, QUIET);
    let mut engine = engine_with(2);
    // A busy system may not run the helper before a shallow search is over.
    let is_helped = (8..20).any(|depth| {
        let mut own = 0;
        let mut note = |best: &Best| {
            own = best.nodes;
            stop_at(depth, best)
        };
        let limits = Limits::default().time(FOR_EVER).on_progress(&mut note);
        engine.best_move(game.position(), limits).unwrap().nodes > own
    });
    assert!(is_helped);
    let mut fail = |_: &Best| panic!("a listener's fault");
    let limits = Limits::default().time(FOR_EVER).on_progress(&mut fail);
    assert!(catch_unwind(AssertUnwindSafe(|| engine.best_move(game.position(), limits))).is_err());
}

thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

/// On this clock, a slice is about 4,000 nodes.
fn engine_with_ticking_clock() -> Engine {
    Engine::with_clock(|| NOW.replace(NOW.get() + 1.0))
}
const SLICE: Duration = Duration::from_millis(32);

#[test]
fn pondering_gets_deeper_slice_by_slice_until_its_table_is_emptied() {
    let game = game(Rule::Freestyle, QUIET);
    let mut ponderer = Ponderer::default();
    let mut engine = engine_with_ticking_clock();
    let depths: Vec<_> = (0..20).map(|_| ponderer.think(&mut engine, &game, SLICE).unwrap()).collect();
    assert!(depths.is_sorted() && depths[19] > depths[0] + 1, "{depths:?}");
    engine.best_move(game.position(), Limits::default().nodes(100)).unwrap();
    assert!(ponderer.think(&mut engine, &game, SLICE).unwrap() < depths[19]);
}

#[test]
fn a_timed_search_learns_from_earlier_ones_until_the_engine_forgets() {
    let game = game(Rule::Freestyle, QUIET);
    let mut engine = Engine::new();
    let first = to_depth(&mut engine, game.position(), 8);
    // A search by nodes empties the table, and leaves the move ordering.
    engine.best_move(game.position(), Limits::default().nodes(100)).unwrap();
    assert_ne!(to_depth(&mut engine, game.position(), 8).nodes, first.nodes);
    engine.forget();
    assert_eq!(to_depth(&mut engine, game.position(), 8), first);
}

/// The nodes to a depth vary widely, so it takes several positions to show.
#[test]
fn pondering_spares_the_answer_to_a_good_move_work() {
    let ratios = [
        "f10 e12 f14",
        "f3 g3 g4 e3 d1",
        "m5 k5 h4",
        "b6 b7 d8 f6 b9 c6 e7",
        "e12 c10 g13 e14 c14 h10 f13",
        "i8 g8 c4 i6",
    ]
    .map(|moves| {
        let game = game(Rule::Freestyle, moves);
        let mut engine = engine_with_ticking_clock();
        let good = engine.best_move(game.position(), Limits::default().nodes(15_000)).unwrap();
        let mut ponderer = Ponderer::default();
        for _ in 0..12 {
            ponderer.think(&mut engine, &game, SLICE);
        }
        let next = after(game.position(), good.point);
        let [warm, cold] =
            [engine, Engine::new()].map(|mut engine| to_depth(&mut engine, &next, good.depth - 1).nodes);
        warm as f64 / cold as f64
    });
    assert!(ratios.iter().product::<f64>() < 0.25, "{ratios:?}");
}

#[test]
fn there_is_nothing_to_ponder_in_an_opening_or_once_all_is_clear() {
    let opening =
        Game::from_notation(Setup { opening: Opening::Swap2, ..Setup::default() }, "h8 i9 j10").unwrap();
    let [four, five] =
        ["h8 g8 i8 a1 j8 a3 k8 a5", "h8 g8 i8 a1 j8 a3 k8 a5 l8"].map(|moves| game(Rule::Freestyle, moves));
    for game in [opening, four, five] {
        assert_eq!(Ponderer::default().think(&mut engine_with_ticking_clock(), &game, SLICE), None);
    }
}
