//! A game as a collection keeps it.

use std::sync::Arc;

use crate::{
    play::GameResult,
    record::tree::{Assumed, Format, GameRecord, Info, Nodes, Reading, Warning},
    rules::{Action, Setup, Stone},
};

/// One game of a [`Collection`](super::Collection). Only [`record`](Self::record) allocates.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) setup: Setup,
    /// The title, Black, White, the event, the date, and more words to search.
    pub(crate) facts: [Arc<str>; 6],
    pub(crate) result: Arc<str>,
    pub(crate) is_result_stated: bool,
    pub(crate) line: Box<[Action]>,
    /// The whole tree, if it has more than `line`.
    pub(crate) tree: Option<Box<Nodes>>,
    pub(crate) format: Option<Format>,
    pub(crate) assumed: Assumed,
    pub(crate) reading: Option<Reading>,
    pub(crate) warnings: Box<[Warning]>,
}

impl Entry {
    /// How the game starts.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The actions along the first variation at every fork, all of them legal.
    pub fn main_line(&self) -> &[Action] {
        &self.line
    }

    /// The game's name.
    pub fn title(&self) -> &str {
        &self.facts[0]
    }

    /// Who held the black stones.
    pub fn black(&self) -> &str {
        &self.facts[1]
    }

    /// Who held the white stones.
    pub fn white(&self) -> &str {
        &self.facts[2]
    }

    /// The tournament or match.
    pub fn event(&self) -> &str {
        &self.facts[3]
    }

    /// When it was played.
    pub fn date(&self) -> &str {
        &self.facts[4]
    }

    /// The result as SGF writes it: the file's, or else the one that the main line shows.
    pub fn result(&self) -> &str {
        &self.result
    }

    /// Who won, if anyone is known to have.
    pub fn winner(&self) -> Option<Stone> {
        GameResult::parse(&self.result)?.winner()
    }

    /// Whether the game is known to be drawn.
    pub fn is_draw(&self) -> bool {
        GameResult::parse(&self.result) == Some(GameResult::Draw)
    }

    /// What was wrong with the file.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The whole game, with its variations and notes.
    pub fn record(&self) -> GameRecord {
        let nodes = self.tree.as_deref().map_or_else(|| Nodes::line(&self.line), Nodes::clone);
        let [title, black, white, event, date] = std::array::from_fn(|index| (*self.facts[index]).to_owned());
        let result = if self.is_result_stated { self.result() } else { "" }.to_owned();
        let Self { format, assumed, reading, .. } = *self;
        let info = Info { title, black, white, event, date, result };
        GameRecord {
            setup: self.setup.clone(),
            info,
            nodes,
            format,
            assumed,
            reading,
            warnings: self.warnings.to_vec(),
        }
    }
}
