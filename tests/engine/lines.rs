//! Lines are whole, and those with a proven score run to the five.

use std::{collections::HashSet, ops::ControlFlow};

use gomoku::{
    engine::{
        Best, Engine, Limits,
        random::Random,
        search::score::{is_decided, is_loss, is_proven, is_win, win_in},
    },
    rules::{Position, Rule, Setup, Stone},
};

use crate::support::{check_line, diagram, game, melee, point};

fn nodes<'a>(nodes: u64) -> Limits<'a> {
    Limits::default().nodes(nodes)
}

#[test]
fn proven_lines_run_to_the_five_under_every_rule_and_limit() {
    let mut engine = Engine::new();
    let mut random = Random::new(3);
    for &rule in Rule::ALL {
        let (mut wins, mut losses) = (0, 0);
        for limit in [1, 30, 300, 3_000].into_iter().cycle().take(80) {
            let position = melee(rule, &mut random);
            let mut check = |best: &Best| {
                check_line(&position, best.score, &best.line);
                assert_eq!(best.point, best.line.first().copied());
                wins += u32::from(is_win(best.score));
                losses += u32::from(is_loss(best.score));
                ControlFlow::Continue(())
            };
            let best = engine.best_move(&position, nodes(limit).on_progress(&mut check)).unwrap();
            let moves = engine.best_moves(&position, 4, &[], nodes(limit).on_progress(&mut check)).unwrap();
            assert!(moves.len() == 4 && moves.is_sorted_by(|a, b| a.score >= b.score));
            assert!(moves.iter().chain([&best]).all(|best| check(best).is_continue()));
        }
        assert!(wins > 20 && losses > 20, "{wins} and {losses} under {rule}");
    }
}

#[test]
fn a_win_that_the_search_proves_is_played_out() {
    let stones = |names: &str| names.split(' ').map(point).collect();
    let (black, white) = (stones("h8 i8 g7 c3 c12"), stones("f8 i7 i9 j8"));
    let position = Position::new(&Setup { black, white, turn: Stone::White, ..Setup::default() }).unwrap();
    let best = Engine::new().best_move(&position, nodes(100_000)).unwrap();
    let moves = Engine::new().best_moves(&position, 3, &[], nodes(100_000)).unwrap();
    assert!(is_proven(best.score) && is_proven(moves[0].score));
    moves.iter().chain([&best]).for_each(|best| check_line(&position, best.score, &best.line));
}

#[test]
fn a_search_that_is_cut_short_keeps_a_whole_line() {
    let game = game(Rule::Freestyle, "h2 h5 h4 f6 i6 f5 i5 i4 j6 k7 g6 h6 j5 f4 f3 h8 i2 g2");
    for limit in (5_000..=50_000).step_by(5_000) {
        let best = Engine::new().best_move(game.position(), nodes(limit).seed(1)).unwrap();
        check_line(game.position(), best.score, &best.line);
        assert!(best.line.len() >= 4, "{best:?}");
    }
}

#[test]
fn a_decided_position_is_searched_until_it_is_proved() {
    // Black wins by a quiet move, so every far reply needs a search of its own.
    let game = game(Rule::Freestyle, "h8 a1 i9 a15 j8 o1");
    let best = Engine::new().best_move(game.position(), nodes(1_000_000)).unwrap();
    assert!(is_win(best.score), "{best:?}");
    let best = Engine::new()
        .best_move(self::game(Rule::Freestyle, "h8 a1 i9 o15").position(), nodes(400_000))
        .unwrap();
    assert!(is_decided(best.score) && (is_win(best.score) || best.nodes == 400_000), "{best:?}");
}

#[test]
fn best_moves_gives_as_many_as_are_legal() {
    let moves = |position: &Position, count, exclude: &[_], limit| {
        let moves = Engine::new().best_moves(position, count, exclude, nodes(limit)).unwrap();
        moves.iter().for_each(|best| check_line(position, best.score, &best.line));
        let points: HashSet<_> = moves.iter().map(|best| best.point.unwrap()).collect();
        assert_eq!(points.len(), count.min(position.legal_points().count() - exclude.len()));
        assert!(exclude.iter().all(|point| !points.contains(point)));
        moves
    };
    let won = "h8 g8 i8 a1 j8 a3 k8 a5";
    let forced = "h8 g8 i8 a1 j8 a3 k8";
    let lost = "h8 a1 i8 a3 j8 a5 k8";
    for notation in ["", won, forced, lost, "f8 a1 g8 a3 h9 a5 h10 a7"] {
        for (count, limit) in [(1, 0), (16, 1), (16, 3_000), (300, 3_000)] {
            moves(game(Rule::Renju, notation).position(), count, &[], limit);
        }
    }
    assert_eq!(moves(game(Rule::Renju, won).position(), 2, &[], 100)[0].score, win_in(1));
    assert!(moves(game(Rule::Renju, won).position(), 2, &[point("l8")], 1_000)[0].score < win_in(1));
    assert_eq!(moves(game(Rule::Renju, forced).position(), 2, &[point("l8")], 100)[0].score, -win_in(2));
    moves(&diagram(Rule::Freestyle, Stone::Black, "XXOOX OOXXO XX.OX OOXXO XXOO."), 5, &[], 100);
    moves(&diagram(Rule::Renju, Stone::Black, "XXX.XX OOXXOO XXOOXX OOXXOO XXOOXX OOXXOO"), 5, &[], 100);
}

#[test]
fn best_moves_puts_the_quickest_wins_and_the_only_defences_first() {
    let best = |notation, count| {
        let position = game(Rule::Freestyle, notation).position().clone();
        Engine::new().best_moves(&position, count, &[], nodes(20_000)).unwrap()
    };
    let ends = HashSet::from(["g8", "k8"].map(|name| Some(point(name))));
    let wins = best("h8 a1 i8 a3 j8 a5", 3);
    assert_eq!(HashSet::from([wins[0].point, wins[1].point]), ends);
    assert!(wins[1].score == win_in(3) && wins[2].score < win_in(3));
    let defences = best("h8 h9 i8 i7 j8", 3);
    assert_eq!(HashSet::from([defences[0].point, defences[1].point]), ends);
    assert_eq!(defences[2].score, -win_in(4));
}
