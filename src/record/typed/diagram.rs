//! Boards drawn in text: a row on each line, the top one first, perhaps between labels.

use super::{
    lines::Line,
    lists::Lists,
    token::{Kind, Token},
};
use crate::{
    record::{
        collection::Job,
        text::{fields, number},
        tree::{Error, Format, Reading, Size, Source},
    },
    rules::{Board, Stone},
};

/// A shorter row of 0, 1 and 2 may be coordinates.
const SHORTEST_ARRAY: usize = 9;

/// A colour or a sign, or `None` for an empty point.
type Cell = Option<Kind>;

const BLACK: Cell = Some(Kind::Colour(Stone::Black));
const WHITE: Cell = Some(Kind::Colour(Stone::White));
const CROSS: Cell = Some(Kind::Sign(Stone::Black));
const NOUGHT: Cell = Some(Kind::Sign(Stone::White));

pub struct Row<'a> {
    pub text: &'a str,
    pub label: Option<usize>,
    pub cells: Vec<Cell>,
}

/// The rows of one board or more; none if the text is no diagram. Their axes become padding.
pub fn rows<'a>(source: Source, lines: &mut [Line<'a>]) -> Result<Vec<Row<'a>>, Error> {
    let mut rows: Vec<_> = lines.iter().filter_map(|line| Row::parse(line.text)).collect();
    let has_stone = |row: &&Row| row.cells.iter().any(Option::is_some);
    let side = rows.iter().find(has_stone).map(|row| row.cells.len());
    let Some(side) = side.filter(|_| rows.len() >= Board::MIN_SIZE.into()) else { return Ok(Vec::new()) };
    // A frame, or a rule under a title, looks like a row, but not like those that have stones.
    let is_drawn =
        |dash| rows.iter().filter(has_stone).any(|row| row.label.is_none() && row.text.contains(dash));
    let dash = ['-', '_'].into_iter().find(|&dash| is_drawn(dash));
    rows.retain(|row| {
        !row.is_frame() || (row.cells.len() == side && dash.is_some_and(|dash| row.text.contains(dash)))
    });
    if let Some(odd) = rows.iter().find(|row| row.cells.len() != side) {
        return Err(source.syntax(odd.text, "a row of the diagram as long as the others"));
    }
    let is_label = |token: &Token| token.text.len() <= 2 || token.text.len() == side;
    let is_axis = |line: &Line| {
        line.tokens.iter().all(is_label)
            && line.tokens.iter().map(|token| token.text.len()).sum::<usize>() >= side
            && !line.has_point
    };
    lines.iter_mut().filter(|line| is_axis(line)).for_each(|line| line.tokens.clear());
    Ok(rows)
}

pub fn positions<'a>(job: &mut Job, rows: &[Row<'a>]) -> Result<Vec<Lists<'a>>, Error> {
    let side = rows[0].cells.len();
    let size = Size::parse(&side.to_string(), &side.to_string())
        .ok_or_else(|| job.source.out_of_range(rows[0].text))?;
    let count = |cell: Cell| rows.iter().flat_map(|row| &row.cells).filter(|&&own| own == cell).count();
    // Against -1, a 1 is Black, unless it has fewer stones and so may stand for the side to move.
    let is_signed = count(WHITE) > 0 && count(BLACK) + count(NOUGHT) == 0;
    let is_plain = count(CROSS) + count(NOUGHT) == 0 || (is_signed && count(CROSS) >= count(WHITE));
    let is_turned = !is_plain && job.either(&[Reading::XBlack, Reading::OBlack]) == Reading::OBlack;
    let is_black = |cell: Cell| match cell {
        WHITE => is_signed && is_turned,
        _ => cell == BLACK || (cell == CROSS) != is_turned,
    };
    let mut all = Vec::new();
    for board in rows.chunks(side) {
        if board.len() < side || board.iter().any(|row| row.label > Some(side) || row.cells.len() != side) {
            return Err(job
                .source
                .syntax(board[0].text, "a diagram of a whole board, with as many rows as columns"));
        }
        let mut lists =
            Lists { format: Format::Diagram, reading: Reading::From0, size: Some(size), ..Lists::default() };
        for (row, y) in board.iter().zip(0..) {
            lists.moves.push(Token { kind: Kind::Filler, text: row.text });
            for (&cell, x) in row.cells.iter().zip(0..).filter(|(cell, _)| cell.is_some()) {
                let list = if is_black(cell) { &mut lists.black } else { &mut lists.white };
                list.push(Token { kind: Kind::Point(x, y), text: row.text });
            }
        }
        all.push(lists);
    }
    Ok(all)
}

impl<'a> Row<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let inner = text.trim_matches(is_spacing);
        if let Some(cells) = drawn(inner.trim_matches(|c: char| c.is_ascii_digit())) {
            let label = inner.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
            return Some(Self { text, label, cells });
        }
        Some(Self { text, label: None, cells: array(inner)? })
    }

    fn is_frame(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || "-_+|,;\"".contains(c))
            && self.text.contains(['-', '_'])
    }
}

/// Brackets mark the last move, or are a program's.
fn is_spacing(c: char) -> bool {
    !c.is_ascii_alphanumeric() && (c.is_whitespace() || "|│║─━═,;:\"'()[]{}<>\u{FE0F}".contains(c))
}

/// The cells of a row of signs.
fn drawn(text: &str) -> Option<Vec<Cell>> {
    let text = Some(text).filter(|text| text.len() >= Board::MIN_SIZE.into())?;
    // In `+--X--+` the dashes only join the points.
    let is_joined = text.contains("-+-")
        && text.trim().split('-').all(|point| point.chars().count() < 2)
        && !text.trim().starts_with('-');
    let signs = text.chars().filter(|&c| !(is_spacing(c) || (is_joined && c == '-'))).map(sign);
    signs.collect::<Option<Vec<_>>>().filter(|cells| cells.len() >= Board::MIN_SIZE.into())
}

/// The cells of a row of numbers.
fn array(text: &str) -> Option<Vec<Cell>> {
    let text = Some(text).filter(|text| text.len() >= SHORTEST_ARRAY)?;
    let cells: Option<Vec<_>> = if text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.bytes().map(|digit| value((digit - b'0').into())).collect()
    } else {
        fields(text).map(|field| value(number(field.trim_end_matches('.'))?)).collect()
    };
    cells.filter(|cells| cells.len() >= SHORTEST_ARRAY && cells.contains(&None))
}

pub fn sign(c: char) -> Option<Cell> {
    Some(match c {
        'X' | 'x' | '×' => CROSS,
        'O' | 'o' => NOUGHT,
        'B' | 'b' | '●' | '⚫' | '@' => BLACK,
        'W' | 'w' | '○' | '◯' | '⚪' => WHITE,
        '.' | '-' | '_' | '+' | '·' | '・' | '•' | '十' | '┌'..='╋' | '╒'..='╬' => None,
        _ => return None,
    })
}

/// A cell of a program's array.
pub fn value(number: i64) -> Option<Cell> {
    [(0, None), (1, CROSS), (2, NOUGHT), (-1, WHITE)]
        .into_iter()
        .find_map(|(own, cell)| (own == number).then_some(cell))
}
