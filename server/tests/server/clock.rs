use gomoku::rules::{Opening, Setup};
use gomoku_server::{clock::TimeControl, protocol::OfferKind, room::Room};

use crate::SeatedRoom;

fn timed(opening: Opening) -> SeatedRoom {
    let control = TimeControl { initial_ms: 60_000, increment_ms: 2_000 };
    SeatedRoom::new(Setup { opening, ..Setup::default() }, Some(control))
}

/// Lets time pass, and reads both clocks.
fn after(seated: &mut SeatedRoom, ms: u64) -> (u64, u64) {
    seated.now += ms;
    seated.room.call_flag(seated.now);
    let left = seated.state().clock.unwrap().left_ms;
    (left.first, left.second)
}

#[test]
fn clocks_start_once_both_have_moved_and_add_the_increment() {
    let mut seated = timed(Opening::Free);
    seated.play("ann", "h8").unwrap();
    assert_eq!(after(&mut seated, 500_000), (60_000, 60_000));
    seated.play("bob", "h9").unwrap();
    assert_eq!(after(&mut seated, 10_000), (50_000, 60_000));
    seated.play("ann", "i8").unwrap();
    assert_eq!(after(&mut seated, 1_000), (52_000, 59_000));
}

#[test]
fn a_turn_of_several_actions_earns_one_increment() {
    let mut seated = timed(Opening::Swap2);
    seated.play("ann", "h8 h9 j10").unwrap();
    assert_eq!(after(&mut seated, 9_000), (60_000, 60_000));
    seated.play("bob", "add-two a1 a2").unwrap();
    seated.play("ann", "white b1").unwrap();
    assert_eq!(after(&mut seated, 0), (62_000, 62_000));
}

#[test]
fn zero_loses_and_a_rematch_starts_afresh() {
    let mut seated = timed(Opening::Free);
    seated.alternate("h8 h9");
    assert_eq!(after(&mut seated, 59_999), (1, 60_000));
    assert_eq!(seated.state().moves, "h8 h9");
    assert_eq!(after(&mut seated, 1), (0, 60_000));
    assert_eq!(seated.state().moves, "h8 h9 timeout-black");
    seated.agree("ann", "bob", OfferKind::Rematch);
    assert_eq!(after(&mut seated, 99_000), (60_000, 60_000));
}

#[test]
fn an_undo_hands_the_clock_back_and_the_end_stops_it() {
    let mut seated = timed(Opening::Free);
    seated.alternate("h8 h9");
    after(&mut seated, 5_000);
    seated.agree("bob", "ann", OfferKind::Undo);
    assert_eq!(after(&mut seated, 1_000), (55_000, 59_000));
    seated.agree("bob", "ann", OfferKind::Draw);
    assert_eq!(after(&mut seated, 500_000), (55_000, 59_000));
}

#[test]
fn absurd_clocks_are_refused() {
    for (initial_ms, increment_ms) in [(0, 0), (u64::MAX, 0), (60_000, u64::MAX)] {
        let refusal =
            Room::new(Setup::default(), Some(TimeControl { initial_ms, increment_ms })).unwrap_err();
        assert_eq!(refusal.code(), "invalid-argument");
    }
}
