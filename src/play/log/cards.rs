//! The positions of a study that the player practises. They rest as mistakes do, for longer each time.

use serde::Serialize;

use super::{
    Log,
    progress::{REPEAT, reschedule},
};
use crate::{
    play::fields::{Fields, escape, unescape},
    rules::Stone,
};

/// A card's id is this, the side, the position's key and the study's id, between slashes.
const DRILL: &str = "drill";
/// A move that is found at first sight skips the short rests.
const HEAD_START: usize = 2;

/// How a card went. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// It took a hint or a second try.
    Missed = 0,
    /// The move was found at once.
    Found = 1,
    /// The study no longer has the position.
    Gone = 2,
}

/// A position of a study, in which the player has been asked for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The study's id.
    pub study: String,
    /// The side to move.
    pub side: Stone,
    /// The position's canonical key.
    pub key: u64,
    /// When it is to be asked again, in milliseconds since 1970; none once it is learned.
    pub due: Option<u64>,
    /// The times in a row that it was found, each after its rest.
    pub streak: usize,
}

/// A study that the player practises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Practised {
    /// Its id.
    pub study: String,
    /// The positions that are due.
    pub waiting: u32,
    /// When the first is due; none if all are learned.
    pub due: Option<u64>,
}

impl Card {
    /// The cards in a log's [text](Log::text), by side and key.
    pub fn read_all(log: &str) -> Vec<Self> {
        let mut cards: Vec<Self> = Vec::new();
        for (card, at, recall) in Fields::new(log, '\n').filter_map(Self::read) {
            let is_same =
                |last: &Self| (last.side, last.key, &last.study) == (card.side, card.key, &card.study);
            if !cards.last().is_some_and(is_same) {
                cards.push(card);
            }
            let Some(card) = cards.last_mut() else { continue };
            if recall == Recall::Gone as u64 {
                card.due = None;
            } else {
                reschedule(&mut card.due, &mut card.streak, at, recall == Recall::Found as u64);
            }
        }
        cards
    }

    fn read(line: &str) -> Option<(Self, u64, u64)> {
        let mut fields = Fields::new(line, '\t');
        let kind = fields.text();
        let mut id = Fields::new(fields.text(), '/');
        if (kind, id.text()) != (REPEAT, DRILL) {
            return None;
        }
        let (side, key) = (id.parse()?, id.parse()?);
        let card = Self { study: unescape(id.rest()), side, key, due: Some(0), streak: HEAD_START };
        Some((card, fields.number()?, fields.number()?))
    }
}

impl Log {
    /// Notes how the player did in one position of a study.
    pub fn note_card(&mut self, study: &str, side: Stone, key: u64, at: u64, recall: Recall) {
        // Padded, so that the lines sort by key and then by time.
        let id = format!("{DRILL}/{side}/{key:020}/{}", escape(study));
        self.add(&format!("{REPEAT}\t{id}\t{at:016}\t{}", recall as u8));
    }

    /// The studies that the player has practised.
    pub fn practised(&self, now: u64) -> Vec<Practised> {
        let mut studies: Vec<Practised> = Vec::new();
        for Card { study, due, .. } in Card::read_all(&self.text()) {
            let at = studies.iter().position(|known| known.study == study).unwrap_or_else(|| {
                studies.push(Practised { study, waiting: 0, due: None });
                studies.len() - 1
            });
            studies[at].waiting += u32::from(due.is_some_and(|due| due <= now));
            studies[at].due = studies[at].due.into_iter().chain(due).min();
        }
        studies
    }
}
