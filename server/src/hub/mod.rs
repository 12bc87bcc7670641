//! The one thread that owns the rooms, the tournaments and the lobby, and the handles by which sockets reach it.

mod lobby;
mod places;
mod rooms;
mod stopwatch;
#[cfg(test)]
mod tests;
mod tournaments;
mod worker;

use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use gomoku::rules::Seat;
use tokio::sync::{oneshot, watch};

use self::places::Member;
use crate::{
    config::Config,
    error::Error,
    limits::{Quota, READ_BURST, READ_PERIOD},
    protocol::{
        BySeat, LiveBoard, LobbyRequest, LobbyState, Request, State, TournamentRequest, TournamentState,
    },
    room::{Granted, Room},
    secret::{self, Key},
    store::{Reader, SharedReader, Store, StoreError},
    tournament::Tournament,
};

type Answer = Result<Granted, Error>;

/// Where a socket is.
#[derive(Clone)]
pub(crate) enum Place {
    Room(String),
    Tournament(String),
    Lobby,
}

/// A request, and where it is made.
pub(crate) enum PlaceRequest {
    Room(String, Request),
    Tournament(String, TournamentRequest),
    Lobby(LobbyRequest),
}

/// A place as one socket sees it.
#[derive(Clone)]
pub(crate) enum Snapshot {
    Room { you: Option<Seat>, connected: BySeat<bool>, state: Arc<State> },
    Tournament { you: Option<u32>, organiser: bool, state: Arc<TournamentState> },
    Lobby { yours: Option<u64>, room: Option<String>, state: Arc<LobbyState> },
}

/// The newest that there is for one socket, so that nothing piles up for a slow reader.
#[derive(Clone, Default)]
pub(crate) struct Feed {
    pub snapshot: Option<Snapshot>,
    pub boards: Option<Arc<[LiveBoard]>>,
    /// Counts the snapshots, so that one is not sent again when only the boards have changed.
    pub snapshots: u64,
    /// How long the socket waits after each thing that it does, so that a crowd costs little more than a few.
    pub rest: Duration,
}

/// Who is behind a socket.
pub(crate) struct Visitor {
    pub token: Option<Key>,
    pub address: IpAddr,
    pub wants_boards: bool,
}

/// Something new to keep.
pub(crate) enum New {
    Room(Box<Room>),
    Tournament(Box<Tournament>),
}

enum Command {
    Create { id: String, new: New, address: IpAddr },
    Enter { place: Place, member: Member },
    Ask { member: u64, request: PlaceRequest },
    Leave { place: Place, member: u64 },
    CheckHealth,
    Stop,
}

/// A handle on the thread.
#[derive(Clone)]
pub struct Hub {
    /// Unbounded, yet short: a connection waits for each answer before it asks again.
    commands: std::sync::mpsc::Sender<(Command, oneshot::Sender<Answer>)>,
    /// Closes when the thread ends.
    alive: watch::Receiver<()>,
    stored: SharedReader,
    reads: Arc<Quota>,
}

impl Hub {
    /// Starts the thread.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn start(store: Store, config: &Config) -> Result<Self, StoreError> {
        let stored = store.shared_reader();
        let worker = worker::Worker::new(store, config)?;
        let (commands, inbox) = std::sync::mpsc::channel();
        let (sign_of_life, alive) = watch::channel(());
        std::thread::Builder::new().name("hub".into()).spawn(move || {
            worker.run(&inbox);
            drop(sign_of_life);
        })?;
        Ok(Self { commands, alive, stored, reads: Arc::new(Quota::new(READ_BURST, READ_PERIOD)) })
    }

    /// Stores a new room or tournament, and returns its id.
    pub(crate) async fn create(&self, new: New, address: IpAddr) -> Result<String, Error> {
        let id = secret::random_id();
        self.send(Command::Create { id: id.clone(), new, address }).await?;
        Ok(id)
    }

    /// Goes into a place. That takes no seat, but finds the one that the visitor's token already holds.
    pub(crate) async fn enter(&self, place: Place, visitor: Visitor) -> Result<Visit, Error> {
        static MEMBERS: AtomicU64 = AtomicU64::new(0);
        let (sender, feed) = watch::channel(Feed::default());
        let address = visitor.address;
        let member = Member::new(MEMBERS.fetch_add(1, Ordering::Relaxed), visitor, sender);
        let visit = Visit { hub: self.clone(), place: place.clone(), address, member: member.id, feed };
        self.send(Command::Enter { place, member }).await?;
        Ok(visit)
    }

    /// What is stored is all that anybody has been told, so it can be read without holding the thread up.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        address: IpAddr,
        job: impl FnOnce(&Reader) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, Error> {
        self.reads.spend(address)?;
        self.stored.read(job).await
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

/// One socket's stay in a place, which ends when this is dropped.
pub(crate) struct Visit {
    pub hub: Hub,
    pub place: Place,
    pub address: IpAddr,
    member: u64,
    /// Closes if the hub lets go of the place.
    pub feed: watch::Receiver<Feed>,
}

impl Visit {
    /// Answers once the result is stored and [`feed`](Self::feed) shows it.
    pub async fn ask(&self, request: PlaceRequest) -> Answer {
        self.hub.send(Command::Ask { member: self.member, request }).await
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        drop(self.hub.send(Command::Leave { place: self.place.clone(), member: self.member }));
    }
}
