//! Other people's games and problems, from a folder that is no part of the project.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use gomoku::{
    engine::WinKind,
    record::{self, Hints},
    rules::{Game, Point, Position, Rule, Setup, Stone},
};
use serde::{Deserialize, de::DeserializeOwned};

fn read(file: &str) -> Result<Vec<u8>> {
    let folder = env::var_os("GOMOKU_CORPUS").context("GOMOKU_CORPUS must name the corpus folder")?;
    let path = PathBuf::from(folder).join(file);
    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn entries<T: DeserializeOwned>(file: &str) -> Result<Vec<T>> {
    let bytes = read(file)?;
    let entries = serde_json::Deserializer::from_slice(&bytes).into_iter();
    entries.collect::<Result<_, _>>().with_context(|| format!("in {file}"))
}

/// Up to `count` games that end in a five within `max_moves`, spread evenly over the corpus.
pub fn won_games(count: usize, max_moves: usize) -> Result<Vec<Game>> {
    #[derive(Deserialize)]
    struct IndexedGame {
        file: String,
        rule: Rule,
        size: u8,
        moves: usize,
        ending: String,
    }
    let mut index: Vec<IndexedGame> = entries("psq/index.jsonl")?;
    index.retain(|entry| entry.ending == "five" && entry.moves <= max_moves);
    let count = count.min(index.len());
    let game = |number| {
        let IndexedGame { file, rule, size, .. } = &index[number * index.len() / count];
        let hints = Hints { file_name: Some(file), rule: Some(*rule), size: Some(*size) };
        Ok(record::read(&read(&format!("psq/{file}"))?, &hints)?[0].main_line())
    };
    (0..count).map(game).collect()
}

/// The problems of a file in which the side to move has this kind of win.
pub fn problems(file: &str, kind: WinKind) -> Result<Vec<Position>> {
    #[derive(Deserialize)]
    struct Problem {
        rule: Rule,
        size: u8,
        black: Vec<String>,
        white: Vec<String>,
        to_move: Stone,
        kind: WinKind,
    }
    let position = |Problem { rule, size, black, white, to_move, .. }| {
        let points = |names: Vec<String>| -> Result<_, _> {
            names.iter().map(|name| Point::parse(name, size)).collect()
        };
        let setup =
            Setup { black: points(black)?, white: points(white)?, turn: to_move, ..Setup::new(size, rule) };
        Ok(Position::new(&setup)?)
    };
    let problems: Vec<Problem> = entries(file)?;
    problems.into_iter().filter(|problem| problem.kind == kind).map(position).collect()
}
