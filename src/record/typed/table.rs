//! Tables with a move in each row: finding the columns that hold it.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{
    colours::colour,
    headers::Header,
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
    rules::{Board, Stone},
};

const COLUMN_NAMES: &[&str] = &["x", "col", "column", "列", "横"];
const ROW_NAMES: &[&str] = &["y", "row", "line", "行", "纵"];
const POINT_NAMES: &[&str] = &["move", "point", "position", "pos", "coordinate"];
const PLAYER_NAMES: &[&str] = &["player", "color", "colour", "side", "stone"];
const NUMBER_NAMES: &[&str] =
    &["no", "no.", "nr", "n", "#", "№", "number", "move", "ply", "step", "turn", "game", "手数"];
/// How programs number the two players.
const OWNERS: [[i32; 2]; 5] = [[1, 2], [2, 1], [0, 1], [1, 0], [1, -1]];
/// A title may stand above the heading, but not one of more lines than this.
const LONGEST_TITLE: usize = 30;
/// Bounds the work for each row.
const MOST_COUNTERS: usize = 16;
const EXPECTED: &str = "a column and a row in each line of the table";

/// Turns each row of a table into its move, and gives the ways to count them: none for lettered points.
/// `None` if the text is no table.
pub fn reduce<'a>(source: Source<'a>, lines: &mut [Line<'a>]) -> Result<Option<Vec<Reading>>, Error> {
    let mut top = lines.iter().take(LONGEST_TITLE).take_while(|line| !line.has_point).enumerate();
    match top.find_map(|(index, line)| Some((index, Heading::of(line.text)?))) {
        Some((index, heading)) => heading.reduce(source, &mut lines[index..]),
        None => Ok(reduce_bare(source, lines)?.then(|| FROM_A_CORNER.to_vec())),
    }
}

/// Moves side by side are read across. A heading above them bears that out only as Black and White, with no gap.
pub fn check_columns(source: Source, lines: &mut [Line]) {
    let start = lines.iter().position(|line| line.tokens.iter().any(Token::is_point)).unwrap_or(0);
    let (above, rows) = lines.split_at_mut(start);
    let Some(heading) =
        above.iter_mut().rfind(|line| line.header.is_none() && line.text.contains(char::is_alphanumeric))
    else {
        return;
    };
    let is_colour = |token: &Token| matches!(token.kind, Kind::Colour(_));
    // A comma before a space is prose.
    let parts = |delimiter: &&str| match *delimiter {
        " " => heading.tokens.windows(2).any(|pair| pair.iter().all(is_colour)),
        "," | ";" => {
            heading.text.split(delimiter).skip(1).any(|cell| !cell.is_empty() && !cell.starts_with(' '))
        }
        _ => heading.text.contains(delimiter),
    };
    let Some(delimiter) = ["\t", ";", "|", ",", "  ", " "].into_iter().find(parts) else { return };
    let width = heading.text.split(delimiter).filter(|cell| !cell.trim().is_empty()).count();
    let turns =
        |row: &Line| row.tokens.iter().filter(|token| token.is_move() || token.kind == Kind::Dashes).count();
    let column = |row: &Line| {
        let before = &source.0[..source.offset(row.tokens.iter().find(|token| token.is_move())?.text)];
        before.rsplit('\n').next().map(|cells| cells.matches(delimiter).count())
    };
    let mut rows = rows.iter().filter(|row| turns(row) > 0);
    let colours = heading.tokens.iter().filter(|token| is_colour(token)).map(|token| token.kind);
    let holds = if colours.eq([Stone::Black, Stone::White].map(Kind::Colour)) {
        let (first, last) = (rows.clone().next(), rows.next_back());
        rows.all(|row| turns(row) == 2)
            && last.is_some_and(|row| turns(row) == 2 || column(row) == first.and_then(column))
    } else {
        !rows.any(|row| (2..=width).contains(&turns(row)) && row.text.contains(delimiter))
    };
    if !holds {
        heading.header = Some(Header::Unreadable);
    }
}

struct Heading {
    delimiter: u8,
    /// The column and the row, or twice the cell that has both.
    coordinates: [usize; 2],
    player: Option<usize>,
    /// The columns whose numbers may order the rows, or tell games apart.
    counters: Vec<usize>,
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
        let is_named = |cell: &str, names: &[&str]| {
            let mut words = cell.trim_end_matches("坐标").split([' ', '_']);
            words.any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        };
        let find = |names: &[&str]| cells(&record, delimiter).position(|cell| is_named(cell, names));
        let coordinates = match (find(COLUMN_NAMES), find(ROW_NAMES)) {
            (Some(column), Some(row)) if column != row => [column, row],
            _ => [record.iter().position(|cell| POINT_NAMES.contains(&&*cell.to_lowercase()))?; 2],
        };
        let is_heading =
            (coordinates[0] != coordinates[1] || delimiter != b' ') && !line.contains([':', '=', '(']);
        let player = find(PLAYER_NAMES);
        let counters = cells(&record, delimiter).enumerate().filter(|&(index, cell)| {
            (index < coordinates[0] || is_named(cell, NUMBER_NAMES))
                && !(coordinates.contains(&index) || player == Some(index) || is_named(cell, &["time", "ms"]))
        });
        let counters = counters.map(|(index, _)| index).take(MOST_COUNTERS).collect();
        is_heading.then_some(Self { delimiter, coordinates, player, counters })
    }

    fn reduce<'a>(&self, source: Source<'a>, lines: &mut [Line<'a>]) -> Result<Option<Vec<Reading>>, Error> {
        let [heading, lines @ ..] = lines else { return Ok(None) };
        // Under `Move,Reply` the rows are only a move list.
        let Some(first) = lines
            .first()
            .filter(|line| count_points(&line.tokens) < 2 || self.coordinates[0] != self.coordinates[1])
        else {
            return Ok(None);
        };
        // A line has lost the tabs that lead it, which are cells.
        let body = &source.0[source.0[..source.offset(first.text)].rfind('\n').map_or(0, |end| end + 1)..];
        let mut reader = reader(body, self.delimiter);
        let mut record = StringRecord::new();
        let mut rest = lines;
        let mut gap = None;
        let mut is_lettered = None;
        let mut firsts = [None; MOST_COUNTERS];
        let mut row = 0;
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
            // A counter stays as it is, or counts the moves; beside a player, perhaps in pairs.
            for (&column, first) in self.counters.iter().zip(&mut firsts) {
                let cell = cells(&record, self.delimiter).nth(column).and_then(only_token);
                let Some(count) = cell.and_then(|cell| cell.number()) else { continue };
                let first = *first.get_or_insert(count);
                let steps = [row, if self.player.is_some() { row / 2 } else { row }];
                if count != first
                    && !(matches!(first, 0 | 1) && steps.map(|step| first + step).contains(&count))
                {
                    heading.header = Some(Header::Unreadable);
                }
            }
            row += 1;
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
        let letter = column(x?);
        let row = coordinate(number(y?)?);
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
