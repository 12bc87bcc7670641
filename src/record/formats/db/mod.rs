//! Rapfi's and Yixin's database, `.db`. It holds positions and no moves, so the tree is found by taking stones away.

mod book;
mod file;

use book::Book;
pub use file::has_signature;

use crate::record::{collection::Job, tree::Error};

/// Gives a game for each rule and size in the file.
pub fn read(bytes: &[u8], job: &mut Job) -> Result<(), Error> {
    let mut books: Vec<Book> = Vec::new();
    let summary = file::each_position(bytes, &mut |position, value| {
        job.budget.node()?;
        Book::of(&mut books, position).add(position, value);
        Ok(())
    })?;
    // A position may come before those that lead to it.
    file::each_position(bytes, &mut |position, _| {
        Book::of(&mut books, position).link(position, &mut job.budget)
    })?;
    for book in books {
        job.budget.next_game();
        let draft = book.into_draft(summary, &mut job.budget)?;
        job.add(draft)?;
    }
    Ok(())
}
