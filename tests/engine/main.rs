//! The engine, held to `rules`.

mod play;
mod proofs;
mod support;
mod tables;
