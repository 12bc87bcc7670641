//! Renju's tournament openings in a room: everything follows the seats through each swap.

use gomoku::rules::{Opening, Point, Rule, Seat, Setup};
use gomoku_server::{
    clock::TimeControl,
    protocol::{OfferKind, Request},
};

use crate::{Outcome, SeatedRoom};

fn timed(opening: Opening) -> SeatedRoom {
    let control = TimeControl { initial_ms: 60_000, increment_ms: 2_000 };
    SeatedRoom::new(Setup { opening, ..Setup::new(15, Rule::Renju) }, Some(control))
}

/// Bob swaps to Black and Ann, now White, declares three fifths, which Bob is to offer.
fn offering() -> SeatedRoom {
    let mut seated = timed(Opening::Soosyrv8);
    for (name, words) in [("ann", "h8 h9 i9"), ("bob", "black"), ("ann", "g7 fifths-3"), ("bob", "black")] {
        seated.play(name, words).unwrap();
    }
    seated
}

fn withdraw(seated: &mut SeatedRoom, name: &str, point: &str) -> Outcome {
    let point = Point::parse(point, 15).unwrap();
    seated.ask(name, Request::Withdraw { at: seated.state().revision, point })
}

fn clocks(seated: &SeatedRoom) -> (u64, u64, Option<Seat>) {
    let clock = seated.state().clock.unwrap();
    (clock.left_ms.first, clock.left_ms.second, clock.running)
}

#[test]
fn each_opening_is_played_by_the_seats_in_turn() {
    let ten =
        "offer-ten offer-a1 offer-a2 offer-a3 offer-a4 offer-a5 offer-a6 offer-a7 offer-a8 offer-a9 offer-b1";
    for (opening, turns) in [
        (Opening::Rif, ["h8 h9 i9", "white g7", "offer-i7 offer-i8", "i8 j8"].as_slice()),
        (Opening::Yamaguchi, &["h8 h9 i9 fifths-1", "black", "g7", "offer-i7", "i7 j8"]),
        (Opening::Soosyrv8, &["h8 h9 i9", "white g7 fifths-2", "black offer-i7 offer-i8", "i8 j8"]),
        (Opening::Taraguchi10, &["h8", "white h9", "black i9", "white g7", "black i8", "white j8"]),
        (Opening::Taraguchi10, &["h8", "white h9", "black i9", "white g7", ten, "a5 j8"]),
    ] {
        let mut seated = timed(opening);
        for (words, [name, other]) in turns.iter().zip([["ann", "bob"], ["bob", "ann"]].into_iter().cycle()) {
            assert_eq!(seated.play(other, words), Err("out-of-turn"), "{opening}: {words}");
            assert_eq!(seated.play(name, words), Ok(()), "{opening}: {words}");
        }
        assert_eq!(seated.state().moves, turns.join(" "));
    }
}

#[test]
fn an_offering_is_one_turn_and_a_timeout_falls_on_the_seats_colour() {
    let mut seated = offering();
    assert_eq!(clocks(&seated), (62_000, 60_000, Some(Seat::Second)));
    for word in ["offer-i7", "offer-i8", "offer-a1"] {
        seated.now += 1_000;
        seated.play("bob", word).unwrap();
    }
    assert_eq!(clocks(&seated), (62_000, 59_000, Some(Seat::First)));
    assert!(seated.room.call_flag(seated.now + 62_000));
    assert!(seated.state().moves.ends_with("offer-a1 timeout-white"));
}

#[test]
fn an_offer_is_withdrawn_by_its_maker_until_the_last_is_made() {
    let mut seated = offering();
    seated.play("bob", "offer-i7 offer-i8").unwrap();
    seated.room = serde_json::from_str(&serde_json::to_string(&seated.room).unwrap()).unwrap();
    seated.now += 5_000;
    assert_eq!(withdraw(&mut seated, "ann", "i7"), Err("out-of-turn"));
    assert_eq!(withdraw(&mut seated, "eve", "i7"), Err("not-seated"));
    assert_eq!(withdraw(&mut seated, "bob", "a1"), Err("bad-offer"));
    let request = Request::Withdraw { at: seated.state().revision, point: Point::parse("i7", 15).unwrap() };
    assert_eq!(seated.ask("bob", request.clone()), Ok(()));
    assert!(seated.state().moves.ends_with("black offer-i8"));
    assert_eq!(clocks(&seated), (62_000, 55_000, Some(Seat::Second)));

    seated.play("bob", "offer-i7").unwrap();
    assert_eq!(seated.ask("bob", request), Err("stale"));
    seated.play("bob", "offer-a1").unwrap();
    assert_eq!(withdraw(&mut seated, "bob", "a1"), Err("out-of-turn"));
    assert_eq!(withdraw(&mut seated, "ann", "a1"), Err("bad-offer"));
}

#[test]
fn undo_and_resignation_follow_the_seat() {
    let mut seated = offering();
    seated.play("bob", "offer-i7 offer-i8 offer-a1").unwrap();
    seated.agree("ann", "bob", OfferKind::Undo);
    assert_eq!(seated.state().moves, "h8 h9 i9 black g7");
    assert_eq!(clocks(&seated).2, Some(Seat::First));
    seated.play("ann", "fifths-1").unwrap();
    seated.play("bob", "white").unwrap();
    seated.ask("ann", Request::Resign { at: 0 }).unwrap();
    assert!(seated.state().moves.ends_with("white resign-black"));
}
