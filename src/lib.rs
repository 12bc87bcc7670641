//! Five in a row, native or in WebAssembly.
//!
//! [`rules`] plays a game under freestyle, standard, Renju or Caro rules.
//! [`record`] reads and writes game files, and [`engine`] picks moves.
//!
//! ```
//! use gomoku::rules::{Game, Point, Stone};
//!
//! let mut game = Game::default();
//! for x in 3..7 {
//!     game.place(Point::new(x, 7))?;
//!     game.place(Point::new(x, 8))?;
//! }
//! game.place(Point::new(7, 7))?;
//! assert_eq!(game.check_win().unwrap().winner, Some(Stone::Black));
//!
//! game.undo();
//! assert_eq!(game.check_win(), None);
//! # Ok::<(), gomoku::rules::Error>(())
//! ```

// A WebAssembly module compiles, and declares the types of, only its own part.
#[cfg(any(test, not(feature = "wasm"), feature = "wasm-engine"))]
pub mod engine;
pub mod play;
#[cfg(all(
    feature = "study",
    any(test, not(feature = "wasm"), feature = "wasm-tree", feature = "wasm-records")
))]
pub mod record;
// Some of it is there for the engine alone.
#[cfg_attr(all(feature = "wasm", not(feature = "wasm-engine")), allow(dead_code, unused_imports))]
pub mod rules;
#[cfg(feature = "wasm")]
mod wasm;
