//! A small network over what each empty cell sees.
//!
//! A cell's four [`Sight`]s, and the stones a knight's move away, add up to its *state*, with a view for each
//! colour. Some of its channels *speak* to the eight cells around it, and some *listen* to theirs. The clipped
//! states of all the empty cells add up to the board's *sum*. A head of two layers reads that, and gives the
//! value, the doubt in it, and a *query*, whose product with a cell's clipped state is that move's promise.

mod cells;
mod head;
pub mod layout;
mod sight;
mod states;
mod weights;

pub(super) use head::{Context, Reading};
pub use sight::{RANGE, Room, Sight, knights};
pub(super) use states::States;
use weights::Network;
