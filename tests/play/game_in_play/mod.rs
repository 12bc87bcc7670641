//! A game in play: named cases here, and random sessions in `properties`.

mod properties;

use gomoku::{
    play::GameInPlay,
    rules::{
        Action, Game, Opening, Rule,
        Seat::{First, Second},
        Setup, Stone, TimeControl,
    },
};

use crate::at;

const ONE_PLUS_TWO: TimeControl = TimeControl { initial_ms: 60_000, increment_ms: 2_000 };
const OFFERING: &str = "h8 h9 i9 white g7 fifths-3 black";

fn renju(opening: Opening) -> Setup {
    Setup { opening, ..Setup::new(15, Rule::Renju) }
}

fn timed(opening: Opening, moves: &str) -> GameInPlay {
    GameInPlay::new(Game::from_notation(renju(opening), moves).unwrap(), Some(ONE_PLUS_TWO))
}

fn play(in_play: &mut GameInPlay, words: &str) {
    words.split(' ').for_each(|word| in_play.play(Action::parse(word, 15).unwrap()).unwrap());
}

fn left_ms(in_play: &GameInPlay) -> [u64; 2] {
    let left_ms = in_play.clocks().unwrap().left_ms;
    [left_ms.first, left_ms.second]
}

#[test]
fn clocks_start_once_both_have_moved_and_undo_gives_the_turn_back() {
    let mut in_play = timed(Opening::Free, "h8");
    assert!(!in_play.elapse(90_000));
    play(&mut in_play, "h9");
    in_play.elapse(10_500);
    play(&mut in_play, "i8");
    assert_eq!(left_ms(&in_play), [51_500, 60_000]);
    assert!(in_play.elapse(u64::MAX));
    assert_eq!((left_ms(&in_play), in_play.winner()), ([51_500, 0], Some(First)));

    in_play.undo(None);
    assert_eq!(left_ms(&in_play), [51_500, 60_000]);
    in_play.elapse(3_000);
    in_play.undo(None);
    assert_eq!(left_ms(&in_play), [60_000, 60_000]);
    in_play.redo(None);
    assert_eq!(left_ms(&in_play), [51_500, 57_000]);
    in_play.redo(None);
    assert_eq!(left_ms(&in_play), [51_500, 0]);
}

#[test]
fn a_turn_of_several_actions_earns_one_increment() {
    let mut in_play = timed(Opening::Soosyrv8, "h8 h9 i9 white");
    play(&mut in_play, "g7 fifths-3 black offer-i7 offer-i8 offer-a1");
    assert_eq!(left_ms(&in_play), [62_000, 62_000]);
    play(&mut in_play, "i8 j8");
    assert_eq!(left_ms(&in_play), [62_000, 64_000]);
}

#[test]
fn undo_and_redo_go_to_the_persons_decisions_through_swaps() {
    // The second seat swaps three times, and the first not at all.
    let line = "h8 black h9 white i9 black g7 black i8 white j8";
    for (computer, stops) in [(Second, [10, 9, 6, 4, 2, 0].as_slice()), (First, &[8, 7, 5, 3, 1])] {
        let mut in_play = timed(Opening::Taraguchi10, line);
        let visited: Vec<_> =
            std::iter::from_fn(|| in_play.undo(Some(computer)).then(|| in_play.step())).collect();
        assert_eq!(visited, stops);
        assert!(!in_play.can_undo(Some(computer)));
        in_play.redo(Some(computer));
        assert_eq!(in_play.step(), stops[stops.len() - 2]);
    }
}

#[test]
fn a_resignation_on_the_computers_turn_is_undone_alone() {
    let mut in_play = timed(Opening::Free, "h8 h9 i8 resign-black");
    in_play.undo(Some(Second));
    assert_eq!(in_play.game().notation(), "h8 h9 i8");
    assert!(timed(Opening::Free, "resign-white").can_undo(Some(First)));
}

#[test]
fn steps_say_who_did_what() {
    let mut in_play = timed(Opening::Swap2, "h8 h9 j10 add-two g7 a1");
    let recent = |in_play: &GameInPlay| {
        in_play.recent().iter().map(|s| (s.seat, s.stone, s.number)).collect::<Vec<_>>()
    };
    let black = Stone::Black;
    let white = Stone::White;
    let second = Some(Second);
    assert_eq!(recent(&in_play), [(second, white, None), (second, white, Some(4)), (second, black, Some(5))]);
    play(&mut in_play, "white resign-black");
    assert_eq!(in_play.winner(), Some(First));
    in_play.undo(None);
    play(&mut in_play, "draw");
    assert_eq!(recent(&in_play), [(None, white, None)]);
    in_play.seek(0);
    assert_eq!((recent(&in_play), in_play.played_actions().len()), (vec![], 8));
}

#[test]
fn an_offer_is_withdrawn_without_a_trace_until_the_last_is_made() {
    let mut in_play = timed(Opening::Soosyrv8, OFFERING);
    for name in ["i7", "i8"] {
        in_play.elapse(1_000);
        in_play.play(in_play.action_at(at(name))).unwrap();
    }
    let stored = in_play.clone();
    assert!(!in_play.withdraw(at("a1")));
    assert!(in_play.withdraw(at("i7")));
    assert_eq!(in_play.clocks(), stored.clocks());
    assert_eq!(in_play.at_end().notation(), format!("{OFFERING} offer-i8"));

    play(&mut in_play, "offer-i7 offer-a1");
    assert!(!in_play.withdraw(at("a1")));
    assert_eq!(in_play.action_at(at("a1")), Action::Place { point: at("a1") });
}

#[test]
fn a_game_continues_what_stands_in_another() {
    let mut earlier = timed(Opening::Free, "h8 h9");
    assert!(!timed(Opening::Free, "h8 g7").continues(&earlier));
    earlier.undo(None);
    assert!(timed(Opening::Free, "h8 g7").continues(&earlier));
    assert!(
        !GameInPlay::new(Game::from_notation(Setup::default(), "h8 g7").unwrap(), None).continues(&earlier)
    );
}
