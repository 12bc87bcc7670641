//! A text as lines of tokens, and which of them a list may draw on.

use super::{
    headers::Header,
    lexer::tokens,
    token::{Kind, Token, count_points},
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
    /// None for a header.
    pub tokens: Vec<Token<'a>>,
    pub header: Option<Header<'a>>,
    /// The number of empty lines above.
    pub paragraph: usize,
    /// Whether a point or a pair stands on it, be it a move or not.
    pub has_point: bool,
    pub has_colour: bool,
    /// The width in a size such as `19x19`.
    pub size: Option<i8>,
}

pub fn lines(source: Source<'_>) -> Result<Vec<Line<'_>>, Error> {
    let (mut lines, mut paragraph, mut total) = (Vec::new(), 0, 0);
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
        let has_colour = all.iter().any(|token| matches!(token.kind, Kind::Colour(_)));
        let size = all
            .iter()
            .find_map(|token| if let Kind::Size(width @ 5.., _) = token.kind { Some(width) } else { None });
        let header = match all[..] {
            [Token { kind: kind @ Kind::Size(..), .. }] => Header::size(kind).or(Some(Header::Unreadable)),
            // After a colour, points are its stones. After any other key they may still be moves.
            _ if has_point => None,
            _ => Header::of_line(text),
        };
        if header.is_some() {
            all.clear();
        } else if is_remark(text) && text.contains(' ') {
            leave_out(&mut all);
        }
        lines.push(Line { text, tokens: all.clone(), header, paragraph, has_point, has_colour, size });
    }
    Ok(lines)
}

/// Leaves out the points that are a part of the words around them: all but a run that starts its line, follows
/// a number, a label or a bracket, or is long enough to be a game. If that would leave no list, all stay.
pub fn leave_out_prose(lines: &mut [Line]) {
    let is_list = |index: usize, run: &[Token]| {
        let points = count_points(run);
        points > 0
            && (index == 0 || !run[0].is_point() || points >= SHORTEST_GAME)
            && run.iter().all(|token| !token.is_point() || token.reach() <= Board::MAX_SIZE)
    };
    let (mut in_lists, mut points, mut length) = (0, 0, 0);
    for line in lines.iter().filter(|line| line.has_point) {
        let runs = line.tokens.split(Token::is_word).enumerate();
        in_lists +=
            runs.filter(|(index, run)| is_list(*index, run)).map(|(_, run)| count_points(run)).sum::<usize>();
        points += count_points(&line.tokens);
        length += line.text.len();
    }
    let is_one_sentence = in_lists < 2 && points >= SHORTEST_GAME && length <= points * BYTES_TO_A_POINT;
    for line in lines {
        let has_words = line.tokens.iter().any(Token::is_word);
        let is_bare = || line.tokens.iter().filter(|token| !token.is_padding()).count() < 2;
        if !line.tokens.iter().any(Token::is_move) && (has_words || !is_bare()) {
            leave_out(&mut line.tokens);
        } else if has_words && !is_one_sentence {
            let runs = line.tokens.split_mut(Token::is_word).enumerate();
            runs.filter(|(index, run)| !is_list(*index, run) || in_lists < 2)
                .for_each(|(_, run)| leave_out(run));
        }
    }
}

pub fn leave_out(tokens: &mut [Token]) {
    tokens.iter_mut().filter(|token| !token.is_padding()).for_each(|token| token.kind = Kind::Word);
}
