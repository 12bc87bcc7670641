//! Random sessions of play, under every opening.

use gomoku::{
    play::{GameInPlay, Opponent, SavedGame},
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
type Operation = (u8, u8);

fn config() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() }
}

fn operations(most: usize) -> impl Strategy<Value = Vec<Operation>> {
    vec((0..24_u8, any::<u8>()), 0..most)
}

fn start() -> impl Strategy<Value = GameInPlay> {
    (prop::sample::select(Opening::ALL), 0..4).prop_map(|(opening, kind)| {
        let control = (kind > 0).then_some(TimeControl { initial_ms: 1_000, increment_ms: 30 });
        GameInPlay::new(Game::new(renju(opening)).unwrap(), control)
    })
}

fn other(number: u8) -> Option<Seat> {
    Seat::ALL.get(usize::from(number % 3)).copied()
}

/// One of only three actions, so that lines often part and meet again.
fn some_action(in_play: &GameInPlay, number: u8) -> Option<Action> {
    let choices = in_play.game().phase().choices.into_iter().map(|choice| Action::Choose { choice });
    let counts = (1..4).map(|count| Action::Declare { count });
    let points = (0..81).map(|index| in_play.action_at(Point::new(3 + index % 9, 3 + index / 9)));
    let legal = choices.chain(counts).chain(points).filter(|&action| in_play.game().check(action).is_ok());
    legal.take(usize::from(number % 3) + 1).last()
}

fn act(in_play: &mut GameInPlay, (kind, number): Operation) {
    let phase = in_play.game().phase();
    let _changed = match kind {
        0..=2 => in_play.undo(other(number)),
        3 => in_play.redo(other(number)),
        4 => in_play.seek((in_play.step() + usize::from(number % 7)).saturating_sub(3)),
        5..=8 => in_play.elapse(u64::from(number) * 2),
        9 => phase.offers.first().is_some_and(|&point| in_play.withdraw(point)),
        10 if number < 100 => {
            let endings =
                [Action::Resign { stone: phase.turn }, Action::Resign { stone: !phase.turn }, Action::Draw];
            in_play.play(endings[usize::from(number % 3)]).is_ok()
        }
        _ => some_action(in_play, number).is_some_and(|action| in_play.play(action).is_ok()),
    };
}

fn after(mut in_play: GameInPlay, operations: &[Operation]) -> GameInPlay {
    operations.iter().for_each(|&operation| act(&mut in_play, operation));
    in_play
}

/// The main line, without an unfinished offering.
fn line(in_play: &GameInPlay) -> Vec<Action> {
    let game = in_play.at_end();
    let phase = game.phase();
    let draft = if phase.stage == Stage::Offer { phase.offers.len() } else { 0 };
    game.history()[..game.history().len() - draft].to_vec()
}

fn knows(saved: &SavedGame, wanted: &[Vec<Action>]) -> bool {
    let mut study = Study::open(copy(saved), Vec::new()).unwrap();
    wanted.iter().all(|line| {
        study.follow(line);
        study.game().history() == line
    })
}

/// Acts, and has the saved game follow. Gives every line that was played on the way.
fn play_on(saved: &mut SavedGame, operations: &[Operation]) -> Vec<Vec<Action>> {
    let mut in_play = saved.in_play().clone();
    let play = |&operation: &Operation| {
        act(&mut in_play, operation);
        saved.play(&in_play);
        assert_eq!(copy(saved).in_play(), &in_play);
        line(&in_play)
    };
    operations.iter().map(play).collect()
}

/// The clocks, summed plainly from what is kept.
fn plain_clocks(in_play: &GameInPlay) -> [u64; 2] {
    let text = SavedGame::start("timed", in_play, &Opponent::Local, author()).text();
    let stored = text.lines().find(|line| line.contains("\tplay\t")).unwrap();
    let times: Vec<u64> = stored.split('|').skip(10).map(|ms| ms.parse().unwrap()).collect();
    let control = in_play.control().unwrap();
    let mut game = Game::new(in_play.game().setup().clone()).unwrap();
    let mut left_ms = [control.initial_ms; 2];
    let mut moved = [false; 2];
    for (&action, spent) in in_play.game().history().iter().zip(times.iter().step_by(2)) {
        let seat = game.phase().seat.unwrap();
        game.play(action).unwrap();
        if moved == [true; 2] {
            left_ms[seat as usize] -= spent;
            left_ms[seat as usize] += if game.phase().seat == Some(!seat) { control.increment_ms } else { 0 };
        }
        moved[seat as usize] = true;
    }
    if let Some(seat) = game.phase().seat {
        left_ms[seat as usize] -= times[2 * in_play.step() + 1];
    }
    left_ms
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_line_is_lost_and_all_is_kept(in_play in start(), operations in operations(80)) {
        let mut saved = SavedGame::start("game", &in_play, &Opponent::Local, author());
        let lines = play_on(&mut saved, &operations);
        prop_assert!(knows(&saved, &lines));
    }

    #[test]
    fn clocks_add_up_and_outlast_undo_and_redo(mut in_play in start(), operations in operations(80)) {
        for operation in operations {
            act(&mut in_play, operation);
            if in_play.clocks().is_some() {
                prop_assert_eq!(super::left_ms(&in_play), plain_clocks(&in_play));
            }
            let mut again = in_play.clone();
            prop_assert_eq!(again.undo(None) && again.redo(None), in_play.step() > 0);
            prop_assert_eq!(&again, &in_play);
        }
    }

    #[test]
    fn undo_stops_at_each_decision_and_redo_returns(in_play in start(), operations in operations(80), computer in 0..2_u8) {
        let mut in_play = after(in_play, &operations);
        let computer = other(computer);
        in_play.seek(usize::MAX);
        let end = in_play.clone();
        let mut game = in_play.game().clone();
        let mut stops = vec![in_play.step()];
        while let Some(&action) = game.history().last() {
            game.undo();
            let is_persons = match action {
                Action::Resign { .. } | Action::Draw => true,
                _ => game.phase().seat != computer,
            };
            stops.extend(is_persons.then_some(game.history().len()));
        }
        for &stop in &stops[1..] {
            prop_assert!(in_play.can_undo(computer) && in_play.undo(computer) && end.continues(&in_play));
            prop_assert_eq!(in_play.step(), stop);
        }
        prop_assert!(!in_play.can_undo(computer) && !in_play.undo(computer));
        for &stop in stops.iter().rev().skip(1) {
            prop_assert!(in_play.redo(computer));
            prop_assert_eq!(in_play.step(), stop);
        }
        prop_assert_eq!(in_play, end);
    }

    #[test]
    fn a_merge_loses_nothing_from_either_side(in_play in start(), shared in operations(40), here in operations(8), there in operations(8)) {
        let mut ours = SavedGame::start("game", &in_play, &Opponent::Local, author());
        let mut lines = play_on(&mut ours, &shared);
        let mut theirs = copy(&ours);
        lines.extend(play_on(&mut ours, &here));
        lines.extend(play_on(&mut theirs, &there));
        let mut merged = copy(&ours);
        merged.merge(&theirs);
        prop_assert!(knows(&merged, &lines));
        prop_assert!([ours.in_play(), theirs.in_play()].contains(&merged.in_play()));
        theirs.merge(&ours);
        prop_assert_eq!((theirs.text(), theirs.in_play()), (merged.text(), merged.in_play()));
    }
}
