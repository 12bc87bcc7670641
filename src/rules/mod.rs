//! The rules of the game, written to be obviously right rather than fast.
//!
//! A [`Game`] is a [`Setup`] plus a list of [`Action`]s. Its [`Position`], [`Phase`] and [`Outcome`] all derive from
//! those two.
//!
//! | Where | What |
//! | --- | --- |
//! | `game.rs`, `position.rs`, `board.rs` | A game with its history; the stones with a rule and a turn; the stones alone |
//! | `five.rs`, `fouls.rs` | Which rows win, and which moves are forbidden |
//! | `opening/` | Swap2 and the other protocols, as tables of steps; Renju's 26 named openings |
//! | `notation.rs` | A game as text, such as `h8 i9 pass` |
//! | `symmetry.rs`, `key.rs` | The board's eight symmetries, and a Zobrist key that they share |
//! | `clock.rs` | Clocks with a Fischer increment |

mod action;
mod board;
mod clock;
mod error;
pub(crate) mod excerpt;
mod five;
mod fouls;
mod game;
mod key;
mod notation;
mod opening;
mod outcome;
mod phase;
mod point;
mod position;
mod rule;
mod setup;
mod stone;
mod symmetry;
pub(crate) mod words;

pub use action::{Action, Move};
pub use board::Board;
pub use clock::{BySeat, Clock, ClockReading, TimeControl};
pub use error::Error;
pub use excerpt::excerpt;
pub use five::{NearMiss, NearMissKind};
pub use fouls::Foul;
pub(crate) use fouls::MAX_TRIALS;
pub use game::Game;
pub use key::{Canonical, Keys};
pub use opening::{Area, Choice, NamedOpening, Opening};
pub(crate) use opening::{Protocol, Step};
pub use outcome::{Outcome, Reason};
pub use phase::{Colors, Counts, Phase, Seat, Stage};
pub use point::Point;
pub use position::Position;
pub use rule::Rule;
pub use setup::Setup;
pub use stone::Stone;
pub use symmetry::Symmetry;
