//! The one thread that owns the rooms, and the handles by which sockets reach it.

mod stopwatch;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use gomoku::rules::Seat;
use tokio::sync::{oneshot, watch};

use crate::{
    error::Error,
    protocol::{BySeat, Request, State},
    room::{Granted, Room},
    secret::{self, Key},
    store::{Store, StoreError},
};

type Answer = Result<Granted, Error>;

/// A room as one socket sees it.
#[derive(Clone)]
pub(crate) struct View {
    pub you: Option<Seat>,
    pub connected: BySeat<bool>,
    pub state: Arc<State>,
}

/// One socket in a room.
struct Member {
    id: u64,
    token: Option<Key>,
    /// Holds only the newest view, so nothing piles up for a slow reader.
    view: watch::Sender<Option<View>>,
}

enum Command {
    Create { id: String, room: Box<Room> },
    Enter { id: String, member: Member },
    Ask { id: String, token: Option<Key>, request: Request },
    Leave { id: String, member: u64 },
    CheckHealth,
    Stop,
}

/// A handle on the rooms.
#[derive(Clone)]
pub struct Hub {
    /// Unbounded, yet short: a connection waits for each answer before it asks again.
    commands: std::sync::mpsc::Sender<(Command, oneshot::Sender<Answer>)>,
    /// Closes when the thread ends.
    alive: watch::Receiver<()>,
}

impl Hub {
    /// Starts the thread.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn start(store: Store, max_rooms: usize) -> Result<Self, StoreError> {
        let worker = worker::Worker::new(store, max_rooms)?;
        let (commands, inbox) = std::sync::mpsc::channel();
        let (sign_of_life, alive) = watch::channel(());
        std::thread::Builder::new().name("hub".into()).spawn(move || {
            worker.run(&inbox);
            drop(sign_of_life);
        })?;
        Ok(Self { commands, alive })
    }

    /// Stores a new room, and returns its id.
    pub(crate) async fn create(&self, room: Room) -> Result<String, Error> {
        let id = secret::room_id();
        self.send(Command::Create { id: id.clone(), room: Box::new(room) }).await?;
        Ok(id)
    }

    /// Goes into a room. That takes no seat, but finds the one that `token` already holds.
    pub(crate) async fn enter(&self, id: String, token: Option<Key>) -> Result<Visit, Error> {
        static MEMBERS: AtomicU64 = AtomicU64::new(0);
        let (sender, view) = watch::channel(None);
        let member =
            Member { id: MEMBERS.fetch_add(1, Ordering::Relaxed), token: token.clone(), view: sender };
        let visit = Visit { hub: self.clone(), id: id.clone(), member: member.id, token, view };
        self.send(Command::Enter { id, member }).await?;
        Ok(visit)
    }

    /// Succeeds if the thread answers and its last write worked.
    pub(crate) async fn check_health(&self) -> Result<(), Error> {
        self.send(Command::CheckHealth).await.map(drop)
    }

    /// Stores what is pending, sends everybody away and closes the database.
    pub(crate) async fn stop(&self) {
        drop(self.send(Command::Stop));
        self.stopped().await;
    }

    pub(crate) async fn stopped(&self) {
        let _ = self.alive.clone().changed().await;
    }

    /// Sends the command at once. Its answer need not be awaited.
    fn send(&self, command: Command) -> impl Future<Output = Answer> + use<> {
        let (reply, answer) = oneshot::channel();
        let _ = self.commands.send((command, reply));
        async { answer.await.unwrap_or(Err(Error::Unavailable)) }
    }
}

/// One socket's stay in a room, which ends when this is dropped.
pub(crate) struct Visit {
    hub: Hub,
    id: String,
    member: u64,
    token: Option<Key>,
    /// Closes if the hub lets go of the room.
    pub view: watch::Receiver<Option<View>>,
}

impl Visit {
    /// Answers once the result is stored and [`view`](Self::view) shows it.
    pub async fn ask(&self, request: Request) -> Answer {
        self.hub.send(Command::Ask { id: self.id.clone(), token: self.token.clone(), request }).await
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        drop(self.hub.send(Command::Leave { id: std::mem::take(&mut self.id), member: self.member }));
    }
}
