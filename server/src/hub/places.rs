//! What rooms, tournaments and the lobby have in common: the sockets that are in them.

use std::{
    collections::{HashMap, HashSet},
    net::IpAddr,
    time::{Duration, Instant, SystemTime},
};

use tokio::sync::watch;

use super::{Feed, Snapshot, Visitor};
use crate::{
    error::Error,
    limits::{MESSAGE_BURST, MESSAGE_PERIOD, SOCKETS_PER_ROOM, TokenBucket},
    room::Room,
    secret::Key,
    store::Reader,
    tournament::Tournament,
};

/// One socket in a place.
pub struct Member {
    pub id: u64,
    pub visitor: Visitor,
    pub feed: watch::Sender<Feed>,
    bucket: TokenBucket,
}

impl Member {
    pub fn new(id: u64, visitor: Visitor, feed: watch::Sender<Feed>) -> Self {
        Self { id, visitor, feed, bucket: TokenBucket::new(MESSAGE_BURST, MESSAGE_PERIOD, Instant::now()) }
    }

    pub const fn token(&self) -> Option<&Key> {
        self.visitor.token.as_ref()
    }

    /// Each of a `crowd` rests a millisecond for each, so together they do a thousand things a second.
    pub fn show(&self, snapshot: Snapshot, crowd: usize) {
        self.feed.send_modify(|feed| {
            feed.snapshot = Some(snapshot);
            feed.snapshots += 1;
            feed.rest = Duration::from_millis(crowd.min(1000) as u64);
        });
    }
}

/// Says who a member is, and counts its request. The sockets of one token share one bucket.
pub fn asker(members: &mut [Member], id: u64) -> Result<(Option<Key>, IpAddr), Error> {
    let member = members.iter().find(|member| member.id == id).ok_or(Error::Unavailable)?;
    let token = member.token().cloned();
    let address = member.visitor.address;
    if let Some(oldest) = members.iter_mut().find(|other| token.is_some() && other.token() == token.as_ref())
    {
        oldest.bucket.spend(Instant::now())?;
    }
    Ok((token, address))
}

/// A room or a tournament.
pub trait Stored: Sized {
    fn load(store: &Reader, id: &str) -> Result<Self, Error>;
    /// Whether `token` is more than a spectator's.
    fn knows(&self, token: Option<&Key>) -> bool;
}

impl Stored for Room {
    fn load(store: &Reader, id: &str) -> Result<Self, Error> {
        store.room(id, SystemTime::now())?.ok_or(Error::NoRoom)
    }

    fn knows(&self, token: Option<&Key>) -> bool {
        self.seat_of(token).is_some()
    }
}

impl Stored for Tournament {
    fn load(store: &Reader, id: &str) -> Result<Self, Error> {
        store.tournament(id, SystemTime::now())?.ok_or(Error::NoTournament)
    }

    fn knows(&self, token: Option<&Key>) -> bool {
        self.is_organiser(token) || self.player_of(token).is_some()
    }
}

/// A room or a tournament that is in memory.
pub struct Open<T> {
    pub it: T,
    pub members: Vec<Member>,
}

/// Those that somebody is in, or has lately been. The others are only on disk.
pub struct Places<T> {
    pub open: HashMap<String, Open<T>>,
    /// Those that this batch has changed.
    pub unsaved: HashSet<String>,
    /// Those that look different for another reason.
    pub changed: HashSet<String>,
}

impl<T: Stored> Places<T> {
    pub fn new() -> Self {
        Self { open: HashMap::new(), unsaved: HashSet::new(), changed: HashSet::new() }
    }

    pub fn add(&mut self, id: String, it: T) {
        self.open.insert(id.clone(), Open { it, members: Vec::new() });
        self.unsaved.insert(id);
    }

    pub fn load(&mut self, id: &str, store: &Reader) -> Result<&mut Open<T>, Error> {
        if !self.open.contains_key(id) {
            self.open.insert(id.to_owned(), Open { it: T::load(store, id)?, members: Vec::new() });
        }
        self.get(id)
    }

    /// It is missing only after a failed write, which has sent its members away.
    pub fn get(&mut self, id: &str) -> Result<&mut Open<T>, Error> {
        self.open.get_mut(id).ok_or(Error::Unavailable)
    }

    pub fn enter(&mut self, id: &str, member: Member, store: &Reader) -> Result<(), Error> {
        let Open { it, members } = self.load(id, store)?;
        if members.len() >= SOCKETS_PER_ROOM && !it.knows(member.token()) {
            return Err(Error::Busy("spectators"));
        }
        members.push(member);
        self.changed.insert(id.to_owned());
        Ok(())
    }

    pub fn leave(&mut self, id: &str, member: u64) -> Result<(), Error> {
        self.get(id)?.members.retain(|other| other.id != member);
        self.changed.insert(id.to_owned());
        Ok(())
    }

    pub fn changes(&self) -> Vec<(&str, &T)> {
        self.unsaved.iter().map(|id| (id.as_str(), &self.open[id].it)).collect()
    }

    /// Their members reconnect to what is stored.
    pub fn forget_changes(&mut self) {
        for id in self.unsaved.drain() {
            self.open.remove(&id);
        }
    }

    /// Ends the batch, and says whose members need a new snapshot.
    pub fn take_news(&mut self) -> HashSet<String> {
        let mut news = std::mem::take(&mut self.changed);
        news.extend(self.unsaved.drain());
        news
    }

    pub fn close_empty(&mut self) {
        self.open.retain(|_, open| !open.members.is_empty());
    }
}
