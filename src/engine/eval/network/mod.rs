//! An efficiently updatable neural network (NNUE), quantised to 16 bits.
//!
//! 1. An empty cell's four [`LineFeature`]s, and the stones a knight's move away, each pick a row of weights. These
//!    add up to its *state*, which has channels for each colour's perspective (`line_feature.rs`).
//! 2. A 3×3 depthwise convolution adds some channels of the eight cells around to others of its own (`cells.rs`).
//! 3. The clipped states of the empty cells are pooled into the board's *sum*. The *accumulator* keeps the states and
//!    the sum up to date as moves are made and undone (`accumulator.rs`).
//! 4. Each *forcing* cell has two small layers of its own, which read the cells in line with it (`forcing.rs`,
//!    `link.rs`). They are pooled into a sum for each kind of such cell.
//! 5. Two hidden layers read the sums. They give the value, its uncertainty, and a *query*, whose dot product with a
//!    cell's clipped state and layers is that move's policy logit (`head.rs`).
//!
//! `files.rs` finds a rule's file, `layout.rs` says where each weight lies in it, and `weights.rs` unpacks it.
//! `lab/src/train/network/` trains it.

mod accumulator;
mod cells;
mod files;
mod forcing;
mod head;
pub mod layout;
mod line_feature;
mod link;
mod weights;

pub(super) use accumulator::Accumulator;
pub(super) use files::HAS_NETWORK;
pub use files::WeightsFile;
pub use forcing::kind_at;
pub(super) use head::{HeadInputs, HeadOutput};
pub use line_feature::{LineFeature, RANGE, Room, knights};
pub use link::{Link, LinkTable};
use weights::Network;
pub use weights::head_for;
