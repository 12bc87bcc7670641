//! Rapfi's and Yixin's database.

use std::{collections::BTreeSet, env, fs, io::Write};

use gomoku::{
    record::{Format, GameRecord, Study},
    rules::{Point, Rule, Stone},
};

use crate::{fault, lines, read, read_all, warnings};

/// A record for the position after these moves.
fn entry(rule: u8, moves: &str, value: &[u8]) -> Vec<u8> {
    let point = |name| Point::parse(name, 15).map_or([0xFF; 2], |point| [point.x, point.y]);
    let of = |side| moves.split_whitespace().skip(side).step_by(2).flat_map(point);
    let key: Vec<u8> = [rule, 15, 15].into_iter().chain(of(0)).chain(of(1)).collect();
    [&(key.len() as u16).to_le_bytes()[..], &key, &(value.len() as u16).to_le_bytes(), value].concat()
}

fn value(label: u8, score: i16, text: &[u8]) -> Vec<u8> {
    [&[label][..], &score.to_le_bytes(), &[if score == 0 { 0 } else { 4 * 9 + 3 }, 0], text].concat()
}

fn file(entries: &[Vec<u8>]) -> Vec<u8> {
    [(entries.len() as u32).to_le_bytes().to_vec(), entries.concat()].concat()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = lz4_flex::frame::FrameEncoder::new(Vec::new());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn positions(record: &GameRecord) -> BTreeSet<u64> {
    (0..record.node_count()).map(|node| record.game_at(node).unwrap().position().canonical().key).collect()
}

fn book() -> Vec<u8> {
    file(&[
        entry(2, "h8 h7 g7", &value(b'w', -29_994, b"@BTXT@5AA\n\x08One\x08two")),
        entry(2, "h8", &[]),
        entry(2, "h8 g8", &value(0xFF, 200, b"")),
        entry(2, "h8 g7", &[0xFF]),
    ])
}

#[test]
fn positions_in_any_order_and_image_make_a_tree_with_its_comments_and_labels() {
    for bytes in [book(), packed(&book())] {
        let record = read(bytes);
        assert_eq!((record.format(), record.setup().rule), (Some(Format::Db), Rule::Renju));
        assert_eq!(lines(&record), ["h8 h9 i9", "h8 i9"]);
        let node = record.node(3).unwrap();
        assert_eq!((node.comment.as_str(), node.labels[0].point.name(15).as_str()), ("One\ntwo", "j11"));
    }
}

#[test]
fn its_results_are_marked_as_imported_and_prove_nothing() {
    let study = Study::read(&read(book()).write(Format::Sgf).unwrap()).unwrap();
    let line = study.view().line;
    assert!(line.iter().all(|step| step.evaluation.is_none()));
    let [estimate, win] = [2, 3].map(|at| line[at].imported.unwrap());
    assert_eq!((estimate.chance, win.winner, win.wins_in), (7_311, Some(Stone::Black), Some(3)));
    assert_eq!((line[1].imported, study.replies(2)[0].imported.unwrap().wins_in), (None, Some(4)));
}

#[test]
fn a_transposition_is_a_move_from_both_sides_and_goes_on_once() {
    let all = ["h8", "h8 i10", "h8 i10 k9", "k9", "k9 i10", "h8 i10 k9 c3"];
    let record = read(file(&all.map(|moves| entry(0, moves, &[]))));
    assert_eq!((record.node_count(), positions(&record).len()), (8, 7));
    let last = record.node_count() - 1;
    assert_eq!(Study::from(record).replies(last).len(), 1);
}

#[test]
fn a_position_that_nothing_leads_to_gets_a_legal_way_there() {
    // In most orders, j8 would be a double three.
    let moves = "h8 a1 i8 a3 j9 a5 j10 a7 j8 a9 pass c1";
    let record =
        read(file(&[entry(2, "h8 a1 i8 a3 j9 a5 j10 a7 j8", &value(0xFF, 0, b"Far")), entry(2, moves, &[])]));
    assert_eq!(warnings(&record), [""; 0]);
    assert!(record.nodes().iter().any(|node| node.comment == "Far"));
    assert!(lines(&record).iter().any(|line| line.split(' ').count() == 12 && line.contains("pass")));
}

#[test]
fn each_rule_is_a_game_and_what_cannot_be_played_is_counted() {
    let mut oblong = entry(0, "h8", &[]);
    oblong[3] = 16;
    let (legacy, ..) = encoding_rs::GBK.encode("花月，黑棋必胜。白棋第四手没有好的防守。");
    let records = read_all(file(&[entry(0, "h8", &value(0xFF, 0, &legacy)), entry(1, "a1", &[]), oblong]));
    assert_eq!(
        records.iter().map(|record| record.setup().rule).collect::<Vec<_>>(),
        [Rule::Freestyle, Rule::Standard]
    );
    assert!(records[0].node(1).unwrap().comment.starts_with("花月"));
    assert_eq!(warnings(&records[0]), ["positions-left-out"]);
}

#[test]
fn a_file_that_is_cut_off_or_damaged_is_refused_or_read_but_never_panics() {
    assert!(fault(&book()[..50]).starts_with("truncated"));
    for whole in [book(), packed(&book())] {
        for at in 0..whole.len() {
            let mut damaged = whole.clone();
            damaged[at] ^= 0x0B;
            for bytes in [&damaged[..], &whole[..at]] {
                let _ = gomoku::record::read(bytes, &Default::default());
            }
        }
    }
}

#[test]
fn the_database_that_rapfi_wrote() {
    let Ok(corpus) = env::var("GOMOKU_CORPUS") else { return };
    let record = read(fs::read(format!("{corpus}/db/book.db")).unwrap());
    let comments = record.nodes().into_iter().filter(|node| !node.comment.is_empty()).count();
    assert_eq!((positions(&record).len(), comments), (9, 3));
}

#[test]
fn of_two_results_for_a_position_a_merge_keeps_the_win() {
    let old = Study::read("(;SZ[15];B[hh]GKI[6000];W[hg]GKI[4502])").unwrap();
    let new = Study::read("(;SZ[15];B[hh]GKI[7000];W[gh]GKI[11003];B[aa]GKI[12000])").unwrap();
    let merged = old.combined(&new).unwrap();
    let results: Vec<_> = merged.nodes()[1..].iter().map(|node| node.properties["GKI"].concat()).collect();
    assert_eq!(results, ["6000", "11003", "12000"]);
}
