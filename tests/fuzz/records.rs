//! Feeds one parser, named by `FORMAT`. Whatever it reads must survive a trip through SGF and a link.

#![no_main]

use std::sync::LazyLock;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use gomoku::{
    play::Author,
    record::{self, Collection, ExerciseSet, Format, Format::*, GameRecord, Hints},
};
use libfuzzer_sys::Corpus;

static FORMAT: LazyLock<String> = LazyLock::new(|| std::env::var("FORMAT").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|data: &[u8]| -> Corpus {
    // Few inputs would pass a link's checksum, so half are packed first, and a quarter are taken as deflate's bytes.
    let packed = (*FORMAT == "study-link").then(|| study_link(data));
    let data = packed.as_ref().map_or(data, |link| link.as_bytes());
    // Marks around the input keep it with one parser, and what another reads is not kept.
    let (before, after, formats): (&[u8], &[u8], &[Format]) = match FORMAT.as_str() {
        "sgf" => (b"(;C[]", b"", &[Sgf]),
        "psq" => (b"Piskvorky 15x15, 0:0, 0\n", b"", &[Psq]),
        "playok" => (b"[Event \"?\"]\n", b"", &[Playok]),
        "link" => (b"#game=1&", b"", &[Link]),
        "study-link" => (b"#sgf=1", b"", &[Sgf]),
        "lib" => (b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", b"", &[Lib]),
        "pos" => (&[data.len() as u8], b"", &[Pos]),
        "rif" => (b"<?xml?>", b"<move/>", &[Rif]),
        "c5" => (b"", b"", &[C5]),
        "protocol" => (b"", b"\nDONE", &[Protocol]),
        "sav" => (b"15\n", b"", &[Sav]),
        "diagram" => (b"", b"", &[Diagram]),
        "stones" => (b"", b"", &[Stones]),
        "numbers" => (b"", b"", &[Numbers, Openings]),
        "table" => (b"x,y,", b"", &[Numbers, Moves]),
        "json" => (b"", b"", &[Json]),
        "hex" => (b"", b"", &[Hex]),
        "sites" => (b"https://", b"", &[Moves, Stones, Hex, Playok]),
        _ => (b"", b"", &[Moves]),
    };
    let hints = Hints { file_name: (*FORMAT == "pos").then_some("game.pos"), ..Hints::default() };
    let records = match Collection::read(&[before, data, after].concat(), &hints, None, |_| {}) {
        Ok(games) => {
            if let Some(excerpt) = games.excerpt() {
                let edges = excerpt.spans.iter().flat_map(|span| [span.start, span.end]);
                assert!(edges.chain([excerpt.text.encode_utf16().count()]).is_sorted());
            }
            games.into_iter().collect()
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.chars().count() < 250 && !message.contains(char::is_control), "{message:?}");
            Vec::new()
        }
    };
    if let Some(link) = &packed
        && let Ok(set) = ExerciseSet::read(&format!("#set=1{link}"), &hints, Author::new(1, || 0))
    {
        set.problems().unwrap();
    }
    for record in records {
        if !record.format().is_some_and(|format| formats.contains(&format)) {
            return Corpus::Reject;
        }
        let again = trip(&record, Sgf);
        assert_eq!((again.setup(), &again.info), (record.setup(), &record.info));
        assert_eq!(again.main_line(), record.main_line());
        if packed.is_some() {
            assert_eq!(trip(&record, StudyLink).nodes(), again.nodes());
            record::Diagram::default().draw(&record, record.line_end(0)).unwrap().svg();
        }
        assert_eq!(trip(&record, Link).main_line(), record.main_line());
    }
    Corpus::Keep
});

fn study_link(data: &[u8]) -> String {
    match data.len() % 4 {
        0 => String::from_utf8_lossy(data).into_owned(),
        1 => URL_SAFE_NO_PAD.encode([b"\x78\xda", data].concat()),
        _ => URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(data, 1)),
    }
}

fn trip(record: &GameRecord, format: Format) -> GameRecord {
    let text = record.write(format).unwrap();
    let mut records = record::read(text.as_bytes(), &Hints::default()).expect(&text);
    assert!(records.len() == 1 && records[0].warnings().is_empty(), "{text}");
    records.remove(0)
}
