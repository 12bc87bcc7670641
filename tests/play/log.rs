//! Results and progress.

use gomoku::{
    play::{Attempt, LevelTally, Log, Opponent, SavedGame},
    rules::Seat,
};

use crate::{CHICK, author, change, in_play, play, played};

const WIN: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

/// Returns whether the game's result was news.
fn note(log: &mut Log, saved: &SavedGame) -> bool {
    saved.log_result(&log.text()).is_some_and(|text| log.merge(&Log::read(&text).unwrap()))
}

#[test]
fn a_games_first_result_stands() {
    let mut saved = played(&CHICK, "h8 h9 resign-black");
    let mut log = Log::default();
    let mut elsewhere = Log::default();
    assert!(note(&mut log, &saved));
    change(&mut saved, |in_play| in_play.undo(Some(Seat::Second)));
    play(&mut saved, WIN);
    assert!(!note(&mut log, &saved) && note(&mut elsewhere, &saved));
    elsewhere.merge(&log);
    assert_eq!(elsewhere.ladder().levels[0], LevelTally { lost: 1, ..LevelTally::default() });
}

#[test]
fn only_whole_games_against_the_computer_count() {
    let mut log = Log::default();
    assert!(!note(&mut log, &played(&Opponent::Local, WIN)));
    assert!(!note(&mut log, &SavedGame::start("taken-over", &in_play(WIN), &CHICK, author())));
    assert!(!note(&mut log, &played(&CHICK, "h8")));
}

#[test]
fn the_ladder_knows_the_best_unhelped_win_and_a_run_of_losses() {
    let level = |level| Opponent::Computer { seat: Seat::Second, level };
    let mut log = Log::default();
    let mut helped = played(&level(5), "");
    helped.note_help();
    play(&mut helped, WIN);
    note(&mut log, &helped);
    note(&mut log, &played(&level(2), WIN));
    for losses in 1..=3 {
        note(&mut log, &played(&level(3), "h8 resign-black"));
        assert_eq!(log.ladder().losing_to, (losses == 3).then_some(3));
    }
    let ladder = Log::read(&log.text()).unwrap().ladder();
    assert_eq!((ladder.best, ladder.levels[4].helped, ladder.results.len()), (2, 1, 5));
}

#[test]
fn effort_adds_up_until_the_first_solution() {
    let mut log = Log::default();
    for (at, solved, slips) in [(1, false, 1), (2, true, 2), (3, true, 0), (4, false, 5)] {
        log.note_attempt("p", (at > 1).then_some("2027-01-31"), Attempt { at, solved, slips, hints: 0 });
    }
    let solved = |slips| Attempt { at: 2, solved: true, slips, hints: 0 };
    assert_eq!(log.progress().results, [("p", solved(3))]);
    assert_eq!(log.progress().days, [("2027-01-31", solved(2))]);
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learned() {
    const DAY: u64 = 86_400_000;
    let mut log = Log::default();
    log.note_mistake("own", played(&Opponent::Local, "h8 a1 i8 a3 j8").in_play(), 2, true);
    let mut due_after = |at, is_unaided| {
        log.note_repeat("own", at, is_unaided);
        Log::read(&log.text()).unwrap().progress().mistakes[0].due
    };
    assert_eq!(due_after(9, false), Some(9));
    assert_eq!(due_after(10, true), Some(10 + DAY));
    assert_eq!(due_after(11, true), Some(10 + DAY), "it was resting");
    assert_eq!(due_after(2 * DAY, true), Some(5 * DAY));
    assert_eq!(due_after(5 * DAY, false), Some(5 * DAY));
    let days = [6, 7, 10, 17, 38].map(|day| due_after(day * DAY, true).map(|due| due / DAY));
    assert_eq!(days, [Some(7), Some(10), Some(17), Some(38), None]);
}

#[test]
fn puzzles_settle_at_what_a_player_can_solve_and_find_their_weakness() {
    let collection = include_str!("../../www/game/puzzle/puzzles.txt");
    let mut ratings = Vec::new();
    for reach in [2, 4, 7] {
        let mut log = Log::default();
        let mut posed = Vec::new();
        for at in 1..=60 {
            let id = log.next_puzzle(collection, "freestyle", None, &[]).unwrap();
            let line = collection.lines().find(|line| line.starts_with(id)).unwrap();
            let fields: Vec<_> = line.split(' ').collect();
            let is_defence = ["block", "counter-four"].contains(&fields[4]);
            let solved = fields[2].parse::<u8>().unwrap() + u8::from(is_defence) <= reach;
            log.note_attempt(id, None, Attempt { at, solved, slips: u64::from(!solved), hints: 0 });
            assert!(!posed.contains(&id) && fields[1] == "freestyle");
            posed.push(id);
        }
        ratings.push(log.standing(collection).rating);
    }
    assert!(ratings.is_sorted_by(|lower, higher| lower + 100 < *higher), "{ratings:?}");

    let mut log = Log::default();
    for (theme, solved) in [("open-four", true), ("block", false)].repeat(2) {
        let id = log.next_puzzle(collection, "caro", Some(theme), &[]).unwrap();
        log.note_attempt(id, None, Attempt { at: 1, solved, slips: u64::from(!solved), hints: 0 });
    }
    assert_eq!(log.standing(collection).weakest, Some("block"));
}

#[test]
fn a_damaged_line_is_refused() {
    for line in ["game\tid\t1\t9\twon\t0", "puzzle\tid\t1\t0", "lesson\tx", "missed\tid\t3\t15|free", "what"]
    {
        assert_eq!(Log::read(line).unwrap_err().to_string(), "the stored log is damaged", "{line}");
    }
}

const COLLECTION: &str = include_str!("../../www/game/puzzle/puzzles.txt");

#[test]
fn a_year_of_days_has_a_puzzle_each_which_more_puzzles_do_not_shift() {
    let lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let days = (1..).zip(lengths).flat_map(|(month, days)| (1..=days).map(move |day| (month, day)));
    let year: Vec<_> = days.skip(1).map(|(month, day)| format!("2027-{month:02}-{day:02}")).collect();
    let ids =
        |collection| year.iter().map(|day| Log::default().daily(collection, day).puzzle).collect::<Vec<_>>();
    let grown = format!("{COLLECTION}{}", COLLECTION.replace('\n', "\nnew"));
    assert_eq!(ids(COLLECTION)[361..], ["d95edd", "e51280", "40e164"]);
    assert_eq!(ids(COLLECTION).into_iter().collect::<std::collections::BTreeSet<_>>().len(), 364);
    assert_eq!(ids(&grown), ids(COLLECTION));

    let unretired = COLLECTION.replace("retired", "a1");
    for (now, before) in ids(COLLECTION).into_iter().zip(ids(&unretired)) {
        assert_eq!(now == before, !retired().any(|id| id == before));
        assert!(!now.is_empty() && !retired().any(|id| id == now));
    }
}

fn retired() -> impl Iterator<Item = &'static str> {
    COLLECTION.lines().filter(|line| line.ends_with(" retired")).map(|line| &line[..6])
}

#[test]
fn a_retired_puzzle_is_not_offered_or_counted_and_its_result_stands() {
    let collection = "old freestyle 2 h8 block retired\nnew freestyle 2 h9 block h8";
    let mut log = Log::default();
    for theme in [None, Some("block")] {
        assert_eq!(log.next_puzzle(collection, "freestyle", theme, &["new"]), None);
    }
    log.note_attempt("old", None, Attempt { at: 1, solved: true, slips: 0, hints: 0 });
    let standing = log.standing(collection);
    assert!(standing.rating > Log::default().standing(collection).rating);
    assert_eq!(Vec::from_iter(standing.themes.iter().map(|tally| (tally.count, tally.solved))), [(1, 0)]);
}

#[test]
fn a_puzzle_that_is_passed_over_costs_nothing_and_waits_its_turn() {
    let mut log = Log::default();
    let first = log.next_puzzle(COLLECTION, "freestyle", None, &[]).unwrap();
    log.note_attempt(first, None, Attempt { at: 1, ..Attempt::default() });
    assert_eq!(log.standing(COLLECTION), Log::default().standing(COLLECTION));
    assert_ne!(log.next_puzzle(COLLECTION, "freestyle", None, &[]), Some(first));
}

#[test]
fn a_streak_lasts_until_a_day_has_gone_by_unsolved() {
    let mut log = Log::default();
    for (day, solved) in [("2026-12-29", false), ("2026-12-30", true), ("2026-12-31", true)] {
        log.note_attempt(day, Some(day), Attempt { at: 1, solved, slips: 7, hints: 1 });
    }
    let days = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02"];
    assert_eq!(days.map(|day| log.daily("", day).streak), [1, 2, 2, 0]);
    assert_eq!(log.daily("", "2027-01-01").week, [false, false, false, false, true, true, false]);
    assert_eq!(log.daily("", "2026-12-31").signs, "❌❌❌❌❌💡✅");
}
