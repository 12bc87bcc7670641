//! Prose is never understood, and never passed over in silence.

use gomoku::{
    record::{self, Collection, Hints},
    rules::Point,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select, subsequence},
    test_runner::RngSeed,
};

use crate::{fault, left_out, moves, other_programs::position, read, warnings};

#[test]
fn words_among_moves_are_quoted_and_state_nothing() {
    for (text, skipped) in [
        ("h8 i9 j8 i8 was stronger", &["was stronger"][..]),
        ("I played h8 i9 j8 i8, better was h7", &["I played", "better was h7"]),
        ("I don't play renju. h8 i9 j8 i8", &["I don't play renju"]),
        ("h8 i9 j8 i8. Who knows if Black wins?", &["Who knows if Black wins"]),
        ("1. h8 i9 {better was h7} 2. j8 i8", &["better was h7"]),
        ("1. h8 i9\nbetter was h7\n2. j8 i8 resign", &["better was h7", "resign"]),
        ("h8 then i9 then j8 then i8", &["then"; 3]),
        ("h8 i9\n# or h7\nj8 i8", &["or h7"]),
        ("Board 19x19\nh8 i9 j8 i8", &["Board 19x19"]),
        ("15x15 or 19x19\nh8 i9 j8 i8", &["15x15 or 19x19"]),
        ("这局h8i9j8i8怎么样", &["这局", "怎么样"]),
    ] {
        let record = read(text);
        assert_eq!((moves(&record).as_str(), &left_out(&record)[..]), ("h8 i9 j8 i8", skipped), "{text}");
        assert!(record.assumed().rule && record.assumed().size && record.info.result.is_empty(), "{text}");
    }
    assert_eq!(left_out(&read("Please print A3, A4, A5 copies.")), ["Please print", "copies"]);
}

#[test]
fn words_about_the_turn_are_quoted_and_leave_it_open() {
    for words in ["黒番", "ход чёрных", "Black to play"] {
        for text in [format!("{words}\nBlack: h8 j9\nWhite: i9"), format!("H8,J9/I9 {words}")] {
            let record = read(&text);
            assert_eq!(
                (position(&record).as_str(), left_out(&record)),
                ("h8j9/i9 white", vec![words]),
                "{text}"
            );
            assert!(record.assumed().turn, "{text}");
        }
    }
}

#[test]
fn an_id_in_a_link_does_not_pass_for_a_game() {
    assert_eq!(fault("https://example.com/game/a3f9c2d1"), "not-a-record");
    for link in ["https://example.com/game/k3m9c2", "https://example.com/#/a3f9c2d1"] {
        assert_eq!(warnings(&read(link)), ["ambiguous"], "{link}");
    }
    assert!(read("https://example.com/?moves=a3f9c2d1").warnings().is_empty());
    assert!(read("From https://v1.example.org/t/a1\nh8 i9 j10").warnings().is_empty());
}

fn collection(text: &str) -> Collection {
    Collection::read(text.as_bytes(), &Hints::default(), None, |_| {}).unwrap()
}

#[test]
fn an_excerpt_marks_what_was_taken_as_javascript_counts() {
    let games = collection("😀 棋谱\r\nSize: 15\r\n1. h8 i9 好 2. j10 (k11)");
    let excerpt = games.excerpt().unwrap();
    let units: Vec<_> = excerpt.text.encode_utf16().collect();
    let parts =
        excerpt.spans.iter().map(|span| (String::from_utf16_lossy(&units[span.start..span.end]), span.taken));
    let expected = [("Size: 15\n1. h8 i9", true), ("好", false), ("2. j10", true), ("k11", false)];
    assert_eq!(parts.collect::<Vec<_>>(), expected.map(|(text, taken)| (text.to_owned(), taken)));
    assert!(!excerpt.partial);
    assert_eq!(collection("A title\nh8 i9").excerpt(), None);
}

#[test]
fn an_excerpt_of_a_long_text_is_short_and_shows_the_game() {
    let prose = "Nothing to see here.\n".repeat(5000);
    let games = collection(&format!("{prose}h8 i9 j10\n{}", "k11 so\n".repeat(5000)));
    let excerpt = games.excerpt().unwrap();
    assert!(excerpt.partial && excerpt.text.len() <= 32_000 && excerpt.spans.len() <= 1000);
    assert!(excerpt.text[excerpt.spans[0].start..].starts_with("h8 i9 j10"));
}

/// Words of any language, those that the lexer knows, and near misses. None is a move.
fn word() -> impl Strategy<Value = String> {
    const KNOWN: &[&str] = &[
        "black",
        "white",
        "Black:",
        "White:",
        "b",
        "w",
        "x",
        "o",
        "白",
        "黒番",
        "белые",
        "move",
        "Moves:",
        "swap",
        "unknown",
        "renju",
        "wins",
        "resign",
        "Size:",
        "Title:",
        "19x19",
        "1-0",
        "#",
        "//",
        "(",
        ")",
        "7",
        "1.",
    ];
    prop_oneof![
        "[a-z]{1,7}".prop_filter("a move", |word| word != "pass"),
        "[а-я]{1,5}|[一-龥]{1,3}|[a-z]{2}[0-9]",
        select(KNOWN).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(26), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_words_never_make_another_game_without_a_warning(
        cells in subsequence(Vec::from_iter(0..225_u8), 3..9).prop_shuffle(),
        style in 0..4,
        words in vec((any::<Index>(), word(), select(&[" ", "\n", ", "][..])), 1..4),
    ) {
        let played: Vec<_> = cells.iter().map(|cell| Point::new(cell % 15, cell / 15)).collect();
        let written = |(index, point): (usize, &Point)| match (style, point.name(15)) {
            (0, name) => format!("{name} "),
            (1, name) => format!("{name}\n"),
            (2, name) => format!("{}. {name} ", index + 1),
            (_, name) => format!("{} {name}\n", ["Black", "White"][index % 2]),
        };
        let mut parts: Vec<_> = played.iter().enumerate().map(written).collect();
        for (at, word, gap) in words {
            parts.insert(at.index(parts.len() + 1), word + gap);
        }
        let text = parts.concat();
        let games = record::read(text.as_bytes(), &Hints::default()).unwrap_or_default();
        // Two colours may make lists of stones, which are shown with their turn open.
        if games.iter().all(|game| game.warnings().is_empty() && !game.assumed().turn) {
            for game in &games {
                let names = game.main_line().moves().map(|turn| turn.point.map(|point| point.name(game.setup().size))).collect::<Vec<_>>();
                prop_assert_eq!(names, Vec::from_iter(played.iter().map(|point| Some(point.name(15)))), "{}", text);
            }
        }
    }
}
