//! The computer player, for every rule, size and opening.
//!
//! ```
//! use gomoku::engine::{Engine, Limits};
//! use gomoku::rules::{Game, Point, Setup};
//!
//! let game = Game::from_notation(Setup::default(), "h8 g8 i8 a1 j8 a3 k8")?;
//! let best = Engine::new().best_move(game.position(), Limits::default().nodes(1_000))?;
//! assert_eq!(best.point, Some(Point::parse("l8", 15)?));
//! # Ok::<(), gomoku::rules::Error>(())
//! ```

mod attention;
// Hidden modules are open to the tests and the lab, and outside the compatibility promise.
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod eval;
mod hardness;
mod level;
mod limits;
mod opening;
mod player;
mod ponder;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod solver;
mod threads;

#[doc(hidden)]
pub use hardness::hardness;
pub use level::Level;
pub use limits::Limits;
pub use opening::RankedFifth;
pub use player::Engine;
#[doc(hidden)]
pub use ponder::Ponderer;
pub use search::{Best, Clock};
pub use solver::{Defences, Solution, Verdict, WinKind};
#[doc(hidden)]
pub use threads::Workers;
