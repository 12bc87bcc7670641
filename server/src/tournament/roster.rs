//! Who is in a tournament, and under what name.

use super::{Player, RoomCommand, RoomCommands, Tournament};
use crate::{
    error::Error,
    limits::TOURNAMENT_PLAYERS,
    name,
    protocol::{GameResult, PlayerStatus},
    secret::Key,
};

impl Tournament {
    pub(super) fn join(&mut self, token: &Key, name: String) -> Result<RoomCommands, Error> {
        let is_over = self.rounds_left() == 0;
        // A player keeps their name, which the organiser may have given them.
        match self.players.iter_mut().find(|player| player.token == *token) {
            Some(Player { status: PlayerStatus::In, .. }) => {}
            Some(Player { status: PlayerStatus::Removed, .. }) => return Err(Error::Removed),
            None if self.barred.contains(token) => return Err(Error::Removed),
            _ if is_over => return Err(Error::TournamentOver),
            Some(player) => player.status = PlayerStatus::In,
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
        let latest =
            self.games_of(id).last().map(|(game, seat)| (game.room.clone(), GameResult::loss_for(seat)));
        latest.and_then(|(room, result)| self.settle(room, result).ok()).unwrap_or_default()
    }

    pub(super) fn rename(&mut self, id: u32, name: String) -> Result<RoomCommands, Error> {
        let name = self.free_name(name, Some(id))?;
        self.players.iter_mut().find(|player| player.id == id).ok_or(Error::NoPlayer)?.name.clone_from(&name);
        Ok(self
            .games_of(id)
            .map(|(game, seat)| (game.room.clone(), RoomCommand::Rename(seat, name.clone())))
            .collect())
    }

    fn free_name(&self, name: String, owner: Option<u32>) -> Result<String, Error> {
        let name = name::required(name)?;
        let is_taken =
            self.players.iter().any(|other| Some(other.id) != owner && name::are_alike(&other.name, &name));
        if is_taken { Err(Error::NameTaken) } else { Ok(name) }
    }
}
