//! Rooms in which two people play Gomoku online. `docs/online.md` has the protocol.
//!
//! A [`Room`](room::Room) is a state machine with no I/O. One thread, the [`hub`], owns every room
//! and the [`store`], and tells nobody of a change before it is on disk. Each socket is a task that
//! passes requests to the hub, and the newest state of its room back.

pub mod clock;
pub mod config;
pub mod error;
pub mod hub;
pub mod limits;
mod listener;
pub mod protocol;
pub mod room;
mod routes;
pub mod secret;
mod site;
mod socket;
pub mod store;

pub use listener::serve;
