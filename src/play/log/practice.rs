//! Which puzzle suits the player next. Ratings are worked out anew from the results, so they need no merging.

use serde::Serialize;

use super::{Attempt, Log};
use crate::play::fields::Fields;

/// A newcomer's rating, and that of a win in 2.
const START: i32 = 800;
const EASIEST: i32 = 600;
/// What each further move of a win adds, at first, and the most that all of them do.
const PER_MOVE: i32 = 200;
const HARDEST: i32 = EASIEST + 7 * PER_MOVE;
/// A player solves a puzzle this far below their rating about three times in four.
const HEAD_START: i32 = 200;
/// The most that one result moves a rating.
const K_FACTOR: i32 = 120;
/// Every so many puzzles, one is a defence.
const DEFENCE_EVERY: usize = 4;
/// Fewer results say nothing of a theme.
const ENOUGH_TRIED: u32 = 2;

/// How the player does at the puzzles of one theme.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ThemeTally<'a> {
    /// Its name in the collection.
    pub theme: &'a str,
    /// All of its puzzles.
    pub count: u32,
    /// Those tried.
    pub tried: u32,
    /// Those solved, with or without help.
    pub solved: u32,
    /// The points of rating that they brought, in all.
    pub gain: i32,
}

/// How the player does at the collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Standing<'a> {
    /// On Elo's scale.
    pub rating: i32,
    /// In the order in which the collection first has them.
    pub themes: Vec<ThemeTally<'a>>,
    /// The theme that has cost the most rating for each puzzle, if any has.
    pub weakest: Option<&'a str>,
}

/// A line of the collection, and how it went.
pub(super) struct Puzzle<'a> {
    pub id: &'a str,
    pub rule: &'a str,
    /// That the win takes.
    pub moves: i32,
    rating: i32,
    pub is_defence: bool,
    /// It proved faulty. It keeps its line and the results that it has, and is never posed.
    pub is_retired: bool,
    themes: &'a str,
    result: Option<Attempt>,
}

impl Log {
    /// `collection` has a puzzle on each line: its id, rule, length, game, themes, and its answers or `retired`.
    pub fn standing<'a>(&self, collection: &'a str) -> Standing<'a> {
        standing(&self.puzzles(collection))
    }

    /// The id of a fresh puzzle near the player's level; failing that, of the unsolved and then the solved one that
    /// was seen longest ago. One of a `theme` may be under another rule.
    pub fn next_puzzle<'a>(
        &self,
        collection: &'a str,
        rule: &str,
        theme: Option<&str>,
        except: &[&str],
    ) -> Option<&'a str> {
        let puzzles = self.puzzles(collection);
        let level = standing(&puzzles).rating - HEAD_START;
        let tried = puzzles.iter().filter(|puzzle| puzzle.result.is_some()).count();
        let wants_defence = tried % DEFENCE_EVERY == DEFENCE_EVERY - 1;
        let suits = |puzzle: &&Puzzle| {
            !puzzle.is_retired
                && !except.contains(&puzzle.id)
                && theme.map_or(puzzle.rule == rule, |theme| puzzle.themes().any(|own| own == theme))
        };
        let rank = |puzzle: &&Puzzle| {
            let misfit =
                (puzzle.rating - level).abs() + 2 * PER_MOVE * i32::from(puzzle.is_defence != wants_defence);
            (puzzle.result.map(|result| (result.solved, result.at)), puzzle.rule != rule, misfit)
        };
        puzzles.iter().filter(suits).min_by_key(rank).map(|puzzle| puzzle.id)
    }

    pub(super) fn puzzles<'a>(&self, collection: &'a str) -> Vec<Puzzle<'a>> {
        let results = self.progress().results;
        let read = |line| {
            let mut fields = Fields::new(line, ' ');
            let id = fields.text();
            let rule = fields.text();
            let moves = i32::from(fields.parse::<u8>()?);
            let themes = fields.nth(1)?;
            let is_retired = fields.text() == "retired";
            let is_defence = matches!(themes, "block" | "counter-four");
            // Past four moves, a longer win is mostly more of the same.
            let half_steps = if is_defence { moves } else { moves.min(2 * (moves - 2)) };
            let rating = HARDEST.min(EASIEST + half_steps * PER_MOVE / 2);
            let result = results.iter().find(|(known, _)| *known == id).map(|&(_, result)| result);
            Some(Puzzle { id, rule, moves, rating, is_defence, is_retired, themes, result })
        };
        Fields::new(collection, '\n').filter_map(read).collect()
    }
}

impl<'a> Puzzle<'a> {
    const fn themes(&self) -> Fields<'a> {
        Fields::new(if self.is_retired { "" } else { self.themes }, ',')
    }
}

fn standing<'a>(puzzles: &[Puzzle<'a>]) -> Standing<'a> {
    let mut themes: Vec<ThemeTally> = Vec::new();
    let mut tried: Vec<(&Puzzle, Attempt)> = Vec::new();
    for puzzle in puzzles {
        for theme in puzzle.themes() {
            match themes.iter_mut().find(|tally| tally.theme == theme) {
                Some(tally) => tally.count += 1,
                None => themes.push(ThemeTally { theme, count: 1, ..ThemeTally::default() }),
            }
        }
        // One that was passed over untouched only waits its turn.
        if let Some(result) = puzzle.result.filter(|result| result.solved || result.slips + result.hints > 0)
        {
            tried.insert(tried.partition_point(|(_, known)| known.at <= result.at), (puzzle, result));
        }
    }
    let mut rating = START;
    for (puzzle, Attempt { solved, slips, hints, .. }) in tried {
        // Elo's curve, as the straight line that it nearly is. The easiest and the hardest still count a little.
        let expected = (K_FACTOR / 2 + (rating - puzzle.rating) * K_FACTOR / 800).clamp(2, K_FACTOR - 2);
        let gain = K_FACTOR * i32::from(solved && slips + hints == 0) - expected;
        rating = (rating + gain).max(EASIEST / 2);
        for tally in themes.iter_mut().filter(|tally| puzzle.themes().any(|theme| theme == tally.theme)) {
            tally.tried += 1;
            tally.solved += u32::from(solved);
            tally.gain += gain;
        }
    }
    let costly = themes.iter().filter(|tally| tally.tried >= ENOUGH_TRIED && tally.gain < 0);
    let weakest = costly.min_by_key(|tally| tally.gain / tally.tried as i32).map(|tally| tally.theme);
    Standing { rating, themes, weakest }
}
