//! The evaluation's weights come from the engine's games against itself.

pub mod export;
pub mod fit;
mod games;
mod gradients;
mod learner;
mod library;
mod model;
mod network;
mod player;
mod rows;
pub mod self_play;
mod tables;
pub mod tune;
