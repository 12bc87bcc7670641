//! The evaluation's weights come from the engine's games against itself.

pub mod fit;
mod model;
mod samples;
pub mod self_play;
