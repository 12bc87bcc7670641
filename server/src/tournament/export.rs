//! A tournament's games as SGF, and its standings as CSV.

use gomoku::{
    play::GameResult,
    record::{Format, GameRecord},
};

use super::Tournament;
use crate::{
    protocol::{RulingKind, Standing},
    room::Room,
};

impl Tournament {
    /// Every game so far, round by round, in one SGF collection. `load` finds a room by its id, and `day`
    /// writes its date.
    ///
    /// # Errors
    ///
    /// If either fails.
    pub fn sgf<E>(
        &self,
        mut load: impl FnMut(&str) -> Result<Option<Room>, E>,
        day: impl Fn(u64) -> Result<String, E>,
    ) -> Result<String, E> {
        let mut file = String::new();
        for (round, games) in (1..).zip(self.rounds.iter().map(|round| &round.games)) {
            for (board, game) in (1..).zip(games) {
                let Some(room) = load(&game.room)? else { continue };
                let mut record = self.record_of(&room);
                record.info.date = day(room.date())?;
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
        self.standings(self.system()).into_iter().fold(header, |file, row| {
            let Standing { rank, points, wins, draws, losses, byes, buchholz, sonneborn_berger, .. } = row;
            let name = text_cell(&row.name);
            file + &format!(
                "{rank},{name},{points},{wins},{draws},{losses},{byes},{buchholz},{sonneborn_berger}\r\n"
            )
        })
    }

    /// With the moves that were played, and the result that stands.
    fn record_of(&self, room: &Room) -> GameRecord {
        let sheet = room.scoresheet();
        let mut record = GameRecord::new(&room.as_played());
        record.info.black = sheet.black.to_owned();
        record.info.white = sheet.white.to_owned();
        if let Some(ruling) = room.ruling() {
            let result = GameResult::with_winner(ruling.winner);
            record.info.result = match (ruling.kind, result) {
                (RulingKind::Decided, _) => result.as_sgf().to_owned(),
                (_, GameResult::Draw) => "Void".to_owned(),
                _ => format!("{}F", result.as_sgf()),
            };
        }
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
