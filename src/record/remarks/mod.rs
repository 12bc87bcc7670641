//! Finding the remarks among typed moves. A point in one must never be played.

mod numbered;

use super::{
    Error,
    error::Source,
    moves::{SHORTEST_GAME, has_moves},
    sites,
    text::{is_among, is_remark, lines},
    tokens::{CENTER, Kind, Token, tokens},
};

/// Words in brackets after a move. Brackets that start a line are a title's, but braces are not.
pub(super) fn in_brackets(text: &str) -> Vec<&str> {
    let (mut found, mut is_after_move) = (Vec::new(), false);
    let (mut open, mut depth, mut has_words) = ("", 0_usize, false);
    for (index, token) in lines(text).flat_map(|line| tokens(line).enumerate()) {
        match token.kind {
            Kind::OpenBracket if depth > 0 => depth += 1,
            Kind::OpenBracket if is_after_move && (index > 0 || token.text == "{") => {
                (open, depth, has_words) = (token.text, 1, false);
            }
            Kind::CloseBracket if depth > 0 => {
                depth -= 1;
                let remark = Source(text).span(open, token.text);
                if depth == 0 && has_words && sites::links(remark).next().is_none() {
                    found.push(remark);
                }
            }
            kind if depth > 0 => has_words |= kind == Kind::Unknown,
            _ => is_after_move = token.is_move(),
        }
    }
    found
}

/// The remarks that have no brackets, in order, in a text that has lost those that do.
pub(super) fn bare(text: &str) -> Result<Vec<&str>, Error> {
    let source = Source(text);
    let starts: Vec<_> = lines(text).filter_map(numbered::start).map(|start| source.offset(start)).collect();
    let mut found = unnumbered(&text[..starts.first().copied().unwrap_or(text.len())]);
    for (&start, end) in starts.iter().zip(starts.iter().copied().skip(1).chain([text.len()])) {
        found.extend(numbered::remarks(source, &text[start..end])?);
    }
    Ok(found)
}

/// With no numbers to count the moves by, a remark must show where it starts, and it ends with its line.
fn unnumbered(text: &str) -> Vec<&str> {
    let (mut found, mut moves_above) = (Vec::new(), 0);
    for line in text.lines().filter(|line| !is_remark(line)).map(before_link) {
        let remark = after_comment_sign(line).or_else(|| about_last_move(line)).or_else(|| alternative(line));
        let played = &line[..remark.map_or(line.len(), |remark| Source(line).offset(remark))];
        let is_clean = !has_words(played);
        let moves = if is_clean { tokens(played).filter(Token::is_move).count() } else { 0 };
        let is_taken = |remark: &&str| match moves {
            0 => false,
            // A lone point may be a title, such as `D4`.
            1 => (1..SHORTEST_GAME).contains(&moves_above) || tokens(played).any(|word| word.kind == CENTER),
            2 => true,
            // These stand out in a sentence, which needs no warning.
            _ => has_moves(remark),
        };
        found.extend(remark.filter(is_taken));
        moves_above = moves;
    }
    found
}

fn after_comment_sign(line: &str) -> Option<&str> {
    let remark = line[[" #", " //"].into_iter().filter_map(|sign| line.find(sign)).min()?..].trim();
    // `#2` may number a move.
    let is_number =
        remark.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    (has_words(remark) && !is_number).then_some(remark)
}

/// A sentence that points back at the move, and has nothing that could be the next one.
fn about_last_move(line: &str) -> Option<&str> {
    let first = tokens(line).find(|token| token.kind == Kind::Unknown)?.text;
    let remark = line[Source(line).offset(first)..].trim_end();
    (points_back(first) && !remark.contains(|c: char| c.is_ascii_digit())).then_some(remark)
}

/// The `h7 was better` after enough moves to be read in a sentence, which would take h7 for one more.
fn alternative(line: &str) -> Option<&str> {
    let points = tokens(line).take_while(|token| token.kind != Kind::Unknown).filter(Token::is_point);
    let (_, last) = points.enumerate().last().filter(|&(before, _)| before >= SHORTEST_GAME)?;
    let remark = line[Source(line).offset(last.text)..].trim_end();
    offers_alternative(&remark[last.text.len()..]).then_some(remark)
}

fn points_back(word: &str) -> bool {
    is_among(word, "this that") || word.starts_with(['这', '此'])
}

/// Whether these words, straight after a point, offer it in place of a move: `was better`.
fn offers_alternative(words: &str) -> bool {
    let clause =
        words.split(|c: char| c == '\n' || (c.is_ascii_punctuation() && c != '!')).next().unwrap_or_default();
    let mut opening = tokens(clause).take(2).map(|token| token.text);
    opening.any(|word| is_among(word, "better worse would instead") || word.starts_with('更'))
}

fn has_words(text: &str) -> bool {
    tokens(text).any(|token| token.kind == Kind::Unknown)
}

fn before_link(line: &str) -> &str {
    sites::links(line).next().map_or(line, |link| &line[..Source(line).offset(link)])
}
