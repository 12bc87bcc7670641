use gomoku::rules::{Action, Opening, Point, Rule, Seat, Setup};
use gomoku_server::{
    limits::CODE_LIFE_MS,
    protocol::{
        OfferKind::{Draw, Rematch, Undo},
        Request,
    },
    room::Room,
};

use crate::{SeatedRoom, key};

fn seat(seated: &SeatedRoom, name: &str) -> Option<Seat> {
    seated.room.seat_of(Some(&key(name)))
}

#[test]
fn seats_go_to_those_who_ask_once_each() {
    let mut seated = SeatedRoom { room: Room::new(Setup::default(), None).unwrap(), now: 0 };
    let second = Request::Join { seat: Some(Seat::Second), name: None };
    assert_eq!(seated.ask("ann", second.clone()), Ok(()));
    assert_eq!(seated.ask("ann", Request::Join { seat: None, name: None }), Ok(()));
    assert!(!seated.state().taken.first);
    assert_eq!(seated.offer("ann", Draw), Err("bad-offer"));
    assert_eq!(seated.ask("bob", second), Err("seat-taken"));
    assert_eq!(seated.ask("bob", Request::Join { seat: None, name: None }), Ok(()));
    assert_eq!(seated.ask("eve", Request::Join { seat: None, name: None }), Err("seat-taken"));
    let seats = ["ann", "bob", "eve"].map(|name| seat(&seated, name));
    assert_eq!(seats, [Some(Seat::Second), Some(Seat::First), None]);
    assert_eq!(seated.room.seat_of(None), None);
}

#[test]
fn a_set_up_that_is_already_won_makes_no_room() {
    let setup = Setup { black: (0..5).map(|x| Point::new(x, 0)).collect(), ..Setup::default() };
    assert_eq!(Room::new(setup, None).unwrap_err().code(), "game-over");
}

#[test]
fn nobody_plays_for_another() {
    let mut seated = SeatedRoom::untimed();
    assert_eq!(seated.play("bob", "h8"), Err("out-of-turn"));
    assert_eq!(seated.play("eve", "h8"), Err("not-seated"));
    for word in ["resign-white", "timeout-white", "draw", "foul-h8"] {
        assert_eq!(seated.play("ann", word), Err("malformed"));
    }
    seated.offer("ann", Draw).unwrap();
    assert_eq!(seated.accept("ann", Draw), Err("bad-offer"));
    assert_eq!(seated.accept("bob", Undo), Err("bad-offer"));
    let at = 0;
    for request in [
        Request::Accept { at, kind: Draw },
        Request::Decline { at, kind: Draw },
        Request::Offer { at, kind: Draw },
        Request::Resign { at },
        Request::GetCode,
    ] {
        assert_eq!(seated.ask("eve", request), Err("not-seated"));
    }
}

#[test]
fn the_rules_judge_each_move() {
    let mut seated = SeatedRoom::new(Setup::new(15, Rule::Renju), None);
    seated.alternate("g8 a1 i8 a3 h7 a5 h9 a7");
    assert_eq!(seated.play("ann", "h8"), Err("forbidden"));
    assert_eq!(seated.play("ann", "a1"), Err("occupied"));
    seated.alternate("pass pass");
    assert_eq!(seated.play("ann", "b2"), Err("game-over"));
}

#[test]
fn a_resent_move_is_not_played_twice() {
    let mut seated = SeatedRoom::untimed();
    let pass = Request::Play { at: 0, action: Action::Pass };
    seated.ask("ann", pass.clone()).unwrap();
    seated.play("bob", "h8").unwrap();
    assert_eq!(seated.ask("ann", pass.clone()), Err("stale"));
    seated.agree("ann", "bob", Undo);
    assert_eq!(seated.ask("ann", pass), Err("stale"));
    assert_eq!(seated.state().moves, "");
}

#[test]
fn a_swap_moves_colours_and_not_seats() {
    let mut seated = SeatedRoom::new(Setup { opening: Opening::Swap2, ..Setup::default() }, None);
    seated.play("ann", "h8 h9 j10").unwrap();
    assert_eq!(seated.play("ann", "black"), Err("out-of-turn"));
    seated.play("bob", "add-two a1 a2").unwrap();
    seated.play("ann", "white b1").unwrap();
    seated.ask("ann", Request::Resign { at: 0 }).unwrap();
    assert!(seated.state().moves.ends_with("resign-white"));
}

#[test]
fn an_undo_goes_back_to_the_askers_last_action() {
    let mut seated = SeatedRoom::untimed();
    seated.play("ann", "h8").unwrap();
    assert_eq!(seated.offer("bob", Undo), Err("bad-offer"));
    seated.play("bob", "h9").unwrap();
    seated.alternate("i8 i9");
    seated.agree("ann", "bob", Undo);
    assert_eq!(seated.state().moves, "h8 h9");
    seated.offer("bob", Undo).unwrap();
    assert_eq!(seated.offer("ann", Undo), Err("bad-offer"));
    seated.accept("ann", Undo).unwrap();
    assert_eq!(seated.state().moves, "h8");
}

#[test]
fn an_offer_ends_with_a_refusal_or_a_move() {
    let mut seated = SeatedRoom::untimed();
    seated.offer("ann", Draw).unwrap();
    seated.ask("bob", Request::Decline { at: 0, kind: Draw }).unwrap();
    assert_eq!(seated.accept("bob", Draw), Err("bad-offer"));
    seated.offer("bob", Draw).unwrap();
    seated.play("ann", "h8").unwrap();
    assert_eq!(seated.accept("ann", Draw), Err("bad-offer"));
    seated.offer("ann", Draw).unwrap();
    seated.offer("bob", Draw).unwrap();
    assert_eq!(seated.state().moves, "h8 draw");
    assert_eq!(seated.offer("ann", Undo), Err("game-over"));
}

#[test]
fn a_rematch_swaps_the_seats_and_outlives_a_resent_resignation() {
    let mut seated = SeatedRoom::untimed();
    assert_eq!(seated.offer("ann", Rematch), Err("bad-offer"));
    seated.ask("bob", Request::Resign { at: 0 }).unwrap();
    seated.agree("ann", "bob", Rematch);
    assert_eq!(seated.ask("bob", Request::Resign { at: 0 }), Err("stale"));
    seated.play("bob", "h8").unwrap();
    assert_eq!((seated.state().round, seated.state().moves.as_str()), (2, "h8"));
}

#[test]
fn a_code_moves_a_seat_once() {
    let mut seated = SeatedRoom::untimed();
    let code = seated.get_code("ann");
    assert_eq!(seated.ask("eve", Request::UseCode { code: "AAAAA-AAAAA".into() }), Err("bad-code"));
    let typed = Request::UseCode { code: code.to_lowercase().replace('-', " ").replace('0', "O") };
    seated.ask("ann's phone", typed.clone()).unwrap();
    assert_eq!(seated.ask("ann's phone", typed.clone()), Ok(()));
    assert_eq!(seated.ask("eve", typed), Err("bad-code"));
    assert_eq!(seated.play("ann", "h8"), Err("not-seated"));
    assert_eq!(seated.play("ann's phone", "h8"), Ok(()));
}

#[test]
fn a_code_lapses_with_time_or_a_newer_code() {
    let mut seated = SeatedRoom::untimed();
    let older = seated.get_code("ann");
    let newer = seated.get_code("ann");
    assert_eq!(seated.ask("eve", Request::UseCode { code: older }), Err("bad-code"));
    seated.now += CODE_LIFE_MS;
    assert_eq!(seated.ask("eve", Request::UseCode { code: newer }), Err("bad-code"));
}

#[test]
fn a_reaction_is_not_shown_to_those_who_come_later() {
    let mut seated = SeatedRoom::untimed();
    seated.ask("ann", Request::React { kind: gomoku_server::protocol::ReactionKind::Hello }).unwrap();
    assert_eq!([3999, 4000].map(|now| seated.room.state(now, 0).reactions.first.is_some()), [true, false]);
}
