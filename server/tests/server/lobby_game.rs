use gomoku::rules::{BySeat, Opening, Setup};
use gomoku_server::{
    clock::TimeControl,
    limits::{CALL_OFF_MS, FORFEIT_MS},
    protocol::Request,
};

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

const ANN_AWAY: BySeat<bool> = BySeat { first: false, second: true };

#[test]
fn a_stranger_who_stays_away_from_an_untimed_game_loses_it() {
    let mut seated = strangers(Opening::Free);
    seated.alternate("h8 h9");
    // The wait starts afresh once she has been back, and is none while nobody waits.
    for pause in [BySeat { first: true, second: true }, BySeat::default()] {
        assert!(seated.room.await_stranger(ANN_AWAY, 0));
        assert!(seated.room.await_stranger(pause, FORFEIT_MS));
        assert_eq!((seated.state().forfeit_in_ms, seated.room.due(0)), (None, None));
    }
    seated.room.await_stranger(ANN_AWAY, 0);
    assert_eq!((seated.state().forfeit_in_ms, seated.room.due(0)), (Some(FORFEIT_MS), Some(FORFEIT_MS)));
    assert_eq!(
        [FORFEIT_MS - 1, FORFEIT_MS].map(|now| seated.room.await_stranger(ANN_AWAY, now)),
        [false, true]
    );
    assert_eq!((seated.state().moves.as_str(), seated.room.due(0)), ("h8 h9 timeout-black", None));
}

#[test]
fn absence_costs_nothing_between_friends_or_where_a_clock_runs() {
    let timed = SeatedRoom::new(Setup::default(), Some(TimeControl { initial_ms: 600_000, increment_ms: 0 }));
    for mut seated in [SeatedRoom::untimed(), SeatedRoom { room: timed.room.in_lobby(0), now: 0 }] {
        seated.alternate("h8 h9");
        assert!(!seated.room.await_stranger(ANN_AWAY, 0));
    }
}
