//! The positions of one rule and size, and the moves between them.

use std::{cmp::Reverse, iter};

use encoding_rs::UTF_8;

use super::file::{Stones, Summary, Value};
use crate::{
    record::{
        collection::Budget,
        text::decode::decode,
        tree::{
            Draft, Error, Format, IMPORTED, Imported, KeyIndex, Size, Sparse, Warning, only, unify_line_ends,
        },
    },
    rules::{self, Action, Game, Keys, Point, Position, Rule, Setup, Stone, Symmetry},
};

const NONE: u32 = u32::MAX;
const LABELS: &str = "@BTXT@";
/// Ends the labels, and each line of a comment.
const BREAK: char = '\x08';

pub struct Book {
    rule: Rule,
    size: u8,
    /// The canonical key of each entry. The first is the empty board.
    index: KeyIndex<u64, 1>,
    entries: Vec<Entry>,
    moves: Vec<Move>,
    /// For an entry that has text: its place among the `texts`, and what makes the file's image the canonical one.
    noted: Sparse<(usize, Symmetry)>,
    /// Each ends in a zero.
    texts: Vec<u8>,
    text_count: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    result: Option<Imported>,
    last_move: u32,
    /// How many positions lead to it; 0 until it is linked.
    parents: u8,
    is_in_file: bool,
    is_laid: bool,
}

impl Entry {
    const BARE: Self = Self { result: None, last_move: NONE, parents: 0, is_in_file: false, is_laid: false };
}

#[derive(Clone, Copy)]
struct Move {
    /// In the canonical image of the position before it. None for a pass.
    point: Option<Point>,
    to: u32,
    /// Another move from that position.
    earlier: u32,
}

impl Book {
    /// The book that a position belongs in.
    pub fn of<'a>(books: &'a mut Vec<Self>, &Stones { rule, size, .. }: &Stones) -> &'a mut Self {
        let place =
            books.iter().position(|book| (book.rule, book.size) == (rule, size)).unwrap_or_else(|| {
                books.push(Self {
                    rule,
                    size,
                    index: KeyIndex::new(vec![Keys::empty(size).canonical().key]),
                    entries: vec![Entry { parents: 1, ..Entry::BARE }],
                    moves: Vec::new(),
                    noted: Sparse::default(),
                    texts: Vec::new(),
                    text_count: 0,
                });
                books.len() - 1
            });
        &mut books[place]
    }

    pub fn add(&mut self, stones: &Stones, value: Value) {
        let canonical = stones.keys().canonical();
        let place = self.find(canonical.key).unwrap_or_else(|| self.push(canonical.key));
        let entry = &mut self.entries[place];
        entry.is_in_file = true;
        entry.result = entry.result.or(value.result(stones.turn));
        if !value.text().is_empty() && self.noted.get(place).is_none() {
            self.noted.get_or_insert_with(place, || (self.text_count, canonical.symmetry));
            self.texts.extend(value.text().iter().filter(|&&byte| byte != 0).chain(&[0]));
            self.text_count += 1;
        }
    }

    /// Adds a move from each position that is one move earlier. If there is none, a way there is made up.
    pub fn link(&mut self, stones: &Stones, budget: &mut Budget) -> Result<(), Error> {
        let keys = stones.keys();
        let Some(place) = self.find(keys.canonical().key).filter(|&place| self.entries[place].parents == 0)
        else {
            return Ok(());
        };
        let mover = !stones.turn;
        let own = &stones.points[mover as usize];
        let has_passed =
            own.len() < stones.points[stones.turn as usize].len() + usize::from(mover == Stone::Black);
        for point in own.iter().copied().map(Some).chain(has_passed.then_some(None)) {
            self.add_move(keys, mover, point, place);
        }
        if self.entries[place].parents > 0 {
            return Ok(());
        }
        budget.node()?;
        let point = if has_passed { None } else { likely_last(stones) };
        let before = without(stones, point);
        self.push(before.keys().canonical().key);
        self.add_move(keys, mover, point, place);
        self.link(&before, budget)
    }

    /// Adds the move that led to these `keys`, if the book has the position before it.
    fn add_move(&mut self, mut keys: Keys, mover: Stone, point: Option<Point>, to: usize) {
        keys.play(mover, point);
        let before = keys.canonical();
        let Some(from) = self.find(before.key) else { return };
        // In a symmetric position, several stones lead back to the same one.
        if self.moves_from(from).next().is_none_or(|last| last.to as usize != to) {
            let point = point.map(|point| before.symmetry.apply(point, self.size));
            self.moves.push(Move { point, to: to as u32, earlier: self.entries[from].last_move });
            self.entries[from].last_move = self.moves.len() as u32 - 1;
            self.entries[to].parents = self.entries[to].parents.saturating_add(1);
        }
    }

    fn find(&self, key: u64) -> Option<usize> {
        self.index.find(key).next()
    }

    fn push(&mut self, key: u64) -> usize {
        self.entries.push(Entry::BARE);
        self.index.push(key)
    }

    /// The last first.
    fn moves_from(&self, place: usize) -> impl Iterator<Item = Move> {
        let at = |number: u32| self.moves.get(number as usize).copied();
        iter::successors(at(self.entries[place].last_move), move |known| at(known.earlier))
    }

    pub fn into_draft(mut self, summary: Summary, budget: &mut Budget) -> Result<Draft, Error> {
        let bytes = std::mem::take(&mut self.texts);
        let texts = decode(&bytes, summary.is_utf8.then_some(UTF_8));
        let mut draft = Draft::new(Format::Db, Size::stated(self.size), only(self.rule));
        draft.reserve(self.moves.len());
        let results = self.index.keys().iter().zip(&self.entries);
        let table = Imported::table(results.filter_map(|(&key, entry)| Some((key, entry.result?))));
        if !table.is_empty() {
            draft.add_property(0, IMPORTED, &table);
        }
        drop(table);

        let game = Game::new(Setup::new(self.size, self.rule))?;
        let keys = Keys::empty(self.size);
        let mut tree = Tree { book: self, texts: texts.split('\0').collect(), draft, game, budget };
        tree.note(0, 0, &keys)?;
        tree.lay(0, 0, keys)?;
        let unreached = tree.book.entries.iter().filter(|entry| entry.is_in_file && !entry.is_laid).count();
        if unreached + summary.skipped > 0 {
            tree.draft.warn(Warning::left_out(unreached + summary.skipped));
        }
        Ok(tree.draft)
    }
}

/// The position before this move of the side that moved last.
fn without(stones: &Stones, point: Option<Point>) -> Stones {
    let mut before = Stones { turn: !stones.turn, ..stones.clone() };
    before.points[before.turn as usize].retain(|&other| Some(other) != point);
    before
}

/// The stone farthest from the centre, of those that could have been played last.
fn likely_last(stones: &Stones) -> Option<Point> {
    let mut points = stones.points[!stones.turn as usize].clone();
    points.sort_by_key(|&point| Reverse(point.distance(Point::center(stones.size))));
    let is_legal = |&point: &Point| {
        let Stones { rule, size, points: [black, white], turn } = without(stones, Some(point));
        let before = Position::new(&Setup { black, white, turn, ..Setup::new(size, rule) });
        before.is_ok_and(|before| before.check(point).is_ok() && before.outcome().is_none())
    };
    points.iter().copied().find(is_legal).or(points.first().copied())
}

/// A book on its way to a draft. Each position goes on where it is first reached, and is a leaf elsewhere.
struct Tree<'a> {
    book: Book,
    texts: Vec<&'a str>,
    draft: Draft,
    game: Game,
    budget: &'a mut Budget,
}

impl Tree<'_> {
    fn lay(&mut self, place: usize, node: usize, keys: Keys) -> Result<(), Error> {
        let mover = self.game.position().turn();
        let mut moves: Vec<_> = self.book.moves_from(place).collect();
        moves.reverse();
        moves.sort_by_key(|next| Reverse(merit(self.book.entries[next.to as usize].result, mover)));
        for Move { point, to, .. } in moves {
            let to = to as usize;
            let point = point.map(|point| self.as_usually_played(&keys, point));
            let action = point.map_or(Action::Pass, |point| Action::Place { point });
            let Entry { parents, is_laid, .. } = self.book.entries[to];
            let played = self.game.play(action);
            // Where there is no other way, a forbidden move ends its line.
            if played.is_err() && !(parents == 1 && matches!(played, Err(rules::Error::Forbidden(_)))) {
                continue;
            }
            self.budget.node()?;
            let child = self.draft.add(node, Some(action));
            let mut keys = keys;
            keys.play(mover, point);
            if !is_laid {
                self.note(to, child, &keys)?;
            }
            if played.is_ok() {
                if !is_laid {
                    self.lay(to, child, keys)?;
                }
                self.game.undo();
            }
        }
        Ok(())
    }

    /// A point of the canonical image, on the board in play. Of those that are alike, the one to the upper right.
    fn as_usually_played(&self, keys: &Keys, point: Point) -> Point {
        let alike = keys.symmetries().map(|symmetry| symmetry.inverse().apply(point, self.book.size));
        alike.min_by_key(|point| (i16::from(point.y) - i16::from(point.x), point.y)).unwrap_or(point)
    }

    fn note(&mut self, place: usize, node: usize, keys: &Keys) -> Result<(), Error> {
        self.book.entries[place].is_laid = true;
        let Some(&(number, symmetry)) = self.book.noted.get(place) else { return Ok(()) };
        let text = self.texts.get(number).copied().unwrap_or_default();
        let (labels, comment) =
            text.strip_prefix(LABELS).map_or(("", text), |rest| rest.split_once(BREAK).unwrap_or((rest, "")));
        let size = self.book.size;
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
