//! The engine, held to `rules`.

mod analysis;
mod fingerprint;
mod levels;
mod lines;
mod openings;
mod play;
mod proofs;
mod support;
mod tables;
mod threads;
