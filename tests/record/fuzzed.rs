//! What fuzzing has found.

use gomoku::record::Format;

use crate::read;

#[test]
fn zeros_in_a_value_do_not_make_a_file_utf_16() {
    let comment = "a\0".repeat(40);
    assert_eq!(read(format!("(;C[{comment}])")).nodes()[0].comment, comment);
}

#[test]
fn set_up_stones_keep_their_order() {
    let record = read("#game=1&size=15&rule=renju&black=a1o15h8&n=0");
    assert_eq!(read(record.write(Format::Sgf).unwrap()).setup(), record.setup());
}

#[test]
fn names_with_spaces_at_their_ends_survive_a_trip_through_sgf() {
    for text in ["[Black \" Ann \"]\n1. h8", "Piskvorky 15x15\n8,8\nAnn .zip\nBob\n"] {
        let record = read(text);
        assert_eq!(record.info.black, "Ann");
        assert_eq!(read(record.write(Format::Sgf).unwrap()).info, record.info);
    }
}

#[test]
fn any_space_ends_the_date_of_a_c5_game() {
    for space in [" ", "\t", "\n ", "\u{3000}"] {
        let text = format!("{{[C5][Ann][Bob][2020.01.01{space}10:00][Cup];B(H,8);W(I,9)}}");
        assert_eq!(read(text).info.date, "2020-01-01");
    }
}

#[test]
fn a_scheme_that_is_not_ascii_is_one_word() {
    assert_eq!(read("é://a1\nh8 i9").main_line().notation(), "h8 i9");
}
