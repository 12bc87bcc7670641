//! The evaluation's weights come from the engine's games against itself.

pub mod self_play;
