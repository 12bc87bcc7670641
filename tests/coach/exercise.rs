use gomoku::{
    engine::{
        Engine,
        coach::{Coach, Judgement, Ruling, Task, Theme},
    },
    play::Goal,
    rules::{
        Action, Position, Rule,
        Stone::{Black, White},
    },
};

use crate::{points, position, winner_after};

fn task(goal: Goal, lines: &[&str]) -> Task {
    Task { goal, lines: lines.iter().map(|line| points(line)).collect() }
}

fn judge(position: &Position, task: &Task, played: &str) -> Judgement {
    Coach(&mut Engine::new()).judge(position, task, points(played).pop()).unwrap()
}

fn replies_with(judgement: &Judgement, names: &str) -> bool {
    points(names).into_iter().any(|point| judgement.reply == Some(Action::Place { point }))
}

#[test]
fn a_move_that_wins_slowly_is_told_of_the_quicker_win() {
    let position = position(Rule::Freestyle, Black, "h8 i8 j8 d3 d4 d5", "f9 a15");
    let ruling = |played| {
        let judgement = judge(&position, &task(Goal::Win, &[]), played);
        (judgement.ruling, judgement.moves)
    };
    assert_eq!(ruling("a1"), (Ruling::Slower, Some(2)));
    assert_eq!(["g8", "k8", "d2"].map(ruling), [(Ruling::Right, Some(1)); 3]);
}

#[test]
fn the_defender_holds_out_longest_or_escapes() {
    let attack = |black, white, played| {
        judge(&position(Rule::Freestyle, Black, black, white), &task(Goal::Win, &[]), played)
    };
    assert_eq!(attack("d8 e8 g10 g11", "f9", "g8").moves, Some(2));
    // A four puts the end off by a move.
    let spite = attack("d8 e8 g10 g11 j1", "f9 k1 l1 m1", "g8");
    assert!(spite.moves == Some(3) && replies_with(&spite, "n1 o1"));
    let escape = attack("h8 i8", "h9 i7", "j8");
    assert!(escape.ruling == Ruling::Wrong && replies_with(&escape, "g8 k8"));
}

#[test]
fn a_defence_that_fails_is_shown_the_win_that_it_allows() {
    let hold = task(Goal::Hold, &[]);
    let three = position(Rule::Freestyle, White, "h8 i8 j8", "i7 i9");
    assert_eq!(judge(&three, &hold, "g8").ruling, Ruling::Solved);
    assert_eq!(judge(&three, &hold, "").moves, Some(2));
    // Either end stops the three, but k8 leaves a fork on g8.
    let position = position(Rule::Freestyle, White, "h8 i8 j8 g9 g10", "a1 a15");
    let wrong_end = judge(&position, &hold, "k8");
    assert_eq!((wrong_end.ruling, wrong_end.moves), (Ruling::Wrong, Some(3)));
    assert_eq!(winner_after(&position, &[points("k8"), wrong_end.refutation].concat()), Some(Black));
}

#[test]
fn a_four_that_only_puts_the_threat_off_is_no_solution() {
    let position = position(Rule::Freestyle, White, "h8 i8 j8 a1", "a2 a3 a4");
    let spite = judge(&position, &task(Goal::Hold, &[]), "a5");
    assert!(spite.ruling == Ruling::Right && replies_with(&spite, "a6"));
}

#[test]
fn a_tree_takes_only_its_own_moves_and_answers_from_them() {
    let mut position = position(Rule::Freestyle, Black, "", "");
    let tree = task(Goal::Follow, &["h8 i9 j8", "h8 i9 i7", "h8 h9 g7", "g7"]);
    assert_eq!(
        ["a1", "g7"].map(|name| judge(&position, &tree, name).ruling),
        [Ruling::Wrong, Ruling::Solved]
    );
    let first = judge(&position, &tree, "h8");
    assert!(first.ruling == Ruling::Right && replies_with(&first, "i9"));
    points("h8 i9").into_iter().for_each(|point| position.place(point).unwrap());
    let rulings = ["i7", "g7"].map(|name| judge(&position, &first.task, name).ruling);
    assert_eq!(rulings, [Ruling::Solved, Ruling::Wrong]);
}

#[test]
fn a_clue_names_the_idea_and_its_stones() {
    let cases = [
        (Rule::Freestyle, Black, "d8 e8 g10 g11", "f9 a1", Theme::DoubleThree, "g8", "d8 e8 g10 g11"),
        (
            Rule::Freestyle,
            Black,
            "d8 e8 f8 g9 g10 g11",
            "c8 g12",
            Theme::DoubleFour,
            "g8",
            "d8 e8 f8 g9 g10 g11",
        ),
        (Rule::Renju, White, "c3 f8 g8 h9 h10", "d4 e5 f6", Theme::Trap, "g7", "d4 e5 f6"),
    ];
    for (rule, turn, black, white, theme, point, stones) in cases {
        let position = position(rule, turn, black, white);
        let clue = Coach(&mut Engine::new()).clue(&position, &task(Goal::Win, &[])).unwrap().unwrap();
        let mut idea = clue.idea.unwrap();
        let mut stones = points(stones);
        idea.stones.sort();
        stones.sort();
        assert_eq!((idea.theme, idea.side, idea.stones), (theme, turn, stones));
        assert_eq!([clue.point], points(point)[..]);
    }
}

#[test]
fn an_illegal_move_or_line_and_a_finished_game_are_refused() {
    let mut engine = Engine::new();
    let mut coach = Coach(&mut engine);
    let open = position(Rule::Freestyle, White, "h8", "");
    let won = position(Rule::Freestyle, White, "h8 i8 j8 k8 l8", "");
    assert_eq!(coach.judge(&open, &task(Goal::Win, &[]), points("h8").pop()).unwrap_err().code(), "occupied");
    assert_eq!(coach.clue(&open, &task(Goal::Win, &["a1 a1"])).unwrap_err().code(), "occupied");
    assert_eq!(coach.clue(&won, &task(Goal::Hold, &[])).unwrap_err().code(), "game-over");
}
