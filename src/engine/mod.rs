//! The computer player, for every rule, size and opening: an alpha-beta search over an NNUE-style evaluation, and a
//! solver for forced wins.
//!
//! Make an [`Engine`], and give it a position and [`Limits`].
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
//!
//! | Where | What |
//! | --- | --- |
//! | `player.rs`, `limits.rs` | The calls that pick a move, and their limits of time and nodes |
//! | `board/` | The incremental board: line patterns, threats and the Zobrist key |
//! | `eval/` | Value, uncertainty and policy, from pattern tables and the network |
//! | `search/` | Principal variation search (PVS), with its pruning, transposition table and MultiPV |
//! | `solver/` | Proofs of VCF and VCT wins |
//! | `coach/` | Hints, analysis, game reviews and exercises |
//! | `opening/` | Swaps, balanced stones and Renju's fifth moves |
//! | `level.rs`, `attention.rs` | Weaker play: node limits, evaluation noise and overlooked threats |
//! | `threads/`, `ponder.rs` | Lazy SMP, and pondering |
//! | `hardness.rs` | How long the computer should seem to think |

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
mod sort;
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
