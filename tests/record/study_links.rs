//! Links that carry a whole study.

use gomoku::{
    record::{Error, Format, MAX_IN_LINK, Study},
    rules::Symmetry,
};

use crate::{read, read_all, refusal};

const STUDY: &str = "(;SZ[15]PB[Ann]C[Homework 1];B[hh](;W[ig]C[活三]TR[hh];B[jf])(;W[hg]LB[gg:A]BM[1]))";

fn link() -> String {
    read(STUDY).write(Format::StudyLink).unwrap()
}

fn with_comment(length: usize) -> Result<String, Error> {
    let mut study = Study::read(STUDY).unwrap();
    study.set_comment(&"a".repeat(length));
    study.record().write(Format::StudyLink)
}

#[test]
fn a_link_of_version_1_opens() {
    let record = read(
        "#sgf=1eNrTsA6OijY0jQ1winbMy4t1jvbIz00tzy_KVjCMtXaKzsiI1bAO_-cc_WzL7ic7OmNDgv5ZO_3TBIn5OEWnp1s5xjr5RhvGamr-fy16TQQAeuUeog",
    );
    assert_eq!(record.nodes(), read(STUDY).nodes());
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_refused() {
    let link = link();
    // The last character may only be there to keep a dash from the end.
    for length in "#sgf=".len()..link.len() - 1 {
        assert_eq!(refusal(&link[..length]).code(), "damaged-link", "{length}");
    }
}

#[test]
fn a_changed_character_never_gives_another_study() {
    let link = link();
    for at in "#sgf=1".len()..link.len() {
        for letter in ["A", "z", "7", "_", "!"] {
            let changed = [&link[..at], letter, &link[at + 1..]].concat();
            match gomoku::record::read(changed.as_bytes(), &Default::default()) {
                Ok(records) => assert_eq!(records[0].nodes(), read(STUDY).nodes()),
                Err(error) => assert_eq!(error.code(), "damaged-link"),
            }
        }
    }
    assert_eq!(refusal(link.replace("#sgf=1", "#sgf=2")).code(), "newer-version");
}

#[test]
fn links_unpack_to_no_more_than_the_limit_between_them() {
    assert_eq!(with_comment(MAX_IN_LINK), Err(Error::LinkTooLarge));
    let half = with_comment(MAX_IN_LINK / 2).unwrap();
    assert_eq!(read_all(format!("{half} {}", link())).len(), 2);
    assert_eq!(refusal(format!("{half} {half}")), Error::LinkTooLarge);
}

#[test]
fn a_link_never_ends_in_punctuation() {
    for length in 0..300 {
        let link = with_comment(length).unwrap();
        assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
        assert_eq!(read(link).nodes()[0].comment.len(), length);
    }
}

#[test]
fn a_very_large_tree_has_no_link_and_still_has_its_line() {
    let record = read(format!("(;SZ[15](;B[hh]C[Here]){})", "(;B[aa];W[bb])".repeat(20_000)));
    let shared = record.shared(record.main_line().history(), 1, Symmetry::IDENTITY).unwrap();
    assert_eq!((shared.link, shared.is_whole, shared.node), (None, false, 1));
    assert!(shared.sgf.ends_with(";B[hh]C[Here])\n"));
}
