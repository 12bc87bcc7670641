use gomoku::record::{Format, MAX_BYTES, MAX_GAMES, MAX_NODES, MAX_NOTES, MAX_TEXT, Study};

use crate::{fault, moves, read, refusal};

#[test]
fn files_past_a_limit_are_refused() {
    assert_eq!(fault(vec![b' '; MAX_BYTES + 1]), "too-large");
    assert_eq!(fault(format!("({})", ";".repeat(MAX_NODES + 1))), "too-large");
    assert_eq!(fault("(;)".repeat(MAX_GAMES + 1)), "too-large");
    assert_eq!(fault("\n".repeat(MAX_NODES + 1)), "too-large");
    assert_eq!(fault(format!("h8 i9{}", "\n".repeat(1_000_001))), "too-large");
    assert_eq!(fault("h8".repeat(MAX_NODES + 1)), "too-large");
    assert_eq!(fault(format!("(;LB{})", "[aa:x]".repeat(MAX_NOTES + 1))), "too-large");
    assert_eq!(fault(format!("(;{})", "TR[aa]".repeat(MAX_NOTES + 1))), "too-large");
}

#[test]
fn what_is_saved_opens_again() {
    // GBK grows by half as UTF-8.
    let record = read([&b"(;CA[gb2312]C["[..], &b"\xCE\xE5".repeat(6 << 20), b"])"].concat());
    assert!(read(record.write(Format::Sgf).unwrap()).nodes() == record.nodes());

    let mut grown = Study::from(read("h8"));
    grown.set_comment(&"x".repeat(MAX_TEXT + 1));
    assert_eq!(grown.record().write(Format::Sgf).unwrap_err().code(), "too-large");
}

#[test]
fn a_message_quotes_little_and_only_what_prints() {
    let junk = "\x1B[2J\u{202E}x".repeat(10_000);
    for text in [format!("(;B[{junk}])"), format!("(;GKV[{junk}])"), format!("(;GKA[{junk}])")] {
        let message = refusal(text).to_string();
        assert!(message.len() < 200 && !message.contains(['\x1B', '\u{202E}']), "{message:?}");
    }
}

#[test]
fn deep_nesting_needs_no_stack() {
    let depth = 200_000;
    let record = read(format!("(;B[hh]{}{})", "(;W[hh]".repeat(depth), ")".repeat(depth)));
    assert_eq!(moves(&record), "h8");
}

#[test]
fn warnings_are_capped() {
    assert_eq!(read(format!("(;B[hh]{})", "(;W[hh])".repeat(500))).warnings().len(), 100);
}
