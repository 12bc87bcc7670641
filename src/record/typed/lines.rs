//! A text as lines of tokens, and which of them a list may draw on.

use super::{
    headers::Header,
    lexer::tokens,
    token::{Kind, Token, count_points, leave_out},
};
use crate::{
    record::{
        text::is_remark,
        tree::{Error, MAX_IN_FILE, Source},
    },
    rules::Board,
};

/// The fewest moves that make a line a game of its own, or stand out among words.
pub const SHORTEST_GAME: usize = 3;
/// Text with more than this to each point is about something else.
const BYTES_TO_A_POINT: usize = 20;

pub struct Line<'a> {
    pub text: &'a str,
    /// Empty for a header.
    pub tokens: Vec<Token<'a>>,
    pub header: Option<Header<'a>>,
    /// The number of empty lines above.
    pub paragraph: usize,
    /// Whether a point or a pair stands on it, be it a move or not.
    pub has_point: bool,
}

pub fn lines(source: Source<'_>) -> Result<Vec<Line<'_>>, Error> {
    let mut lines = Vec::new();
    let mut paragraph = 0;
    let mut total = 0;
    let mut all = Vec::<Token>::new();
    for text in source.0.lines().map(str::trim) {
        if text.is_empty() {
            paragraph += 1;
            continue;
        }
        all.clear();
        for token in tokens(text) {
            total += 1;
            match all.last_mut() {
                _ if total > MAX_IN_FILE / 2 => return Err(Error::TooLarge),
                // Prose takes one token for a stretch. A lone letter may yet be a column.
                Some(last) if last.is_word() && token.is_word() && token.text.len() > 1 => {
                    last.text = source.span(last.text, token.text);
                }
                _ => all.push(token),
            }
        }
        let has_point = all.iter().any(Token::is_point);
        let header = match all[..] {
            [Token { kind: Kind::Size(..), text }] => Header::new("size", text),
            // After a colour, points are its stones. After any other key they may still be moves.
            _ if has_point => None,
            _ => Header::of_line(text),
        };
        if header.is_some() {
            all.clear();
        } else if is_remark(text) && text.contains(' ') {
            leave_out(&mut all);
        }
        lines.push(Line { text, tokens: all.clone(), header, paragraph, has_point });
    }
    Ok(lines)
}

/// Leaves out the lines that have no move, but for a lone label or score, and then the points in prose.
pub fn leave_out_prose(lines: &mut [Line]) {
    let mut has_prose = false;
    for Line { tokens, .. } in &mut *lines {
        let has_words = tokens.iter().any(Token::is_word);
        if tokens.iter().any(Token::is_move) {
            has_prose |= has_words;
        } else if has_words || tokens.iter().filter(|token| !token.is_padding()).count() > 1 {
            leave_out(tokens);
        }
    }
    if has_prose {
        leave_out_stray_points(lines);
    }
}

/// Points are a part of the words around them, but for a run that starts its line, follows a number, a label
/// or a bracket, or is long enough to be a game. If that would leave no list, all stay.
fn leave_out_stray_points(lines: &mut [Line]) {
    let is_list = |index: usize, run: &[Token]| {
        let points = count_points(run);
        points > 0
            && (index == 0 || !run[0].is_point() || points >= SHORTEST_GAME)
            && run.iter().all(|token| token.reach() <= Board::MAX_SIZE)
    };
    let mut in_lists = 0;
    let mut points = 0;
    let mut length = 0;
    for line in lines.iter().filter(|line| line.has_point) {
        for (index, run) in line.tokens.split(Token::is_word).enumerate() {
            in_lists += if is_list(index, run) { count_points(run) } else { 0 };
        }
        points += count_points(&line.tokens);
        length += line.text.len();
    }
    if in_lists < 2 && points >= SHORTEST_GAME && length <= points * BYTES_TO_A_POINT {
        return;
    }
    for line in lines.iter_mut().filter(|line| line.tokens.iter().any(Token::is_word)) {
        for (index, run) in line.tokens.split_mut(Token::is_word).enumerate() {
            if in_lists < 2 || !is_list(index, run) {
                leave_out(run);
            }
        }
    }
}
