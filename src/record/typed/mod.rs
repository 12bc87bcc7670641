//! What people type or paste: one lexer, and a strict grammar for each shape. Prose is never understood.

mod account;
mod colours;
mod columns;
pub mod diagram;
mod headers;
mod hex;
mod lexer;
mod lines;
mod lists;
mod moves;
mod pairs;
mod stones;
mod table;
mod token;
mod turns;

use std::cell::OnceCell;

pub use colours::colour;
pub use headers::{Header, plain_key};
pub use hex::{hex_moves, is_hex};
pub use lexer::{points, tokens};
use lines::Line;
pub use lists::Lists;
pub use pairs::FROM_A_CORNER;
pub use token::{Kind, Token, column, coordinate};

use super::{
    collection::{Job, Marks},
    text::has_coordinate,
    tree::{Error, Format, Reading, Size, Source},
};

/// A text that is parsed once, to be read in each of its readings.
pub struct Typed<'a> {
    lines: Vec<Line<'a>>,
    shape: Shape<'a>,
    /// Numbers make the same lists from whichever corner they count.
    from_a_corner: OnceCell<Result<(Vec<Lists<'a>>, Marks), Error>>,
}

enum Shape<'a> {
    Diagram(Vec<diagram::Row<'a>>),
    Hex(Vec<&'a str>),
    /// Moves or stones, with the ways to count them if they are pairs of numbers.
    Lists(Vec<Reading>),
}

impl<'a> Typed<'a> {
    pub fn parse(source: Source<'a>) -> Result<Self, Error> {
        let mut lines = lines::lines(source)?;
        let rows = diagram::rows(source, &mut lines)?;
        let bare = |line: &Line<'a>| line.text.trim_matches(['"', ',', ';']);
        // Digits above other moves are a date or a number.
        let is_other_list =
            |line: &Line<'a>| (line.has_point || has_coordinate(line.text)) && !is_hex(bare(line));
        let hex = || lines.iter().map(bare).filter(|text| is_hex(text));
        let shape = if !rows.is_empty() {
            Shape::Diagram(rows)
        } else if !lines.iter().any(is_other_list) && hex().next().is_some() {
            Shape::Hex(hex().collect())
        } else {
            let readings = table::reduce(source, &mut lines)?.or_else(|| pairs::join(source, &mut lines));
            table::check_columns(source, &mut lines);
            lines::leave_out_prose(&mut lines);
            Shape::Lists(readings.unwrap_or_default())
        };
        Ok(Self { lines, shape, from_a_corner: OnceCell::new() })
    }

    pub fn read(&self, job: &mut Job) -> Result<(), Error> {
        let games = match &self.shape {
            Shape::Lists(readings) if !readings.is_empty() => self.in_numbers(job, readings)?,
            Shape::Lists(_) => {
                let mut games = self.games(job, None)?;
                let both = columns::readings(&games, job.hints.size).filter(|_| !job.has_offered());
                let reading = both.map_or(Reading::WithI, |both| job.either(&both));
                games.iter_mut().for_each(|game| game.reading = reading);
                games
            }
            _ => self.games(job, None)?,
        };
        for game in games {
            let end = game.tokens().next_back().map_or(0, |token| job.source.offset_after(token.text));
            let draft = game.draft(job)?;
            job.add(draft)?;
            job.reached(end);
        }
        Ok(())
    }

    /// `pairs` is how pairs of numbers count, if the points are such.
    fn games(&self, job: &mut Job, pairs: Option<Reading>) -> Result<Vec<Lists<'a>>, Error> {
        let mut games = match &self.shape {
            Shape::Diagram(rows) => diagram::positions(job, rows)?,
            Shape::Hex(lines) => {
                let reading = job.either(&[Reading::HexFrom0, Reading::HexFrom1]);
                lines.iter().map(|line| hex_moves(job.source, line, reading)).collect::<Result<_, _>>()?
            }
            Shape::Lists(_) => {
                let says_something = |token: &Token| !token.is_word() && !token.is_padding();
                let rows = self.lines.iter().map(|line| &line.tokens[..]);
                let rows: Vec<_> = rows.filter(|row| row.iter().any(says_something)).collect();
                match stones::positions(job, &rows, pairs.is_some()) {
                    Some(positions) => positions,
                    None => moves::games(job, &rows, pairs)?,
                }
            }
        };
        account::account(job, &self.lines, &mut games);
        Ok(games)
    }

    fn in_numbers(&self, job: &mut Job, readings: &[Reading]) -> Result<Vec<Lists<'a>>, Error> {
        let reading = job.either(readings);
        let mut games;
        if reading == Reading::FromCentre {
            games = self.games(job, Some(reading))?;
        } else {
            let parse = || Ok((self.games(job, Some(reading))?, job.marks.clone()));
            (games, job.marks) = self.from_a_corner.get_or_init(parse).clone()?;
        }
        let mut room = 0;
        for game in &mut games {
            game.reading = reading;
            game.format = if reading == Reading::FromCentre { Format::Openings } else { Format::Numbers };
            room = game.room(job.source)?.max(room);
        }
        // The games are all for one board, since their points move with its size.
        for game in &mut games {
            game.size.get_or_insert(Size::assume(room, game.format, job.hints));
        }
        Ok(games)
    }
}
