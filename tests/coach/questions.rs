//! Proofs to walk, threats, the map of defences, and even moves.

use std::{cell::Cell, time::Duration};

use gomoku::{
    engine::{Engine, Limits, Verdict, WinKind, coach::Coach, random::Random, solver::Fate},
    rules::{
        Error, Position, Rule,
        Stone::{Black, White},
    },
};

use crate::{
    points, position,
    solver::{AMPLE, crowded},
    winner_after,
};

#[test]
fn defences_agree_with_a_solve_after_each_point() {
    let mut engine = Engine::new();
    let mut random = Random::new(5);
    for (kind, size, stones, count) in [(WinKind::Vcf, 9, 26, 60), (WinKind::Vct, 6, 22, 40)] {
        let mut mixed = 0;
        for &rule in Rule::ALL.iter().cycle().take(count) {
            let position = crowded(rule, size, stones, &mut random);
            let mut holds: Vec<_> = position.legal_points().collect();
            holds.retain(|&point| {
                let mut after = position.clone();
                after.place(point).unwrap();
                engine.solve(&after, kind, AMPLE).unwrap().result == Verdict::None
            });
            let defences = engine.defences(&position, kind, AMPLE).unwrap();
            assert_eq!((&defences.holds, &defences.unknown[..]), (&holds, &[][..]), "{position:?}");
            mixed += usize::from(!holds.is_empty() && holds.len() < position.legal_points().count());
        }
        assert!(mixed >= 3, "{mixed} for {kind:?}");
    }
}

#[test]
fn defences_among_many_fours_take_no_more_work_than_a_solve_after_each_point() {
    // The clock is read once in so many nodes, so its readings count the work.
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    let mut engine = Engine::with_clock(|| {
        READINGS.set(READINGS.get() + 1);
        0.0
    });
    let closed_threes = "a1 b1 c1 a6 b6 c6 a11 b11 c11 m3 n3 o3 m8 n8 o8 m13 n13 o13 h13 h14 h15";
    let [renju, freestyle] =
        [Rule::Renju, Rule::Freestyle].map(|rule| position(rule, White, closed_threes, ""));
    for point in renju.legal_points() {
        let mut after = renju.clone();
        after.place(point).unwrap();
        assert_eq!(engine.solve(&after, WinKind::Vcf, AMPLE).unwrap().result, Verdict::None);
    }
    let solves = READINGS.take();
    // A first short turn for each point costs a little. Where no stone can harm its owner, the pass settles all.
    for (position, most) in [(renju, solves + solves / 10), (freestyle, solves / 50)] {
        let holds = engine.defences(&position, WinKind::Vcf, AMPLE).unwrap().holds;
        assert_eq!(holds, position.legal_points().collect::<Vec<_>>());
        let work = READINGS.take();
        assert!(work <= most, "{work} against {solves} under {}", position.rule());
    }
}

#[test]
fn the_map_tells_holds_losses_and_unknown_apart() {
    let three = position(Rule::Freestyle, White, "h8 i8 j8 b1", "c1 d1 e1");
    let map = Engine::new().defence_map(&three, WinKind::Vcf, AMPLE).unwrap();
    let at = |name| map.iter().find(|it| it.point == points(name)[0]).map(|it| (it.fate, it.loses_in));
    assert_eq!(
        [at("g8"), at("a15"), at("h8")],
        [Some((Fate::Holds, None)), Some((Fate::Loses, Some(2))), None]
    );

    let open = position(Rule::Renju, Black, "h8 i8 g7 k11", "h7 i9 f6 j8");
    let hasty = Engine::new().defences(&open, WinKind::Vct, Duration::ZERO).unwrap();
    assert!(hasty.holds.is_empty() && hasty.unknown.len() > 200);
    let five = position(Rule::Freestyle, White, "h8 i8 j8 k8", "a1 a2 a3 a4");
    assert_eq!(Engine::new().defences(&five, WinKind::Vct, AMPLE).unwrap().holds, points("a5"));
}

#[test]
fn a_proof_and_each_of_its_defences_run_to_the_five() {
    let mut engine = Engine::new();
    let mut random = Random::new(6);
    let mut defences = 0;
    for &rule in Rule::ALL.iter().cycle().take(100) {
        let mut position: Position = crowded(rule, 9, 20, &mut random);
        if crate::solver::win(&position, WinKind::Vct, 1_000).is_err() {
            continue;
        }
        let attacker = Some(position.turn());
        let step = Coach(&mut engine).prove(&position, WinKind::Vct, AMPLE).unwrap();
        assert_eq!(winner_after(&position, &step.line), attacker);
        position.place(step.line[0]).unwrap();
        for defence in &step.defences {
            assert_eq!(winner_after(&position, &defence.line), attacker);
            assert!(defence.loses_in < step.wins_in);
            defences += 1;
        }
    }
    assert!(defences > 20, "{defences}");
}

#[test]
fn a_threat_is_the_other_sides_plainest_win() {
    let threat = |black| {
        let step =
            Coach(&mut Engine::new()).threatened_win(&position(Rule::Freestyle, White, black, "a1"), AMPLE);
        step.map(|step| (step.kind, step.wins_in))
    };
    assert_eq!(threat("h8 i8 j8"), Ok((WinKind::Vcf, Some(2))));
    assert_eq!(threat("f8 g8 h9 h10"), Ok((WinKind::Vct, Some(3))));
    assert_eq!(threat("h8 i8 j8 k8 l8"), Err(Error::GameOver));
}

#[test]
fn balancing_stones_leave_an_even_game() {
    // The clock stands still, so only the plan of nodes bounds the work.
    let mut engine = Engine::with_clock(|| 0.0);
    for (start, is_pair) in [
        (position(Rule::Standard, Black, "h8", "h9"), false),
        (position(Rule::Standard, White, "h8 j10", "h9"), true),
    ] {
        let found = Coach(&mut engine).balance(&start, is_pair, Duration::from_millis(1_000)).unwrap();
        assert!(found.len() == 4 && found.is_sorted_by_key(|it| it.score.abs()));
        assert_eq!(found[0].points.len(), 1 + usize::from(is_pair));
        let mut position = start.clone();
        found[0].points.iter().for_each(|&point| position.place(point).unwrap());
        let score = engine.best_move(&position, Limits::default().nodes(30_000)).unwrap().score;
        assert!(score.abs() < 120, "{score} {found:?}");
    }
}
