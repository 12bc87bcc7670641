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
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use gomoku::rules::Seat;
use tokio::sync::{oneshot, watch};

use self::{places::Member, worker::Worker};
use crate::{
    config::Config,
    error::Error,
    limits::{Quota, READ_BURST, READ_PERIOD},
    protocol::{
        BySeat, LiveBoard, LobbyRequest, LobbyState, Pairing, Request, State, TournamentRequest,
        TournamentState,
    },
    room::{Granted, Room},
    secret::{self, Key},
    store::{Reader, SharedReader, Store, StoreError},
    tournament::Tournament,
};

type Answer = Result<Granted, Error>;
type Inbox = mpsc::Receiver<(Command, oneshot::Sender<Answer>)>;

/// How often a database on a full disk is tried again.
const REOPEN: Duration = Duration::from_secs(1);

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
    Tournament { you: Option<u32>, organiser: bool, yours: Arc<[Pairing]>, state: Arc<TournamentState> },
    Lobby { yours: Option<u64>, nearest: Option<u64>, room: Option<String>, state: Arc<LobbyState> },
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
    commands: mpsc::Sender<(Command, oneshot::Sender<Answer>)>,
    /// Closes when the thread ends.
    alive: watch::Receiver<()>,
    /// Empty while the disk is too full to open the database.
    stored: Arc<OnceLock<SharedReader>>,
    reads: Arc<Quota>,
}

impl Hub {
    /// Opens the database and starts the thread. On a full disk it refuses all requests until there is room.
    ///
    /// # Errors
    ///
    /// If the database cannot be used for any other reason.
    pub fn start(config: &Config) -> Result<Self, StoreError> {
        let stored = Arc::new(OnceLock::new());
        let open = {
            let (config, stored) = (config.clone(), stored.clone());
            move || {
                let worker = Worker::new(Store::open(&config.data)?, &config)?;
                stored.get_or_init(|| worker.store.shared_reader());
                Ok(worker)
            }
        };
        let first = match open() {
            Err(error) if StoreError::may_be_full(&error) => {
                tracing::error!(%error, "storage failed");
                None
            }
            opened => Some(opened?),
        };
        let (commands, inbox) = mpsc::channel();
        let (sign_of_life, alive) = watch::channel(());
        std::thread::Builder::new().name("hub".into()).spawn(move || {
            if let Some(worker) = first.or_else(|| refuse_until(|| open().ok(), &inbox)) {
                worker.run(&inbox);
            }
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
        self.stored.get().ok_or(Error::Unavailable)?.read(job).await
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

/// Answers that the server is unavailable until `open` works; `None` if it is told to stop first.
fn refuse_until(open: impl Fn() -> Option<Worker>, inbox: &Inbox) -> Option<Worker> {
    let mut tried = Instant::now();
    loop {
        match inbox.recv_timeout(REOPEN) {
            Ok((Command::Stop, _)) | Err(mpsc::RecvTimeoutError::Disconnected) => return None,
            Ok((_, reply)) => drop(reply.send(Err(Error::Unavailable))),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
        }
        if tried.elapsed() >= REOPEN {
            tried = Instant::now();
            if let Some(worker) = open() {
                return Some(worker);
            }
        }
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
