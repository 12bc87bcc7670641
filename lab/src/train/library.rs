//! Games files, read a few lines at a time, so that a fit's memory does not grow with its games.

use std::{
    fs::File,
    io::{BufRead, BufReader, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use gomoku::engine::random::Random;
use rayon::prelude::*;

use super::{games, learner::Learner};

/// One game in this many is kept back, to measure the fit on.
const GAMES_PER_TEST: usize = 50;

/// Where one game is.
#[derive(Clone, Copy)]
pub struct Place {
    file: usize,
    line: usize,
    offset: u64,
}

pub struct Library {
    files: Vec<PathBuf>,
    pub to_learn: Vec<Place>,
    pub kept_back: Vec<Place>,
}

impl Library {
    /// A file that is named twice counts twice.
    pub fn open(paths: &[PathBuf]) -> Result<Self> {
        let mut library = Self { files: Vec::new(), to_learn: Vec::new(), kept_back: Vec::new() };
        for path in paths {
            library.add(path.clone()).with_context(|| format!("cannot read {}", path.display()))?;
        }
        Ok(library)
    }

    fn add(&mut self, path: PathBuf) -> Result<()> {
        let mut reader = BufReader::new(File::open(&path)?);
        let (mut place, mut text) = (Place { file: self.files.len(), line: 0, offset: 0 }, String::new());
        // A stopped run may leave its last line unfinished.
        while reader.read_line(&mut text)? > 0 && text.ends_with('\n') {
            // The variants take turns, so a plain remainder would keep back only some of them.
            let is_kept_back = Random::new(place.line as u64).below(GAMES_PER_TEST) == 0;
            if is_kept_back { &mut self.kept_back } else { &mut self.to_learn }.push(place);
            place = Place { line: place.line + 1, offset: place.offset + text.len() as u64, ..place };
            text.clear();
        }
        self.files.push(path);
        Ok(())
    }

    /// What the games at these places teach.
    pub fn samples<L: Learner<W>, const W: usize>(
        &self,
        places: impl Iterator<Item = Place>,
    ) -> Result<Vec<L::Sample>> {
        let read_game = |Place { file, line, offset }| {
            let (path, mut samples) = (&self.files[file], Vec::new());
            line_at(path, offset)
                .and_then(|text| {
                    games::replay(text.trim_end(), |grid, lesson| samples.push(L::sample(grid, lesson)))
                })
                .with_context(|| format!("{}, line {}", path.display(), line + 1))?;
            Ok(samples)
        };
        let games: Vec<_> = Vec::from_iter(places).into_par_iter().map(read_game).collect::<Result<_>>()?;
        Ok(games.into_iter().flatten().collect())
    }
}

fn line_at(path: &Path, offset: u64) -> Result<String> {
    let (mut reader, mut text) = (BufReader::new(File::open(path)?), String::new());
    reader.seek(SeekFrom::Start(offset))?;
    reader.read_line(&mut text)?;
    Ok(text)
}
