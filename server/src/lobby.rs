//! The lobby's challenges. They last only while their owners are there, so none is stored.

use gomoku::rules::Setup;

use crate::{
    clock::TimeControl,
    error::Error,
    limits::LISTED_CHALLENGES,
    name,
    protocol::{Challenge, LobbyRequest},
    room::{Player, Room},
    secret::{self, Key},
};

/// The open challenges with their owners, oldest first.
pub struct Lobby {
    challenges: Vec<(Key, Challenge)>,
    last_id: u64,
}

/// Two people who want the same game.
pub struct Meeting {
    pub tokens: [Key; 2],
    pub room: Room,
}

impl Lobby {
    /// Ids count on from `last_id`, so that a `take` from before a restart finds no other challenge.
    pub const fn new(last_id: u64) -> Self {
        Self { challenges: Vec::new(), last_id }
    }

    pub fn listed(&self) -> Vec<Challenge> {
        self.challenges.iter().take(LISTED_CHALLENGES).map(|(_, challenge)| challenge.clone()).collect()
    }

    /// Each owner, with the id of their challenge.
    pub fn owners(&self) -> impl Iterator<Item = (&Key, u64)> {
        self.challenges.iter().map(|(owner, challenge)| (owner, challenge.id))
    }

    pub fn cancel(&mut self, token: &Key) {
        self.challenges.retain(|(owner, _)| owner != token);
    }

    /// Carries out a request. The challenges of those who meet stay until they are [cancelled](Self::cancel).
    pub fn handle(&mut self, token: &Key, request: LobbyRequest) -> Result<Option<Meeting>, Error> {
        match request {
            LobbyRequest::Seek { setup, clock, name } => {
                let name = name::optional(name)?;
                let meeting =
                    self.meet(token, name.clone(), |other| other.setup == setup && other.clock == clock)?;
                if meeting.is_none() {
                    self.post(token, name, setup, clock)?;
                }
                Ok(meeting)
            }
            LobbyRequest::Take { challenge, name } => {
                let meeting = self.meet(token, name::optional(name)?, |other| other.id == challenge)?;
                meeting.ok_or(Error::NoChallenge).map(Some)
            }
            LobbyRequest::Cancel => {
                self.cancel(token);
                Ok(None)
            }
        }
    }

    fn post(
        &mut self,
        token: &Key,
        name: Option<String>,
        setup: Setup,
        clock: Option<TimeControl>,
    ) -> Result<(), Error> {
        if !setup.starts_empty() {
            return Err(Error::InvalidArgument("a challenge starts from an empty board".into()));
        }
        Room::new(setup.clone(), clock)?;
        self.cancel(token);
        self.last_id += 1;
        self.challenges.push((token.clone(), Challenge { id: self.last_id, name, setup, clock }));
        Ok(())
    }

    fn meet(
        &self,
        token: &Key,
        name: Option<String>,
        suits: impl Fn(&Challenge) -> bool,
    ) -> Result<Option<Meeting>, Error> {
        let found = self.challenges.iter().find(|(owner, challenge)| owner != token && suits(challenge));
        let Some((owner, challenge)) = found else { return Ok(None) };
        let host = Player::new(owner.clone(), challenge.name.clone());
        let guest = Player::new(token.clone(), name);
        let room = Room::new(challenge.setup.clone(), challenge.clock)?;
        let room = if secret::toss() { room.seating(host, guest) } else { room.seating(guest, host) };
        Ok(Some(Meeting { tokens: [owner.clone(), token.clone()], room }))
    }
}
