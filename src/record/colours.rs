//! Positions in which each colour is named once, before all of its stones.

use super::{
    Error, Reading,
    job::Job,
    moves, sites,
    stones::Lists,
    text::{is_among, is_remark},
    tokens::{Kind, MOST_STONES, Token, runs, slip, span_of_points, tokens},
};
use crate::rules::Stone;

/// The words that may part a colour from its stones where no colon does.
const LINKING: &str = "s stone stones piece pieces has have is are at on in 在 有 是 为";

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub stone: Stone,
    /// Whether it is X, taken for Black, or O.
    pub is_guess: bool,
}

/// The lists of points, and the text beside them that may have been meant as more.
pub(super) fn points<'a>(job: &mut Job<'a>) -> Result<(Lists<'a>, Vec<&'a str>), Error> {
    let (source, mut end) = (job.source, 0);
    let (mut labelled, mut skipped, mut stray) = (Vec::new(), Vec::new(), None);
    for run in runs(source.0).take(MOST_STONES) {
        let gap = &source.0[end..source.offset(run)];
        // A run ends at a word, but a sign is none.
        let mut start = 0;
        for part in run.split(SIGNS) {
            let before = if start == 0 { gap } else { &run[..start] };
            start += part.len() + '●'.len_utf8();
            match label(before).zip(span_of_points(part)) {
                Some(list) => labelled.push(list),
                None if labelled.len() == 1 => stray = stray.or(Some(gap)),
                None => skipped.push(part),
            }
            if labelled.len() > 2 {
                return Err(Error::NotARecord);
            }
        }
        end = source.offset(run) + run.len();
    }
    let [(first, one), (second, other)] = labelled[..] else { return Err(Error::NotARecord) };
    let [between, tail] = [one, other].map(|list| {
        let rest = &source.0[source.offset(list) + list.len()..];
        &rest[..rest.find(['\n', '.', ':', '?']).unwrap_or(rest.len())]
    });
    let [mut black, mut white]: [Vec<_>; 2] =
        [one, other].map(|list| tokens(list).filter(Token::is_point).take(MOST_STONES).collect());
    // In an opening with swaps, colours are choices, and have only moves before them.
    let before = &source.0[..source.offset(one)];
    let has_choices = !skipped.is_empty()
        && before.lines().next_back().is_some_and(|line| {
            moves::has_moves(line)
                && !is_remark(line)
                && tokens(line).all(|token| token.kind != Kind::Unknown)
        });
    if first.stone == second.stone
        || black.len().max(white.len()) < 2
        || has_choices
        || tokens(source.span(one, other)).any(|token| matches!(token.kind, Kind::Action(_)))
        || sites::links(source.span(one, other)).next().is_some()
        || source.0.lines().flat_map(sites::links).any(moves::has_moves)
    {
        return Err(Error::NotARecord);
    }
    if let Some(gap) = stray {
        return Err(source.syntax(gap.trim_start(), "a point such as h8, or the other colour"));
    }
    let is_turned = first.is_guess && job.either(&[Reading::XBlack, Reading::OBlack]) == Reading::OBlack;
    if (first.stone == Stone::White) != is_turned {
        (black, white) = (white, black);
    }
    let is_stray =
        |word: &&str| cross(word).is_none() && !LINKING.split(' ').chain(["and"]).any(|known| known == *word);
    skipped.extend([between, tail].into_iter().filter_map(slip).filter(is_stray));
    Ok((Lists { black, white, ..Lists::default() }, skipped))
}

/// Black's and White's, each three bytes long.
const SIGNS: [char; 4] = ['●', '⚫', '○', '⚪'];

pub(super) fn sign(sign: char) -> Option<Stone> {
    let index = SIGNS.iter().position(|&known| known == sign)?;
    Some(if index < 2 { Stone::Black } else { Stone::White })
}

/// The colour that the end of this text gives to the stones after it.
fn label(before: &str) -> Option<Label> {
    if let Some(stone) = before.trim_end_matches([' ', ':', '\u{FE0F}']).chars().next_back().and_then(sign) {
        return Some(Label { stone, is_guess: false });
    }
    // The label is on the line of its stones, or on the last above that has words.
    let line = before.lines().rfind(|line| line.contains(char::is_alphanumeric))?;
    let (mut label, mut has_other_words) = (None, false);
    for token in tokens(line) {
        if let Kind::Color(stone) = token.kind {
            (label, has_other_words) = (Some(Label { stone, is_guess: false }), false);
        } else if let Some(stone) = cross(token.text) {
            // In `Black (X):` the colour is known.
            (label, has_other_words) = (label.or(Some(Label { stone, is_guess: true })), false);
        } else if token.kind == Kind::Unknown {
            has_other_words |= !is_among(token.text, LINKING);
        }
    }
    label.filter(|_| !has_other_words || line.trim_end_matches([' ', '"', '[']).ends_with([':', '=']))
}

pub(super) fn cross(word: &str) -> Option<Stone> {
    match word {
        "X" | "x" => Some(Stone::Black),
        "O" | "o" => Some(Stone::White),
        _ => None,
    }
}
