//! The dataset: games files, read a few lines at a time, so that a fit's memory does not grow with its games.

use std::{
    fs::File,
    io::{BufRead, BufReader, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use gomoku::engine::random::Random;
use rayon::prelude::*;

use super::{labels, trainable::Trainable};

/// One game in this many goes to the validation set.
const GAMES_PER_VALIDATION_GAME: usize = 50;

/// Where one game is.
#[derive(Clone, Copy)]
pub struct GameLocation {
    file: usize,
    line: usize,
    offset: u64,
}

pub struct Dataset {
    files: Vec<PathBuf>,
    pub training: Vec<GameLocation>,
    pub validation: Vec<GameLocation>,
}

impl Dataset {
    /// A file that is named twice counts twice.
    pub fn open(paths: &[PathBuf]) -> Result<Self> {
        let mut dataset = Self { files: Vec::new(), training: Vec::new(), validation: Vec::new() };
        for path in paths {
            dataset.add(path.clone()).with_context(|| format!("cannot read {}", path.display()))?;
        }
        Ok(dataset)
    }

    fn add(&mut self, path: PathBuf) -> Result<()> {
        let mut reader = BufReader::new(File::open(&path)?);
        let mut place = GameLocation { file: self.files.len(), line: 0, offset: 0 };
        let mut text = String::new();
        // A stopped run may leave its last line unfinished.
        while reader.read_line(&mut text)? > 0 && text.ends_with('\n') {
            // The variants take turns, so a plain remainder would hold out only some of them.
            let is_validation = Random::new(place.line as u64).below(GAMES_PER_VALIDATION_GAME) == 0;
            if is_validation { &mut self.validation } else { &mut self.training }.push(place);
            place = GameLocation { line: place.line + 1, offset: place.offset + text.len() as u64, ..place };
            text.clear();
        }
        self.files.push(path);
        Ok(())
    }

    /// The labelled positions of the games at these places.
    pub fn samples<L: Trainable<W>, const W: usize>(
        &self,
        places: impl Iterator<Item = GameLocation>,
    ) -> Result<Vec<L::Sample>> {
        let read_game = |GameLocation { file, line, offset }| {
            let path = &self.files[file];
            let mut samples = Vec::new();
            line_at(path, offset)
                .and_then(|text| {
                    labels::replay(text.trim_end(), |grid, labels| samples.push(L::sample(grid, labels)))
                })
                .with_context(|| format!("{}, line {}", path.display(), line + 1))?;
            Ok(samples)
        };
        let games: Vec<_> = Vec::from_iter(places).into_par_iter().map(read_game).collect::<Result<_>>()?;
        Ok(games.into_iter().flatten().collect())
    }
}

fn line_at(path: &Path, offset: u64) -> Result<String> {
    let mut reader = BufReader::new(File::open(path)?);
    let mut text = String::new();
    reader.seek(SeekFrom::Start(offset))?;
    reader.read_line(&mut text)?;
    Ok(text)
}
