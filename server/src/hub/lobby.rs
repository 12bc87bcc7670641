//! The hub's work for the lobby.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
    time::UNIX_EPOCH,
};

use super::{
    New, Snapshot,
    places::{Member, asker},
    worker::Worker,
};
use crate::{
    error::Error,
    limits::{LISTED_GAMES, SOCKETS_IN_LOBBY},
    lobby::{Lobby, Meeting},
    protocol::{ListedGame, LobbyRequest, LobbyState},
    secret::{self, Key},
};

/// The lobby, and who is in it.
pub struct OpenLobby {
    lobby: Lobby,
    members: Vec<Member>,
    /// The room of each member who has been paired. A token is paired once, however often it asks.
    rooms: HashMap<Key, String>,
    /// Those who await an answer in this batch.
    waiting: HashSet<Key>,
    /// Its games in play, by room.
    games: BTreeMap<String, ListedGame>,
    changed: bool,
}

impl OpenLobby {
    pub fn new() -> Self {
        let lobby = Lobby::new(UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64));
        Self {
            lobby,
            members: Vec::new(),
            rooms: HashMap::new(),
            waiting: HashSet::new(),
            games: BTreeMap::new(),
            changed: false,
        }
    }

    pub fn leave(&mut self, id: u64) {
        let left = self.members.extract_if(.., |member| member.id == id).next();
        let token = left.as_ref().and_then(Member::token);
        if let Some(token) = token.filter(|_| self.members.iter().all(|other| other.token() != token)) {
            self.lobby.cancel(token);
        }
        self.changed = true;
    }

    /// Lists a room's game, or with none takes it off the list.
    pub fn list(&mut self, room: &str, game: Option<ListedGame>) {
        if self.games.get(room) != game.as_ref() {
            self.changed = true;
            self.games.remove(room);
            self.games.extend(game.map(|game| (room.to_owned(), game)));
        }
    }

    /// Those who have entered, asked or been paired are shown it at once, and the rest in a broadcast.
    pub fn publish(&mut self, is_broadcast: bool) {
        let to_all = is_broadcast && std::mem::take(&mut self.changed);
        if !to_all && self.waiting.is_empty() {
            return;
        }
        let present: HashSet<_> = self.members.iter().filter_map(Member::token).collect();
        self.rooms.retain(|token, _| present.contains(token));
        let games = self.games.values().take(LISTED_GAMES).cloned().collect();
        let state = Arc::new(LobbyState { challenges: self.lobby.listed(), present: present.len(), games });
        let challenges: HashMap<_, _> = self.lobby.owners().collect();
        for member in &self.members {
            let Some(token) = member.token().filter(|token| to_all || self.waiting.contains(token)) else {
                continue;
            };
            let yours = challenges.get(token).copied();
            let room = self.rooms.get(token).cloned();
            let nearest = yours.and_then(|_| self.lobby.nearest(token));
            member.show(Snapshot::Lobby { yours, nearest, room, state: state.clone() }, self.members.len());
        }
        self.waiting.clear();
    }
}

impl Worker {
    pub fn enter_lobby(&mut self, member: Member) -> Result<(), Error> {
        let open = self.lobby.as_mut().ok_or(Error::NoLobby)?;
        let token = member.token().ok_or_else(Error::no_token)?;
        if open.members.len() >= SOCKETS_IN_LOBBY {
            return Err(Error::Busy("people in the lobby"));
        }
        open.rooms.extend(self.store.read().meeting(token)?.map(|room| (token.clone(), room)));
        open.waiting.insert(token.clone());
        open.members.push(member);
        open.changed = true;
        Ok(())
    }

    pub fn ask_lobby(&mut self, member: u64, request: LobbyRequest) -> Result<(), Error> {
        let open = self.lobby.as_mut().ok_or(Error::NoLobby)?;
        let (token, address) = asker(&mut open.members, member)?;
        let Some(token) = token.filter(|token| !open.rooms.contains_key(token)) else { return Ok(()) };
        let meeting = open.lobby.handle(&token, request)?;
        open.waiting.insert(token);
        open.changed = true;
        let Some(Meeting { tokens, room }) = meeting else { return Ok(()) };

        let id = secret::random_id();
        self.create(id.clone(), New::Room(Box::new(room.in_lobby(self.stopwatch.uptime()))), address)?;
        let open = self.lobby.as_mut().ok_or(Error::NoLobby)?;
        for token in tokens {
            open.lobby.cancel(&token);
            open.rooms.insert(token.clone(), id.clone());
            open.waiting.insert(token.clone());
            self.unsaved_meetings.push((id.clone(), token));
        }
        Ok(())
    }
}
