//! The engine, held to `rules`.

mod play;
mod support;
mod tables;
