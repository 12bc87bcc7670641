//! A small network over what each empty cell sees.
//!
//! A cell's four [`Sight`]s add up to its *state*, with a view for each colour. The clipped states of all
//! the empty cells add up to the board's *sum*. A hidden layer reads that, and gives both the value and a
//! *query*, whose product with a cell's clipped state is that move's promise.

pub mod layout;
mod sight;
mod states;
mod weights;

pub use sight::{RANGE, Room, Sight};
pub(super) use states::States;
pub(super) use weights::Network;
