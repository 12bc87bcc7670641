//! What a study keeps, and how two versions of it meet.

use gomoku::{
    play::{Merged, Opponent, SavedGame, SavedState},
    record::{Defence, Evaluation, Judgement, Study, Suggested},
    rules::Stone,
};

use crate::{actions, at, author, copy, lines, opened, play, played, sgf};

const FILE: &str = "(;SZ[15];B[hh]C[Teh centre](;W[ig];B[jf])(;W[hg]C[Direct]))";

fn elsewhere(study: &Study, sgf: &str) -> Study {
    Study::open(copy(study.saved()), crate::trees(&[sgf])).unwrap()
}

#[test]
fn deletions_rewordings_and_a_new_main_line_travel_and_outlast_the_file() {
    let mut ours = opened(FILE);
    let mut theirs = elsewhere(&ours, FILE);
    ours.remove().unwrap();
    ours.follow(&actions("h8"));
    ours.set_comment("The centre");
    ours.follow(&actions("h8 h9"));
    ours.set_comment("");
    ours.promote();
    assert_eq!(theirs.merge(ours.saved()), Merged::Updated);
    theirs.merge(opened(FILE).saved());
    assert!(sgf(&theirs).ends_with(";B[hh]C[The centre]\n(;W[hg])\n(;W[ig]))\n"), "{}", sgf(&theirs));
    assert_eq!(theirs.saved().summary().moves, "h8 h9");
}

#[test]
fn conflicting_comments_both_stay_and_the_later_judgement() {
    let mut ours = opened(FILE);
    let mut theirs = elsewhere(&ours, FILE);
    for (study, comment, judgement) in
        [(&mut ours, "Same\n\nOne", Judgement::Good), (&mut theirs, "Same\n\nTwo", Judgement::Blunder)]
    {
        study.set_comment(comment);
        study.set_judgement(Some(judgement));
    }
    assert_eq!(ours.merge(theirs.saved()), Merged::Conflict);
    assert!(sgf(&ours).contains(";B[jf]C[Same\n\nOne\n\nTwo]BM[2])"), "{}", sgf(&ours));
}

#[test]
fn a_deletion_spares_a_concurrent_comment_but_not_an_evaluation() {
    let mut ours = opened(FILE);
    let mut writer = elsewhere(&ours, FILE);
    let mut analyst = elsewhere(&ours, FILE);
    ours.seek(1);
    ours.remove().unwrap();
    analyst.evaluate(analyst.current(), Evaluation { depth: 9, ..Evaluation::default() }).unwrap();
    assert_eq!(analyst.saved().state(), SavedState::Draft);
    ours.merge(analyst.saved());
    assert_eq!(lines(&ours), [""]);
    writer.set_comment("Mine");
    assert_eq!(ours.merge(writer.saved()), Merged::Conflict);
    assert!(sgf(&ours).contains(";B[hh];W[ig];B[jf]C[Mine]"), "{}", sgf(&ours));
}

#[test]
fn a_move_made_at_the_mark_of_a_games_end_is_a_variation_like_any_other() {
    let mut study = Study::open(played(&Opponent::Local, "h8 h9"), Vec::new()).unwrap();
    study.play_line(2, &actions("a1")).unwrap();
    study.switch(-1);
    let end = study.current();
    for moves in ["a1", "b1"] {
        study.play_line(end, &actions(moves)).unwrap();
    }
    assert_eq!(lines(&study), ["h8 h9", "h8 h9 a1", "h8 h9 b1"]);
}

#[test]
fn the_played_line_stays_whatever_is_explored() {
    let mut study = Study::open(played(&Opponent::Local, "h8 h9 i8"), Vec::new()).unwrap();
    study.seek(2);
    assert!(!study.view().can_remove && study.remove().is_err());
    study.play_line(3, &actions("a1 a2")).unwrap();
    assert_eq!(lines(&study), ["h8 h9 i8", "h8 h9 i8 a1 a2"]);

    let mut game = copy(study.saved());
    play(&mut game, "b1");
    study.merge(&game);
    assert_eq!(
        (lines(&study), study.game().notation()),
        (vec!["h8 h9 i8 b1".into(), "h8 h9 i8 a1 a2".into()], "h8 h9 i8 a1 a2".into())
    );
    study.promote();
    assert_eq!((study.main_line().history().len(), study.saved().summary().move_count), (5, 4));
}

#[test]
fn a_proof_after_a_declared_result_is_a_variation() {
    let mut study = opened("(;SZ[15]RE[W+];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])");
    let end = study.current();
    let attack =
        Suggested { line: ["k8", "l8", "g8"].map(at).to_vec(), wins_in: Some(2), ..Suggested::default() };
    let defence =
        Suggested { line: ["g8", "l8"].map(at).to_vec(), loses_in: Some(1), ..Suggested::default() };
    study.graft(end, &attack, &[defence]).unwrap();
    assert_eq!((study.current(), study.main_line().history().len(), lines(&study).len()), (end, 6, 3));
    let summary = study.saved().summary();
    assert_eq!((summary.move_count, summary.result.unwrap().winner()), (6, Some(Stone::White)));
    let counts: Vec<_> =
        study.view().line[6..].iter().map(|step| step.evaluation.and_then(|found| found.wins_in)).collect();
    assert_eq!(counts, [Some(2), Some(1), Some(1), Some(0)]);
}

#[test]
fn a_settled_defence_stays_settled() {
    let map = |unknown: [bool; 2]| {
        let defence = |(name, unknown): (&str, bool)| Defence {
            point: at(name),
            loses_in: (!unknown).then_some(3),
            unknown,
        };
        ["a1", "b1"].into_iter().zip(unknown).map(defence).collect::<Vec<_>>()
    };
    let mut ours = opened(FILE);
    let mut theirs = elsewhere(&ours, FILE);
    ours.set_defences(3, &map([false, true])).unwrap();
    ours.set_defences(3, &map([true, true])).unwrap();
    assert_eq!(ours.view().defences, map([false, true]));
    theirs.set_defences(3, &map([true, false])).unwrap();
    ours.merge(theirs.saved());
    assert_eq!(ours.view().defences, map([false, false]));
}

#[test]
fn variations_that_start_alike_are_told_apart() {
    let file = "(;SZ[15](;B[hh];W[aa])(;B[hh];W[bb]))";
    let mut study = opened(file);
    study.visit(3).unwrap();
    study.set_comment("Second");
    study.visit(1).unwrap();
    study.remove().unwrap();
    assert!(sgf(&elsewhere(&study, file)).ends_with(";B[hh]C[Second];W[bb])\n"));
}

#[test]
fn sources_with_no_history_unite_once() {
    let facts = |source: &str| {
        let mut saved =
            SavedGame::start("old", &crate::in_play("h8"), &Opponent::Record { result: None }, author());
        saved.name_source(source);
        saved
    };
    let mut saved = facts("one");
    saved.merge(&facts("two"));
    assert_eq!(saved.sources().len(), 2);
    let sources = ["(;SZ[15];B[hh]C[One]TR[aa]TE[1];W[aa])", "(;SZ[15];B[hh]C[Two]TR[bb]BM[1];W[bb])"];
    let mut study = Study::open(saved, crate::trees(&sources)).unwrap();
    assert!(
        sgf(&study).ends_with(";B[hh]C[Two\n\nOne]BM[1]TR[bb][aa]\n(;W[bb])\n(;W[aa]))\n"),
        "{}",
        sgf(&study)
    );
    study.follow(&actions("h8 a15"));
    study.remove().unwrap();
    assert_eq!(lines(&Study::open(copy(study.saved()), crate::trees(&sources)).unwrap()), ["h8 b14"]);
}

#[test]
fn a_note_stays_on_its_move_when_another_browser_has_changed_the_size() {
    let on = |size: u8| format!("(;SZ[{size}];B[hh];W[ig];B[jf])");
    let mut ours = opened(&on(15));
    let mut theirs = elsewhere(&ours, &on(15));
    ours.reread(Study::read(&on(19)).unwrap(), "larger");
    ours.play_line(3, &[gomoku::rules::Action::parse("s1", 19).unwrap()]).unwrap();
    theirs.seek(3);
    theirs.set_comment("From B");
    theirs.play_line(1, &actions("a1")).unwrap();

    let mut saved = copy(theirs.saved());
    saved.merge(ours.saved());
    assert_eq!(saved.sources(), ["larger"]);
    let merged = Study::open(saved, crate::trees(&[&on(19)])).unwrap();
    assert!(sgf(&merged).ends_with(";B[hh]\n(;W[ig];B[jf]C[From B];W[ss])\n(;W[ao]))\n"), "{}", sgf(&merged));
}

#[test]
fn of_conflicting_readings_the_latest_stands_alone() {
    let larger = "(;SZ[19]RE[B+];B[hh];W[ig])";
    let renju = "(;SZ[15]RU[renju]RE[B+];B[hh];W[ig])";
    let mut ours = opened("(;SZ[15]RE[B+];B[hh];W[ig])");
    let mut theirs = elsewhere(&ours, "(;SZ[15]RE[B+];B[hh];W[ig])");
    ours.reread(Study::read(larger).unwrap(), larger);
    theirs.reread(Study::read(renju).unwrap(), renju);
    let mut saved = copy(ours.saved());
    saved.merge(theirs.saved());
    let sources = crate::trees(&saved.sources());
    assert!(sgf(&Study::open(saved, sources).unwrap()).ends_with(";B[hh];W[ig])\n"));
}

#[test]
fn work_that_was_in_the_source_becomes_edits_and_survives_another_size() {
    let worked = "(;SZ[15];B[hh]C[The centre]LB[aa:A]TR[aa]TE[1](;W[hg];B[ii])(;W[bb]C[Mine]))";
    let mut study = opened(worked);
    let before = sgf(&study);
    assert!(!study.rebase(Study::read("(;SZ[19];B[hh])").unwrap(), "other"));
    assert!(study.rebase(Study::read(FILE).unwrap(), "file"));
    let shown = |study: &Study| (lines(study), sgf(study).len());
    assert_eq!(shown(&elsewhere(&study, FILE)), (lines(&opened(worked)), before.len()));
    study.reread(Study::read(&FILE.replace("SZ[15]", "SZ[19]")).unwrap(), "larger");
    assert_eq!(lines(&study), ["h12 h13 i11", "h12 b18"]);
    assert!(sgf(&study).contains("C[The centre]") && sgf(&study).contains("W[bb]C[Mine]"));
}

#[test]
fn a_study_whose_source_is_lost_shows_its_line_and_its_edits() {
    let mut study = opened(FILE);
    study.seek(2);
    study.set_comment("Mine");
    let bare = Study::open(copy(study.saved()), Vec::new()).unwrap();
    assert!(sgf(&bare).ends_with(";B[hh];W[ig]C[Mine];B[jf])\n"), "{}", sgf(&bare));
}
