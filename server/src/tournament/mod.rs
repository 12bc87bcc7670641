//! A tournament: its players, its rounds, and what its organiser may do.

mod export;
pub mod pairing;
mod roster;
mod standings;

use gomoku::rules::{Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::{
    clock::{TimeControl, Uptime},
    error::Error,
    limits::{BREAK_MS, TOURNAMENT_ROUNDS},
    name,
    protocol::{
        GameResult, Pairing, PlayerStatus, System, TournamentRequest, TournamentStage, TournamentState,
    },
    room::{self, Granted, Room},
    secret::{self, Code, Key},
};

/// A tournament. Its serialised form is what the [store](crate::store) keeps, and so part of the schema.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tournament {
    name: Option<String>,
    setup: Setup,
    clock: Option<TimeControl>,
    most_rounds: usize,
    organiser: Key,
    players: Vec<Player>,
    last_id: u32,
    /// The latest to have been removed before they played, of whom nothing else is kept.
    barred: Vec<Key>,
    rounds: Vec<Round>,
    /// When the break ends.
    next_at: Option<Uptime>,
    /// When somebody last asked for a change, or a game ended.
    #[serde(default)]
    active_at: Uptime,
}

#[derive(Debug, Serialize, Deserialize)]
struct Player {
    id: u32,
    token: Key,
    name: String,
    status: PlayerStatus,
    /// Whether the organiser gave the name, which the player then cannot change.
    #[serde(default)]
    is_renamed: bool,
    code: Option<Code>,
    /// The one that brought the present token here, which may be sent twice.
    #[serde(default)]
    used_code: Option<Code>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Round {
    system: System,
    games: Vec<Pairing>,
    byes: Vec<u32>,
}

/// What must happen in one of a tournament's rooms, and be stored together with the tournament.
#[derive(Debug)]
pub enum RoomCommand {
    /// Make the room.
    Open(Box<Room>),
    /// Give its game this result.
    Settle(GameResult),
    /// End its game against a player who has left.
    Forfeit(Seat),
    /// Give one of its seats to another token.
    Reseat(Seat, Key),
    /// Rename one of its players.
    Rename(Seat, String),
}

/// Each with the id of its room.
pub type RoomCommands = Vec<(String, RoomCommand)>;

impl Tournament {
    /// A tournament without players.
    ///
    /// # Errors
    ///
    /// If no room could be made of the set-up and clock, or the name or the number of rounds is out of bounds.
    pub fn new(
        setup: Setup,
        clock: Option<TimeControl>,
        rounds: u32,
        name: Option<String>,
        organiser: Key,
    ) -> Result<Self, Error> {
        Room::new(setup.clone(), clock)?;
        if !(1..=TOURNAMENT_ROUNDS).contains(&rounds) {
            return Err(Error::InvalidArgument(format!("a club has from 1 to {TOURNAMENT_ROUNDS} rounds")));
        }
        Ok(Self {
            name: name::optional(name)?,
            setup,
            clock,
            most_rounds: rounds as usize,
            organiser,
            players: Vec::new(),
            last_id: 0,
            barred: Vec::new(),
            rounds: Vec::new(),
            next_at: None,
            active_at: 0,
        })
    }

    /// The same tournament, as one that is made `now`.
    pub fn made_at(self, now: Uptime) -> Self {
        Self { active_at: now, ..self }
    }

    /// The id of the player who holds `token`.
    pub fn player_of(&self, token: Option<&Key>) -> Option<u32> {
        self.players.iter().find(|player| Some(&player.token) == token).map(|player| player.id)
    }

    /// Whether `token` is the organiser's.
    pub fn is_organiser(&self, token: Option<&Key>) -> bool {
        token == Some(&self.organiser)
    }

    /// The latest round's games.
    pub fn games(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], |round| &round.games)
    }

    /// When the next round is to be [paired](Self::pair_round).
    pub const fn due(&self) -> Option<Uptime> {
        self.next_at
    }

    /// What everybody in the tournament is shown. `connected` has the ids of the players who are there.
    pub fn state(&self, connected: &[u32], now: Uptime, hold_ms: u64) -> TournamentState {
        let entrants = self.entrants(&[PlayerStatus::In]);
        let latest = self.rounds.last();
        let stage = self.stage();
        // Until there are players to reckon with, the plan is the organiser's.
        let needed = if entrants.len() < 2 { usize::MAX } else { pairing::rounds_needed(&entrants) };
        let mut players = self.standings(self.system());
        for player in &mut players {
            player.connected = connected.contains(&player.id);
        }
        TournamentState {
            name: self.name.clone(),
            setup: self.setup.clone(),
            clock: self.clock,
            stage,
            system: if latest.is_some() {
                self.system()
            } else {
                pairing::system(&entrants, self.most_rounds)
            },
            round: self.rounds.len() as u32,
            rounds: (self.rounds.len() + needed.min(self.rounds_left())) as u32,
            is_open: self.rounds_left() > 0,
            next_in_ms: self.next_at.map(|at| at.saturating_sub(now) + hold_ms),
            idle_ms: now.saturating_sub(self.active_at),
            players,
            games: self.games().to_vec(),
            byes: latest.map(|round| round.byes.clone()).unwrap_or_default(),
        }
    }

    /// Carries out a request from the holder of `token`. Sending one twice does no more than sending it once.
    ///
    /// # Errors
    ///
    /// Why it was refused, in which case nothing has changed.
    pub fn handle(
        &mut self,
        token: Option<&Key>,
        request: TournamentRequest,
        now: Uptime,
    ) -> Result<(Granted, RoomCommands), Error> {
        let commands = match request {
            TournamentRequest::GetCard { player } => {
                return Ok((Granted::Card(self.card(player)?), Vec::new()));
            }
            TournamentRequest::Join { .. } | TournamentRequest::UseCode { .. }
                if self.is_organiser(token) =>
            {
                Err(Error::Organiser)
            }
            TournamentRequest::UseCode { code } => {
                self.use_code(token.ok_or_else(Error::no_token)?, &code, now)
            }
            TournamentRequest::Join { name } => self.join(token.ok_or_else(Error::no_token)?, name),
            TournamentRequest::Leave => Ok(self.send_off(self.player_of(token), PlayerStatus::Out)),
            _ if !self.is_organiser(token) => Err(Error::NotOrganiser),
            TournamentRequest::GetCode { player } => {
                return Ok((Granted::Code(self.make_code(player, now)?), Vec::new()));
            }
            TournamentRequest::Start { round } => self.start(round as usize),
            TournamentRequest::Rename { player, name } => self.rename(player, name),
            TournamentRequest::Remove { player } => Ok(self.send_off(Some(player), PlayerStatus::Removed)),
            TournamentRequest::Settle { room, result } => self.settle(room, result),
            TournamentRequest::Correct { room, result } => self.correct(room, result),
            TournamentRequest::Finish => {
                self.most_rounds = self.rounds.len();
                Ok(Vec::new())
            }
        }?;
        self.plan(now);
        Ok((Granted::Done, commands))
    }

    /// Notes how a game ended in its room, and whose players are `gone`. Says whether that was news.
    pub fn record(
        &mut self,
        room: &str,
        result: GameResult,
        forfeit: bool,
        gone: &[Seat],
        now: Uptime,
    ) -> bool {
        let Some(game) =
            self.game_mut(room).filter(|game| (game.result, game.forfeit) != (Some(result), forfeit))
        else {
            return false;
        };
        game.result = Some(result);
        game.forfeit = forfeit;
        let seated = game.players;
        for player in &mut self.players {
            if gone.iter().any(|&seat| seated[seat] == player.id) {
                player.status = PlayerStatus::Out;
            }
        }
        self.plan(now);
        true
    }

    /// Pairs the next round.
    ///
    /// # Errors
    ///
    /// If no two players are left who have not met.
    pub fn pair_round(&mut self) -> Result<RoomCommands, Error> {
        let system = pairing::system(&self.entrants(&[PlayerStatus::In]), self.rounds_left());
        // If this round makes it a Swiss, the earlier byes already count in its pairing.
        let scoring = if system == System::Swiss { system } else { self.system() };
        let entrants = self.entrants_under(scoring, &[PlayerStatus::In]);
        let paired = pairing::pair(&entrants, self.rounds_left());
        let mut games = Vec::new();
        let mut commands = Vec::new();
        for players in paired.games {
            let room = Room::new(self.setup.clone(), self.clock)?;
            let room = room.seating(self.seated(players.first)?, self.seated(players.second)?);
            let id = secret::random_id();
            commands.push((id.clone(), RoomCommand::Open(Box::new(room))));
            games.push(Pairing { room: id, players, result: None, forfeit: false });
        }
        if games.is_empty() {
            return Err(Error::TooFew);
        }
        self.rounds.push(Round { system, games, byes: paired.byes });
        self.next_at = None;
        Ok(commands)
    }

    fn stage(&self) -> TournamentStage {
        match self.rounds_left() {
            _ if self.games().iter().any(|game| game.result.is_none()) => TournamentStage::Playing,
            0 => TournamentStage::Over,
            _ if self.rounds.is_empty() => TournamentStage::Gathering,
            _ => TournamentStage::Break,
        }
    }

    fn rounds_left(&self) -> usize {
        self.most_rounds - self.rounds.len()
    }

    /// After any change. Between rounds, it times the break, or ends the tournament if all have met.
    fn plan(&mut self, now: Uptime) {
        self.active_at = now;
        let begun = self.next_at.take();
        if self.stage() != TournamentStage::Break {
            return;
        }
        let present = self.entrants(&[PlayerStatus::In]);
        if pairing::rounds_needed(&present) > 0 {
            self.next_at = begun.or(Some(now + BREAK_MS));
            return;
        }
        // If half or more are out, the network may have failed, and the tournament waits for them.
        let may_return = self.entrants(&[PlayerStatus::In, PlayerStatus::Out]);
        if 2 * present.len() > may_return.len() || pairing::rounds_needed(&may_return) == 0 {
            self.most_rounds = self.rounds.len();
        }
    }

    fn start(&mut self, round: usize) -> Result<RoomCommands, Error> {
        match self.stage() {
            _ if round <= self.rounds.len() => Ok(Vec::new()),
            TournamentStage::Over => Err(Error::TournamentOver),
            TournamentStage::Gathering | TournamentStage::Break if round == self.rounds.len() + 1 => {
                self.pair_round()
            }
            _ => Err(Error::Stale),
        }
    }

    fn settle(&mut self, room: String, result: GameResult) -> Result<RoomCommands, Error> {
        let game = self.game_mut(&room).ok_or(Error::Stale)?;
        match game.result {
            None => game.result = Some(result),
            Some(known) if known == result => return Ok(Vec::new()),
            Some(_) => return Err(gomoku::rules::Error::GameOver.into()),
        }
        Ok(vec![(room, RoomCommand::Settle(result))])
    }

    fn correct(&mut self, room: String, result: GameResult) -> Result<RoomCommands, Error> {
        let game = self.game_mut(&room).filter(|game| game.result.is_some()).ok_or(Error::Stale)?;
        if game.result == Some(result) && !game.forfeit {
            return Ok(Vec::new());
        }
        game.result = Some(result);
        game.forfeit = false;
        Ok(vec![(room, RoomCommand::Settle(result))])
    }

    fn player_mut(&mut self, id: u32) -> Result<&mut Player, Error> {
        self.players.iter_mut().find(|player| player.id == id).ok_or(Error::NoPlayer)
    }

    fn player(&self, id: u32) -> Result<&Player, Error> {
        self.players.iter().find(|player| player.id == id).ok_or(Error::NoPlayer)
    }

    fn seated(&self, id: u32) -> Result<room::Player, Error> {
        self.player(id).map(|player| room::Player::new(player.token.clone(), Some(player.name.clone())))
    }

    fn game_mut(&mut self, room: &str) -> Option<&mut Pairing> {
        self.rounds.iter_mut().rev().flat_map(|round| &mut round.games).find(|game| game.room == room)
    }

    /// A player's games in order, each with their seat.
    pub fn games_of(&self, id: u32) -> impl Iterator<Item = (&Pairing, Seat)> {
        let games = self.rounds.iter().flat_map(|round| &round.games);
        games.filter_map(move |game| Some((game, game.players.find(|&player| player == id)?)))
    }
}
