//! A game as a collection keeps it.

use std::sync::Arc;

use super::{Assumed, Format, GameRecord, Info, Node, Reading, Warning};
use crate::{
    play::GameResult,
    rules::{Action, Setup, Stone},
};

/// One game of a [`Collection`](super::Collection). Only [`record`](Self::record) allocates.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) setup: Setup,
    /// The title, Black, White, the event and the date.
    pub(super) facts: [Arc<str>; 5],
    pub(super) result: Arc<str>,
    pub(super) is_result_stated: bool,
    pub(super) line: Box<[Action]>,
    /// The nodes that `line` does not tell in full, each with its index.
    pub(super) others: Box<[(usize, Node)]>,
    pub(super) format: Option<Format>,
    pub(super) assumed: Assumed,
    pub(super) reading: Option<Reading>,
    pub(super) warnings: Box<[Warning]>,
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
        let (mut actions, mut others) = (self.line.iter(), self.others.iter().peekable());
        let mut nodes = Vec::with_capacity(1 + self.line.len() + self.others.len());
        loop {
            let index = nodes.len();
            nodes.push(if let Some((_, node)) = others.next_if(|(at, _)| *at == index) {
                node.action.and_then(|_| actions.next());
                node.clone()
            } else if index == 0 {
                Node::default()
            } else if let Some(&action) = actions.next() {
                Node::new(index - 1, Some(action))
            } else {
                break;
            });
        }
        let [title, black, white, event, date] = self.facts.each_ref().map(|text| (**text).to_owned());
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
