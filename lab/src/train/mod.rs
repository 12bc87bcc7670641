//! Training. The evaluation's weights come from the engine's games against itself.
//!
//! | Where | What |
//! | --- | --- |
//! | `self_play.rs`, `player.rs` | Generates games |
//! | `dataset.rs`, `labels.rs` | The training and validation sets, and each position's targets |
//! | `fit.rs`, `gradients.rs` | The training loop, and a batch's gradient |
//! | `model.rs` | Factorised weights, quantisation and checkpoints |
//! | `optimiser.rs` | SOAP, a preconditioned AdamW |
//! | `trainable.rs` | The loss functions, and what `tables.rs` and `network/` each implement |
//! | `export.rs` | Writes the engine's weights file |
//! | `tune.rs` | SPSA for the search's constants, and an SPRT of a change |

mod dataset;
pub mod export;
pub mod fit;
mod gradients;
mod labels;
mod model;
mod network;
mod optimiser;
mod player;
mod rows;
pub mod self_play;
mod tables;
mod trainable;
pub mod tune;
