//! Five in a row, native or in WebAssembly.
//!
//! | Module | What it holds |
//! | --- | --- |
//! | [`rules`] | A game under freestyle, standard, Renju, Caro or omok rules: moves, fouls, openings, clocks |
//! | [`play`] | A game in play, with undo and clocks; saved games and their merging; results and progress |
//! | [`record`] | Game files in every format, the tree of variations, studies and the opening explorer |
//! | [`engine`] | The computer player: alpha-beta search, NNUE evaluation, the VCF and VCT solver, the coach |
//! | [`protocol`] | The messages of online play |
//! | `wasm` | The JavaScript bindings |
//! | `bin/pbrain-gomoku` | The engine under Gomocup's protocol |
//!
//! Imports point one way: `rules` ← `play`, `protocol` ← `record`, `engine` ← `wasm`, `bin`.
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
#[cfg(any(test, not(feature = "wasm"), feature = "wasm-engine", feature = "wasm-lite"))]
#[cfg_attr(all(feature = "wasm-lite", not(feature = "wasm-engine")), allow(dead_code))]
pub mod engine;
// The protocol's types are declared without these, two of which have the same names.
#[cfg(any(not(feature = "wasm-protocol"), feature = "wasm-play"))]
pub mod play;
#[cfg(any(not(feature = "wasm"), feature = "wasm-protocol"))]
pub mod protocol;
#[cfg(all(
    feature = "study",
    any(
        test,
        not(feature = "wasm"),
        feature = "wasm-tree",
        feature = "wasm-records",
        feature = "wasm-picture",
        feature = "wasm-lesson"
    )
))]
pub mod record;
// Some of it is there for the engine alone.
#[cfg_attr(all(feature = "wasm", not(feature = "wasm-engine")), allow(dead_code, unused_imports))]
pub mod rules;
#[cfg(all(feature = "wasm", any(not(feature = "wasm-protocol"), feature = "wasm-play")))]
mod wasm;
