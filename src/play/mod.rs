//! A game with its players, as played and as kept.
//!
//! A [`Table`] is a game in play. A [`Saved`] is what a player keeps of a game, a study or a collection,
//! with the history that lets two versions of it merge. The [`Log`] holds results and progress.
//!
//! ```
//! use gomoku::{play::{Author, Opponent, Saved, Table}, rules::{Action, Game}};
//!
//! let mut table = Table::new(Game::default(), None);
//! let mut phone = Saved::start("our-game", &table, &Opponent::Local, Author::new(1, || 0));
//! let mut laptop = Saved::read(&phone.text(), Author::new(2, || 0))?;
//!
//! table.play(Action::parse("h8", 15)?)?;
//! phone.play(&table);
//! laptop.rename("First game");
//! laptop.merge(&phone);
//! assert_eq!(laptop.summary().name, "First game");
//! assert_eq!(laptop.summary().moves, "h8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod fields;
pub(crate) mod history;
mod log;
mod opponent;
mod result;
mod saved;
mod table;
mod unsent;

pub use fields::Damaged;
pub use history::Author;
pub use log::{Attempt, Ladder, LadderResult, LevelTally, Log, MissedWin, Progress};
pub use opponent::Opponent;
pub use result::{GameResult, Score};
#[cfg_attr(feature = "wasm", allow(unused_imports))]
pub(crate) use saved::notes;
pub use saved::{Merged, Saved, SavedSummary, State};
pub use table::{Step, Table};
pub use unsent::Unsent;
