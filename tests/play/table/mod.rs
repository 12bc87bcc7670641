//! The table: named cases here, and random sessions in `properties`.

mod properties;

use gomoku::{
    play::Table,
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

fn timed(opening: Opening, moves: &str) -> Table {
    Table::new(Game::from_notation(renju(opening), moves).unwrap(), Some(ONE_PLUS_TWO))
}

fn play(table: &mut Table, words: &str) {
    words.split(' ').for_each(|word| table.play(Action::parse(word, 15).unwrap()).unwrap());
}

fn left_ms(table: &Table) -> [u64; 2] {
    let left_ms = table.clocks().unwrap().left_ms;
    [left_ms.first, left_ms.second]
}

#[test]
fn clocks_start_once_both_have_moved_and_undo_gives_the_turn_back() {
    let mut table = timed(Opening::Free, "h8");
    assert!(!table.elapse(90_000));
    play(&mut table, "h9");
    table.elapse(10_500);
    play(&mut table, "i8");
    assert_eq!(left_ms(&table), [51_500, 60_000]);
    assert!(table.elapse(u64::MAX));
    assert_eq!((left_ms(&table), table.winner()), ([51_500, 0], Some(First)));

    table.undo(None);
    assert_eq!(left_ms(&table), [51_500, 60_000]);
    table.elapse(3_000);
    table.undo(None);
    assert_eq!(left_ms(&table), [60_000, 60_000]);
    table.redo(None);
    assert_eq!(left_ms(&table), [51_500, 57_000]);
    table.redo(None);
    assert_eq!(left_ms(&table), [51_500, 0]);
}

#[test]
fn a_turn_of_several_actions_earns_one_increment() {
    let mut table = timed(Opening::Soosyrv8, "h8 h9 i9 white");
    play(&mut table, "g7 fifths-3 black offer-i7 offer-i8 offer-a1");
    assert_eq!(left_ms(&table), [62_000, 62_000]);
    play(&mut table, "i8 j8");
    assert_eq!(left_ms(&table), [62_000, 64_000]);
}

#[test]
fn undo_and_redo_go_to_the_persons_decisions_through_swaps() {
    // The second seat swaps three times, and the first not at all.
    let line = "h8 black h9 white i9 black g7 black i8 white j8";
    for (computer, stops) in [(Second, [10, 9, 6, 4, 2, 0].as_slice()), (First, &[8, 7, 5, 3, 1])] {
        let mut table = timed(Opening::Taraguchi10, line);
        let visited: Vec<_> =
            std::iter::from_fn(|| table.undo(Some(computer)).then(|| table.step())).collect();
        assert_eq!(visited, stops);
        assert!(!table.can_undo(Some(computer)));
        table.redo(Some(computer));
        assert_eq!(table.step(), stops[stops.len() - 2]);
    }
}

#[test]
fn a_resignation_on_the_computers_turn_is_undone_alone() {
    let mut table = timed(Opening::Free, "h8 h9 i8 resign-black");
    table.undo(Some(Second));
    assert_eq!(table.game().notation(), "h8 h9 i8");
    assert!(timed(Opening::Free, "resign-white").can_undo(Some(First)));
}

#[test]
fn steps_say_who_did_what() {
    let mut table = timed(Opening::Swap2, "h8 h9 j10 add-two g7 a1");
    let recent =
        |table: &Table| table.recent().iter().map(|s| (s.seat, s.stone, s.number)).collect::<Vec<_>>();
    let (black, white, second) = (Stone::Black, Stone::White, Some(Second));
    assert_eq!(recent(&table), [(second, white, None), (second, white, Some(4)), (second, black, Some(5))]);
    play(&mut table, "white resign-black");
    assert_eq!(table.winner(), Some(First));
    table.undo(None);
    play(&mut table, "draw");
    assert_eq!(recent(&table), [(None, white, None)]);
    table.seek(0);
    assert_eq!((recent(&table), table.steps().len()), (vec![], 8));
}

#[test]
fn an_offer_is_withdrawn_without_a_trace_until_the_last_is_made() {
    let mut table = timed(Opening::Soosyrv8, OFFERING);
    for name in ["i7", "i8"] {
        table.elapse(1_000);
        table.play(table.action_at(at(name))).unwrap();
    }
    let stored = table.clone();
    assert!(!table.withdraw(at("a1")));
    assert!(table.withdraw(at("i7")));
    assert_eq!(table.clocks(), stored.clocks());
    assert_eq!(table.at_end().notation(), format!("{OFFERING} offer-i8"));

    play(&mut table, "offer-i7 offer-a1");
    assert!(!table.withdraw(at("a1")));
    assert_eq!(table.action_at(at("a1")), Action::Place { point: at("a1") });
}

#[test]
fn a_game_continues_what_stands_in_another() {
    let mut earlier = timed(Opening::Free, "h8 h9");
    assert!(!timed(Opening::Free, "h8 g7").continues(&earlier));
    earlier.undo(None);
    assert!(timed(Opening::Free, "h8 g7").continues(&earlier));
    assert!(!Table::new(Game::from_notation(Setup::default(), "h8 g7").unwrap(), None).continues(&earlier));
}
