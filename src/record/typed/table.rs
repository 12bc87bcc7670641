//! Tables with a move in each row: finding the columns that hold it.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{
    colours::colour,
    lexer::{only_token, tokens},
    lines::Line,
    pairs::FROM_A_CORNER,
    token::{Kind, Token, column, coordinate, count_points, leave_out, recast},
};
use crate::{
    record::{
        text::number,
        tree::{Error, Reading, Source},
    },
    rules::Board,
};

const COLUMN_NAMES: &[&str] = &["x", "col", "column", "列", "横"];
const ROW_NAMES: &[&str] = &["y", "row", "line", "行", "纵"];
const POINT_NAMES: &[&str] = &["move", "point", "position", "pos", "coordinate"];
const PLAYER_NAMES: &[&str] = &["player", "color", "colour", "side", "stone"];
/// How programs number the two players.
const OWNERS: [[i32; 2]; 5] = [[1, 2], [2, 1], [0, 1], [1, 0], [1, -1]];
/// A title may stand above the heading, but not one of more lines than this.
const LONGEST_TITLE: usize = 30;
const EXPECTED: &str = "a column and a row in each line of the table";

/// Turns each row of a table into its move, and gives the ways to count them: none for lettered points.
/// `None` if the text is no table.
pub fn reduce<'a>(source: Source<'a>, lines: &mut [Line<'a>]) -> Result<Option<Vec<Reading>>, Error> {
    let mut top = lines.iter().take(LONGEST_TITLE).take_while(|line| !line.has_point).enumerate();
    match top.find_map(|(index, line)| Some((index, Heading::of(line.text)?))) {
        Some((index, heading)) => heading.reduce(source, &mut lines[index + 1..]),
        None => Ok(reduce_bare(source, lines)?.then(|| FROM_A_CORNER.to_vec())),
    }
}

struct Heading {
    delimiter: u8,
    /// The column and the row, or twice the cell that has both.
    coordinates: [usize; 2],
    player: Option<usize>,
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

/// Spaces that align the columns part no empty cells.
fn cells(record: &StringRecord, delimiter: u8) -> impl Iterator<Item = &str> {
    record.iter().filter(move |cell| delimiter != b' ' || !cell.is_empty())
}

impl Heading {
    fn of(line: &str) -> Option<Self> {
        let delimiter = b"\t;|, ".iter().copied().find(|delimiter| line.as_bytes().contains(delimiter))?;
        let record = reader(line, delimiter).into_records().next()?.ok()?;
        let find = |names: &[&str]| {
            let is_named = |word: &str| names.iter().any(|name| word.eq_ignore_ascii_case(name));
            cells(&record, delimiter)
                .position(|cell| cell.trim_end_matches("坐标").split([' ', '_']).any(is_named))
        };
        let coordinates = match (find(COLUMN_NAMES), find(ROW_NAMES)) {
            (Some(column), Some(row)) if column != row => [column, row],
            _ => [record.iter().position(|cell| POINT_NAMES.contains(&&*cell.to_lowercase()))?; 2],
        };
        let is_heading =
            (coordinates[0] != coordinates[1] || delimiter != b' ') && !line.contains([':', '=', '(']);
        is_heading.then(|| Self { delimiter, coordinates, player: find(PLAYER_NAMES) })
    }

    fn reduce<'a>(&self, source: Source<'a>, lines: &mut [Line<'a>]) -> Result<Option<Vec<Reading>>, Error> {
        // Under `Move,Reply` the rows are only a move list.
        let Some(first) = lines
            .first()
            .filter(|line| count_points(&line.tokens) < 2 || self.coordinates[0] != self.coordinates[1])
        else {
            return Ok(None);
        };
        // A line has lost the tabs that lead it, which are cells.
        let body = &source.0[source.0[..source.offset(first.text)].rfind('\n').map_or(0, |end| end + 1)..];
        let (mut reader, mut record) = (reader(body, self.delimiter), StringRecord::new());
        let (mut rest, mut gap, mut is_lettered) = (lines, None, None);
        while reader.read_record(&mut record).is_ok_and(|has_more| has_more) {
            let end = source.offset(body) + reader.position().byte() as usize;
            let count = rest.iter().take_while(|line| source.offset(line.text) < end).count();
            let Some([line, wrapped @ ..]) = rest.split_off_mut(..count) else { continue };
            let Some((point, has_letter)) = self.point(&record) else {
                gap = gap.or(Some(line.text).filter(|_| line.tokens.iter().any(|token| !token.is_padding())));
                continue;
            };
            if *is_lettered.get_or_insert(has_letter) != has_letter || gap.is_some() {
                return Err(source.syntax(gap.unwrap_or(line.text), EXPECTED));
            }
            let player = self
                .player
                .and_then(|column| colour(&cells(&record, self.delimiter).nth(column)?.to_lowercase()));
            let kinds = player.map(Kind::Colour).into_iter().chain([point]);
            line.tokens = kinds.map(|kind| Token { kind, text: line.text }).collect();
            line.header = None;
            // A quoted note may run over several lines, but so does a quote that is never closed.
            wrapped.iter_mut().for_each(|line| recast(&mut line.tokens, |_| true, Kind::Word));
        }
        Ok(is_lettered.map(|is_lettered| FROM_A_CORNER[..if is_lettered { 0 } else { 3 }].to_vec()))
    }

    /// A row's point, and whether its column is a letter.
    fn point(&self, record: &StringRecord) -> Option<(Kind, bool)> {
        let [x, y] = self.coordinates.map(|index| cells(record, self.delimiter).nth(index));
        if self.coordinates[0] == self.coordinates[1] {
            // A second cell of bare moves is no note.
            let is_bare = |cell: &&str| {
                tokens(cell).any(|token| token.is_move()) && !tokens(cell).any(|token| token.is_word())
            };
            let only = only_token(x?).filter(Token::is_move)?;
            return (record.iter().filter(is_bare).count() == 1).then_some((only.kind, true));
        }
        let (letter, row) = (column(x?), coordinate(number(y?)?));
        Some((Kind::Point(letter.or_else(|| number(x?).map(coordinate))?, row), letter.is_some()))
    }
}

/// With no heading, the point is the first two of three numbers. It comes after a first column that counts
/// the moves or names the players in turn, and then any more may follow.
fn reduce_bare(source: Source, lines: &mut [Line]) -> Result<bool, Error> {
    let cell = |line: &Line, index: usize| line.tokens.get(index)?.number();
    let is_row = |line: &Line| {
        !line.has_point
            && cell(line, 0).and(cell(line, 1)).is_some()
            && !source.0[source.offset_after(line.tokens[0].text)..].starts_with(['.', ':'])
    };
    let rows = || lines.iter().filter(|line| is_row(line));
    let Some(width) = rows().next().map(|row| row.tokens.len()).filter(|&width| width > 2) else {
        return Ok(false);
    };
    let count = rows().count();
    let firsts = || rows().filter_map(|row| cell(row, 0));
    let counts = |from: i32| firsts().eq((from..).take(count));
    let alternates = |owners: [i32; 2]| count > 2 && firsts().eq(owners.into_iter().cycle().take(count));
    let highest = rows().filter_map(|row| cell(row, 2)).max().unwrap_or(0);
    let is_numbered = (counts(0) || counts(1) || OWNERS.into_iter().any(alternates))
        && (1..=Board::MAX_SIZE.into()).contains(&highest);
    let odd = rows().find(|row| row.tokens.len() != width);
    let is_grouped =
        rows().any(|row| row.text.contains(", ") && row.text.split(", ").any(|part| part.contains(',')));
    if count < 2
        || count <= lines.iter().filter(|line| line.has_point).count()
        || is_grouped
        || (width > 3 && (!is_numbered || odd.is_some()))
    {
        return Ok(false);
    }
    if let Some(odd) = odd {
        return Err(source.syntax(odd.text, EXPECTED));
    }
    let first = usize::from(is_numbered);
    for line in lines {
        match (is_row(line), cell(line, first), cell(line, first + 1)) {
            (true, Some(x), Some(y)) => {
                line.tokens =
                    vec![Token { kind: Kind::Point(coordinate(x), coordinate(y)), text: line.text }];
            }
            _ => leave_out(&mut line.tokens),
        }
    }
    Ok(true)
}
