//! Pairs of numbers after a colour, a sign such as ●, or X and O: each side's stones, or moves in turn.

use super::{
    Error,
    colours::{Label, cross, sign},
    error::Source,
    moves,
    numbers::{Pair, pairs_on},
    text::strip_word,
    tokens::{Kind, tokens},
};
use crate::rules::Stone;

pub(super) enum Labelled<'a> {
    /// Black's and White's, and whether they might be the other way round.
    Stones {
        lists: [Vec<Pair<'a>>; 2],
        is_guess: bool,
    },
    Moves(Vec<Pair<'a>>),
}

/// A label, and the text up to the next.
type Part<'a> = (Label, &'a str);

/// `None` unless labels account for all of the pairs.
pub(super) fn read(source: Source<'_>) -> Result<Option<Labelled<'_>>, Error> {
    let text = source.0;
    let labels = if moves::has_moves(text) { Vec::new() } else { labels(text) };
    if labels.first().is_none_or(|(_, first)| pairs_on(&text[..source.offset(first)]).is_some()) {
        return Ok(None);
    }
    let ends = labels.iter().skip(1).map(|(_, next)| source.offset(next)).chain([text.len()]);
    let parts = labels.iter().zip(ends).map(|(&(label, name), end)| {
        let part = &text[source.offset(name) + name.len()..end];
        let key = part.split_once(':').filter(|(key, _)| !key.contains(|c: char| c.is_ascii_digit()));
        let part = key.map_or(part, |(_, value)| value);
        (label, part.trim_start_matches(|c: char| c.is_alphabetic() || " \":=\u{FE0F}".contains(c)))
    });
    let parts: Vec<_> = parts.collect();
    stones(&parts).map_or_else(|| in_turn(source, &parts), |stones| Ok(Some(stones)))
}

/// The labels in a text, each with the word or the sign that it is.
pub(super) fn labels(text: &str) -> Vec<(Label, &str)> {
    let (source, mut labels) = (Source(text), Vec::new());
    let mut after_colour = None;
    for token in tokens(text) {
        let (start, end) = (source.offset(token.text), source.offset(token.text) + token.text.len());
        if let Kind::Color(stone) = token.kind {
            labels.push((Label { stone, is_guess: false }, token.text));
            after_colour = Some(end);
        } else if let Some(stone) = cross(token.text).filter(|_| heads_pairs(&text[end..]))
            // In `Black X:` the colour is known.
            && after_colour.is_none_or(|end| end + 1 != start)
        {
            labels.push((Label { stone, is_guess: true }, token.text));
        }
    }
    let signs = text.matches(|c| sign(c).is_some());
    labels.extend(
        signs.filter_map(|text| Some((Label { stone: sign(text.chars().next()?)?, is_guess: false }, text))),
    );
    labels.sort_by_key(|(_, name)| source.offset(name));
    labels
}

/// Whether this follows an X that is a label, and not the name of a coordinate as in `(x, y)`.
fn heads_pairs(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '"', '\'']);
    let rest = ["stones", "moves"].iter().find_map(|word| strip_word(rest, word)).unwrap_or(rest);
    rest.starts_with(|c: char| c.is_ascii_digit() || ":=([".contains(c))
}

fn stones<'a>(parts: &[Part<'a>]) -> Option<Labelled<'a>> {
    let (mut lists, mut is_guess) = ([None, None], true);
    for &(label, part) in parts {
        let Some(pairs) = pairs_on(part) else { continue };
        is_guess &= label.is_guess;
        if lists[usize::from(label.stone == Stone::White)].replace(pairs).is_some() {
            return None;
        }
    }
    let [black, white] = lists;
    let mut lists = [black?, white?];
    if is_guess && lists[1].len() > lists[0].len() {
        lists.reverse();
    }
    lists.iter().any(|list| list.len() > 1).then_some(Labelled::Stones { lists, is_guess })
}

/// A pair after each label. Of X and O, the first to move is Black.
fn in_turn<'a>(source: Source, parts: &[Part<'a>]) -> Result<Option<Labelled<'a>>, Error> {
    let mut played = Vec::new();
    for (index, &(label, part)) in parts.iter().enumerate() {
        let numbers = tokens(part).filter(|token| matches!(token.kind, Kind::Number(_))).count();
        let has_words = tokens(part).any(|token| token.kind == Kind::Unknown);
        // The next move's number stands before its label.
        let most = if index + 1 == parts.len() { 2 } else { 3 };
        match pairs_on(part).as_deref() {
            Some(&[pair]) if numbers <= most && !has_words => played.push((label, pair)),
            None if numbers == 0 && played.is_empty() => {}
            _ => return Ok(None),
        }
    }
    let [(first, (opening, _)), later @ ..] = &played[..] else { return Ok(None) };
    // The same opening again starts another game, and only offsets from the centre are negative.
    if later.is_empty() || later.iter().any(|(_, (pair, _))| pair == opening || pair[0].min(pair[1]) < 0) {
        return Ok(None);
    }
    let black = if first.is_guess { first.stone } else { Stone::Black };
    let mut turns = played.iter().enumerate();
    match turns.find(|(index, (label, _))| (label.stone == black) != (index % 2 == 0)) {
        Some((_, (_, (_, text)))) => Err(source.syntax(text.trim(), "Black and White to move in turn")),
        None => Ok(Some(Labelled::Moves(played.into_iter().map(|(_, pair)| pair).collect()))),
    }
}
