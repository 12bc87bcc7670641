//! Sets of exercises, and practising a study.

use gomoku::{
    play::{Author, Goal, Log, SavedGame},
    record::{Drill, Error, ExerciseSet, GameRecord, Hints, Problem},
    rules::{Game, Point, Setup, Stone},
};

use crate::{read, read_all};

const DAY: u64 = 86_400_000;
const PUZZLES: &str = include_str!("../../www/game/puzzle/puzzles.txt");
/// Black answers i9 with j10 and then k9, and h9 with g9. The other answer to h9 is marked as a mistake.
const REPERTOIRE: &str =
    "(;SZ[15];B[hh](;W[ig];B[jf]C[Good];W[aa];B[kg])(;W[hg](;B[gg])(;B[oo]BM[1]C[Too far];W[ab];B[ac])))";

fn author(id: u64) -> Author {
    Author::new(id, || 0)
}

fn received(text: &str) -> ExerciseSet {
    ExerciseSet::read(text, &Hints::default(), author(9)).unwrap()
}

fn prompts(set: &ExerciseSet) -> Vec<String> {
    set.problems().unwrap().into_iter().map(|problem| problem.prompt).collect()
}

fn set_of(prompts: &[&str]) -> ExerciseSet {
    let mut set = ExerciseSet::new("set", author(1));
    for (x, prompt) in ('a'..).zip(prompts) {
        set.add(&read(format!("(;SZ[15]AB[{x}a]C[{prompt}])")), 0, None).unwrap();
    }
    set
}

#[test]
fn a_position_brings_its_prompt_answers_and_feedback() {
    let record = read(
        "(;SZ[15]AB[hh][ih][jh]AW[aa][ac][ae]C[Win]LB[gh:A]GKE[1](;B[gh]C[Yes];W[kh];B[fh])(;B[kh])(;B[oo]BM[2]C[No];W[gh]))",
    );
    let mut set = ExerciseSet::new("set", author(1));
    set.add(&record, 0, None).unwrap();
    let [problem] = &set.problems().unwrap()[..] else { panic!() };
    assert_eq!((problem.goal, problem.prompt.as_str()), (Goal::Win, "Win"));
    assert_eq!(problem.answers, ["g8 k8 f8", "k8"]);
    assert_eq!(problem.lines, ["g8 k8 f8"]);
    let said: Vec<_> = problem.feedback.iter().map(|it| (&*it.after, &*it.comment, it.marks.len())).collect();
    assert_eq!(said, [("", "Win", 1), ("g8", "Yes", 0), ("o1", "No", 0)]);
    assert!(!set.sgf().unwrap().contains("GKE"));
    assert_eq!(set.add(&record, 3, None).unwrap_err().code(), "game-over");
}

#[test]
fn adding_a_position_again_changes_only_its_answer() {
    let mut set = set_of(&["one", "two"]);
    set.add(&read("(;SZ[15]AB[aa]C[other];W[hh])"), 0, None).unwrap();
    assert_eq!(prompts(&set), ["one", "two"]);
    assert_eq!(set.problems().unwrap()[0].answers, ["h8"]);
}

#[test]
fn edits_in_two_browsers_all_stay() {
    let mut here = set_of(&["one", "two", "three"]);
    let mut there = ExerciseSet(SavedGame::read(&here.0.text(), author(2)).unwrap());
    let ids = here.ids();
    here.place(&ids[2], None);
    here.set_prompt(&ids[0], "first");
    there.set_prompt(&ids[0], "1st");
    there.add(&read("(;SZ[15]AB[oo]C[four])"), 0, None).unwrap();
    here.0.merge(&there.0);
    there.0.merge(&here.0);
    assert_eq!(here.sgf(), there.sgf());
    assert_eq!(prompts(&here)[1..], ["two", "four"]);
    assert!(["first", "1st"].iter().all(|prompt| prompts(&here)[0].contains(prompt)));
    here.place(&ids[2], Some(1));
    assert_eq!(prompts(&here)[1..], ["three", "two", "four"]);
}

#[test]
fn a_set_survives_its_link_and_its_file() {
    let mut set = set_of(&["<b>one</b>", "二\\]"]);
    set.0.rename("Homework 1");
    set.set_goal(&set.ids()[1], Goal::Hold);
    for text in [set.link().unwrap(), set.sgf().unwrap()] {
        let theirs = received(&text);
        assert_eq!(theirs.sgf(), set.sgf());
        assert!(theirs.is_received() && !set.is_received());
        assert_eq!(theirs.0.id(), received(&set.link().unwrap()).0.id());
        assert_eq!(read_all(text).len(), 2);

        let mut copy = set_of(&[]);
        copy.0.rename("Homework 1");
        copy.add_book(&theirs.sgf().unwrap()).unwrap();
        assert_eq!((copy.sgf(), copy.is_received()), (set.sgf(), false));
    }
}

#[test]
fn a_book_gives_its_open_problems_or_nothing() {
    let mut set = set_of(&[]);
    let finished = "(;SZ[15];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
    set.add_book(&format!("(;SZ[15]AB[aa]C[one];W[hh]){finished}(;SZ[15];B[hh];W[ii]C[two])")).unwrap();
    assert_eq!(prompts(&set), ["one", "two"]);
    let letters = || ('a'..='o').flat_map(|x| ('a'..='o').map(move |y| format!("(;SZ[15]AB[{x}{y}])")));
    assert_eq!(set.add_book(&letters().collect::<String>()), Err(Error::SetFull(200)));
    assert_eq!(set.add_book(finished).unwrap_err().code(), gomoku::rules::Error::GameOver.code());
    assert_eq!(set.ids().len(), 2);
}

/// Every run of twelve of our puzzles, with their answers and a different sentence for each.
#[test]
fn twelve_positions_with_prompts_fit_in_a_message() {
    let english = "Black has two ways to make a three. Which one wins?|Count White's fours before you start.|\
        Find the quiet move that prepares a double threat.|This is from Tuesday's club game. Win by force.|\
        Stop the attack without losing the initiative.|Only one block works here: check both ends.|\
        Use the diagonal, and finish with a four-three.|Can you do it with fours alone?|\
        Watch out for the forbidden point!|Mia missed this last week. What should she have played?|\
        The obvious move fails. Look further to the left.|A hard one to finish: read five moves ahead.";
    let chinese = "黑棋有两种做活三的方法，哪一种能赢？|动手之前先数一数白棋有几个冲四。|找出为双重威胁做准备的那步闲着。|\
        这是周二俱乐部的对局，请连续进攻取胜。|挡住进攻，同时不要失去先手。|这里只有一个防点，两端都要检查。|\
        利用斜线，最后以四三结束。|你能只用冲四取胜吗？|小心禁手点！|小美上周漏掉了这一手，她应该下在哪里？|\
        显而易见的着法不成立，再往左边看看。|最后一道难题：请算清五步。";
    let puzzles: Vec<_> = PUZZLES.lines().filter(|line| !line.ends_with("retired")).collect();
    for prompts in [english, chinese] {
        let length = |twelve: &[&str]| {
            let mut set = set_of(&[]);
            set.0.rename("Homework for the 12th of March");
            twelve.iter().for_each(|line| add_puzzle(&mut set, line));
            set.ids().iter().zip(prompts.split('|')).for_each(|(id, prompt)| set.set_prompt(id, prompt));
            "https://example.github.io/gomoku/".len() + set.link().unwrap().len()
        };
        let mut lengths: Vec<_> = puzzles.chunks_exact(12).map(length).collect();
        lengths.sort_unstable();
        println!(
            "{} sets: median {}, longest {:?}",
            lengths.len(),
            lengths[lengths.len() / 2],
            lengths.last()
        );
        assert!(lengths.last() <= Some(&2000));
    }
}

fn add_puzzle(set: &mut ExerciseSet, line: &str) {
    let points = |joined: &str| {
        let spaced: String =
            joined.chars().flat_map(|it| it.is_alphabetic().then_some(' ').into_iter().chain([it])).collect();
        spaced.split_whitespace().map(|name| Point::parse(name, 15).unwrap()).collect::<Vec<_>>()
    };
    let fields: Vec<_> = line.split(' ').collect();
    let mut game = Game::new(Setup::new(15, fields[1].parse().unwrap())).unwrap();
    points(fields[3]).into_iter().for_each(|point| game.place(point).unwrap());
    let lines: Vec<_> = fields[5..].iter().map(|line| points(line)).collect();
    set.add_lines(game.position().to_setup(), &lines, Goal::Win).unwrap();
}

struct Pupil {
    record: GameRecord,
    log: Log,
    now: u64,
}

impl Pupil {
    fn new(sgf: &str) -> Self {
        Self { record: read(sgf), log: Log::default(), now: DAY }
    }

    fn drill(&self, side: Option<Stone>, seed: u64) -> Drill {
        Drill::next(&self.record, "a/study", side, &self.log.text(), self.now, seed).unwrap().unwrap()
    }

    /// Plays the next drill's first answer, with a slip before its last move if asked. Gives that line.
    fn practise(&mut self, slips: bool) -> String {
        let mut drill = self.drill(Some(Stone::Black), self.now);
        let line = drill.problem.answers[0].clone();
        let points: Vec<_> = line.split(' ').map(|name| Point::parse(name, 15).unwrap()).collect();
        if slips {
            self.log.merge(&drill.note(&points[..points.len() - 1], false, self.now));
        }
        self.log.merge(&drill.note(&points, true, self.now));
        self.log = Log::read(&self.log.text()).unwrap();
        self.now += 1;
        line
    }

    fn waiting(&self) -> usize {
        self.drill(Some(Stone::Black), 0).waiting
    }
}

#[test]
fn the_other_side_varies_its_replies() {
    let pupil = Pupil::new(REPERTOIRE);
    let mut problems: Vec<Problem> = (0..20).map(|seed| pupil.drill(None, seed).problem).collect();
    problems.sort_by_key(|problem| problem.answers.clone());
    problems.dedup();
    let [direct, indirect] = &problems[..] else { panic!("{problems:?}") };
    assert_eq!([&direct.answers[..], &indirect.answers], [["h8 h9 g9"], ["h8 i9 j10 a15 k9"]]);
    assert_eq!((&*direct.feedback[0].after, &*direct.feedback[0].comment), ("h8 h9 o1", "Too far"));

    let white = pupil.drill(Some(Stone::White), 0).problem;
    assert_eq!((white.setup.turn, white.setup.black.len()), (Stone::White, 1));
    assert!(Drill::next(&read("(;SZ[15];B[hh])"), "", Some(Stone::White), "", 0, 0).unwrap().is_none());
}

#[test]
fn what_was_missed_comes_back_at_growing_intervals() {
    let mut pupil = Pupil::new(REPERTOIRE);
    assert_eq!(pupil.waiting(), 4);
    let missed = pupil.practise(true);
    assert_eq!(pupil.practise(false), missed);
    assert_ne!(pupil.practise(false), missed);
    for days in [1, 3] {
        pupil.now += days * DAY - 100;
        assert_eq!(pupil.waiting(), 0);
        pupil.now += 100;
        assert_eq!((pupil.waiting(), pupil.log.practised(pupil.now)[0].waiting), (1, 1));
        assert_eq!(pupil.practise(false), missed);
    }
    // What was found at first sight has rested for a week.
    pupil.now += 3 * DAY;
    assert_eq!(pupil.waiting(), 3);
}

#[test]
fn a_line_behind_a_choice_of_the_players_is_reached() {
    let mut pupil = Pupil::new("(;SZ[15](;B[hh];W[ig];B[jf])(;B[aa];W[bb];B[cc]))");
    assert_eq!(pupil.drill(Some(Stone::Black), 0).problem.answers, ["h8 i9 j10", "a15 b14 c13"]);
    pupil.practise(false);
    assert_eq!((pupil.practise(false).as_str(), pupil.waiting()), ("c13", 0));
}

#[test]
fn an_openings_choices_are_passed_over_and_a_deleted_line_is_forgotten() {
    let mut pupil = Pupil::new("(;SZ[15]GKV[1]GKO[swap2];B[hh];W[ig];B[jf]GKA[white];W[aa];B[cb])");
    assert_eq!(pupil.practise(true), "h8 i9 j10 a15 c14");
    pupil.record = read("(;SZ[15];B[hh])");
    pupil.practise(false);
    assert_eq!(pupil.log.practised(pupil.now)[0].waiting, 0);
}
