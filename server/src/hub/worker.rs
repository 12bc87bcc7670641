//! The hub's loop: take every waiting command, apply them, commit once, and only then tell anybody.

use std::{
    collections::{HashMap, HashSet, hash_map::Entry},
    sync::{Arc, mpsc},
    time::{Duration, Instant, SystemTime},
};

use tokio::sync::oneshot;

use super::{Answer, Command, Member, View, stopwatch::Stopwatch};
use crate::{
    error::Error,
    limits::SOCKETS_PER_ROOM,
    protocol::BySeat,
    room::{Granted, Room},
    store::{Store, StoreError},
};

const FLAG_CHECK: Duration = Duration::from_millis(100);
/// How often the uptime is saved when nothing else is. A crash gives players at most this much.
const HEARTBEAT: Duration = Duration::from_secs(1);
const EXPIRY_CHECK: Duration = Duration::from_secs(3600);
/// Bounds how long the first command in a batch waits for the last.
const BATCH: usize = 512;

/// A room that somebody is in. The others are only on disk.
struct OpenRoom {
    room: Room,
    members: Vec<Member>,
}

pub struct Worker {
    store: Store,
    stopwatch: Stopwatch,
    open: HashMap<String, OpenRoom>,
    /// Rooms that this batch has changed.
    unsaved: HashSet<String>,
    /// Rooms that somebody came into or left in this batch.
    visited: HashSet<String>,
    room_count: usize,
    max_rooms: usize,
    healthy: bool,
}

impl Worker {
    pub fn new(store: Store, max_rooms: usize) -> Result<Self, StoreError> {
        let mut worker = Self {
            stopwatch: Stopwatch::resume(store.uptime()?, Instant::now()),
            store,
            open: HashMap::new(),
            unsaved: HashSet::new(),
            visited: HashSet::new(),
            room_count: 0,
            max_rooms,
            healthy: true,
        };
        worker.expire()?;
        Ok(worker)
    }

    pub fn run(mut self, inbox: &mpsc::Receiver<(Command, oneshot::Sender<Answer>)>) {
        let [mut flag_check, mut heartbeat, mut expiry_check] =
            [FLAG_CHECK, HEARTBEAT, EXPIRY_CHECK].map(Every::new);
        let mut stopping = false;
        while !stopping {
            let first = inbox.recv_timeout(FLAG_CHECK);
            stopping = matches!(first, Err(mpsc::RecvTimeoutError::Disconnected));
            self.stopwatch.step(Instant::now());

            let mut answers = Vec::new();
            for (command, reply) in first.into_iter().chain(inbox.try_iter()).take(BATCH) {
                stopping |= matches!(command, Command::Stop);
                answers.push((reply, self.apply(command)));
            }
            if flag_check.is_due() {
                self.call_flags();
            }

            let must_save = heartbeat.is_due() || stopping || !self.unsaved.is_empty();
            let saved = if must_save { self.save() } else { Ok(()) };
            self.publish();
            for (reply, answer) in answers {
                let _ = reply.send(saved.clone().and(answer));
            }
            if expiry_check.is_due() {
                let _ = self.expire().map_err(storage_failed);
            }
        }
    }

    fn apply(&mut self, command: Command) -> Answer {
        match command {
            Command::Create { id, room } => self.create(id, *room)?,
            Command::Enter { id, member } => self.enter(id, member)?,
            Command::Ask { id, token, request } => {
                let room = &mut self.open.get_mut(&id).ok_or(Error::Unavailable)?.room;
                let flag_fell = room.call_flag(self.stopwatch.uptime());
                let answer = room.handle(token.as_ref(), request, self.stopwatch.uptime());
                if flag_fell || answer.is_ok() {
                    self.unsaved.insert(id);
                }
                return answer;
            }
            Command::Leave { id, member } => {
                if let Some(open) = self.open.get_mut(&id) {
                    open.members.retain(|other| other.id != member);
                    self.visited.insert(id);
                }
            }
            Command::CheckHealth if !self.healthy => return Err(Error::Unavailable),
            Command::CheckHealth | Command::Stop => {}
        }
        Ok(Granted::Done)
    }

    fn create(&mut self, id: String, room: Room) -> Result<(), Error> {
        if self.room_count >= self.max_rooms {
            return Err(Error::Busy("rooms"));
        }
        self.room_count += 1;
        self.open.insert(id.clone(), OpenRoom { room, members: Vec::new() });
        self.unsaved.insert(id);
        Ok(())
    }

    fn enter(&mut self, id: String, member: Member) -> Result<(), Error> {
        let open = match self.open.entry(id.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let room = self.store.load(&id, SystemTime::now()).map_err(storage_failed)?;
                entry.insert(OpenRoom { room: room.ok_or(Error::NoRoom)?, members: Vec::new() })
            }
        };
        if open.members.len() >= SOCKETS_PER_ROOM && open.room.seat_of(member.token.as_ref()).is_none() {
            return Err(Error::Busy("spectators"));
        }
        open.members.push(member);
        // A flag that fell in an empty room is noticed now, to the same effect.
        let flag_fell = open.room.call_flag(self.stopwatch.uptime());
        if flag_fell { &mut self.unsaved } else { &mut self.visited }.insert(id);
        Ok(())
    }

    fn call_flags(&mut self) {
        for (id, open) in &mut self.open {
            if open.room.call_flag(self.stopwatch.uptime()) {
                self.unsaved.insert(id.clone());
            }
        }
    }

    /// On failure the changed rooms are forgotten, so their members reconnect to what is stored.
    fn save(&mut self) -> Result<(), Error> {
        let rooms = self.unsaved.iter().map(|id| (id.as_str(), &self.open[id].room));
        let saved = self.store.save(rooms, self.stopwatch.uptime(), SystemTime::now());
        self.healthy = saved.is_ok();
        if !self.healthy {
            self.open.retain(|id, _| !self.unsaved.contains(id));
        }
        saved.map_err(storage_failed)
    }

    fn publish(&mut self) {
        self.visited.extend(self.unsaved.drain());
        for id in self.visited.drain() {
            let Some(OpenRoom { room, members }) = self.open.get(&id) else { continue };
            if members.is_empty() {
                self.open.remove(&id);
                continue;
            }
            let state = Arc::new(room.state(self.stopwatch.uptime(), self.stopwatch.hold_ms()));
            let seat_of = |member: &Member| room.seat_of(member.token.as_ref());
            let connected =
                BySeat::from_fn(|seat| members.iter().any(|member| seat_of(member) == Some(seat)));
            for member in members {
                member.view.send_replace(Some(View {
                    you: seat_of(member),
                    connected,
                    state: state.clone(),
                }));
            }
        }
    }

    fn expire(&mut self) -> Result<(), StoreError> {
        let expired = self.store.expire(SystemTime::now())?;
        for id in &expired {
            self.open.remove(id);
        }
        self.room_count = self.store.count()?;
        tracing::info!(kept = self.room_count, open = self.open.len(), expired = expired.len(), "rooms");
        Ok(())
    }
}

fn storage_failed(error: StoreError) -> Error {
    tracing::error!(%error, "storage failed");
    Error::Unavailable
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
