//! From text to tokens. Whatever is no letter, digit, bracket or dash only parts them.

use super::{
    colours::colour,
    token::{Kind, Token, coordinate},
};
use crate::{
    record::tree::MOST_STONES,
    rules::{Action, Board, Stone},
};

const DASHES: [char; 4] = ['-', '–', '—', '―'];
const SCORES: [(&str, &str, Option<Stone>); 5] = [
    ("1", "0", Some(Stone::Black)),
    ("0", "1", Some(Stone::White)),
    ("1/2", "1/2", None),
    ("½", "½", None),
    ("0.5", "0.5", None),
];
/// In bytes. No known word is longer.
const LONGEST_WORD: usize = 16;

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let (before, rest) = text.split_at(at);
            let (kind, length) = match rest.chars().next()? {
                'a'..='z' | 'A'..='Z' => point(rest).unwrap_or_else(|| word(rest)),
                '0'..='9' | '½' => score(rest).unwrap_or_else(|| number(rest)),
                '-' if digits(&rest[1..]) > 0 && !before.ends_with(char::is_alphanumeric) => number(rest),
                '-' | '–' | '—' | '―' => dashes(rest),
                first @ ('(' | '[' | '{' | '【' | '〔') => (Kind::Open, first.len_utf8()),
                first @ (')' | ']' | '}' | '】' | '〕') => (Kind::Close, first.len_utf8()),
                '●' | '○' | '⚫' | '⚪' => unspaced_word(rest),
                first if !first.is_alphanumeric() => {
                    at += first.len_utf8();
                    continue;
                }
                first if is_unspaced(first) => unspaced_word(rest),
                _ => word(rest),
            };
            at += length;
            return Some(Token { kind, text: &rest[..length] });
        }
    })
}

/// The points of a text that has nothing else, and that a game could hold.
pub fn points(text: &str) -> Option<Vec<Token<'_>>> {
    let all = tokens(text).filter(|token| token.kind != Kind::Filler).enumerate();
    all.map(|(index, token)| (token.is_point() && index < MOST_STONES).then_some(token)).collect()
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Chinese, Japanese and Korean put no space between a word and a move.
fn is_unspaced(c: char) -> bool {
    c >= '\u{2E80}'
}

fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() || is_unspaced(c)).unwrap_or(text.len())
}

/// `h8`, which another point may follow at once, but not a word as in `k9master`.
fn point(text: &str) -> Option<(Kind, usize)> {
    let column = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a' + 1;
    let (row, rest) = text[1..].split_at(digits(&text[1..]));
    let ends = !rest.starts_with(|c: char| c.is_ascii_alphabetic()) || digits(&rest[1..]) > 0;
    let kind = || Kind::Point(coordinate(column), coordinate(row.parse().unwrap_or(u8::MAX)));
    (!row.is_empty() && ends).then(|| (kind(), 1 + row.len()))
}

fn word(text: &str) -> (Kind, usize) {
    let (word, rest) = text.split_at(word_length(text));
    if rest.starts_with("://") || text.starts_with("www.") {
        return (Kind::Word, word.len() + rest.bytes().take_while(u8::is_ascii_graphic).count());
    }
    if word.len() > LONGEST_WORD {
        return (Kind::Word, word.len());
    }
    let is_lower = word.bytes().all(|byte| byte.is_ascii_lowercase());
    let lower: &str = if is_lower { word } else { &word.to_lowercase() };
    let whole = match (lower, rest.strip_prefix('-')) {
        ("foul" | "offer", Some(tail)) if point(tail).is_some() => point(tail),
        ("add" | "offer" | "fifths" | "resign" | "timeout", Some(tail)) => {
            let length = word_length(tail);
            let action = Action::parse(&text[..word.len() + 1 + length], Board::MAX_SIZE);
            action.ok().map(|action| (Kind::Action(action), length))
        }
        ("no", _) if rest.starts_with(" swap") => Some((Kind::Filler, "swap".len())),
        _ => None,
    };
    whole.map_or_else(|| (meaning(lower), word.len()), |(kind, length)| (kind, word.len() + 1 + length))
}

/// The longest known word of up to three characters, or else one character.
fn unspaced_word(text: &str) -> (Kind, usize) {
    let ends = text.char_indices().take(3).map(|(start, c)| start + c.len_utf8());
    let words = ends.map(|end| (meaning(&text[..end]), end));
    words
        .reduce(|best, next| if next.0 == Kind::Word { best } else { next })
        .unwrap_or((Kind::Word, text.len()))
}

fn meaning(word: &str) -> Kind {
    match word {
        "x" => Kind::Sign(Stone::Black),
        "o" => Kind::Sign(Stone::White),
        "pass" => Kind::Action(Action::Pass),
        "draw" => Kind::Action(Action::Draw),
        "move" | "moves" | "stones" | "putpos" | "quân" | "第" | "手" | "手目" | "步" | "着" | "수" => {
            Kind::Filler
        }
        "一" | "二" | "三" | "四" | "五" | "六" | "七" | "八" | "九" | "十" => Kind::Filler,
        // A swap changes who holds the stones, and none of the moves.
        "swap" | "交换" | "不交换" => Kind::Filler,
        _ => colour(word).map_or(Kind::Word, Kind::Colour),
    }
}

fn score(text: &str) -> Option<(Kind, usize)> {
    SCORES.iter().find_map(|&(first, second, winner)| {
        let rest = text.strip_prefix(first)?.strip_prefix(DASHES)?.strip_prefix(second)?;
        (digits(rest) == 0).then_some((Kind::Score(winner), text.len() - rest.len()))
    })
}

/// A whole number or a size. A fraction or a date is a word.
fn number(text: &str) -> (Kind, usize) {
    let sign = usize::from(text.starts_with('-'));
    let (whole, rest) = text.split_at(sign + digits(&text[sign..]));
    if whole.is_empty() {
        return (Kind::Word, '½'.len_utf8());
    }
    let value = whole.parse().unwrap_or(i32::MAX);
    let part = |text: &'_ str, mark| text.strip_prefix(mark).map(digits).filter(|&count| count > 0);
    for mark in ['-', '/', '.', ':'] {
        let Some(second) = part(rest, mark) else { continue };
        match part(&rest[1 + second..], mark) {
            Some(third) => return (Kind::Word, whole.len() + 2 + second + third),
            // A spreadsheet writes 8 as `8.0`.
            None if mark == '.' => {
                let is_whole = rest[1..=second].bytes().all(|digit| digit == b'0');
                return (if is_whole { Kind::Number(value) } else { Kind::Word }, whole.len() + 1 + second);
            }
            None => {}
        }
    }
    let height =
        rest.strip_prefix(['x', 'X', '×']).or_else(|| rest.strip_prefix(" x ").or(rest.strip_prefix(" × ")));
    let (height, rest) = match (height.filter(|height| digits(height) > 0), rest.strip_prefix('路')) {
        (Some(height), _) => height.split_at(digits(height)),
        (_, Some(rest)) => (whole, rest),
        _ => return (Kind::Number(value), whole.len()),
    };
    (Kind::Size(coordinate(value), coordinate(height.parse().unwrap_or(u8::MAX))), text.len() - rest.len())
}

fn dashes(text: &str) -> (Kind, usize) {
    let rest = text.trim_start_matches(DASHES);
    let kind = match &text[..text.len() - rest.len()] {
        "--" if !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '>') => Kind::Dashes,
        "–" | "—" | "―" | "––" | "——" => Kind::LongDash,
        _ => Kind::Filler,
    };
    (kind, text.len() - rest.len())
}
