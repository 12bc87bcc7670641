//! Rooms, tournaments and a lobby in which people play Gomoku online.
//!
//! A [`Room`](room::Room), a [`Tournament`](tournament::Tournament) and the lobby are state machines with no I/O. One
//! thread, the [`hub`], is the actor that owns them all and the [`store`]. It commits in batches, and tells nobody of
//! a change before it is on disk. Each socket is a task that passes requests to the hub, and the newest state of its
//! place back.
//!
//! | Where | What |
//! | --- | --- |
//! | [`protocol`] | The JSON messages, which are in the `gomoku` crate because the page has their types too |
//! | `room/`, `tournament/`, `lobby.rs` | What each request does; Swiss and round-robin pairing |
//! | `hub/` | The thread that applies requests, saves, and publishes |
//! | `store/` | SQLite, and its migrations |
//! | `listener.rs`, `routes.rs`, `socket.rs`, `site.rs` | HTTP, WebSockets and the static site |
//! | `config.rs`, `limits.rs`, `secret.rs` | Flags, rate limits, and ids and tokens |
//!
//! On the wire, in addresses and in the database, a tournament is called a `club`.

pub mod clock;
pub mod config;
pub mod error;
mod extract;
pub mod hub;
pub mod limits;
mod listener;
mod lobby;
mod name;
pub mod room;
mod routes;
pub mod secret;
mod site;
mod socket;
pub mod store;
pub mod tournament;

pub use gomoku::protocol;
pub use listener::serve;
