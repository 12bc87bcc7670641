//! A game between strangers. It is called off if it never begins, and anybody may watch it once it has.
//! Without a clock, it is lost by staying away.

use gomoku::rules::{Action, BySeat, Clock, Seat};
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{
    clock::Uptime,
    limits::{CALL_OFF_MS, FORFEIT_MS},
    protocol::ListedGame,
};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct LobbyGame {
    /// Set until both players have acted, and put off by each action.
    call_off_at: Option<Uptime>,
    is_called_off: bool,
    /// When the seat to act loses. Set while its player is absent, and the other waits.
    forfeit_at: Option<Uptime>,
}

impl Room {
    /// The same room, as one that the lobby has made.
    pub fn in_lobby(mut self, now: Uptime) -> Self {
        self.lobby_game = Some(LobbyGame::default());
        self.await_beginning(now);
        self
    }

    /// Calls the game off if the wait is over, and says whether it did.
    pub fn call_off(&mut self, now: Uptime) -> bool {
        let late = self.call_off_at().filter(|&at| at <= now).and_then(|_| self.game.phase().seat);
        late.map(|seat| self.vacate(seat)).is_some()
    }

    /// Notes who is at a game that no clock would end, and ends it if the seat to act has been away too long.
    /// Says whether anything changed.
    pub fn await_stranger(&mut self, connected: BySeat<bool>, now: Uptime) -> bool {
        let Some(game) = &mut self.lobby_game else { return false };
        let is_endless = self.clock.is_none() && game.call_off_at.is_none() && !game.is_called_off;
        let phase = self.game.phase();
        let absent = phase.seat.filter(|&seat| is_endless && !connected[seat] && connected[!seat]);
        let before = game.forfeit_at;
        game.forfeit_at = absent.map(|_| before.unwrap_or(now + FORFEIT_MS));
        match (absent, game.forfeit_at) {
            (Some(seat), Some(at)) if at <= now => {
                self.end(Action::Timeout { stone: phase.colors.of(seat) }, now).is_ok()
            }
            (_, after) => after != before,
        }
    }

    /// How the lobby lists it, while it is being played. A friend's room is never listed.
    pub fn listing(&self, id: &str) -> Option<ListedGame> {
        let lobby_game = self.lobby_game.as_ref()?;
        let is_in_play =
            lobby_game.call_off_at.is_none() && !lobby_game.is_called_off && self.game.check_win().is_none();
        let sheet = is_in_play.then(|| self.scoresheet())?;
        Some(ListedGame {
            room: id.to_owned(),
            black: sheet.black.to_owned(),
            white: sheet.white.to_owned(),
            setup: self.game.setup().clone(),
            clock: self.clock.as_ref().map(Clock::control),
        })
    }

    /// Frees a seat. Nobody else was invited to a lobby's game, so that calls it off.
    pub(super) fn vacate(&mut self, seat: Seat) {
        self.players[seat] = None;
        self.offer = None;
        if let Some(lobby_game) = &mut self.lobby_game {
            *lobby_game = LobbyGame { is_called_off: true, ..LobbyGame::default() };
            // An undo can empty the board and leave a clock running.
            self.clock = self.clock.as_ref().map(|clock| Clock::new(clock.control()));
        }
    }

    pub(super) fn await_beginning(&mut self, now: Uptime) {
        let is_awaited = self.lobby_game.is_some()
            && self.game.check_win().is_none()
            && !Seat::ALL.iter().all(|&seat| self.has_acted(seat));
        if let Some(lobby_game) = &mut self.lobby_game {
            lobby_game.call_off_at = is_awaited.then_some(now + CALL_OFF_MS);
            lobby_game.forfeit_at = None;
        }
    }

    pub(super) fn call_off_at(&self) -> Option<Uptime> {
        self.lobby_game.as_ref()?.call_off_at
    }

    pub(super) fn stranger_forfeits_at(&self) -> Option<Uptime> {
        self.lobby_game.as_ref()?.forfeit_at
    }

    pub(super) fn is_called_off(&self) -> bool {
        self.lobby_game.as_ref().is_some_and(|lobby_game| lobby_game.is_called_off)
    }
}
