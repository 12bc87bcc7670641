//! From text to tokens. Whatever is no letter, digit, bracket or dash only parts them.

use super::{
    colours::colour,
    token::{Kind, Token, column, coordinate},
};
use crate::{
    record::tree::MOST_STONES,
    rules::{Action, Board, Stone},
};

const DASHES: [char; 4] = ['-', '–', '—', '―'];
/// The last two are Cyrillic.
const TIMES: [char; 6] = ['x', 'X', '×', '*', 'х', 'Х'];
const SCORES: [(&str, &str, Option<Stone>); 5] = [
    ("1", "0", Some(Stone::Black)),
    ("0", "1", Some(Stone::White)),
    ("1/2", "1/2", None),
    ("½", "½", None),
    ("0.5", "0.5", None),
];
/// In bytes. No known word is longer.
const LONGEST_WORD: usize = 16;

/// The kind of token that a text starts with, and the text after it.
type Lexed<'a> = (Kind, &'a str);

pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut chars = source.chars();
    std::iter::from_fn(move || {
        loop {
            let text = chars.as_str();
            let follows_word = || source[..source.len() - text.len()].ends_with(char::is_alphanumeric);
            let (kind, rest) = match chars.next()? {
                'a'..='z' | 'A'..='Z' => point(text).unwrap_or_else(|| word(text)),
                '0'..='9' | '½' => score(text).unwrap_or_else(|| number(text)),
                '-' if digits(chars.as_str()).is_some() && !follows_word() => number(text),
                '-' | '–' | '—' | '―' => dashes(text),
                '(' | '[' | '{' | '【' | '〔' => (Kind::Open, chars.as_str()),
                ')' | ']' | '}' | '】' | '〕' => (Kind::Close, chars.as_str()),
                '●' | '○' | '⚫' | '⚪' => unspaced_word(text),
                first if !first.is_alphanumeric() => continue,
                first if is_unspaced(first) => unspaced_word(text),
                _ => word(text),
            };
            chars = rest.chars();
            return Some(Token { kind, text: &text[..text.len() - rest.len()] });
        }
    })
}

/// The one token of a text that has no other.
pub fn only_token(text: &str) -> Option<Token<'_>> {
    let mut all = tokens(text);
    all.next().filter(|_| all.next().is_none())
}

/// The points of a text that has nothing else, and that a game could hold.
pub fn points(text: &str) -> Option<Vec<Token<'_>>> {
    let all = tokens(text).filter(|token| token.kind != Kind::Filler).enumerate();
    all.map(|(index, token)| (token.is_point() && index < MOST_STONES).then_some(token)).collect()
}

/// The number that a text starts with, and the text after it.
fn digits(text: &str) -> Option<(i32, &str)> {
    let mut value = 0_i32;
    let mut length = 0;
    for digit in text.bytes().take_while(u8::is_ascii_digit) {
        value = value.saturating_mul(10).saturating_add((digit - b'0').into());
        length += 1;
    }
    (length > 0).then(|| (value, &text[length..]))
}

/// Chinese, Japanese and Korean put no space between a word and a move.
fn is_unspaced(c: char) -> bool {
    c >= '\u{2E80}'
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() || is_unspaced(c)).unwrap_or(text.len()))
}

/// `h8`, which another point may follow at once, but not a word as in `k9master`.
fn point(text: &str) -> Option<Lexed<'_>> {
    let column = column(text.get(..1)?)?;
    let (row, rest) = digits(&text[1..])?;
    let ends = !rest.starts_with(|c: char| c.is_ascii_alphabetic()) || digits(&rest[1..]).is_some();
    ends.then_some((Kind::Point(column, coordinate(row)), rest))
}

fn word(text: &str) -> Lexed<'_> {
    let (word, rest) = split_word(text);
    if rest.starts_with("://") || text.starts_with("www.") {
        return (Kind::Word, rest.trim_start_matches(|c: char| c.is_ascii_graphic()));
    }
    if word.len() > LONGEST_WORD {
        return (Kind::Word, rest);
    }
    let is_lower = word.bytes().all(|byte| byte.is_ascii_lowercase());
    let lower: &str = if is_lower { word } else { &word.to_lowercase() };
    let compound = match (lower, rest.strip_prefix('-')) {
        ("foul" | "offer", Some(tail)) if point(tail).is_some() => point(tail),
        ("add" | "offer" | "fifths" | "resign" | "timeout", Some(tail)) => {
            let (_, rest) = split_word(tail);
            let action = Action::parse(&text[..text.len() - rest.len()], Board::MAX_SIZE);
            action.ok().map(|action| (Kind::Action(action), rest))
        }
        ("no", _) => rest.strip_prefix(" swap").map(|rest| (Kind::Filler, rest)),
        _ => None,
    };
    compound.unwrap_or_else(|| (meaning(lower), rest))
}

/// The longest known word of up to three characters, or else one character.
fn unspaced_word(text: &str) -> Lexed<'_> {
    let ends = text.char_indices().take(3).map(|(start, c)| start + c.len_utf8());
    let words = ends.map(|end| (meaning(&text[..end]), &text[end..]));
    words.reduce(|best, next| if next.0 == Kind::Word { best } else { next }).unwrap_or((Kind::Word, ""))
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

fn score(text: &str) -> Option<Lexed<'_>> {
    SCORES.iter().find_map(|&(first, second, winner)| {
        let rest = text.get(first.len()..)?.strip_prefix(DASHES)?.strip_prefix(second)?;
        (text.starts_with(first) && digits(rest).is_none()).then_some((Kind::Score(winner), rest))
    })
}

/// A whole number or a size. A fraction or a date is a word.
fn number(text: &str) -> Lexed<'_> {
    let signed = text.strip_prefix('-').and_then(digits).map(|(value, rest)| (-value, rest));
    let Some((value, rest)) = signed.or_else(|| digits(text)) else {
        return (Kind::Word, &text['½'.len_utf8()..]);
    };
    if let Some((second, after)) = rest.strip_prefix(['-', '/', '.', ':']).and_then(digits) {
        match (&rest[..1], after.strip_prefix(&rest[..1]).and_then(digits)) {
            (_, Some((_, after))) => return (Kind::Word, after),
            // A spreadsheet writes 8 as `8.0`.
            (".", None) => return (if second == 0 { Kind::Number(value) } else { Kind::Word }, after),
            _ => {}
        }
    }
    let by = rest
        .strip_prefix(TIMES)
        .or_else(|| [" x ", " × ", " х "].iter().find_map(|by| rest.strip_prefix(by)));
    match by.and_then(digits).or(rest.strip_prefix('路').map(|rest| (value, rest))) {
        Some((height, rest)) => (Kind::Size(coordinate(value), coordinate(height)), rest),
        None => (Kind::Number(value), rest),
    }
}

fn dashes(text: &str) -> Lexed<'_> {
    let rest = text.trim_start_matches(DASHES);
    let kind = match &text[..text.len() - rest.len()] {
        "--" if !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '>') => Kind::Dashes,
        "–" | "—" | "―" | "––" | "——" => Kind::LongDash,
        _ => Kind::Filler,
    };
    (kind, rest)
}
