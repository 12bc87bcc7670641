//! A tournament's game. A whole round waits for it, so it does not wait long for a player.

use gomoku::rules::{Action, BySeat, Game, Seat};
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{
    clock::Uptime,
    limits::FORFEIT_MS,
    protocol::{GameResult, Ruling, RulingKind},
};

/// A crash sends a player away unnoticed, so a game that is going well is looked at this often too.
const ROLL_CALL_MS: u64 = 30_000;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct TournamentGame {
    #[serde(rename = "club")]
    tournament: String,
    /// When the seat to act loses. Set while its player is absent.
    pub forfeit_at: Option<Uptime>,
    /// Whether the tournament ended the game, which its moves record as a resignation or an agreed draw.
    is_settled: bool,
    /// The result that stands, where the players' own moves show none or another.
    ruling: Option<(RulingKind, GameResult)>,
    has_come: BySeat<bool>,
    /// When the clocks stop waiting for both players' first moves.
    clocks_at: Option<Uptime>,
}

impl Room {
    /// The same room, as one of a tournament's games.
    pub fn in_tournament(self, tournament: String) -> Self {
        Self { tournament_game: Some(TournamentGame { tournament, ..TournamentGame::default() }), ..self }
    }

    /// The tournament whose game this is.
    pub fn tournament(&self) -> Option<&str> {
        Some(&self.tournament_game.as_ref()?.tournament)
    }

    /// Notes who is there, and says whether that changed anything. Only an absent player forfeits: one who is
    /// there and does not begin has their clock started.
    pub fn attend(&mut self, connected: BySeat<bool>, now: Uptime) -> bool {
        let Some(game) = &mut self.tournament_game else { return false };
        let Some(seat) = self.game.phase().seat else { return false };
        let before = (game.forfeit_at, game.has_come, game.clocks_at);
        game.has_come = BySeat::from_fn(|seat| game.has_come[seat] || connected[seat]);
        game.forfeit_at = (!connected[seat]).then(|| game.forfeit_at.unwrap_or(now + FORFEIT_MS));
        let is_late = *game.clocks_at.get_or_insert(now + FORFEIT_MS) <= now && connected[seat];
        let idle = self.clock.as_mut().filter(|clock| is_late && clock.read(now).running.is_none());
        idle.map(|clock| clock.start(seat, now)).is_some()
            || before != (game.forfeit_at, game.has_come, game.clocks_at)
    }

    /// Ends the game if the wait is over, and says who is gone.
    pub fn call_forfeit(&mut self, now: Uptime) -> Vec<Seat> {
        let late = self.forfeit_at().filter(|&at| at <= now).and_then(|_| self.game.phase().seat);
        let (Some(seat), Some(game)) = (late, &self.tournament_game) else { return Vec::new() };
        if game.has_come[!seat] || !self.game.history().is_empty() {
            self.forfeit(seat, now);
            return vec![seat];
        }
        self.rule(RulingKind::Forfeit, GameResult::Draw, now);
        Seat::ALL.to_vec()
    }

    /// Ends the game against a player who is gone.
    pub fn forfeit(&mut self, seat: Seat, now: Uptime) {
        let kind = if self.has_acted(seat) { RulingKind::Abandoned } else { RulingKind::Forfeit };
        self.rule(kind, GameResult::loss_for(seat), now);
    }

    /// Gives the game the organiser's result, whether or not it is over.
    pub fn settle(&mut self, result: GameResult, now: Uptime) {
        self.rule(RulingKind::Decided, result, now);
    }

    /// The game without the ending that the tournament gave it.
    pub fn as_played(&self) -> Game {
        let mut game = self.game.clone();
        if self.is_settled() {
            game.undo();
        }
        game
    }

    /// What the tournament ruled, if anything.
    pub fn ruling(&self) -> Option<Ruling> {
        // Schema 2 kept only that a game was settled.
        let (kind, result) = self.ruled().or_else(|| {
            self.is_settled().then(|| self.result()).flatten().map(|result| (RulingKind::Decided, result))
        })?;
        Some(Ruling {
            kind,
            result,
            winner: self.color_of_winner(result),
            moves: self.as_played().notation(),
        })
    }

    fn rule(&mut self, kind: RulingKind, result: GameResult, now: Uptime) {
        self.game = self.as_played();
        let winner = self.color_of_winner(result);
        let agrees = self.game.check_win().is_some_and(|outcome| outcome.winner == winner);
        // A game that the players have ended refuses this.
        let is_settled =
            self.game.play(winner.map_or(Action::Draw, |stone| Action::Resign { stone: !stone })).is_ok();
        self.moves_changed(now);
        if let Some(game) = &mut self.tournament_game {
            game.is_settled = is_settled;
            game.ruling = (!agrees).then_some((kind, result));
        }
    }

    pub(super) fn ruled(&self) -> Option<(RulingKind, GameResult)> {
        self.tournament_game.as_ref()?.ruling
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
