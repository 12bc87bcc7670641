//! Walking, editing and re-judging a study.

use gomoku::{
    record::{Defence, Evaluation, Format, Hints, Judgement, Mark, Shape, Study, Verdict, View},
    rules::{Action, Point, Rule, Stone, Symmetry},
};

use crate::{lines, read, read_with};

fn actions(moves: &str) -> Vec<Action> {
    moves.split_whitespace().map(|word| Action::parse(word, 15).unwrap()).collect()
}

/// A study with these lines, at the end of the last.
fn study(all: &[&str]) -> Study {
    let mut study = Study::read("(;SZ[15])").unwrap();
    for line in all {
        study.play_line(0, &actions(line)).unwrap();
    }
    study
}

fn sgf(study: &Study) -> String {
    study.record().write(Format::Sgf).unwrap()
}

fn point(name: &str) -> Point {
    Point::parse(name, 15).unwrap()
}

fn mark(name: &str, shape: Option<Shape>, text: &str) -> Mark {
    Mark { point: point(name), shape, text: text.to_owned() }
}

#[test]
fn going_back_keeps_the_line() {
    let mut study = study(&["h8 i9 j10", "h8 h9 h10"]);
    study.seek(0);
    study.play(actions("h8")[0]).unwrap();
    study.seek(usize::MAX);
    assert_eq!(study.game().notation(), "h8 h9 h10");
    assert!(!study.view().on_main_line);
    study.switch(-1);
    assert_eq!(study.game().notation(), "h8 i9");
    study.switch(-1);
    assert_eq!((study.game().notation().as_str(), study.view().line.len()), ("h8 i9", 4));
    study.follow(&actions("h8 h9 a1"));
    assert_eq!((study.game().notation().as_str(), study.record().node_count()), ("h8 h9", 6));
}

#[test]
fn a_refused_line_adds_nothing() {
    let mut study = study(&["h8"]);
    assert_eq!(study.play_line(1, &actions("i9 h8")).unwrap_err().code(), "occupied");
    assert_eq!(study.play_line(7, &actions("i9")).unwrap_err().code(), "invalid-argument");
    assert_eq!(study.record().node_count(), 2);
}

#[test]
fn restoring_undoes_no_later_edit() {
    let mut study = study(&["h8 i9 j10", "h8 h9"]);
    study.visit(2).unwrap();
    study.set_comment("First");
    let deleted = study.remove().unwrap();
    assert!(study.visit(3).is_err());
    study.play_line(1, &actions("g7")).unwrap();
    let mut again = study.clone();
    study.restore(deleted).unwrap();
    assert_eq!(lines(&study.record()), ["h8 i9 j10", "h8 h9", "h8 g7"]);
    assert!(study.restore(deleted).is_err());

    // The same move has been played again, and then what led to it deleted and played again.
    again.seek(1);
    again.remove().unwrap();
    again.play_line(0, &actions("h8 i9")).unwrap();
    again.set_comment("Second");
    again.restore(deleted).unwrap();
    assert_eq!(lines(&again.record()), ["h8 i9 j10"]);
    assert_eq!(again.view().comment, "Second\n\nFirst");
}

#[test]
fn marks_and_judgements_are_standard_sgf() {
    let mut study = Study::read("(;SZ[15];B[hh]TR[aa:ba][zz]LB[cc:x]BM[])").unwrap();
    study.seek(1);
    assert_eq!((study.view().marks.len(), study.view().line[1].judgement), (3, Some(Judgement::Bad)));
    study.set_mark(mark("a15", Some(Shape::Cross), "")).unwrap();
    study.set_mark(mark("c13", None, "")).unwrap();
    study.set_mark(mark("h8", None, "]")).unwrap();
    study.set_judgement(Some(Judgement::Brilliant));
    assert!(sgf(&study).ends_with(";B[hh]LB[hh:\\]]MA[aa]TE[2]TR[ba])\n"), "{}", sgf(&study));
    let off = Mark { point: Point::new(15, 0), ..mark("a1", None, "A") };
    assert_eq!(study.set_mark(off).unwrap_err().code(), "off-board");
}

#[test]
fn findings_survive_a_file_and_only_get_deeper() {
    let mut study = study(&["h8"]);
    let deep = Evaluation { depth: 20, chance: 6_405, best: Some(point("i9")), ..Evaluation::default() };
    let proof =
        Evaluation { depth: 3, chance: 10_000, winner: Some(Stone::Black), wins_in: Some(9), best: None };
    let better = vec![point("g7"), point("a1")];
    let flaw = Some("missed-win".to_owned());
    let verdict = Verdict { flaw, turning_point: true, accuracy: Some(812), better, ..Verdict::default() };
    let map = [("a1", None, false), ("b1", Some(3), false), ("c1", None, true)];
    let map = map.map(|(name, loses_in, unknown)| Defence { point: point(name), loses_in, unknown });
    study.set_defences(0, &map).unwrap();
    assert!(study.evaluate(0, deep).unwrap() && study.evaluate(1, deep).unwrap());
    assert!(study.evaluate(1, proof).unwrap());
    assert!(!study.evaluate(1, Evaluation { depth: 60, ..deep }).unwrap());
    study.set_verdict(1, verdict.clone()).unwrap();
    assert!(study.set_verdict(1, Verdict { flaw: Some("];B[aa".into()), ..verdict.clone() }).is_err());

    let View { line, defences, .. } = Study::read(&sgf(&study)).unwrap().view();
    assert_eq!(defences, map);
    assert!(sgf(&study).contains("GKE[20][640.5][][][ig]"));
    assert_eq!((line[0].evaluation.unwrap().wins_in, line[1].evaluation), (Some(10), Some(proof)));
    assert_eq!(line[1].verdict, Some(verdict));
    assert_eq!(Study::read("(;SZ[15]GKE[x]GKM[y])").unwrap().view().line[0].evaluation, None);
}

#[test]
fn transpositions_are_found_under_every_symmetry() {
    let moves = ["h8", "i10", "k9", "c3"].map(point);
    for symmetry in Symmetry::ALL {
        let mut study = study(&["h8 i10 k9 c3 a1"]);
        let turned = [2, 3, 0, 1].map(|at| Action::Place { point: symmetry.apply(moves[at], 15) });
        study.play_line(0, &turned).unwrap();
        let [twin] = study.view().transpositions.try_into().unwrap();
        assert_eq!((twin.moves.as_str(), twin.symmetry), ("h8 i10 k9 c3", symmetry.index()));

        let here = study.current();
        study.visit(twin.node).unwrap();
        study.remove().unwrap();
        study.visit(here).unwrap();
        assert_eq!(study.view().transpositions, []);
    }
}

#[test]
fn another_rule_keeps_the_players_work_and_brings_back_the_files() {
    // Renju stops at j8, a double three.
    let file = "h8 a1 i8 a3 j9 a5 j10 a7 j8 b1";
    let under = |rule| read_with(file, Hints { rule: Some(rule), ..Hints::default() });
    let mut study = Study::from(under(Rule::Renju));
    study.play_line(2, &actions("c3 c4")).unwrap();
    study.set_comment("Mine");
    assert_eq!(study.reread(under(Rule::Freestyle).into(), "freestyle"), 0);
    assert_eq!(lines(&study.record()), [file, "h8 a1 c3 c4"]);
    assert_eq!(study.view().comment, "Mine");

    study.play_line(0, &actions(&format!("{file} b2"))).unwrap();
    let longer = sgf(&study);
    assert_eq!(study.reread(under(Rule::Renju).into(), "renju"), 1);
    assert_eq!(lines(&study.record()), ["h8 a1 i8 a3 j9 a5 j10 a7 foul-j8", "h8 a1 c3 c4"]);
    assert_eq!((study.reread(under(Rule::Freestyle).into(), "freestyle"), sgf(&study)), (0, longer));
}

#[test]
fn another_size_moves_variations_and_marks_with_the_stones() {
    for (file, expected) in [("h8 i9", "h8 i9 j10"), ("(;B[hh];W[ig])", "h12 i13 j14")] {
        let sized = |size| read_with(file, Hints { size: Some(size), ..Hints::default() });
        let mut study = Study::from(read(file));
        study.play_line(2, &actions("j10")).unwrap();
        study.set_mark(mark("j10", Some(Shape::Square), "")).unwrap();
        study.reread(sized(19).into(), "larger");
        assert_eq!(study.game().notation(), expected);
        assert_eq!(Some(Action::Place { point: study.view().marks[0].point }), study.view().line[3].action);

        study.play(Action::parse("s1", 19).unwrap()).unwrap();
        let larger = sgf(&study);
        assert_eq!(study.reread(sized(15).into(), "smaller"), 1);
        study.reread(sized(19).into(), "larger");
        assert_eq!(sgf(&study), larger);
    }
}

#[test]
fn a_window_on_a_large_tree_is_small() {
    let mut text = "(;SZ[15]".to_owned();
    let name =
        |at: usize| format!("{}{}", char::from(b'a' + (at % 15) as u8), char::from(b'a' + (at / 15) as u8));
    for first in 0..32 {
        text += &format!("(;B[{}]", name(first));
        for second in 32..64 {
            text += &format!("(;W[{}]", name(second));
            (64..95).for_each(|third| text += &format!("(;B[{}])", name(third)));
            text += ")";
        }
        text += ")";
    }
    let study = Study::read(&(text + ")")).unwrap();
    let window = study.window(0..12, 20_000..20_010);
    assert!(study.record().node_count() > 32_000 && (10..110).contains(&window.cells.len()));
}

#[test]
fn a_huge_tree_shows_the_line_being_followed_and_how_its_alternatives_begin() {
    let fan = |stone: char, row: char, then: &str| -> String {
        ('a'..='o').map(|x| format!("(;{stone}[{x}{row}]{then})")).collect()
    };
    let text = fan('B', 'a', &fan('W', 'c', &fan('B', 'e', &fan('W', 'g', ""))));
    let mut study = Study::read(&format!("(;SZ[15]{text})")).unwrap();
    for line in ["a15 a13 a11 a9", "o15 b13 c11 d9"] {
        study.follow(&actions(line));
        let cells = study.window(0..12, 0..1000).cells;
        // The root and the line; 14 alternatives at each of its moves, three moves long where they can be.
        assert_eq!((study.game().notation(), cells.len()), (line.to_owned(), 5 + 14 * (3 + 3 + 2 + 1)));
    }
}
