use std::{env, fs, path::Path, rc::Rc, time::Duration};

use gomoku::{
    engine::{
        Engine, Verdict, WinKind,
        board::{Cell, Grid},
        random::Random,
        search::Budget,
        solver::{Proof, ProofResult, Solver},
    },
    rules::{
        Error, Game, Point, Position, Rule, Setup,
        Stone::{Black, White},
    },
};
use serde_json::Value;

use crate::{checker::check, points, position};

pub const AMPLE: Duration = Duration::from_secs(600);

pub fn win(position: &Position, kind: WinKind, nodes: u64) -> ProofResult {
    Solver::new(Grid::new(position), Budget::new(|| 0.0, None, Some(nodes))).win(kind)
}

/// Checks the proof against every defence, and that its line is legal play up to the five.
pub fn confirm(position: &Position, proof: &Proof) {
    let moves = check(position, proof).unwrap();
    assert!(moves <= proof.moves, "{moves} moves in {position:?}");
    let mut game = Game::new(position.to_setup()).unwrap();
    for cell in proof.line(&Grid::new(position)) {
        if game.position().legal_points().next().is_none() {
            game.pass().unwrap();
        }
        game.place(cell.point()).unwrap();
    }
    assert_eq!(game.check_win().unwrap().winner, Some(position.turn()), "{position:?}");
}

fn verdict(position: &Position, kind: WinKind) -> Verdict {
    Engine::new().solve(position, kind, AMPLE).unwrap().result
}

#[test]
fn a_double_three_wins_by_threats_and_not_by_fours() {
    let fork = position(Rule::Freestyle, Black, "f8 g8 h9 h10", "a1 a15 o1 o15");
    assert_eq!(verdict(&fork, WinKind::Vcf), Verdict::None);
    let solution = Engine::new().solve(&fork, WinKind::Vct, AMPLE).unwrap();
    assert_eq!((solution.result, solution.line.len()), (Verdict::Win, 5));
}

#[test]
fn a_block_that_makes_a_four_breaks_a_four_three() {
    let (black, white) = ("e8 f8 g8 h9 h10", "d8");
    assert_eq!(verdict(&position(Rule::Freestyle, Black, black, white), WinKind::Vcf), Verdict::Win);
    let countered = position(Rule::Freestyle, Black, black, &format!("{white} j7 k6 l5"));
    assert_eq!(verdict(&countered, WinKind::Vcf), Verdict::None);
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    let trap = |rule| position(rule, White, "d4 f8 g8 h9 h10", "e5 f6 g7");
    let solution = Engine::new().solve(&trap(Rule::Renju), WinKind::Vcf, AMPLE).unwrap();
    assert_eq!([solution.line[0], solution.line[2]][..], points("i9 h8"));
    assert_eq!(verdict(&trap(Rule::Freestyle), WinKind::Vcf), Verdict::None);
}

#[test]
fn under_omok_either_side_wins_by_a_trap_and_neither_by_a_double_three() {
    for side in [Black, White] {
        let with = |own, other| {
            let (black, white) = if side == Black { (own, other) } else { (other, own) };
            position(Rule::Omok, side, black, white)
        };
        let solution =
            Engine::new().solve(&with("e5 f6 g7", "d4 f8 g8 h9 h10"), WinKind::Vcf, AMPLE).unwrap();
        assert_eq!([solution.line[0], solution.line[2]][..], points("i9 h8"));
        let fork = with("f8 g8 h9 h10", "a1 a15 o1 o15");
        assert!(Solver::new(Grid::new(&fork), Budget::new(|| 0.0, None, None)).short_win(true, 3).is_err());
        assert_eq!(verdict(&with("e8 f8 g8 h9 h10 h11", "d8 h12"), WinKind::Vcf), Verdict::Win);
        // The open four at h8 would make two threes as well, and the other end is closed.
        assert_eq!(verdict(&with("e8 f8 g8 h9 h10 i9 j10", "c8"), WinKind::Vcf), Verdict::None);
    }
}

#[test]
fn a_double_four_wins_unless_it_is_forbidden() {
    let fours = |rule| position(rule, Black, "e8 f8 g8 h9 h10 h11", "d8 h12");
    assert_eq!(verdict(&fours(Rule::Standard), WinKind::Vcf), Verdict::Win);
    assert_eq!(verdict(&fours(Rule::Renju), WinKind::Vcf), Verdict::None);
}

#[test]
fn out_of_time_is_unknown_and_a_finished_game_is_refused() {
    let open = position(Rule::Renju, Black, "h8 i8 g7 k11", "h7 i9 f6 j8");
    for nodes in [0, 1, 10, 50] {
        assert_eq!(win(&open, WinKind::Vct, nodes).unwrap_err(), Verdict::Unknown);
    }
    let won = position(Rule::Freestyle, White, "a1 a2 a3 a4 a5", "");
    assert_eq!(Engine::new().solve(&won, WinKind::Vcf, AMPLE), Err(Error::GameOver));
}

#[test]
fn the_checker_refuses_a_proof_that_overlooks_a_defence() {
    let fork = position(Rule::Freestyle, Black, "f8 g8 h9 h10", "a1 a15 o1 o15");
    let proof = win(&fork, WinKind::Vct, 10_000).unwrap();
    let (attack, replies) = &proof.branches[0];
    let branches = replies.branches.iter().filter(|(cell, _)| *cell == Cell::NONE).cloned().collect();
    let careless = Proof { moves: 3, branches: vec![(*attack, Rc::new(Proof { moves: 2, branches }))] };
    assert!(check(&fork, &careless).is_err());
}

/// Stones of both colours, thrown on a board until there are enough; none makes five.
pub fn crowded(rule: Rule, size: u8, stones: usize, random: &mut Random) -> Position {
    let mut setup = Setup { turn: [Black, White][random.below(2)], ..Setup::new(size, rule) };
    let mut position = Position::new(&setup).unwrap();
    let mut points: Vec<Point> = position.board().points().collect();
    random.shuffle(&mut points);
    for point in points {
        let stone = [Black, White][random.below(2)];
        let mut trial = setup.clone();
        if stone == Black {
            trial.black.push(point);
        } else {
            trial.white.push(point);
        }
        let next = Position::new(&trial).unwrap();
        let makes_four =
            |other| next.board().get(other).is_none() && next.winning_line(other, stone).is_some();
        if setup.black.len() + setup.white.len() < stones
            && next.winning_line(point, stone).is_none()
            && !next.board().points().any(makes_four)
        {
            setup = trial;
            position = next;
        }
    }
    position
}

#[test]
fn proofs_in_crowded_positions_hold_under_every_rule() {
    let mut random = Random::new(1);
    for &rule in Rule::ALL {
        let mut long_wins = 0;
        for round in 0..if rule.has_fouls(Black) { 400 } else { 100 } {
            let position = crowded(rule, 9, 14 + random.below(16), &mut random);
            // The tables must do when the network is not at hand.
            let budget = Budget::new(|| 0.0, None, Some(3_000)).allowing_network(round % 2 == 0);
            if let Ok(proof) = Solver::new(Grid::new(&position), budget).win(WinKind::Vct) {
                confirm(&position, &proof);
                long_wins += usize::from(proof.moves > 3);
            }
        }
        assert!(long_wins >= 5, "{long_wins} under {rule}");
    }
}

#[test]
fn the_published_wins_by_fours_are_proved() {
    let Some(folder) = env::var_os("GOMOKU_CORPUS") else {
        assert!(env::var_os("CI").is_none(), "GOMOKU_CORPUS is not set");
        return eprintln!("skipped: GOMOKU_CORPUS is not set");
    };
    let problems = fs::read_to_string(Path::new(&folder).join("forced-wins.jsonl")).unwrap();
    let problems = problems.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    for problem in problems.filter(|problem| problem["kind"] == "vcf") {
        let word = |value: &Value| value.as_str().unwrap().to_owned();
        let stones = |key| problem[key].as_array().unwrap().iter().map(word).collect::<Vec<_>>().join(" ");
        let rule = word(&problem["rule"]).parse().unwrap();
        let turn = word(&problem["to_move"]).parse().unwrap();
        let position = position(rule, turn, &stones("black"), &stones("white"));
        confirm(&position, &win(&position, WinKind::Vcf, 1_000_000).unwrap());
    }
}
