//! Random sessions at a table, under every opening.

use gomoku::{
    play::{Opponent, Saved, Table},
    record::Study,
    rules::{Action, Game, Opening, Point, Seat, Stage, TimeControl},
};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::renju;
use crate::{author, copy};

/// What a person does next, as a kind and a number to do it with.
type Deed = (u8, u8);

fn config() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() }
}

fn deeds(most: usize) -> impl Strategy<Value = Vec<Deed>> {
    vec((0..24_u8, any::<u8>()), 0..most)
}

fn start() -> impl Strategy<Value = Table> {
    (prop::sample::select(Opening::ALL), 0..4).prop_map(|(opening, kind)| {
        let control = (kind > 0).then_some(TimeControl { initial_ms: 1_000, increment_ms: 30 });
        Table::new(Game::new(renju(opening)).unwrap(), control)
    })
}

fn other(number: u8) -> Option<Seat> {
    Seat::ALL.get(usize::from(number % 3)).copied()
}

/// One of only three actions, so that lines often part and meet again.
fn some_action(table: &Table, number: u8) -> Option<Action> {
    let choices = table.game().phase().choices.into_iter().map(|choice| Action::Choose { choice });
    let counts = (1..4).map(|count| Action::Declare { count });
    let points = (0..81).map(|index| table.action_at(Point::new(3 + index % 9, 3 + index / 9)));
    let legal = choices.chain(counts).chain(points).filter(|&action| table.game().check(action).is_ok());
    legal.take(usize::from(number % 3) + 1).last()
}

fn act(table: &mut Table, (kind, number): Deed) {
    let phase = table.game().phase();
    let _changed = match kind {
        0..=2 => table.undo(other(number)),
        3 => table.redo(other(number)),
        4 => table.seek((table.step() + usize::from(number % 7)).saturating_sub(3)),
        5..=8 => table.elapse(u64::from(number) * 2),
        9 => phase.offers.first().is_some_and(|&point| table.withdraw(point)),
        10 if number < 100 => {
            let endings =
                [Action::Resign { stone: phase.turn }, Action::Resign { stone: !phase.turn }, Action::Draw];
            table.play(endings[usize::from(number % 3)]).is_ok()
        }
        _ => some_action(table, number).is_some_and(|action| table.play(action).is_ok()),
    };
}

fn after(mut table: Table, deeds: &[Deed]) -> Table {
    deeds.iter().for_each(|&deed| act(&mut table, deed));
    table
}

/// A table's line, without an unfinished offering.
fn line(table: &Table) -> Vec<Action> {
    let game = table.at_end();
    let phase = game.phase();
    let draft = if phase.stage == Stage::Offer { phase.offers.len() } else { 0 };
    game.history()[..game.history().len() - draft].to_vec()
}

fn knows(saved: &Saved, wanted: &[Vec<Action>]) -> bool {
    let mut study = Study::open(copy(saved), Vec::new()).unwrap();
    wanted.iter().all(|line| {
        study.follow(line);
        study.game().history() == line
    })
}

/// Acts, and has the saved game follow. Gives every line that was played on the way.
fn play_on(saved: &mut Saved, deeds: &[Deed]) -> Vec<Vec<Action>> {
    let mut table = saved.table().clone();
    let play = |&deed: &Deed| {
        act(&mut table, deed);
        saved.play(&table);
        assert_eq!(copy(saved).table(), &table);
        line(&table)
    };
    deeds.iter().map(play).collect()
}

/// The clocks, summed plainly from what is kept.
fn plain_clocks(table: &Table) -> [u64; 2] {
    let text = Saved::start("timed", table, &Opponent::Local, author()).text();
    let stored = text.lines().find(|line| line.contains("\tplay\t")).unwrap();
    let times: Vec<u64> = stored.split('|').skip(10).map(|ms| ms.parse().unwrap()).collect();
    let (control, mut game) = (table.control().unwrap(), Game::new(table.game().setup().clone()).unwrap());
    let (mut left_ms, mut moved) = ([control.initial_ms; 2], [false; 2]);
    for (&action, spent) in table.game().history().iter().zip(times.iter().step_by(2)) {
        let seat = game.phase().seat.unwrap();
        game.play(action).unwrap();
        if moved == [true; 2] {
            left_ms[seat as usize] -= spent;
            left_ms[seat as usize] += if game.phase().seat == Some(!seat) { control.increment_ms } else { 0 };
        }
        moved[seat as usize] = true;
    }
    if let Some(seat) = game.phase().seat {
        left_ms[seat as usize] -= times[2 * table.step() + 1];
    }
    left_ms
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_line_is_lost_and_all_is_kept(table in start(), deeds in deeds(80)) {
        let mut saved = Saved::start("game", &table, &Opponent::Local, author());
        let lines = play_on(&mut saved, &deeds);
        prop_assert!(knows(&saved, &lines));
    }

    #[test]
    fn clocks_add_up_and_outlast_undo_and_redo(mut table in start(), deeds in deeds(80)) {
        for deed in deeds {
            act(&mut table, deed);
            if table.clocks().is_some() {
                prop_assert_eq!(super::left_ms(&table), plain_clocks(&table));
            }
            let mut again = table.clone();
            prop_assert_eq!(again.undo(None) && again.redo(None), table.step() > 0);
            prop_assert_eq!(&again, &table);
        }
    }

    #[test]
    fn undo_stops_at_each_decision_and_redo_returns(table in start(), deeds in deeds(80), computer in 0..2_u8) {
        let (mut table, computer) = (after(table, &deeds), other(computer));
        table.seek(usize::MAX);
        let (end, mut game) = (table.clone(), table.game().clone());
        let mut stops = vec![table.step()];
        while let Some(&action) = game.history().last() {
            game.undo();
            let is_persons = match action {
                Action::Resign { .. } | Action::Draw => true,
                _ => game.phase().seat != computer,
            };
            stops.extend(is_persons.then_some(game.history().len()));
        }
        for &stop in &stops[1..] {
            prop_assert!(table.can_undo(computer) && table.undo(computer) && end.continues(&table));
            prop_assert_eq!(table.step(), stop);
        }
        prop_assert!(!table.can_undo(computer) && !table.undo(computer));
        for &stop in stops.iter().rev().skip(1) {
            prop_assert!(table.redo(computer));
            prop_assert_eq!(table.step(), stop);
        }
        prop_assert_eq!(table, end);
    }

    #[test]
    fn a_merge_loses_nothing_from_either_side(table in start(), shared in deeds(40), here in deeds(8), there in deeds(8)) {
        let mut ours = Saved::start("game", &table, &Opponent::Local, author());
        let mut lines = play_on(&mut ours, &shared);
        let mut theirs = copy(&ours);
        lines.extend(play_on(&mut ours, &here));
        lines.extend(play_on(&mut theirs, &there));
        let mut merged = copy(&ours);
        merged.merge(&theirs);
        prop_assert!(knows(&merged, &lines));
        prop_assert!([ours.table(), theirs.table()].contains(&merged.table()));
        theirs.merge(&ours);
        prop_assert_eq!((theirs.text(), theirs.table()), (merged.text(), merged.table()));
    }
}
