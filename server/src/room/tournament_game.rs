//! A tournament's game. A whole round waits for it, so it does not wait long for a player.

use gomoku::rules::{Action, BySeat};
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{clock::Uptime, limits::FORFEIT_MS, protocol::GameResult};

/// A crash sends a player away unnoticed, so a game that is going well is looked at this often too.
const ROLL_CALL_MS: u64 = 30_000;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct TournamentGame {
    #[serde(rename = "club")]
    tournament: String,
    /// When the seat to act loses. Set while its player is absent, or has yet to make a first move.
    pub forfeit_at: Option<Uptime>,
    /// Whether the tournament ended the game, which its moves record as a resignation or an agreed draw.
    is_settled: bool,
}

impl Room {
    /// The same room, as one of a tournament's games.
    pub fn in_tournament(self, tournament: String) -> Self {
        Self {
            tournament_game: Some(TournamentGame { tournament, forfeit_at: None, is_settled: false }),
            ..self
        }
    }

    /// The tournament whose game this is.
    pub fn tournament(&self) -> Option<&str> {
        Some(&self.tournament_game.as_ref()?.tournament)
    }

    /// Starts or stops the wait for the seat to act, and says whether it did either.
    pub fn attend(&mut self, connected: BySeat<bool>, now: Uptime) -> bool {
        let seat = self.tournament_game.as_ref().and_then(|_| self.game.phase().seat);
        let is_awaited = seat.is_some_and(|seat| !connected[seat] || !self.has_acted(seat));
        let Some(tournament_game) = self
            .tournament_game
            .as_mut()
            .filter(|tournament_game| tournament_game.forfeit_at.is_some() != is_awaited)
        else {
            return false;
        };
        tournament_game.forfeit_at = is_awaited.then_some(now + FORFEIT_MS);
        true
    }

    /// Ends the game if the wait is over, and says whether it did.
    pub fn call_forfeit(&mut self, now: Uptime) -> bool {
        self.forfeit_at().is_some_and(|at| at <= now) && {
            let phase = self.game.phase();
            phase
                .seat
                .is_some_and(|seat| self.end(Action::Timeout { stone: phase.colors.of(seat) }, now).is_ok())
        }
    }

    /// Ends the game as its tournament has decided, unless it is over.
    pub fn settle(&mut self, result: GameResult, now: Uptime) {
        let loser = result.loser().map(|seat| self.game.phase().colors.of(seat));
        if self.end(loser.map_or(Action::Draw, |stone| Action::Resign { stone }), now).is_ok()
            && let Some(tournament_game) = &mut self.tournament_game
        {
            tournament_game.is_settled = true;
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.tournament_game.as_ref().is_some_and(|tournament_game| tournament_game.is_settled)
    }

    pub(super) fn forfeit_at(&self) -> Option<Uptime> {
        self.tournament_game.as_ref()?.forfeit_at
    }

    pub(super) fn roll_call(&self, now: Uptime) -> Option<Uptime> {
        let tournament_game = self.tournament_game.as_ref().filter(|_| self.game.check_win().is_none())?;
        Some(tournament_game.forfeit_at.unwrap_or(now + ROLL_CALL_MS))
    }
}
