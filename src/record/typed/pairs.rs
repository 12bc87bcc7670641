//! Points in two parts: `8,8`, or `H 8`. They are joined, and then read as any other list is.

use super::{
    lines::Line,
    token::{Kind, Token, column, coordinate, count_points, recast},
};
use crate::{
    record::tree::{Reading, Source},
    rules::Board,
};

/// The last two are ruled out by a heading that names the columns.
pub const FROM_A_CORNER: [Reading; 5] =
    [Reading::From1, Reading::From0, Reading::From1RowsUp, Reading::From1RowFirst, Reading::From0RowFirst];

/// Joins the parts, and gives the ways to count them if they are numbers.
pub fn join<'a>(source: Source<'a>, lines: &mut [Line<'a>]) -> Option<Vec<Reading>> {
    // Where half of the tokens are points, the rest cannot make more.
    let (points, all) = lines.iter().fold((0, 0), |(points, all), Line { tokens, .. }| {
        (points + count_points(tokens), all + tokens.len())
    });
    if 2 * points >= all {
        return None;
    }
    join_letters(source, lines);
    join_numbers(source, lines)
}

/// Joins letters to their numbers, if that gives more points than the text has already.
fn join_letters<'a>(source: Source<'a>, lines: &mut [Line<'a>]) {
    let is_numbered = lines.iter().any(|line| line.tokens.first().and_then(Token::number).is_some());
    let is_numbering =
        |token: &Token| is_numbered && source.0[source.offset_after(token.text)..].starts_with(". ");
    let point = |tokens: &[Token]| {
        let column = column(tokens[0].text).filter(|column| column.unsigned_abs() <= Board::MAX_SIZE)?;
        let last = 1 + usize::from(matches!(tokens.get(1)?.kind, Kind::Filler | Kind::LongDash));
        let row = tokens.get(last).filter(|row| !is_numbering(row))?.number()?;
        Some((Kind::Point(column, coordinate(row.saturating_abs())), last + 1))
    };
    // B and O are also labels, so they prove nothing.
    let starts = lines.iter().flat_map(|line| (0..line.tokens.len()).map(|start| &line.tokens[start..]));
    if outnumber_points(starts.filter(|rest| rest[0].is_word() && point(rest).is_some()).count(), lines) {
        lines.iter_mut().for_each(|line| join_line(source, line, point));
    }
}

/// Joins numbers in twos if that gives more points than the text has already, and gives the ways to count them.
fn join_numbers<'a>(source: Source<'a>, lines: &mut [Line<'a>]) -> Option<Vec<Reading>> {
    let after = |token: &Token| &source.0[source.offset_after(token.text)..];
    let is_joined = |token: &Token| after(token).strip_prefix(',').is_some_and(|rest| !rest.starts_with(' '));
    let pair = |tokens: &[Token]| {
        let last = 1 + usize::from(tokens.get(1)?.text == "-");
        let (x, y) = (tokens[0].number()?, tokens.get(last)?.number()?);
        // A move's number, as in `1. 8,8` or `1 8,8`.
        let is_numbering = after(&tokens[0]).starts_with(['.', ':'])
            || (after(&tokens[0]).starts_with([' ', '\t']) && is_joined(&tokens[last]));
        (!is_numbering).then(|| (Kind::Point(coordinate(x), coordinate(y)), last + 1))
    };
    // Among words, two numbers are a pair only in brackets.
    let may_hold_pairs = |line: &Line| {
        !line.tokens.iter().any(Token::is_word)
            || line.tokens.windows(4).any(|four| {
                four[0].kind == Kind::Open && four[3].kind == Kind::Close && pair(&four[1..]).is_some()
            })
    };
    let candidates = lines.iter().filter(|line| may_hold_pairs(line));
    let count = candidates
        .flat_map(|line| (0..line.tokens.len()).filter_map(|start| pair(&line.tokens[start..])))
        .count();
    let is_lone_pair = matches!(lines, [line] if line.tokens.len() == 2) && count == 1;
    if !is_lone_pair && !outnumber_points(count, lines) {
        return None;
    }
    let mut is_negative = false;
    let mut is_grouped = false;
    for line in lines {
        recast(&mut line.tokens, |token| token.is_point(), Kind::Word);
        if may_hold_pairs(line) {
            join_line(source, line, pair);
            is_negative |=
                line.tokens.iter().any(|token| matches!(token.kind, Kind::Point(x, y) if x.min(y) < 0));
            is_grouped |= line.text.contains(", ") && line.tokens.iter().all(Token::is_point);
            line.tokens.retain(|token| !matches!(token.kind, Kind::Open | Kind::Close));
        }
    }
    // Gomocup's openings are offsets from the centre, as in `1,0, -2,2`.
    let offsets = (is_negative || is_grouped).then_some(Reading::FromCentre);
    Some(offsets.into_iter().chain(FROM_A_CORNER.into_iter().filter(|_| !is_negative)).collect())
}

fn outnumber_points(count: usize, lines: &[Line]) -> bool {
    count > 1 && count > lines.iter().map(|line| count_points(&line.tokens)).sum()
}

/// `point` reads the start of some tokens, and tells how many it took.
fn join_line<'a>(source: Source<'a>, line: &mut Line<'a>, point: impl Fn(&[Token]) -> Option<(Kind, usize)>) {
    let tokens = &mut line.tokens;
    let mut read = 0;
    let mut written = 0;
    while read < tokens.len() {
        let (kind, count) = point(&tokens[read..]).unwrap_or((tokens[read].kind, 1));
        tokens[written] = Token { kind, text: source.span(tokens[read].text, tokens[read + count - 1].text) };
        read += count;
        written += 1;
    }
    line.has_point |= written < read;
    tokens.truncate(written);
}
