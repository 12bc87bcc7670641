//! The engine's own board, a [`Grid`]: it knows at all times what a stone on any empty point would make.
//!
//! Along one axis that is a [`Pattern`]. The four patterns of a cell combine into its [`Shape`], which the evaluation
//! weighs, and its [`Threat`], which the search acts on. [`Grades`] sum the shapes up for the network.
//!
//! `cell.rs` and `lines.rs` have the bitboards, `pattern_map.rs` the incremental update, and `threats.rs` the move
//! generation.

mod cell;
mod grade;
mod grid;
mod lines;
mod pattern;
mod pattern_map;
mod shape;
mod threats;

pub use cell::{AXES, Cell, CellSet};
pub use grade::Grades;
pub use grid::Grid;
pub(super) use lines::Lines;
pub use pattern::Pattern;
pub use shape::{Bans, Shape, Shapes, Threat};
pub use threats::Duty;
