//! The names of those who played a game in a room, and what its organiser ruled.

use super::SavedGame;
use crate::{
    play::{GameResult, Opponent, Scoresheet, fields::Fields},
    rules::BySeat,
};

const PLAYERS: &str = "players";
const RULING: &str = "ruling";

impl SavedGame {
    /// Takes the names, which are one line each, and the ruling as the room last told them.
    pub fn set_players(&mut self, names: BySeat<&str>, ruling: Option<GameResult>) {
        let names = format!("{}\n{}", names.first, names.second);
        for (key, value) in [(PLAYERS, names.as_str()), (RULING, ruling.map_or("", GameResult::as_str))] {
            if self.history.latest(key).unwrap_or("") != value {
                self.replace(key, value);
            }
        }
    }

    /// Takes in the game as its room now tells it, with any new name or corrected result.
    pub fn follow_room(&mut self, told: &Self) {
        self.receive(&told.in_play);
        let sheet = told.scoresheet();
        self.set_players(BySeat { first: sheet.first, second: sheet.second }, told.ruling());
    }

    /// Who had which colour, and who won. A record's names are in its file, and not here.
    pub fn scoresheet(&self) -> Scoresheet<'_> {
        let mut fields = Fields::new(self.history.latest(PLAYERS).unwrap_or(""), '\n');
        let mut names = BySeat { first: fields.text(), second: fields.rest() };
        // Earlier releases kept only the opponent's name, which ends its fact.
        if let Opponent::Online { seat: Some(seat), name } = self.opponent()
            && let Some(fact) = self.history.latest(super::OPPONENT).filter(|_| !self.has(PLAYERS))
        {
            names[seat] = fact.get(fact.len() - name.len()..).unwrap_or("");
        }
        Scoresheet::new(self.in_play.game(), names, self.ruling())
    }

    /// The result that an organiser gave, where the moves show none or another.
    pub fn ruling(&self) -> Option<GameResult> {
        self.history.latest(RULING)?.parse().ok()
    }

    /// The day on which it was played, as it is written.
    pub fn day(&self) -> Option<&str> {
        self.history.latest(super::file::DATE)
    }
}
