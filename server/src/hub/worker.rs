//! The hub's loop: take every waiting command, apply them, commit once, and only then tell anybody.

use std::{
    collections::HashSet,
    net::IpAddr,
    sync::mpsc,
    time::{Duration, Instant, SystemTime},
};

use super::{
    Answer, Command, Inbox, New, Place, PlaceRequest, lobby::OpenLobby, places::Places, stopwatch::Stopwatch,
};
use crate::{
    config::Config,
    error::Error,
    limits::Quota,
    protocol::EarlierGame,
    room::{Granted, Room},
    secret::Key,
    store::{Batch, Store, StoreError},
    tournament::Tournament,
};

const DEADLINE_CHECK: Duration = Duration::from_millis(100);
/// How often a tournament's watchers get its moves, and the lobby other people's news.
const BROADCAST: Duration = Duration::from_millis(500);
/// How often the uptime is saved when nothing else is. A crash gives players at most this much.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// Loading a room replays its game, so an empty one stays in memory for a while.
const SWEEP: Duration = Duration::from_secs(10);
const EXPIRY_CHECK: Duration = Duration::from_secs(3600);
/// Bounds how long the first command in a batch waits for the last.
const BATCH: usize = 512;

pub struct Worker {
    pub store: Store,
    pub stopwatch: Stopwatch,
    pub rooms: Places<Room>,
    pub tournaments: Places<Tournament>,
    pub lobby: Option<OpenLobby>,
    /// The tournaments whose boards have changed since the last broadcast.
    pub moved_in: HashSet<String>,
    pub unsaved_games: Vec<(String, EarlierGame)>,
    pub unsaved_meetings: Vec<(String, Key)>,
    /// The rooms and tournaments that this batch has made.
    pub unsaved_count: usize,
    pub quota: Quota,
    count: usize,
    max_count: usize,
    healthy: bool,
    /// Pages count down by themselves, so the next broadcast must tell them all.
    clocks_held: bool,
}

impl Worker {
    pub fn new(store: Store, config: &Config) -> Result<Self, StoreError> {
        let mut worker = Self {
            stopwatch: Stopwatch::resume(store.read().uptime()?, Instant::now()),
            store,
            rooms: Places::new(),
            tournaments: Places::new(),
            lobby: (!config.no_lobby).then(OpenLobby::new),
            moved_in: HashSet::new(),
            unsaved_games: Vec::new(),
            unsaved_meetings: Vec::new(),
            unsaved_count: 0,
            quota: Quota::new(config.rooms_per_address, Duration::from_secs(3600)),
            count: 0,
            max_count: config.max_rooms,
            healthy: true,
            clocks_held: false,
        };
        worker.expire()?;
        Ok(worker)
    }

    pub fn run(mut self, inbox: &Inbox) {
        let [mut deadline_check, mut broadcast, mut heartbeat, mut sweep, mut expiry_check] =
            [DEADLINE_CHECK, BROADCAST, HEARTBEAT, SWEEP, EXPIRY_CHECK].map(Every::new);
        let mut stopping = false;
        while !stopping {
            let first = inbox.recv_timeout(DEADLINE_CHECK);
            stopping = matches!(first, Err(mpsc::RecvTimeoutError::Disconnected));
            self.stopwatch.step(Instant::now());

            let mut answers = Vec::new();
            for (command, reply) in first.into_iter().chain(inbox.try_iter()).take(BATCH) {
                stopping |= matches!(command, Command::Stop);
                answers.push((reply, self.apply(command)));
            }
            if deadline_check.is_due() && self.healthy {
                let _ = self.meet_deadlines();
            }

            let has_changes = !self.rooms.unsaved.is_empty() || !self.tournaments.unsaved.is_empty();
            let saved = if heartbeat.is_due() || stopping || has_changes { self.save() } else { Ok(()) };
            self.publish(broadcast.is_due());
            for (reply, answer) in answers {
                let _ = reply.send(saved.clone().and(answer));
            }
            if sweep.is_due() {
                self.rooms.close_empty();
                self.tournaments.close_empty();
            }
            if expiry_check.is_due() {
                let _ = self.expire().map_err(Error::from);
            }
        }
    }

    fn apply(&mut self, command: Command) -> Answer {
        match command {
            Command::Create { id, new, address } => self.create(id, new, address)?,
            Command::Enter { place: Place::Room(id), member } => {
                self.rooms.enter(&id, member, self.store.read())?;
                self.room_visited(&id)?;
            }
            Command::Leave { place: Place::Room(id), member } => {
                self.rooms.leave(&id, member)?;
                self.room_visited(&id)?;
            }
            Command::Enter { place: Place::Tournament(id), member } => {
                self.tournaments.enter(&id, member, self.store.read())?;
            }
            Command::Leave { place: Place::Tournament(id), member } => self.tournaments.leave(&id, member)?,
            Command::Enter { place: Place::Lobby, member } => self.enter_lobby(member)?,
            Command::Leave { place: Place::Lobby, member } => {
                self.lobby.as_mut().ok_or(Error::NoLobby)?.leave(member);
            }
            Command::Ask { member, request } => match request {
                PlaceRequest::Room(id, request) => return self.ask_room(&id, member, request),
                PlaceRequest::Tournament(id, request) => return self.ask_tournament(&id, member, request),
                PlaceRequest::Lobby(request) => self.ask_lobby(member, request)?,
            },
            Command::CheckHealth if !self.healthy => return Err(Error::Unavailable),
            Command::CheckHealth | Command::Stop => {}
        }
        Ok(Granted::Done)
    }

    pub fn create(&mut self, id: String, new: New, address: IpAddr) -> Result<(), Error> {
        self.quota.spend(address)?;
        if self.count + self.unsaved_count >= self.max_count {
            return Err(Error::Busy("rooms"));
        }
        self.unsaved_count += 1;
        match new {
            New::Room(room) => self.rooms.add(id, *room),
            New::Tournament(tournament) => {
                self.tournaments.add(id, tournament.made_at(self.stopwatch.uptime()));
            }
        }
        Ok(())
    }

    /// The queue is in the database, so it holds rooms that nobody is in, and outlasts a crash.
    fn meet_deadlines(&mut self) -> Result<(), Error> {
        let now = self.stopwatch.uptime();
        for id in self.store.read().rooms_due(now)? {
            match self.look_at_room(&id) {
                // Saving it puts its next deadline in the queue.
                Ok(()) => _ = self.rooms.unsaved.insert(id),
                Err(_) => self.store.drop_deadline(&id)?,
            }
        }
        for id in self.store.read().tournaments_due(now)? {
            self.end_break(&id).or_else(|_| self.store.drop_deadline(&id))?;
        }
        Ok(())
    }

    /// On failure all that changed is forgotten, and time stands still until a write works again.
    fn save(&mut self) -> Result<(), Error> {
        let games = std::mem::take(&mut self.unsaved_games);
        let meetings = std::mem::take(&mut self.unsaved_meetings);
        let made = std::mem::take(&mut self.unsaved_count);
        let rooms = self.rooms.changes();
        let tournaments = self.tournaments.changes();
        let batch = Batch { rooms, tournaments, games: &games, meetings: &meetings, probe: !self.healthy };
        let saved = self.store.save(&batch, self.stopwatch.uptime(), SystemTime::now());

        if saved.is_ok() {
            self.count += made;
        } else {
            if let Some(lobby) = &mut self.lobby {
                self.rooms.unsaved.iter().for_each(|id| lobby.list(id, None));
            }
            self.rooms.forget_changes();
            self.tournaments.forget_changes();
            if !meetings.is_empty() {
                self.lobby = Some(OpenLobby::new());
            }
        }
        if saved.is_err() || !self.healthy {
            self.stopwatch.hold();
            self.clocks_held = true;
        }
        self.healthy = saved.is_ok();
        Ok(saved?)
    }

    fn publish(&mut self, is_broadcast: bool) {
        if is_broadcast && std::mem::take(&mut self.clocks_held) {
            self.rooms.changed.extend(self.rooms.open.keys().cloned());
            self.tournaments.changed.extend(self.tournaments.open.keys().cloned());
        }
        self.publish_rooms();
        self.publish_tournaments();
        if let Some(lobby) = &mut self.lobby {
            lobby.publish(is_broadcast);
        }
        if is_broadcast {
            for tournament in std::mem::take(&mut self.moved_in) {
                self.publish_boards(&tournament);
            }
        }
    }

    fn expire(&mut self) -> Result<(), StoreError> {
        let expired = self.store.expire(SystemTime::now())?;
        for id in &expired {
            self.rooms.open.remove(id);
            self.tournaments.open.remove(id);
        }
        self.count = self.store.read().count()?;
        tracing::info!(kept = self.count, open = self.rooms.open.len(), expired = expired.len(), "rooms");
        Ok(())
    }
}

/// A chore's timer.
struct Every {
    period: Duration,
    last: Instant,
}

impl Every {
    fn new(period: Duration) -> Self {
        Self { period, last: Instant::now() }
    }

    fn is_due(&mut self) -> bool {
        let due = self.last.elapsed() >= self.period;
        if due {
            self.last = Instant::now();
        }
        due
    }
}
