//! The JavaScript boundary: values are checked here, once, on their way in.
//!
//! Each `wasm-*` feature exports one module. The generated glue is private; `www/api/` puts the public interface over
//! it.
//!
//! | Module | Files |
//! | --- | --- |
//! | core | `game/`, `game_in_play/`, `position.rs` |
//! | play | `saved.rs`, `game_in_play/`, `position.rs` |
//! | log | `log.rs` |
//! | upgrade | `upgrade.rs` |
//! | tree | `tree/`, `summary.rs` |
//! | lesson | `lesson.rs`, `summary.rs` |
//! | picture | `picture.rs`, `summary.rs` |
//! | records | `records.rs`, `files.rs`, `explorer.rs`, `summary.rs` |
//! | engine | `engine.rs`, `coach.rs`, `fifths.rs`, `opponent.rs`, `threads.rs` |
//! | lite | `opponent.rs` |
//!
//! All use `boundary/`, which converts values and errors, and `browser.rs`, for time and randomness.

// Each module uses only part of this.
#[cfg(all(target_arch = "wasm32", feature = "wasm-engine"))]
mod analysis;
#[cfg_attr(
    not(all(
        feature = "wasm-core",
        feature = "wasm-play",
        feature = "wasm-records",
        feature = "wasm-engine"
    )),
    allow(dead_code, unused_imports)
)]
mod boundary;
#[allow(dead_code)]
mod browser;
#[cfg(feature = "wasm-engine")]
mod coach;
#[cfg(feature = "wasm-engine")]
mod engine;
#[cfg(feature = "wasm-records")]
mod explorer;
#[cfg(feature = "wasm-engine")]
mod fifths;
#[cfg(feature = "wasm-records")]
mod files;
#[cfg(feature = "wasm-core")]
mod game;
#[cfg(feature = "wasm-table")]
mod game_in_play;
#[cfg(feature = "wasm-lesson")]
mod lesson;
#[cfg(feature = "wasm-log")]
mod log;
#[cfg(any(feature = "wasm-engine", feature = "wasm-lite"))]
mod opponent;
#[cfg(feature = "wasm-picture")]
mod picture;
#[cfg(feature = "wasm-table")]
mod position;
#[cfg(feature = "wasm-records")]
mod records;
#[cfg(feature = "wasm-play")]
mod saved;
#[cfg(any(
    feature = "wasm-tree",
    feature = "wasm-records",
    feature = "wasm-picture",
    feature = "wasm-lesson"
))]
#[cfg_attr(not(any(feature = "wasm-tree", feature = "wasm-records")), allow(dead_code))]
mod summary;
#[cfg(all(target_arch = "wasm32", feature = "wasm-engine"))]
mod threads;
#[cfg(feature = "wasm-tree")]
mod tree;
#[cfg(feature = "wasm-upgrade")]
mod upgrade;

/// The core is in every first load, and the standard allocator would be a tenth of it.
#[cfg(all(
    target_arch = "wasm32",
    any(feature = "wasm-table", feature = "wasm-tree", feature = "wasm-picture", feature = "wasm-lesson")
))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
