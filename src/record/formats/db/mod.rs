//! Rapfi's and Yixin's database, `.db`. It holds positions and no moves, so the tree is found by taking stones away.

mod book;
mod file;
mod tree;

use book::Book;
pub use file::has_signature;
use file::{Stones, each_position};

use crate::{
    record::{collection::Job, tree::Error},
    rules::Rule,
};

/// Gives a game for each rule and size in the file.
pub fn read(bytes: &[u8], job: &mut Job) -> Result<(), Error> {
    let mut counts: Vec<((Rule, u8), usize)> = Vec::new();
    let summary = each_position(bytes, &mut |&Stones { rule, size, .. }, _| {
        match counts.iter_mut().find(|(variant, _)| *variant == (rule, size)) {
            Some((_, count)) => *count += 1,
            None => counts.push(((rule, size), 1)),
        }
        job.budget.node()
    })?;
    let mut books: Vec<_> =
        counts.iter().map(|&((rule, size), count)| Book::new(rule, size, count)).collect();
    let place = |stones: &Stones| {
        counts.iter().take_while(|(variant, _)| *variant != (stones.rule, stones.size)).count()
    };
    each_position(bytes, &mut |stones, value| {
        books[place(stones)].add(stones, value);
        Ok(())
    })?;
    // A position may come before those that lead to it.
    each_position(bytes, &mut |stones, _| books[place(stones)].link(stones, &mut job.budget))?;
    for book in books {
        job.budget.next_game();
        let draft = tree::draft_of(book, summary, &mut job.budget)?;
        job.add(draft)?;
    }
    Ok(())
}
