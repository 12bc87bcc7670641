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

    /// Of the listed challenges, the one most like that of `token`: by rule, then opening, board and clock.
    pub fn nearest(&self, token: &Key) -> Option<u64> {
        let (_, own) = self.challenges.iter().find(|(owner, _)| owner == token)?;
        // For thirty moves. A game without a clock is longer than any other.
        let length =
            |it: &Challenge| it.clock.map_or(u64::MAX, |clock| clock.initial_ms + 30 * clock.increment_ms);
        let others = self.challenges.iter().take(LISTED_CHALLENGES).filter(|(owner, _)| owner != token);
        let nearest = others.map(|(_, other)| other).min_by_key(|other| {
            (
                other.setup.rule != own.setup.rule,
                other.setup.opening != own.setup.opening,
                other.setup.size.abs_diff(own.setup.size),
                length(other).abs_diff(length(own)),
            )
        });
        nearest.map(|other| other.id)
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

#[cfg(test)]
mod tests {
    use gomoku::rules::Rule;

    use super::*;

    #[test]
    fn the_nearest_challenge_has_the_same_rule_and_then_the_closest_clock() {
        let mut lobby = Lobby::new(0);
        let key = |n: usize| Key::from_token(&format!("{n:032}")).unwrap();
        let wishes = [(Rule::Renju, 5), (Rule::Freestyle, 30), (Rule::Freestyle, 3), (Rule::Freestyle, 5)];
        for (n, (rule, minutes)) in wishes.into_iter().enumerate() {
            let clock = Some(TimeControl { initial_ms: minutes * 60_000, increment_ms: 0 });
            let seek = LobbyRequest::Seek { setup: Setup::new(15, rule), clock, name: None };
            assert!(lobby.handle(&key(n), seek).unwrap().is_none());
            assert_eq!(lobby.nearest(&key(n)).is_some(), n > 0);
        }
        assert_eq!([0, 3, 9].map(|n| lobby.nearest(&key(n))), [Some(4), Some(3), None]);
    }
}
