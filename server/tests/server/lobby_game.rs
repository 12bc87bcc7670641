use gomoku::rules::{BySeat, Opening, Setup};
use gomoku_server::{limits::CALL_OFF_MS, protocol::Request};

use crate::SeatedRoom;

fn strangers(opening: Opening) -> SeatedRoom {
    SeatedRoom { room: SeatedRoom::new(Setup { opening, ..Setup::default() }, None).room.in_lobby(0), now: 0 }
}

#[test]
fn a_game_that_never_begins_is_called_off_unscored() {
    // In the last, Ann walks away in the middle of laying the opening.
    for (opening, moves, ann_stays) in
        [(Opening::Free, None, false), (Opening::Free, Some("h8"), true), (Opening::Swap2, Some("h8"), false)]
    {
        let mut seated = strangers(opening);
        if let Some(moves) = moves {
            seated.now = 5000;
            seated.play("ann", moves).unwrap();
        }
        let due = seated.now + CALL_OFF_MS;
        assert_eq!(seated.room.due(0), Some(due));
        assert_eq!([due - 1, due, due].map(|now| seated.room.call_off(now)), [false, true, false]);
        let state = seated.state();
        assert_eq!((state.called_off, state.taken), (true, BySeat { first: ann_stays, second: !ann_stays }));
        assert_eq!((seated.room.result(), state.score, seated.room.due(0)), (None, BySeat::default(), None));
        assert_eq!(seated.ask("eve", Request::Join { seat: None, name: None }), Err("game-over"));
    }
}

#[test]
fn leaving_a_seat_calls_it_off_at_once() {
    let mut seated = strangers(Opening::Free);
    seated.ask("bob", Request::Stand).unwrap();
    assert!(seated.state().called_off);
}

#[test]
fn only_a_lobbys_game_is_listed_and_only_while_it_is_played() {
    let mut friends = SeatedRoom::untimed();
    friends.alternate("h8 h9");
    assert_eq!(friends.room.listing("id"), None);

    let mut seated = strangers(Opening::Free);
    assert_eq!(seated.room.listing("id"), None);
    seated.alternate("h8 h9");
    assert!(seated.room.listing("id").is_some() && !seated.room.call_off(100 * CALL_OFF_MS));
    seated.ask("ann", Request::Resign { at: 0 }).unwrap();
    assert_eq!(seated.room.listing("id"), None);
}
