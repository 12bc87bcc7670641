//! Feeds one parser, named by `FORMAT`. Whatever it reads must survive a trip through SGF and a link.

#![no_main]

use std::sync::LazyLock;

use gomoku::record::{self, Format, GameRecord, Hints};
use libfuzzer_sys::Corpus;

static FORMAT: LazyLock<String> = LazyLock::new(|| std::env::var("FORMAT").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|data: &[u8]| -> Corpus {
    // A signature keeps the input with one parser.
    let (signature, file_name): (&[u8], _) = match FORMAT.as_str() {
        "sgf" => (b"(;C[]", None),
        "psq" if data.len() % 2 == 0 => (b"Piskvorky 15x15, 0:0, 0\n", None),
        "psq" => (b"1,1\n", None),
        "playok" => (b"[Event \"?\"]\n", None),
        "link" => (b"#game=1&", None),
        "openings" => (b"0,0, -1,1\n", None),
        "lib" => (b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", None),
        "pos" => (&[data.len() as u8], Some("game.pos")),
        _ => (b"", None),
    };
    let hints = Hints { file_name, decoder: Some(decode), ..Hints::default() };
    for record in record::read(&[signature, data].concat(), &hints).unwrap_or_default() {
        if !record.format().is_some_and(|format| format!("{format:?}").eq_ignore_ascii_case(&FORMAT)) {
            return Corpus::Reject;
        }
        let again = trip(&record, Format::Sgf);
        assert_eq!((again.setup(), &again.info), (record.setup(), &record.info));
        assert_eq!(again.main_line(), record.main_line());
        assert_eq!(trip(&record, Format::Link).main_line(), record.main_line());
    }
    Corpus::Keep
});

fn trip(record: &GameRecord, format: Format) -> GameRecord {
    let text = record.write(format).unwrap();
    let mut records = record::read(text.as_bytes(), &Hints::default()).expect(&text);
    assert!(records.len() == 1 && records[0].warnings().is_empty(), "{text}");
    records.remove(0)
}

fn decode(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
    Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
}
