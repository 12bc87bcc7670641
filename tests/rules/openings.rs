use gomoku::rules::{Choice, Game, Opening, Seat, Setup, Stage, Stone};

use crate::{at, winner};

fn opened(opening: Opening, moves: &str) -> Game {
    Game::from_notation(Setup { opening, ..Setup::default() }, moves).unwrap()
}

#[test]
fn pro_fixes_the_first_stone_and_pushes_the_third_away() {
    for (opening, too_near, far_enough) in [(Opening::Pro, "j10", "k8"), (Opening::LongPro, "k11", "h4")] {
        let mut game = opened(opening, "");
        assert_eq!(game.place(at("h9")).unwrap_err().code(), "opening");
        game.place(at("h8")).unwrap();
        assert_eq!(game.pass().unwrap_err().code(), "opening");
        game.place(at("a1")).unwrap();
        assert_eq!(game.place(at(too_near)).unwrap_err().code(), "opening");
        game.place(at(far_enough)).unwrap();
        assert_eq!((game.phase().stage, game.phase().area), (Stage::Play, None));
    }
}

#[test]
fn the_smallest_board_for_an_opening_has_room_for_it() {
    for opening in [Opening::Pro, Opening::LongPro] {
        let size = opening.min_size();
        let mut game = Game::new(Setup { size, opening, ..Setup::default() }).unwrap();
        for _ in 0..3 {
            let area = game.phase().area;
            let point =
                game.position().legal_points().find(|&point| area.is_none_or(|area| area.allows(point)));
            game.place(point.unwrap()).unwrap();
        }
    }
}

#[test]
fn swap2_hands_the_turn_from_seat_to_seat() {
    use {Seat::*, Stage::*, Stone::*};
    for (moves, stage, seat, to_lay, choices, first_holds) in [
        ("", Opening, First, 3, 0, Black),
        ("h8 h9", Opening, First, 1, 0, Black),
        ("h8 h9 j10", Choice, Second, 0, 3, Black),
        ("h8 h9 j10 black", Play, First, 0, 0, White),
        ("h8 h9 j10 white", Play, Second, 0, 0, Black),
        ("h8 h9 j10 add-two", Opening, Second, 2, 0, Black),
        ("h8 h9 j10 add-two a1 a2", Choice, First, 0, 2, Black),
        ("h8 h9 j10 add-two a1 a2 black", Play, Second, 0, 0, Black),
        ("h8 h9 j10 add-two a1 a2 white", Play, First, 0, 0, White),
        ("h8 h9 j10 add-two a1 a2 white a3", Play, Second, 0, 0, White),
    ] {
        let phase = opened(gomoku::rules::Opening::Swap2, moves).phase();
        assert_eq!(
            (phase.stage, phase.seat, phase.stones_to_lay, phase.choices.len(), phase.colors.first),
            (stage, Some(seat), to_lay, choices, first_holds),
            "{moves}"
        );
    }
}

#[test]
fn only_an_open_choice_is_taken_and_nothing_else_meanwhile() {
    let mut game = opened(Opening::Swap, "h8 h9 j10");
    assert_eq!(game.choose(Choice::AddTwo).unwrap_err().code(), "opening");
    assert_eq!(game.place(at("a1")).unwrap_err().code(), "opening");
    assert_eq!(game.pass().unwrap_err().code(), "opening");
    game.choose(Choice::Black).unwrap();
    assert_eq!(game.choose(Choice::White).unwrap_err().code(), "opening");
    assert!(game.undo());
    assert_eq!((game.phase().stage, game.phase().colors.first), (Stage::Choice, Stone::Black));
}

#[test]
fn the_result_follows_the_player_through_a_swap() {
    let game = opened(Opening::Swap, "d8 a1 e8 black a3 g8 a5 h8 a7 f8");
    assert_eq!(game.phase().colors.seat_of(winner(&game).unwrap()), Seat::Second);
}
