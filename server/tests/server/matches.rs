//! Names, the score, reactions, and giving a seat up.

use gomoku::rules::{BySeat, Setup};
use gomoku_server::{
    clock::TimeControl,
    limits::REACTION_GAP_MS,
    protocol::{GameResult, OfferKind, ReactionKind, Request},
    room::Granted,
};

use crate::{SeatedRoom, key};

#[test]
fn names_and_the_score_follow_the_players_through_rematches_and_a_moved_seat() {
    let mut seated = SeatedRoom::untimed();
    seated.ask("ann", Request::SetName { name: " Ann ".into() }).unwrap();
    assert_eq!(seated.ask("bob", Request::SetName { name: "b".repeat(25) }), Err("bad-name"));
    seated.ask("bob", Request::Resign { at: 0 }).unwrap();
    assert_eq!(seated.state().score, BySeat { first: 1.0, second: 0.0 });

    seated.offer("ann", OfferKind::Rematch).unwrap();
    let accept = Request::Accept { at: 1, kind: OfferKind::Rematch };
    let Ok(Granted::Rematch(earlier)) = seated.room.handle(Some(&key("bob")), accept, 0) else { panic!() };
    assert_eq!(
        (earlier.round, earlier.result, earlier.moves.as_str()),
        (1, GameResult::First, "resign-white")
    );
    assert_eq!(earlier.names.first.as_deref(), Some("Ann"));

    let code = seated.get_code("ann");
    seated.ask("ann's phone", Request::UseCode { code }).unwrap();
    seated.agree("bob", "ann's phone", OfferKind::Draw);
    assert_eq!(seated.state().score, BySeat { first: 0.5, second: 1.5 });
    assert_eq!(seated.state().names, BySeat { first: None, second: Some("Ann".into()) });
}

#[test]
fn a_seat_can_be_given_up_until_its_player_has_moved() {
    let mut seated =
        SeatedRoom::new(Setup::default(), Some(TimeControl { initial_ms: 60_000, increment_ms: 0 }));
    seated.play("ann", "h8").unwrap();
    assert_eq!(seated.state().can_stand, BySeat { first: false, second: true });
    assert_eq!(seated.ask("ann", Request::Stand), Err("too-late"));
    seated.offer("ann", OfferKind::Draw).unwrap();
    for _ in 0..2 {
        seated.ask("bob", Request::Stand).unwrap();
    }
    assert_eq!((seated.state().taken.second, seated.state().offer), (false, None));

    seated.ask("eve", Request::Join { seat: None, name: None }).unwrap();
    seated.play("eve", "h9").unwrap();
    seated.agree("eve", "ann", OfferKind::Undo);
    assert_eq!(seated.ask("eve", Request::Stand), Err("too-late"));
}

#[test]
fn players_react_but_not_in_a_flood() {
    let mut seated = SeatedRoom::untimed();
    let oops = Request::React { kind: ReactionKind::Oops };
    let answers = ["ann", "ann", "bob", "eve"].map(|name| seated.ask(name, oops.clone()));
    assert_eq!(answers, [Ok(()), Err("rate-limited"), Ok(()), Err("not-seated")]);
    let before = seated.state().reactions.first;
    seated.now += REACTION_GAP_MS;
    seated.ask("ann", oops).unwrap();
    assert_ne!(seated.state().reactions.first, before);
}
