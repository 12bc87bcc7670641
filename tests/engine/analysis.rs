//! Analysis in slices, which are bounded by nodes here so that they repeat.

use gomoku::{
    engine::{
        coach::{Analysis, Analyst},
        random::Random,
        search::{Budget, TranspositionTable},
    },
    rules::{Point, Position, Rule, Stone},
};

use crate::support::{after, check_line, diagram, game, melee};

const OPEN: &str = "h8 i9 f6 g7 g6 h6";

fn slice(analyst: &mut Analyst, position: &Position, count: usize, nodes: u64) -> Analysis {
    let analysis = analyst.think(position, count, &[], Budget::new(|| 0.0, None, Some(nodes))).unwrap();
    analysis.suggestions.iter().for_each(|it| check_line(position, it.score, &it.line));
    assert!(analysis.suggestions.is_sorted_by(|a, b| a.score >= b.score));
    analysis
}

fn to_depth(analyst: &mut Analyst, position: &Position, depth: u32, nodes: u64) -> Analysis {
    let mut slices = (0..1_000).map(|_| slice(analyst, position, 3, nodes));
    slices.find(|analysis| analysis.depth >= depth).unwrap()
}

#[test]
fn an_iteration_may_take_many_slices() {
    let game = game(Rule::Renju, OPEN);
    let fine = to_depth(&mut Analyst::default(), game.position(), 15, 2_000);
    let coarse = to_depth(&mut Analyst::default(), game.position(), 15, 20_000);
    assert!(!fine.done && fine.nodes > 10 * 2_000 && fine.nodes < 2 * coarse.nodes, "{fine:?} {coarse:?}");
}

#[test]
fn what_was_learned_survives_a_step_forward_and_back() {
    let game = game(Rule::Renju, OPEN);
    let mut analyst = Analyst::default();
    let first = to_depth(&mut analyst, game.position(), 12, 4_000);
    let next = after(game.position(), Some(first.suggestions[0].point));
    let warm = to_depth(&mut analyst, &next, 11, 4_000);
    let cold = to_depth(&mut Analyst::default(), &next, 11, 4_000);
    assert!(warm.nodes < cold.nodes, "{} and {}", warm.nodes, cold.nodes);
    assert_eq!(slice(&mut analyst, game.position(), 3, 0), first);
}

#[test]
fn it_stops_only_when_all_that_is_shown_is_proved() {
    let mut analyst = Analyst::default();
    let mut random = Random::new(4);
    let mut finished = 0;
    for (&rule, count) in Rule::ALL.iter().cycle().zip([1, 2, 16].into_iter().cycle()).take(60) {
        let position = melee(rule, &mut random);
        for _ in 0..8 {
            let Analysis { suggestions, done, .. } = slice(&mut analyst, &position, count, 500);
            assert_eq!(suggestions.len(), count);
            assert!(!done || suggestions.iter().all(|it| it.wins_in.or(it.loses_in).is_some()));
            finished += u32::from(done);
        }
    }
    assert!(finished > 40);
}

#[test]
fn a_game_that_is_played_out_ends_the_analysis() {
    for rows in ["XO..O ..XO. O...X .XO.. ...XO", "XXX.. OOXXO XXOOX OOXXO XXOO."] {
        let analysis =
            slice(&mut Analyst::default(), &diagram(Rule::Freestyle, Stone::White, rows), 2, 50_000);
        assert!(analysis.done && analysis.suggestions[0].score == 0, "{analysis:?}");
    }
}

#[test]
fn excluded_moves_make_another_request() {
    let game = game(Rule::Renju, OPEN);
    let mut analyst = Analyst::default();
    let shown: Vec<_> =
        slice(&mut analyst, game.position(), 3, 3_000).suggestions.iter().map(|it| it.point).collect();
    let others = analyst.think(game.position(), 3, &shown, Budget::new(|| 0.0, None, Some(3_000))).unwrap();
    assert!(others.suggestions.len() == 3 && others.suggestions.iter().all(|it| !shown.contains(&it.point)));
}

#[test]
fn refuting_the_far_moves_may_take_more_than_a_slice() {
    // All but one move lose here, each against some two hundred far replies.
    let game = game(Rule::Freestyle, "c3 e4 d6 f6 e2 g5");
    assert!(to_depth(&mut Analyst::default(), game.position(), 12, 4_000).nodes < 1_000_000);
}

#[test]
fn a_position_is_lost_only_once_the_moves_that_hold_are_left_out() {
    let game = game(Rule::Renju, "h8 a1 i8 a3 j8");
    let blocks = ["g8", "k8"].map(|name| Point::parse(name, 15).unwrap());
    let part = |share| Budget::new(|| 0.0, None, Some((2_000.0 * share) as u64));
    let lost_in = |exclude| Analyst::default().think(game.position(), 1, exclude, part(1.0)).unwrap().lost_in;
    assert_eq!([lost_in(&blocks[..1]), lost_in(&blocks)], [None, Some(2)]);
    assert_eq!(Analyst::default().examine(game.position(), &blocks, &part).unwrap().lost_in, Some(2));
}

#[test]
fn what_a_helper_finds_in_the_shared_table_spares_the_leader_most_of_its_search() {
    let game = game(Rule::Renju, OPEN);
    let position = game.position();
    let alone = to_depth(&mut Analyst::default(), position, 11, 1_000);

    let mut table = TranspositionTable::persistent();
    table.prepare(32 << 20, None);
    let table = table.for_threads();
    let (mut leader, mut helper) = (Analyst::default(), Analyst::default());
    leader.share(table.share());
    helper.share(table.share());
    // They take turns, so that it repeats.
    let mut turns = (0..1_000).map(|_| {
        let age = leader.prepare(position, 3, &[]).unwrap();
        helper.help(position, 3, &[], Budget::new(|| 0.0, None, Some(1_000)), age);
        slice(&mut leader, position, 3, 1_000)
    });
    let together = turns.find(|analysis| analysis.depth >= 11).unwrap();
    assert!(4 * together.nodes < 3 * alone.nodes, "{} against {}", together.nodes, alone.nodes);
}
