//! A tournament's games as SGF, and its standings as CSV.

use gomoku::{
    record::{Format, GameRecord},
    rules::Stone,
};

use super::Tournament;
use crate::{
    protocol::{Pairing, Standing},
    room::Room,
};

impl Tournament {
    /// Every game so far, round by round, in one SGF collection. `load` finds a room by its id.
    ///
    /// # Errors
    ///
    /// If `load` fails.
    pub fn sgf<E>(&self, mut load: impl FnMut(&str) -> Result<Option<Room>, E>) -> Result<String, E> {
        let mut file = String::new();
        for (round, games) in (1..).zip(self.rounds.iter().map(|round| &round.games)) {
            for (board, game) in (1..).zip(games) {
                let Some(room) = load(&game.room)? else { continue };
                let mut record = self.record_of(game, &room);
                record.info.title = format!("{round}.{board} {} – {}", record.info.black, record.info.white);
                file.extend(record.write(Format::Sgf));
            }
        }
        Ok(file)
    }

    /// The standings. The byte order mark tells a spreadsheet that names are in UTF-8.
    pub fn csv(&self) -> String {
        let header =
            "\u{feff}Rank,Name,Points,Wins,Draws,Losses,Byes,Buchholz,Sonneborn-Berger\r\n".to_owned();
        self.standings().into_iter().fold(header, |file, row| {
            let Standing { rank, points, wins, draws, losses, byes, buchholz, sonneborn_berger, .. } = row;
            let name = text_cell(&row.name);
            file + &format!(
                "{rank},{name},{points},{wins},{draws},{losses},{byes},{buchholz},{sonneborn_berger}\r\n"
            )
        })
    }

    fn record_of(&self, game: &Pairing, room: &Room) -> GameRecord {
        let colors = room.game().phase().colors;
        let name = |stone| self.player(game.players[colors.seat_of(stone)]).map(|player| player.name.clone());
        let mut record = GameRecord::new(room.game());
        record.info.black = name(Stone::Black).unwrap_or_default();
        record.info.white = name(Stone::White).unwrap_or_default();
        record.info.event = self.name.clone().unwrap_or_default();
        record
    }
}

/// Puts an apostrophe before whatever could start a formula, also where a spreadsheet splits at semicolons.
fn text_cell(text: &str) -> String {
    let defused = text.split(';').map(|part| {
        let start = part.trim_start_matches([' ', '"']);
        let guard =
            if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
        format!("{guard}{}", part.replace('"', "\"\""))
    });
    format!("\"{}\"", defused.collect::<Vec<_>>().join(";"))
}
