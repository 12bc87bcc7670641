use gomoku::{record::Hints, rules::Rule};

use crate::{fault, lines, moves, read};

fn library(nodes: &[u8]) -> Vec<u8> {
    [&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10], nodes].concat()
}

#[test]
fn a_tree_with_an_empty_root_and_a_pass() {
    let record = read(library(b"\x00\x00\x78\x00\x69\x80\x00\x00\x01\x40\x68\xC0\xEF\x00\n"));
    assert_eq!(lines(&record), ["h8 i9 pass a15", "h8 h9", "h8 o1"]);
    assert_eq!((record.setup().rule, record.assumed().rule), (Rule::Renju, true));
}

#[test]
fn comments_and_board_text() {
    let record = read(library(b"\x78\x08Title\x08body\0\0\x69\x49\x00\x01odd\0A\0"));
    let [_, first, second] = &record.nodes()[..] else { panic!("{record:?}") };
    assert_eq!((first.comment.as_str(), second.comment.as_str()), ("Title\nbody", "odd"));
    assert_eq!((first.labels[0].point.name(15).as_str(), first.labels[0].text.as_str()), ("i9", "A"));
}

#[test]
fn an_old_comment_ends_at_a_top_bit_and_a_label_may_have_no_move() {
    let record = read(library(b"\x78\x20p}\xA1\0\x01\x83\x00\x01A\0\x69\x60o\xEB"));
    let [_, first, second] = &record.nodes()[..] else { panic!("{record:?}") };
    assert_eq!((first.comment.as_str(), second.comment.as_str()), ("på!", "ok"));
    assert_eq!((first.labels[0].point.name(15).as_str(), first.labels[0].text.as_str()), ("a15", "A"));
}

#[test]
fn files_with_no_signature() {
    assert_eq!(moves(&read(b"\x78\x00\x69\x40")), "h8 i9");
    assert_eq!(moves(&read(b"\x04\x70\x62\xF0\x00")), "h8 i9 pass a15");
    // Its first byte happens to count the rest, as a position's does.
    assert_eq!(moves(&read("\nh8i9j10k7\n")), "h8 i9 j10 k7");
}

#[test]
fn faults_are_located() {
    assert_eq!(fault(&library(b"")[..12]), "truncated at byte 0");
    assert_eq!(fault(library(b"\x78\x00\x69")), "truncated at byte 22");
    assert_eq!(fault(library(b"\x78\x08cut")), "truncated at byte 22");
    assert_eq!(fault(library(b"\x78\x00\x10\x00")), "out-of-range at byte 22");
    let hints = Hints { file_name: Some("a.pos"), ..Hints::default() };
    assert_eq!(gomoku::record::read(b"\x03\x70", &hints).unwrap_err().code(), "truncated");
}

#[test]
fn a_slip_changes_the_rule_of_a_game_but_not_of_a_book() {
    // Play goes on after Black's double three.
    let line = [0x76, 0x01, 0x77, 0x21, 0x68, 0x41, 0x58, 0x61, 0x78, 0x0F];
    let mut nodes: Vec<u8> = line.into_iter().flat_map(|point| [point, 0]).collect();
    nodes[19] = 0x40;
    assert_eq!(read(library(&nodes)).setup().rule, Rule::Freestyle);

    nodes[1] = 0x80;
    for first in 0x01..=0x0F {
        nodes.extend([first, if first < 0x0F { 0x80 } else { 0 }]);
        let replies = (0x11..0xEF).filter(|point| point % 16 > 0);
        nodes.extend(replies.flat_map(|point| [point, 0xC0]).chain([0xEF, 0x40]));
    }
    let book = read(library(&[&[0, 0], &nodes[..]].concat()));
    assert_eq!((book.setup().rule, book.warnings().len()), (Rule::Renju, 1));
}

#[test]
fn a_library_that_is_written_reads_back_the_same() {
    let sgf = "(;SZ[15]RU[renju]C[Start];B[hh]C[花月\nTwo\nthree]LB[ig:A][aa:far](;W[ig];B[tt];W[oo]C[x])(;W[hg]LB[bb:b]))";
    let record = read(sgf);
    assert_eq!(read(record.write_lib().unwrap()).nodes(), record.nodes());
    let swapped = read("(;SZ[15]GKO[swap2];B[hh];W[ig];B[jf]GKA[white]C[Took White];W[aa])");
    let again = read(swapped.write_lib().unwrap());
    assert_eq!(
        (moves(&again).as_str(), again.node(3).unwrap().comment.as_str()),
        ("h8 i9 j10 a15", "Took White")
    );
    for sgf in ["(;SZ[19];B[hh])", "(;SZ[15]AB[aa])"] {
        assert_eq!(read(sgf).write_lib().unwrap_err().code(), "unrepresentable");
    }
}
