//! Taking the statements out of a text, and placing each at its game.

use std::{cmp::Reverse, mem::discriminant};

use super::Statement;
use crate::record::{
    Error, MAX_NOTES, diagram,
    error::Source,
    moves,
    names::{self, Name},
    numbers,
    phrases::{self, Fact},
    remarks, sites,
    text::lines,
    tokens::{Kind, Token, tokens},
    warning::quote,
};

/// The statements in the order of their games, and the text that is left.
pub(super) fn statements(text: &str) -> Result<(Vec<Statement>, String), Error> {
    let (names, mut remarks) = (names::find(text), remarks::in_brackets(text));
    let (mut all, mut left) = take_out(text, &names, &remarks)?;
    // Only what is left shows these, and a phrase inside one turns out to state nothing.
    let bare = same_parts(text, &left, &remarks::bare(&left)?);
    if !bare.is_empty() {
        remarks.extend(bare);
        remarks.sort_by_key(|remark| (Source(text).offset(remark), Reverse(remark.len())));
        (all, left) = take_out(text, &names, &remarks)?;
    }
    if !all.is_empty() {
        find_later_moves(&mut all, &left);
        move_to_games(&mut all, text, &left);
    }
    Ok((all, left))
}

fn take_out(text: &str, names: &[Name], remarks: &[&str]) -> Result<(Vec<Statement>, String), Error> {
    let (mut all, mut left, mut rest) = (Vec::new(), String::with_capacity(text.len()), text);
    let (mut names, mut remarks) = (names.iter().peekable(), remarks.iter().copied().peekable());
    let mut links = text.lines().flat_map(sites::links).peekable();
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let has_begun = |part: &&str| Source(text).offset(part) <= before.len();
        let beyond = |part: &str| &text[before.len().max(Source(text).offset(part) + part.len())..];
        let name = names.next_if(|name| has_begun(&name.phrase));
        let (fact, tail) = if let Some(name) = name {
            (Some(Fact::Name(name.stone)), beyond(name.phrase))
        } else if let Some(remark) = remarks.next_if(has_begun) {
            (Some(fact_in(remark)), beyond(remark))
        } else if let Some(link) = links.next_if(has_begun) {
            (None, beyond(link))
        } else if starts_word(before, first)
            && let Some((fact, tail)) = phrases::read(before, rest)
        {
            (Some(fact), tail)
        } else {
            (None, &rest[first.len_utf8()..])
        };
        let part = &rest[..rest.len() - tail.len()];
        // What lies inside a remark went with it.
        all.extend(fact.filter(|_| !part.is_empty()).map(|fact| {
            Statement {
                fact,
                quote: quote(part),
                name: name
                    .map(|name| name.name.split_whitespace().collect::<Vec<_>>().join(" "))
                    .unwrap_or_default(),
                at: left.len(),
                later_moves: None,
            }
        }));
        // A score also closes the numbering of a list.
        let stays = fact.is_none()
            || name.is_some_and(|name| name.parts_games)
            || tokens(part).all(|token| token.kind == Kind::Score);
        if stays {
            left.push_str(part);
        } else {
            left.extend(part.chars().map(|c| if c == '\n' { c } else { ' ' }));
        }
        if all.len() > MAX_NOTES {
            return Err(Error::TooLarge);
        }
        rest = tail;
    }
    Ok((all, left))
}

/// The remarks as they were typed, given in order as parts of `left`, which has a character for each of `text`.
fn same_parts<'a>(text: &'a str, left: &str, remarks: &[&str]) -> Vec<&'a str> {
    let mut offsets = left.char_indices().zip(text.char_indices()).map(|(a, b)| (a.0, b.0)).peekable();
    let mut in_text = |offset: usize| {
        while offsets.next_if(|&(in_left, _)| in_left < offset).is_some() {}
        offsets.peek().map_or(text.len(), |&(_, in_text)| in_text)
    };
    let typed = remarks.iter().map(|remark| {
        let start = Source(left).offset(remark);
        text[in_text(start)..in_text(start + remark.len())].trim_start_matches([',', ';', ':', '.']).trim()
    });
    typed.collect()
}

fn find_later_moves(all: &mut [Statement], left: &str) {
    let end_of_moves = |line: &str| {
        let last = tokens(line).filter(Token::is_point).last().map_or(line.trim_end(), |point| point.text);
        Source(left).offset(last) + last.len()
    };
    let played = lines(left)
        .filter(|line| moves::is_list(line) || !moves::has_moves(line) && numbers::has_points(line));
    let mut played = played.map(|line| (Source(left).offset(line), end_of_moves(line))).peekable();
    for said in all.iter_mut().filter(|said| matches!(said.fact, Fact::Ending(_))) {
        while played.next_if(|&(_, end)| end <= said.at).is_some() {}
        said.later_moves = played.peek().map(|&(start, _)| start);
    }
}

/// Chinese puts no space before a word. After a hyphen, a word is part of another, as in `resign-black`.
fn starts_word(before: &str, first: char) -> bool {
    let mut back = before.chars().rev();
    let is_joined = match back.next() {
        Some('-' | '_' | '/') => back.next().is_some_and(|c| c.is_ascii_alphanumeric()),
        last => last.is_some_and(|c| c.is_ascii_alphanumeric()),
    };
    first.is_alphanumeric() && !(first.is_ascii() && is_joined)
}

/// A remark states a fact only if it says no more: `(h7 and Black wins)` is about another game.
fn fact_in(remark: &str) -> Fact {
    let phrase = phrases::read("", remark.trim_start_matches(|c: char| !c.is_alphanumeric()));
    phrase.filter(|(_, rest)| !rest.contains(char::is_alphanumeric)).map_or(Fact::Unread, |(fact, _)| fact)
}

/// A statement between games is about the one in its paragraph. Failing that a size or a rule heads its game,
/// and so does anything else if the first of its kind did.
fn move_to_games(all: &mut [Statement], text: &str, left: &str) {
    let (mut blank_lines, mut played) = (Vec::new(), Vec::new());
    for (typed, line) in text.lines().zip(left.lines()) {
        let start = Source(left).offset(line);
        if typed.trim().is_empty() {
            blank_lines.push(start);
        } else if moves::is_list(line) || diagram::is_row(line) || sites::links(line).any(moves::has_moves) {
            played.push(start..start + line.len());
        }
    }
    let paragraph = |at: usize| blank_lines.partition_point(|&blank| blank < at);
    let mut headings = Vec::new();
    for said in &mut *all {
        let below = played.partition_point(|line| line.start <= said.at);
        let kind = discriminant(&said.fact);
        said.at = match (played[..below].last(), played.get(below)) {
            (None, _) => {
                if said.fact != Fact::Unread && !headings.contains(&kind) {
                    headings.push(kind);
                }
                0
            }
            (Some(above), Some(below)) if !above.contains(&said.at) => {
                let is_with = |at| paragraph(at) == paragraph(said.at);
                let is_heading = if matches!(said.fact, Fact::Ending(_)) {
                    false
                } else if is_with(above.start) == is_with(below.start) {
                    matches!(said.fact, Fact::Size(_) | Fact::Rules(_)) || headings.contains(&kind)
                } else {
                    is_with(below.start)
                };
                if is_heading { below.start } else { above.start }
            }
            (Some(above), _) => above.start,
        };
    }
    all.sort_by_key(|said| said.at);
}
