//! The words of a move list, as people type them and as PlayOK writes them.

use super::{error::Source, text::strip_word};
use crate::rules::{Action, Board, Choice, Point, Stone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A column from 0 and a row from 1. Rows count from the bottom, so the point depends on the size.
    Point(u8, u8),
    /// A choice of colour in a swap opening, or a label that says whose move is next.
    Color(Stone),
    /// `--`: a pass, or at PlayOK a turn in which a seat has nothing to do.
    Dashes,
    /// Punctuation, or what a word processor has made of `--`.
    LongDash,
    OpenBracket,
    CloseBracket,
    Action(Action),
    Number(usize),
    /// A score such as `1-0`.
    Score,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub const fn is_point(&self) -> bool {
        matches!(self.kind, Kind::Point(..))
    }

    pub fn is_foul(&self) -> bool {
        strip_word(self.text, FOUL).is_some()
    }

    pub fn is_offer(&self) -> bool {
        strip_word(self.text, OFFER).is_some()
    }

    /// Whether this is a point that some board has.
    pub fn fits(&self) -> bool {
        self.point(Board::MAX_SIZE).is_some()
    }

    /// The point, if this is one and the board has it.
    pub fn point(&self, side: u8) -> Option<Point> {
        match self.kind {
            Kind::Point(column, row) if column < side && (1..=side).contains(&row) => {
                Some(Point::new(column, side - row))
            }
            _ => None,
        }
    }

    pub const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Point(..) | Kind::Action(_))
    }

    pub const fn is_word(&self) -> bool {
        !matches!(self.kind, Kind::LongDash | Kind::OpenBracket | Kind::CloseBracket)
    }
}

/// `h8`, where most games open.
pub(super) const CENTER: Kind = Kind::Point(7, 8);
pub(super) const MOST_STONES: usize = (Board::MAX_SIZE as usize).pow(2);

/// Marks the forbidden move that ends a game of Renju.
const FOUL: &str = "foul-";
const OFFER: &str = "offer-";
const DECLARE: &str = "fifths-";
const DASHES: [char; 4] = ['-', '–', '—', '―'];

const WORDS: &[(&str, Kind)] = &[
    ("1-0", Kind::Score),
    ("0-1", Kind::Score),
    ("1/2-1/2", Kind::Score),
    ("1–0", Kind::Score),
    ("0–1", Kind::Score),
    ("1/2–1/2", Kind::Score),
    ("black", Kind::Color(Stone::Black)),
    ("white", Kind::Color(Stone::White)),
    ("b", Kind::Color(Stone::Black)),
    ("w", Kind::Color(Stone::White)),
    ("pass", Kind::Action(Action::Pass)),
    ("draw", Kind::Action(Action::Draw)),
    ("add-two", Kind::Action(Action::Choose { choice: Choice::AddTwo })),
    ("offer-ten", Kind::Action(Action::Choose { choice: Choice::OfferTen })),
    ("resign-black", Kind::Action(Action::Resign { stone: Stone::Black })),
    ("resign-white", Kind::Action(Action::Resign { stone: Stone::White })),
    ("timeout-black", Kind::Action(Action::Timeout { stone: Stone::Black })),
    ("timeout-white", Kind::Action(Action::Timeout { stone: Stone::White })),
];

/// Splits text at anything that is no letter or digit, and between joined points.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            let first = rest.chars().next()?;
            let (kind, length) = if first.is_alphanumeric() { word(rest) } else { punctuation(first, rest) };
            let (text, tail) = rest.split_at(length);
            rest = tail;
            if let Some(kind) = kind {
                return Some(Token { kind, text });
            }
        }
    })
}

/// The points of a text that has no other word, and that a game could hold.
pub(super) fn points(text: &str) -> Option<Vec<Token<'_>>> {
    let words = tokens(text).enumerate();
    words.map(|(index, token)| (token.is_point() && index < MOST_STONES).then_some(token)).collect()
}

/// The text from the first point to the last.
pub(super) fn span_of_points(text: &str) -> Option<&str> {
    let mut points = tokens(text).filter(Token::is_point);
    let first = points.next()?;
    Some(Source(text).span(first.text, points.last().unwrap_or(first).text))
}

/// The stretches of a text that have points and no other word, but for an "and" between them.
pub(super) fn runs(text: &str) -> impl Iterator<Item = &str> {
    let joins = |token: &Token| !token.is_word() || ["and", "和"].contains(&token.text);
    let mut words = tokens(text).filter(move |token| !joins(token));
    std::iter::from_fn(move || {
        let first = words.find(Token::is_point)?;
        let last = words.by_ref().take_while(Token::is_point).last().unwrap_or(first);
        Some(Source(text).span(first.text, last.text))
    })
}

/// A word beside some points that may have been meant as one. It is as short as a point, or has a digit;
/// in a sentence other words keep it company.
pub(super) fn slip(beside: &str) -> Option<&str> {
    let mut words = tokens(beside).filter(|token| token.kind == Kind::Unknown).map(|token| token.text);
    let word = words.next().filter(|_| words.next().is_none())?;
    (word.is_ascii() && (word.len() <= 3 || word.contains(|c: char| c.is_ascii_digit()))).then_some(word)
}

fn punctuation(first: char, text: &str) -> (Option<Kind>, usize) {
    let (dashes, rest) = text.split_at(text.len() - text.trim_start_matches(DASHES).len());
    let joins = rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '>');
    let kind = match (first, dashes) {
        ('(' | '[' | '{' | '【' | '〔', _) => Some(Kind::OpenBracket),
        (')' | ']' | '}' | '】' | '〕', _) => Some(Kind::CloseBracket),
        (_, "--") if !joins => Some(Kind::Dashes),
        (_, "–" | "—" | "―" | "––" | "——") => Some(Kind::LongDash),
        _ => None,
    };
    (kind, dashes.len().max(first.len_utf8()))
}

/// Reads the word at the start of `text`. The `Move` of `Move 1` says nothing, and so has no kind.
fn word(text: &str) -> (Option<Kind>, usize) {
    if strip_word(text, "move")
        .is_some_and(|rest| rest.trim_start_matches([' ', '#']).starts_with(|c: char| c.is_ascii_digit()))
    {
        return (None, "move".len());
    }
    // Yixin-Board's command to set up a position.
    if strip_word(text, "putpos").is_some() {
        return (None, "putpos".len());
    }
    // A swap changes who holds the stones, and none of the moves.
    let swap = ["swap", "no swap", "交换", "不交换"].iter().find_map(|word| strip_word(text, word));
    if let Some(rest) = swap
        .filter(|rest| !text.starts_with(|c: char| c.is_ascii()) || !rest.starts_with(char::is_alphanumeric))
    {
        return (None, text.len() - rest.len());
    }
    chinese_label(text).unwrap_or_else(|| {
        let (kind, length) = plain_word(text);
        (Some(kind), length)
    })
}

/// Reads a colour such as `黑棋`, or a move number such as `第1手`.
fn chinese_label(text: &str) -> Option<(Option<Kind>, usize)> {
    let (kind, rest) = if let Some(rest) = text.strip_prefix(['黑', '白']) {
        let stone = if text.starts_with('黑') { Stone::Black } else { Stone::White };
        (Some(Kind::Color(stone)), rest.strip_prefix(['棋', '方', '子']).unwrap_or(rest))
    } else {
        let rest = text.strip_prefix('第')?;
        let end = rest.find(|c| !" 0123456789零一二三四五六七八九十百".contains(c))?;
        (rest[..end].trim().parse().ok().map(Kind::Number), rest[end..].strip_prefix(['手', '步', '着'])?)
    };
    Some((kind, text.len() - rest.len()))
}

fn plain_word(text: &str) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let digits = |from: usize| bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if strip_word(text, DECLARE).is_some()
        && let length = DECLARE.len() + digits(DECLARE.len())
        && let Ok(count) = text[DECLARE.len()..length].parse()
    {
        return (Kind::Action(Action::Declare { count }), length);
    }
    let start =
        [FOUL, OFFER].into_iter().find(|prefix| strip_word(text, prefix).is_some()).map_or(0, str::len);
    if bytes.get(start).is_some_and(u8::is_ascii_alphabetic) && digits(start + 1) > 0 {
        let length = start + 1 + digits(start + 1);
        let row = text[start + 1..length].parse().unwrap_or(u8::MAX);
        return (Kind::Point(bytes[start].to_ascii_lowercase() - b'a', row), length);
    }
    let is_whole = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '>');
    if let Some(&(word, kind)) = WORDS.iter().find(|(word, _)| strip_word(text, word).is_some_and(is_whole)) {
        return (kind, word.len());
    }
    if digits(0) > 0 && !text[digits(0)..].starts_with(['x', 'X']) {
        return (Kind::Number(text[..digits(0)].parse().unwrap_or(usize::MAX)), digits(0));
    }
    // Chinese and Japanese put no space between a word and a move.
    let is_unspaced = text.starts_with(|c| c >= '\u{2E80}');
    let end = text.find(|c: char| !c.is_alphanumeric() || (is_unspaced && c.is_ascii()));
    (Kind::Unknown, end.unwrap_or(text.len()))
}
