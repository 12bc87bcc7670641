//! Tests of games as they are played and kept, through the crate's public interface.

mod browsers;
mod game_in_play;
mod log;
mod saved;
mod studies;
mod upgrade;

use std::cell::Cell;

use gomoku::{
    play::{Author, GameInPlay, GameResult, Opponent, SavedGame},
    record::{Format, Study},
    rules::{Action, Game, Point, Seat, Setup},
};

const CHICK: Opponent = Opponent::Computer { seat: Seat::Second, level: 1 };

thread_local!(static TICKS: Cell<u64> = const { Cell::new(1_000) });

/// A clock on which every reading is later.
fn tick() -> u64 {
    TICKS.replace(TICKS.get() + 10)
}

fn author() -> Author {
    Author::new(tick(), tick)
}

fn at(name: &str) -> Point {
    Point::parse(name, 15).unwrap()
}

fn actions(moves: &str) -> Vec<Action> {
    moves.split_whitespace().map(|word| Action::parse(word, 15).unwrap()).collect()
}

fn in_play(moves: &str) -> GameInPlay {
    GameInPlay::new(Game::from_notation(Setup::default(), moves).unwrap(), None)
}

/// Changes the game in play, and has the saved one follow.
fn change(saved: &mut SavedGame, change: impl FnOnce(&mut GameInPlay) -> bool) {
    let mut in_play = saved.in_play().clone();
    assert!(change(&mut in_play));
    saved.play(&in_play);
}

fn play(saved: &mut SavedGame, moves: &str) {
    for action in actions(moves) {
        change(saved, |in_play| in_play.play(action).is_ok());
    }
}

/// A game played from the empty board.
fn played(opponent: &Opponent, moves: &str) -> SavedGame {
    let mut saved = SavedGame::start(&format!("game-{}", tick()), &in_play(""), opponent, author());
    play(&mut saved, moves);
    saved
}

/// The same thing in another tab or browser.
fn copy(saved: &SavedGame) -> SavedGame {
    SavedGame::read(&saved.text(), author()).unwrap()
}

fn trees(sources: &[&str]) -> Vec<Study> {
    sources.iter().map(|sgf| Study::read(sgf).unwrap()).collect()
}

/// A file, as it is opened.
fn opened(sgf: &str) -> Study {
    let file = Study::read(sgf).unwrap();
    let game = file.main_line();
    let result: Option<GameResult> = file.as_read().info.declared_result(&game);
    let mut saved =
        SavedGame::start("file", &GameInPlay::new(game, None), &Opponent::Record { result }, author());
    saved.name_source("source");
    Study::open(saved, trees(&[sgf])).unwrap()
}

/// Every line from the root to a leaf, the main one first.
fn lines(study: &Study) -> Vec<String> {
    let record = study.record();
    let leaves = (0..record.nodes().len()).filter(|&node| record.line_end(node) == node);
    leaves.map(|leaf| record.game_at(leaf).unwrap().notation()).collect()
}

fn sgf(study: &Study) -> String {
    study.record().write(Format::Sgf).unwrap()
}
