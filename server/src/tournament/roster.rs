//! Who is in a tournament, and under what name.

use gomoku::rules::Seat;

use super::{Player, RoomCommand, RoomCommands, Tournament};
use crate::{
    clock::Uptime,
    error::Error,
    limits::TOURNAMENT_PLAYERS,
    name,
    protocol::{GameResult, PlayerStatus},
    secret::{self, Code, Key},
};

impl Tournament {
    pub(super) fn join(&mut self, token: &Key, name: String) -> Result<RoomCommands, Error> {
        let is_over = self.rounds_left() == 0;
        match self.players.iter().find(|player| player.token == *token) {
            Some(Player { status: PlayerStatus::In, .. }) => {}
            Some(Player { status: PlayerStatus::Removed, .. }) => return Err(Error::Removed),
            None if self.barred.contains(token) => return Err(Error::Removed),
            _ if is_over => return Err(Error::TournamentOver),
            Some(player) => {
                let id = player.id;
                let name = self.free_name(name, Some(id))?;
                if player.is_renamed && name != player.name {
                    return Err(Error::NotOrganiser);
                }
                self.player_mut(id)?.status = PlayerStatus::In;
                return self.set_name(id, &name);
            }
            None => {
                let name = self.free_name(name, None)?;
                if self.players.len() >= TOURNAMENT_PLAYERS {
                    return Err(Error::Busy("players"));
                }
                self.last_id += 1;
                self.players.push(Player {
                    id: self.last_id,
                    token: token.clone(),
                    name,
                    status: PlayerStatus::In,
                    is_renamed: false,
                    code: None,
                    used_code: None,
                });
            }
        }
        Ok(Vec::new())
    }

    /// A player who has been in no round leaves no trace in the table.
    pub(super) fn send_off(&mut self, id: Option<u32>, status: PlayerStatus) -> RoomCommands {
        let place = self.players.iter().position(|p| Some(p.id) == id && p.status != PlayerStatus::Removed);
        let (Some(id), Some(place)) = (id, place) else { return Vec::new() };
        self.players[place].status = status;
        if self.games_of(id).next().is_none() && self.rounds.iter().all(|round| !round.byes.contains(&id)) {
            let token = self.players.remove(place).token;
            self.barred.extend((status == PlayerStatus::Removed).then_some(token));
            self.barred.drain(..self.barred.len().saturating_sub(TOURNAMENT_PLAYERS));
        }
        let unfinished = self.games_of(id).find(|(game, _)| game.result.is_none());
        let Some((room, seat)) = unfinished.map(|(game, seat)| (game.room.clone(), seat)) else {
            return Vec::new();
        };
        if let Some(game) = self.game_mut(&room) {
            game.result = Some(GameResult::loss_for(seat));
        }
        vec![(room, RoomCommand::Forfeit(seat))]
    }

    pub(super) fn rename(&mut self, id: u32, name: String) -> Result<RoomCommands, Error> {
        let name = self.free_name(name, Some(id))?;
        self.player_mut(id)?.is_renamed = true;
        self.set_name(id, &name)
    }

    pub(super) fn make_code(&mut self, id: u32, now: Uptime) -> Result<String, Error> {
        let (code, text) = Code::new(now);
        self.player_mut(id)?.code = Some(code);
        Ok(text)
    }

    /// Moves a place, with its seat in every game, to `token`. A player who was dropped meanwhile is back in.
    pub(super) fn use_code(&mut self, token: &Key, typed: &str, now: Uptime) -> Result<RoomCommands, Error> {
        let admits = |code: &Option<Code>| code.as_ref().is_some_and(|code| code.admits(typed, now));
        if self.players.iter().any(|player| player.token == *token && admits(&player.used_code)) {
            return Ok(Vec::new());
        }
        let is_meant = |player: &&Player| player.status != PlayerStatus::Removed && admits(&player.code);
        let id = self.players.iter().find(is_meant).ok_or(Error::BadCode)?.id;
        let mut commands = match self.player_of(Some(token)).filter(|&own| own != id) {
            Some(own) => self.give_up(own, id)?,
            None => Vec::new(),
        };
        let player = self.player_mut(id)?;
        player.token = token.clone();
        player.used_code = player.code.take();
        player.status = PlayerStatus::In;
        commands.extend(self.in_rooms_of(id, |seat| RoomCommand::Reseat(seat, token.clone())));
        Ok(commands)
    }

    /// A token holds one place, so the place that it had is left, and then belongs to nobody.
    fn give_up(&mut self, id: u32, taken: u32) -> Result<RoomCommands, Error> {
        let nobody = Key::from_token(&secret::organiser_token())?;
        let mut commands = self.send_off(Some(id), PlayerStatus::Out);
        // Its other games stay with the token that played them.
        let shared = self.games_of(id).filter(|(game, seat)| game.players[!*seat] == taken);
        commands.extend(
            shared.map(|(game, seat)| (game.room.clone(), RoomCommand::Reseat(seat, nobody.clone()))),
        );
        if let Ok(player) = self.player_mut(id) {
            player.token = nobody;
        }
        Ok(commands)
    }

    fn set_name(&mut self, id: u32, name: &str) -> Result<RoomCommands, Error> {
        name.clone_into(&mut self.player_mut(id)?.name);
        Ok(self.in_rooms_of(id, |seat| RoomCommand::Rename(seat, name.to_owned())))
    }

    fn in_rooms_of(&self, id: u32, command: impl Fn(Seat) -> RoomCommand) -> RoomCommands {
        self.games_of(id).map(|(game, seat)| (game.room.clone(), command(seat))).collect()
    }

    fn free_name(&self, name: String, owner: Option<u32>) -> Result<String, Error> {
        let name = name::required(name)?;
        let is_taken =
            self.players.iter().any(|other| Some(other.id) != owner && name::are_alike(&other.name, &name));
        if is_taken { Err(Error::NameTaken) } else { Ok(name) }
    }
}
