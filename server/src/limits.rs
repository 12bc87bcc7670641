//! The fixed limits, and the means of keeping those that flags set.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::HeaderMap;

use crate::error::Error;

/// The size of a message on a socket.
pub const MESSAGE_BYTES: usize = 1024;
/// The size of a request for a room, which may list a board full of set-up stones.
pub const SETUP_BYTES: usize = 16 * 1024;
/// The messages that a socket may send at once, and the requests that a token may make in one place.
pub const MESSAGE_BURST: u32 = 200;
/// The time in which a socket earns its whole burst again.
pub const MESSAGE_PERIOD: Duration = Duration::from_secs(10);
/// The sockets in a room or a tournament, beyond which only its players are let in.
pub const SOCKETS_PER_ROOM: usize = 200;
/// The sockets in the lobby.
pub const SOCKETS_IN_LOBBY: usize = 1000;
/// The challenges that the lobby lists. Newer ones wait their turn, but `seek` finds them.
pub const LISTED_CHALLENGES: usize = 50;
/// The characters in a name.
pub const NAME_LENGTH: usize = 24;
/// The time between one player's reactions.
pub const REACTION_GAP_MS: u64 = 2000;
/// The earlier games that a room keeps.
pub const EARLIER_GAMES: u32 = 50;
/// The rooms that a list of games may ask about in one request.
pub const TICKETS_AT_ONCE: usize = 50;
/// The lists of games and exports that an address may ask for at once.
pub const READ_BURST: u32 = 400;
/// The time in which an address earns that whole burst again.
pub const READ_PERIOD: Duration = Duration::from_secs(80);
/// The players in a tournament.
pub const TOURNAMENT_PLAYERS: usize = 64;
/// The rounds in a tournament.
pub const TOURNAMENT_ROUNDS: u32 = 20;
/// The break between a tournament's rounds.
pub const BREAK_MS: u64 = 10_000;
/// How long a tournament's game waits for a player who is absent, or has yet to make a first move; and an untimed
/// game from the lobby for one who is absent.
pub const FORFEIT_MS: u64 = 2 * 60 * 1000;
/// How long a reaction stays in its room's state.
pub const REACTION_SHOWN_MS: u64 = 4000;
/// How long a lobby's game waits for each move, until both have made one.
pub const CALL_OFF_MS: u64 = 60 * 1000;
/// Of the lobby's games in play.
pub const LISTED_GAMES: usize = 20;
/// How long a room or a tournament lasts after its last change.
pub const IDLE_DAYS: i64 = 30;
/// How long a code for moving a seat lasts.
pub const CODE_LIFE_MS: u64 = 10 * 60 * 1000;

/// Whom the limits count against. Behind `proxies` proxies, that is the address which the outermost
/// one saw; whatever comes before it in `X-Forwarded-For` is the client's own invention.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: usize) -> IpAddr {
    let hops =
        headers.get_all("x-forwarded-for").iter().flat_map(|line| line.as_bytes().split(|&b| b == b','));
    let forwarded = proxies.checked_sub(1).and_then(|n| {
        let hop = str::from_utf8(hops.rev().nth(n)?).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    });
    match forwarded.unwrap_or(peer).to_canonical() {
        // One IPv6 customer has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// A rate limit of `burst` events, which fills up again over `period`.
#[derive(Debug)]
pub struct TokenBucket {
    /// When it will be full again.
    full_at: Instant,
    cost: Duration,
    period: Duration,
}

impl TokenBucket {
    /// A full bucket.
    pub fn new(burst: u32, period: Duration, now: Instant) -> Self {
        Self { full_at: now, cost: period.checked_div(burst).unwrap_or(period * 2), period }
    }

    /// Uses up one event.
    ///
    /// # Errors
    ///
    /// If none is left.
    pub fn spend(&mut self, now: Instant) -> Result<(), Error> {
        let full_at = self.full_at.max(now) + self.cost;
        if full_at > now + self.period {
            return Err(Error::RateLimited);
        }
        self.full_at = full_at;
        Ok(())
    }
}

/// A token bucket for each address.
pub(crate) struct Quota {
    burst: u32,
    period: Duration,
    buckets: Mutex<HashMap<IpAddr, TokenBucket>>,
}

impl Quota {
    pub fn new(burst: u32, period: Duration) -> Self {
        Self { burst, period, buckets: Mutex::default() }
    }

    pub fn spend(&self, address: IpAddr) -> Result<(), Error> {
        let now = Instant::now();
        let mut buckets = lock(&self.buckets);
        // Rather than let the table grow, forget those whose bucket is full again.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, bucket| bucket.full_at > now);
        }
        let full = || TokenBucket::new(self.burst, self.period, now);
        buckets.entry(address).or_insert_with(full).spend(now)
    }
}

/// Counts open connections, in all and by address.
pub(crate) struct ConnectionLimit {
    in_all: usize,
    per_address: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection's place, given back when dropped.
pub(crate) struct Permit(Arc<ConnectionLimit>, IpAddr);

impl ConnectionLimit {
    pub fn new(in_all: usize, per_address: usize) -> Arc<Self> {
        Arc::new(Self { in_all, per_address, open: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Permit, Error> {
        let mut open = lock(&self.open);
        if open.in_all >= self.in_all {
            return Err(Error::Busy("connections"));
        }
        if open.by_address.get(&address).copied().unwrap_or(0) >= self.per_address {
            return Err(Error::Busy("connections from this address"));
        }
        open.in_all += 1;
        *open.by_address.entry(address).or_default() += 1;
        Ok(Permit(self.clone(), address))
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.open).in_all == 0
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Self(limit, address) = self;
        let mut open = lock(&limit.open);
        open.in_all -= 1;
        if let Some(count @ 2..) = open.by_address.remove(address) {
            open.by_address.insert(*address, count - 1);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
