use gomoku::rules::{Error, Foul, Rule};

use crate::{arranged, at};

/// What Black's h8 would be among these stones.
fn foul_at_h8(black: &str, white: &str) -> Option<Foul> {
    arranged(Rule::Renju, black, white).position().check(at("h8")).err().map(|error| error.foul().unwrap())
}

#[test]
fn two_fours_are_a_foul_on_two_lines_or_on_one() {
    for black in ["e8 f8 g8 h5 h6 h7", "e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(foul_at_h8(black, ""), Some(Foul::DoubleFour), "{black}");
    }
}

#[test]
fn a_straight_four_is_one_four_and_may_come_with_one_three() {
    assert_eq!(foul_at_h8("e8 f8 g8", ""), None);
    assert_eq!(foul_at_h8("e8 f8 g8 h6 h7", ""), None);
    assert_eq!(foul_at_h8("e8 f8 g8 h6 h7 f6 g7", ""), Some(Foul::DoubleThree));
}

#[test]
fn a_four_that_could_only_become_an_overline_is_no_four() {
    assert_eq!(foul_at_h8("e8 f8 g8 j8 h5 h6 h7", "d8"), None);
}

#[test]
fn a_three_needs_room_for_a_straight_four() {
    assert_eq!(foul_at_h8("f8 g8 h6 h7", ""), Some(Foul::DoubleThree));
    assert_eq!(foul_at_h8("e8 g8 h6 h7", ""), Some(Foul::DoubleThree));
    assert_eq!(foul_at_h8("f8 g8 h6 h7", "e8"), None);
    assert_eq!(foul_at_h8("f8 g8 h6 h7", "d8 j8"), None);
}

#[test]
fn a_three_whose_straight_four_is_forbidden_is_no_three() {
    // Across, only f8 makes a straight four, and it would be a double four, then an overline.
    assert_eq!(foul_at_h8("e8 g8 h6 h7 f9 f10 f11", ""), None);
    assert_eq!(foul_at_h8("e8 g8 h9 h10 f5 f6 f7 f9 f10", ""), None);
}

#[test]
fn a_three_whose_straight_four_also_makes_five_is_no_three() {
    assert_eq!(foul_at_h8("e8 g8 h6 h7 f9 f10 f11 f12", ""), None);
}

#[test]
fn a_five_excuses_every_foul() {
    assert_eq!(foul_at_h8("d8 e8 f8 g8 h5 h6 h7 e5 f6 g7", ""), None);
}

#[test]
fn a_foul_is_refused_with_its_reason_and_only_for_black_in_renju() {
    let mut game = arranged(Rule::Renju, "f8 g8 h6 h7", "f2 g2 h3 h4");
    assert_eq!(game.place(at("h8")), Err(Error::Forbidden(Foul::DoubleThree)));
    game.pass().unwrap();
    assert_eq!(game.forbidden(), []);
    assert_eq!(game.place(at("h2")), Ok(()));
    assert_eq!(arranged(Rule::Standard, "f8 g8 h6 h7", "").forbidden(), []);
}
