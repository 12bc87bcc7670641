//! Many games in little memory: three bytes for a move, and each name once.

mod entry;
mod excerpt;
mod job;

use std::{collections::HashSet, iter, sync::Arc};

use serde::Serialize;

pub use entry::Entry;
pub use excerpt::{Excerpt, Marks, Span};
pub use job::{Budget, Job};

use super::tree::{Error, GameRecord, Info, MAX_GAMES, Reading, Warning, result_text};
use crate::rules::{Action, Setup};

/// The games of a file, however many.
///
/// ```
/// use gomoku::record::{Collection, Hints, Reading};
///
/// let games = Collection::read(b"(;PB[Ann];B[hh])(;PB[Bob];B[aa])", &Hints::default(), None, |_| {})?;
/// assert_eq!(games.search("bob"), [1]);
///
/// let pairs = Collection::read(b"(7,7) (8,6)", &Hints::default(), Some(Reading::From1), |_| {})?;
/// assert_eq!(pairs.games()[0].record().main_line().notation(), "g9 h10");
/// assert_eq!(pairs.readings()[0].reading, Reading::From0);
/// # Ok::<(), gomoku::record::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Collection {
    games: Vec<Entry>,
    texts: HashSet<Arc<str>>,
    readings: Vec<Alternative>,
    excerpt: Option<Excerpt>,
    /// Where there are several files: the name of each with the index of its first game, and those that give none.
    files: Vec<(usize, String)>,
    left_out: Vec<String>,
}

/// What a file holds in one of its readings: enough to show a small board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Alternative {
    /// Which.
    pub reading: Reading,
    /// How many games it makes.
    pub games: usize,
    /// How the first game starts.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Setup>"))]
    pub setup: Setup,
    /// The first game's main line.
    pub history: Vec<Action>,
}

impl Alternative {
    pub(crate) fn new(reading: Reading, games: &Collection) -> Self {
        let first = &games.games[0];
        Self { reading, games: games.len(), setup: first.setup.clone(), history: first.line.to_vec() }
    }
}

impl Collection {
    /// The games, in the file's order.
    pub fn games(&self) -> &[Entry] {
        &self.games
    }

    /// Shows a game as a record, with no copy of its tree. None if there is no such game.
    pub fn with_record<T>(&mut self, index: usize, look: impl FnOnce(&GameRecord) -> T) -> Option<T> {
        let game = self.games.get_mut(index)?;
        let Some(tree) = game.tree.take() else { return Some(look(&game.record())) };
        let record = GameRecord { nodes: *tree, ..game.record() };
        let seen = look(&record);
        game.tree = Some(Box::new(record.nodes));
        Some(seen)
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The ways to read the file, the likeliest first; none if it has only one.
    pub fn readings(&self) -> &[Alternative] {
        &self.readings
    }

    /// For typed text that a person should confirm: what was taken from it, and what skipped.
    /// That is text with a warning, with several readings, or with a position that does not say who moves.
    ///
    /// ```
    /// # use gomoku::record::{Collection, Hints};
    /// let games = Collection::read(b"h8 i9 I think", &Hints::default(), None, |_| {})?;
    /// let spans = games.excerpt().unwrap().spans.iter().map(|span| (span.start..span.end, span.taken));
    /// assert!(spans.eq([(0..5, true), (6..13, false)]));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn excerpt(&self) -> Option<&Excerpt> {
        let is_in_doubt = |game: &Entry| game.assumed.turn || !game.warnings.is_empty();
        self.excerpt.as_ref().filter(|_| !self.readings.is_empty() || self.games.iter().any(is_in_doubt))
    }

    /// The [excerpt](Self::excerpt), if it leaves anything in doubt. An illegal move does not: a warning names it.
    pub fn doubts(&self, has_reading: bool) -> Option<&Excerpt> {
        let (excerpt, first) = self.excerpt().zip(self.games.first())?;
        let is_open = first.assumed.turn || (!has_reading && self.readings.len() > 1);
        let is_unsure =
            first.warnings.iter().any(|warning| matches!(warning.code, "ambiguous" | "skipped-text"));
        let is_whole = !excerpt.partial && excerpt.spans.iter().all(|span| span.taken);
        (is_open || is_unsure || !is_whole).then_some(excerpt)
    }

    /// The file that a game is from, if the collection was made of several.
    pub fn file_name(&self, index: usize) -> Option<&str> {
        let begun = self.files.partition_point(|&(first, _)| first <= index);
        self.files[..begun].last().map(|(_, name)| name.as_str())
    }

    /// The names of the files that were added, and gave no game.
    pub fn left_out(&self) -> &[String] {
        &self.left_out
    }

    /// The indices of the games that have every one of these words, in any case, in a name, title, event or date.
    pub fn search(&self, words: &str) -> Vec<usize> {
        let words = words.to_lowercase();
        let has_all = |game: &Entry| {
            let mut facts = None;
            words
                .split_whitespace()
                .all(|word| facts.get_or_insert_with(|| game.facts.join("\n").to_lowercase()).contains(word))
        };
        (0..self.len()).filter(|&index| has_all(&self.games[index])).collect()
    }

    /// Adds the games of one of several files, or with none notes that it is left out.
    pub(crate) fn append(&mut self, name: &str, more: Option<Self>) -> Result<(), Error> {
        let Some(mut more) = more else {
            self.left_out.push(name.to_owned());
            return Ok(());
        };
        if self.len() + more.len() > MAX_GAMES {
            return Err(Error::TooLarge);
        }
        self.files.push((self.len(), name.to_owned()));
        self.games.append(&mut more.games);
        Ok(())
    }

    /// Adds a game.
    pub fn push(&mut self, record: GameRecord) {
        let result = result_text(&record.main_line());
        self.pack(record, &result, "");
    }

    /// Adds a game whose main line shows this result.
    pub(crate) fn pack(&mut self, record: GameRecord, shown: &str, keywords: &str) {
        let end = record.line_end(0);
        let GameRecord { setup, info, nodes, format, assumed, reading, warnings } = record;
        let mut line = Vec::with_capacity(end);
        line.extend((0..=end).filter_map(|node| nodes.action(node)));
        let line = line.into_boxed_slice();
        let tree = (!nodes.is_bare_line()).then(|| Box::new(nodes));
        let Info { title, black, white, event, date, result } = &info;
        let facts = [title, black, white, event, date, keywords].map(|text| self.share(text));
        let is_result_stated = !result.is_empty();
        let result = self.share(if is_result_stated { result } else { shown });
        let warnings = warnings.into();
        self.games.push(Entry {
            setup,
            facts,
            result,
            is_result_stated,
            line,
            tree,
            format,
            assumed,
            reading,
            warnings,
        });
    }

    fn share(&mut self, text: &str) -> Arc<str> {
        if text.is_empty() {
            return Arc::default();
        }
        self.texts.get(text).cloned().unwrap_or_else(|| {
            let text = Arc::<str>::from(text);
            self.texts.insert(text.clone());
            text
        })
    }

    pub(crate) fn plays_as(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&Entry, &Entry)| one.setup == other.setup && one.line == other.line;
        self.len() == other.len() && iter::zip(&self.games, &other.games).all(is_same)
    }

    /// Marks the games as being in one of several readings.
    pub(crate) fn among(mut self, readings: Vec<Alternative>, reading: Reading, is_guess: bool) -> Self {
        for game in &mut self.games {
            game.reading = Some(reading);
            if is_guess {
                game.warnings = [&[Warning::ambiguous(reading)], &*game.warnings].concat().into();
            }
        }
        Self { readings, ..self }
    }
}

impl FromIterator<GameRecord> for Collection {
    fn from_iter<I: IntoIterator<Item = GameRecord>>(records: I) -> Self {
        let mut games = Self::default();
        records.into_iter().for_each(|record| games.push(record));
        games
    }
}

impl IntoIterator for Collection {
    type Item = GameRecord;
    type IntoIter = iter::Map<std::vec::IntoIter<Entry>, fn(Entry) -> GameRecord>;

    fn into_iter(self) -> Self::IntoIter {
        self.games.into_iter().map(|game| game.record())
    }
}
