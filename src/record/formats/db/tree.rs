//! From a book to a tree. Each position goes on where it is first reached, and is a leaf elsewhere.

use std::{cmp::Reverse, iter};

use encoding_rs::UTF_8;

use super::{
    book::{Book, Entry, Move},
    file::Summary,
};
use crate::{
    record::{
        collection::Budget,
        text::decode::decode,
        tree::{Draft, Error, Format, Imported, Size, Sparse, Warning, only, unify_line_ends},
    },
    rules::{self, Action, Game, Keys, Point, Setup, Stone, Symmetry},
};

const LABELS: &str = "@BTXT@";
/// Ends the labels, and each line of a comment.
const BREAK: char = '\x08';

pub fn draft_of(book: Book, summary: Summary, budget: &mut Budget) -> Result<Draft, Error> {
    let Book { rule, size, index, entries, mut moves, noted, texts, .. } = book;
    // The tree takes its memory.
    drop(index);
    moves.sort_unstable();
    let mut starts = vec![u32::MAX; entries.len()];
    (0..moves.len()).rev().for_each(|at| starts[moves[at].from()] = at as u32);
    let texts = decode(&texts, summary.is_utf8.then_some(UTF_8));
    let mut draft = Draft::new(Format::Db, Size::stated(size), only(rule));
    draft.reserve(moves.len());
    let mut tree = Tree {
        size,
        is_laid: vec![false; entries.len()],
        entries,
        moves: &moves,
        starts,
        noted,
        texts: texts.split('\0').collect(),
        draft,
        game: Game::new(Setup::new(size, rule))?,
        budget,
    };
    let keys = Keys::empty(size);
    tree.draft.set_imported(0, tree.result(0));
    tree.note(0, 0, &keys)?;
    tree.lay(0, 0, keys)?;
    let unreached =
        iter::zip(tree.entries, tree.is_laid).filter(|(entry, is_laid)| entry.is_in_file && !is_laid);
    if let left_out @ 1.. = unreached.count() + summary.skipped {
        tree.draft.warn(Warning::left_out(left_out));
    }
    Ok(tree.draft)
}

struct Tree<'a> {
    size: u8,
    entries: Vec<Entry>,
    is_laid: Vec<bool>,
    moves: &'a [Move],
    /// For each entry, where its moves begin.
    starts: Vec<u32>,
    noted: Sparse<(usize, Symmetry)>,
    texts: Vec<&'a str>,
    draft: Draft,
    game: Game,
    budget: &'a mut Budget,
}

impl Tree<'_> {
    fn lay(&mut self, place: usize, node: usize, keys: Keys) -> Result<(), Error> {
        let mover = self.game.position().turn();
        let later = self.moves.get(self.starts[place] as usize..).unwrap_or_default();
        let mut moves: Vec<_> = later.iter().take_while(|next| next.from() == place).collect();
        moves.sort_by_key(|next| Reverse(merit(self.result(next.to()), mover)));
        for next in moves {
            let to = next.to();
            let point = next.point().map(|point| self.as_usually_played(&keys, point));
            let action = point.map_or(Action::Pass, |point| Action::Place { point });
            let played = self.game.play(action);
            if let Err(error) = &played {
                // Where no other way is left, a forbidden move ends its line.
                self.entries[to].parents = self.entries[to].parents.saturating_sub(1);
                if self.entries[to].parents > 0 || !matches!(error, rules::Error::Forbidden(_)) {
                    continue;
                }
            }
            self.budget.node()?;
            let child = self.draft.add(node, Some(action));
            self.draft.set_imported(child, self.result(to));
            let mut keys = keys;
            keys.play(mover, point);
            if !self.is_laid[to] {
                self.note(to, child, &keys)?;
                if played.is_ok() {
                    self.lay(to, child, keys)?;
                }
            }
            if played.is_ok() {
                self.game.undo();
            }
        }
        Ok(())
    }

    fn result(&self, place: usize) -> Option<Imported> {
        Imported::from_code(self.entries[place].result)
    }

    /// A point of the canonical image, on the board in play. Of those that are alike, the one to the upper right.
    fn as_usually_played(&self, keys: &Keys, point: Point) -> Point {
        let alike = keys.symmetries().map(|symmetry| symmetry.inverse().apply(point, self.size));
        alike.min_by_key(|point| (i16::from(point.y) - i16::from(point.x), point.y)).unwrap_or(point)
    }

    fn note(&mut self, place: usize, node: usize, keys: &Keys) -> Result<(), Error> {
        self.is_laid[place] = true;
        let Some(&(number, symmetry)) = self.noted.get(place) else { return Ok(()) };
        let text = self.texts.get(number).copied().unwrap_or_default();
        let (labels, comment) =
            text.strip_prefix(LABELS).map_or(("", text), |rest| rest.split_once(BREAK).unwrap_or((rest, "")));
        let size = self.size;
        for label in labels.lines() {
            let mut letters = label.chars();
            let mut coordinate = || Some(letters.next()?.to_digit(36)? as u8).filter(|&at| at < size);
            if let (Some(x), Some(y)) = (coordinate(), coordinate()) {
                self.budget.note()?;
                let point = self.as_usually_played(keys, symmetry.apply(Point::new(x, y), size));
                self.draft.add_label(node, point, letters.collect());
            }
        }
        self.draft.add_comment(node, unify_line_ends(comment.replace(BREAK, "\n")).trim());
        Ok(())
    }
}

/// How good a result is for this side. None comes between the chances and the losses.
fn merit(result: Option<Imported>, side: Stone) -> (u8, i32) {
    match result {
        Some(Imported::Win(winner, moves)) if winner == side => (3, -i32::from(moves.wrapping_sub(1))),
        Some(Imported::Chance(chance)) => (2, i32::from(chance) * if side == Stone::Black { 1 } else { -1 }),
        None => (1, 0),
        Some(Imported::Win(_, moves)) => (0, moves.into()),
    }
}
