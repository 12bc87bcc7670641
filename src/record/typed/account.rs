//! Accounting for every word. Each is part of a game, a header, a title above a game, or else a warning.
//!
//! The grammars only say what they take, so whatever they overlook is reported.

use super::{
    colours::colour,
    headers::Header,
    lexer::tokens,
    lines::Line,
    lists::Lists,
    token::{Kind, Token},
};
use crate::{
    record::{
        collection::Job,
        text::{has_coordinate, is_remark},
        tree::{MAX_WARNINGS, Size, Source, Warning},
    },
    rules::{Board, Stone},
};

/// Gives each game its headers, and a warning for each stretch that was skipped.
pub fn account(job: &mut Job, mut lines: &[Line], games: &mut [Lists]) {
    let source = job.source;
    let mut taken = Vec::new();
    for index in 0..games.len() {
        let start = |list: &Vec<Token>| list.iter().find(is_taken).map(|token| source.offset(token.text));
        let next = games.get(index + 1).and_then(|game| game.lists().into_iter().filter_map(start).min());
        taken.clear();
        games[index].tokens().filter(is_taken).for_each(|token| taken.push(token.text));
        taken.sort_by_key(|text| source.offset(text));
        let end = taken.last().map_or(0, |text| source.offset_after(text));
        let own = lines.split_off(..own_lines(source, lines, end, next)).unwrap_or_default();
        let last_size = index.checked_sub(1).and_then(|last| games[last].size);
        let skipped = walk(job, own, &taken, &mut games[index], last_size);
        games[index].warnings.extend(skipped.into_iter().map(Warning::skipped));
        // A size and a rule hold until the next.
        if let [.., last, game] = &mut games[..=index] {
            game.size = game.size.or(last.size);
            if game.rules.len() > 1 && last.rules.len() == 1 {
                game.rules = last.rules;
            }
        }
    }
}

fn is_taken(token: &&Token) -> bool {
    !token.is_word() && (token.kind == Kind::Filler || !token.is_padding())
}

/// Lines between games head the next one, unless an empty line sets them with the one above.
fn own_lines(source: Source, lines: &[Line], end: usize, next: Option<usize>) -> usize {
    let Some(next) = next else { return lines.len() };
    let through = lines.iter().take_while(|line| source.offset(line.text) < end).count();
    let before_next = lines.iter().take_while(|line| source.offset_after(line.text) <= next).count();
    match (lines[..through].last(), lines.get(before_next)) {
        (Some(last), Some(first)) if last.paragraph < first.paragraph => {
            lines.iter().take_while(|line| line.paragraph <= last.paragraph).count()
        }
        _ => through,
    }
}

/// Marks what was taken and skipped on a game's lines, and gives the first stretches that were skipped.
fn walk<'a>(
    job: &mut Job<'a>,
    lines: &[Line],
    taken: &[&str],
    game: &mut Lists,
    last_size: Option<Size>,
) -> Vec<&'a str> {
    let source = job.source;
    let side = last_size.map(|size| size.side).or(job.hints.size).unwrap_or(Board::DEFAULT_SIZE);
    let mut skipped = Vec::<&str>::new();
    let mut is_skipping = false;
    let mut mark = |text: &str, is_taken: bool| {
        job.marks.add(source, text, is_taken);
        if !is_taken && skipped.len() < MAX_WARNINGS {
            let first = skipped.pop_if(|_| is_skipping).unwrap_or(text);
            skipped.push(source.span(first, text));
        }
        is_skipping = !is_taken;
    };
    let start = taken.first().map_or(0, |text| source.offset(text));
    let names = lines.iter().filter(|line| matches!(line.header, Some(Header::Name(..)))).count();
    let mut rest = taken.iter().peekable();
    for line in lines {
        let end = source.offset_after(line.text);
        let is_above = end <= start;
        let is_title =
            (is_above || is_remark(line.text)) && rest.peek().is_none_or(|text| source.offset(text) >= end);
        if let Some(header) = line.header {
            // Among or after the moves, one name alone may be a move with a slip.
            let is_placed =
                is_above || (rest.peek().is_none() && (names > 1 || !matches!(header, Header::Name(..))));
            mark(line.text, is_placed && game.state(header));
        } else if !is_title || may_matter(line, game, side) {
            let mut words = line.tokens.iter().filter(|token| !token.is_padding()).peekable();
            while let Some(text) = rest.next_if(|text| source.offset(text) < end) {
                let span = source.offset(text)..source.offset_after(text);
                while let Some(word) = words.next_if(|word| source.offset(word.text) < span.end) {
                    if source.offset(word.text) < span.start {
                        mark(word.text, false);
                    }
                }
                mark(text, true);
            }
            words.for_each(|word| mark(word.text, false));
        }
    }
    skipped
}

/// Whether a title or a remark has what might change the game: a point, a damaged move, another size than
/// the one in use, an unknown key, or a colour that may say who moves.
fn may_matter(line: &Line, game: &Lists, side: u8) -> bool {
    let side = game.size.map_or(side, |size| size.side);
    let is_slip = line.text.len() <= "hh10".len()
        && line.text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && line.text.ends_with(|c: char| c.is_ascii_digit());
    let is_position = game.turn.is_none() && !(game.black.is_empty() && game.white.is_empty());
    let states_something = |token: Token| match token.kind {
        Kind::Colour(_) => is_position,
        Kind::Size(width @ 5.., _) => width.unsigned_abs() != side,
        _ => false,
    };
    // `Game 1: ...`, a players' line and a link have no unknown key.
    let has_key = line.text.split_once([':', '=']).is_some_and(|(key, value)| {
        key.contains(char::is_alphabetic)
            && !key.contains(char::is_numeric)
            && colour(&key.to_lowercase()).is_none()
            && value.contains(char::is_alphanumeric)
            && !value.starts_with("//")
    });
    line.has_point
        || has_key
        || (!game.moves.is_empty() && may_give_turn(line.text))
        || (is_slip && line.text.parse::<u32>().is_err())
        || (line.text.starts_with('#') && !is_remark(line.text))
        || has_coordinate(line.text)
        || tokens(line.text).any(states_something)
}

/// Colours are harmless only as the two players, Black first, or as Black in a numbered game's title.
fn may_give_turn(title: &str) -> bool {
    let mut colours =
        tokens(title).filter(|token| matches!(token.kind, Kind::Colour(_)) && token.text != "B");
    match [(); 3].map(|()| colours.next().map(|token| token.kind)) {
        [None, ..] | [Some(Kind::Colour(Stone::Black)), Some(Kind::Colour(Stone::White)), None] => false,
        [Some(Kind::Colour(Stone::Black)), None, _] => !tokens(title).any(|token| token.number().is_some()),
        _ => true,
    }
}
