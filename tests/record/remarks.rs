//! Remarks with no brackets: they cost no moves where the list shows which points are moves, and add none.

use crate::{fault, moves, read, read_all, refusal, stated::left_out};

#[track_caller]
fn assert_reads(text: &str, expected: &str, remarks: &[&str]) {
    let record = read(text);
    assert_eq!((moves(&record).as_str(), &left_out(&record)[..]), (expected, remarks), "{text}");
    assert_eq!(record.info.result, "", "{text}");
}

#[test]
fn a_remark_between_numbered_moves_is_left_out() {
    for remark in [
        "this was forced",
        "forced",
        "-- white had to block",
        "— 3 in a row",
        "better was h7",
        "h7 was better",
        "# or h7 g7 f7 e7",
        "threatens 3. a1 a2 4. a3",
        "if h7 black wins",
        "not h7 (too slow)",
        "这手是必然的",
        "to bylo vynucené",
    ] {
        for text in [
            format!("1. h8 i9\n2. j8 i8 {remark}\n3. k8 l8"),
            format!("1. h8 2. i9\n3. j8\n4. i8, {remark}\n5. k8\n6. l8"),
            format!("1) Black h8 White i9\n2) Black j8 White i8 {remark}\n3) Black k8 White l8"),
        ] {
            assert_reads(&text, "h8 i9 j8 i8 k8 l8", &[remark]);
        }
    }
    assert_reads("1. h8 i9\nh7 was better\n2. j8 i8", "h8 i9 j8 i8", &["h7 was better"]);
    assert_reads("1. h8 solid\n2. i9 so-so\n3. j8 hm", "h8 i9 j8", &["solid", "so-so", "hm"]);
}

#[test]
fn a_list_goes_on_in_the_same_line_only_after_a_remark_that_has_ended() {
    for remark in ["this was forced", "I was worried.", "the only move"] {
        assert_reads(&format!("1. h8 i9 2. j8 i8 {remark} 3. k8 l8"), "h8 i9 j8 i8 k8 l8", &[remark]);
    }
    for remark in ["this threatens 3. k8 l8", "- or h7 3. k8 l8 4. m8 n8"] {
        assert_reads(&format!("1. h8 i9 2. j8 i8 {remark}"), "h8 i9 j8 i8", &[remark]);
    }
    assert_reads("1. h8 i9\n2. j8 i8 forced. 3. k8 loses", "h8 i9 j8 i8", &["forced. 3. k8 loses"]);
}

#[test]
fn a_last_point_that_may_start_the_remark_is_not_played() {
    assert_reads("1. h8 i9\n2. j8 i8 this was forced", "h8 i9 j8 i8", &["this was forced"]);
    assert_reads("1. h8 i9\n2. j8 i8, h7 was better", "h8 i9 j8 i8", &["h7 was better"]);
    for remark in ["h7 was better", "h7 war besser", "h7 and g7 were better", "- h7, I think", "— a pity"] {
        assert_reads(&format!("1. h8 i9\n2. j8 {remark}"), "h8 i9 j8", &[remark]);
    }
    assert_reads("1. h8 2. i9 3. j8 h7 was better", "h8 i9 j8", &["h7 was better"]);
    assert_reads("1. h8 i9 2. j8 better was a1 a2 a3 a4", "h8 i9 j8", &["better was a1 a2 a3 a4"]);
    assert_reads("Would you say 1. h8 i9 2. j8 i8 is playable?", "h8 i9 j8 i8", &[]);
    for text in ["1. h8 i9 2. j8 h7 was better", "h8 i9 j8 h7 was better"] {
        assert_reads(text, "h8 i9 j8", &["h7 was better"]);
    }
}

#[test]
fn a_remark_that_may_hide_a_move_is_refused() {
    for text in [
        "1. h8 i9\n2. j8 then i8\n3. k8 l8",
        "1. h8 i9\n2. j8 better was h7\n3. k8 l8",
        "1. h8 i9\n2. j8 ii\n3. k8 l8",
        "1. h8 i9\n2. j8 then i8\nk8 l8",
        "1. h8 i9\n2. j8 forced\n4. k8 l8",
    ] {
        assert_eq!(fault(text), "syntax at line 2, column 7", "{text}");
        assert!(refusal(text).to_string().contains("a remark in brackets"), "{text}");
    }
    for text in [
        "1. h8 i9\n2. j8 - h7 was better\n3. k8 l8",
        "1. h8 answered by i9\n2. j8 answered by i8",
        "1. h8 ii9\n2. j8 i8 nice",
        "1. h8 i9 better was h7 2. j8 i8",
        "1. h8 i9 2. j8 i8 forced. 3. k8 would lose",
        "1. h8 i9 2. j8 i8 forced. 3. k8 l8 3. h7 h6",
    ] {
        assert_eq!(refusal(text).code(), "syntax", "{text}");
    }
}

#[test]
fn without_numbers_a_remark_must_show_where_it_starts() {
    for remark in ["this was forced", "# h7 was better", "// not h7 g7 f7"] {
        for text in [format!("h8 i9\nj8 i8 {remark}\nk8"), format!("h8\ni9\nj8\ni8 {remark}\nk8")] {
            assert_reads(&text, "h8 i9 j8 i8 k8", &[remark]);
        }
    }
    for line in ["h7 was better", "j8 this forced i8"] {
        assert_eq!(refusal(format!("h8\ni9\n{line}\nk8")).code(), "syntax", "{line}");
    }
    assert_eq!(moves(&read("D4 this is my game\nh8\ni9")), "h8 i9");
}

#[test]
fn remarks_leave_each_game_its_result() {
    let games = read_all("1. h8 i9\n2. j8 i8 good game 0-1\n\n1. h8 h9 a mistake\n2. j8, sadly black wins");
    let seen: Vec<_> = games.iter().map(|game| (moves(game), &*game.info.result, left_out(game))).collect();
    assert_eq!(
        seen,
        [
            ("h8 i9 j8 i8".into(), "W+", vec!["good game"]),
            ("h8 h9 j8".into(), "B+", vec!["a mistake", "sadly"])
        ]
    );
}
