//! A game with its players, as played and as saved.
//!
//! | Where | What |
//! | --- | --- |
//! | `game_in_play/` | [`GameInPlay`]: a game with a cursor for undo and redo, and clocks |
//! | `saved/` | [`SavedGame`]: what is stored of a game, a study or a collection. The page stores its [text](SavedGame::text). |
//! | `history.rs` | The version vector that lets two copies of one merge |
//! | `log/` | [`Log`]: results against the computer, and progress in puzzles |
//! | `opponent.rs`, `result.rs`, `goal.rs` | [`Opponent`], [`GameResult`], and an exercise's [`Goal`] |
//! | `scoresheet.rs` | [`Scoresheet`]: who had which colour, and who won, by name |
//! | `unsent.rs` | [`Unsent`]: online moves that await the server |
//! | `upgrade/` | What the first two releases stored, and the same in today's form |
//! | `fields.rs` | The syntax of the stored text |
//!
//! ```
//! use gomoku::{play::{Author, Opponent, SavedGame, GameInPlay}, rules::{Action, Game}};
//!
//! let mut in_play = GameInPlay::new(Game::default(), None);
//! let mut phone = SavedGame::start("our-game", &in_play, &Opponent::Local, Author::new(1, || 0));
//! let mut laptop = SavedGame::read(&phone.text(), Author::new(2, || 0))?;
//!
//! in_play.play(Action::parse("h8", 15)?)?;
//! phone.play(&in_play);
//! laptop.rename("First game");
//! laptop.merge(&phone);
//! assert_eq!(laptop.summary().name, "First game");
//! assert_eq!(laptop.summary().moves, "h8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod fields;
mod game_in_play;
mod goal;
pub(crate) mod history;
mod log;
mod opponent;
mod result;
mod saved;
mod scoresheet;
mod unsent;
#[cfg(any(not(feature = "wasm"), feature = "wasm-upgrade"))]
pub mod upgrade;

pub use fields::Damaged;
pub use game_in_play::{GameInPlay, PlayedAction};
pub use goal::Goal;
pub use history::Author;
pub use log::{
    Attempt, Card, Daily, Ladder, LadderResult, LevelTally, Log, Mistake, Practised, Progress, Recall,
    Standing, ThemeTally,
};
pub use opponent::Opponent;
pub use result::{GameResult, Score};
#[cfg_attr(feature = "wasm", allow(unused_imports))]
pub(crate) use saved::notes;
pub use saved::{Merged, SavedGame, SavedState, SavedSummary};
pub use scoresheet::Scoresheet;
pub use unsent::Unsent;
