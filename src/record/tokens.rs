//! The words of a move list, as people type them and as PlayOK writes them.

use super::{
    Error, Format, Hints,
    draft::{Draft, Size},
    error::Source,
};
use crate::rules::{Action, Board, Choice, Opening, Point, Rule, Stone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A column from 0 and a row from 1. Rows count from the bottom, so the point depends on the size.
    Point(u8, u8),
    /// A choice of colour in a swap opening, or a label that says whose move is next.
    Color(Stone),
    /// `--`: a pass, or in a swap opening a turn in which a seat has nothing to do.
    Dashes,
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
}

const WORDS: &[(&str, Kind)] = &[
    ("1-0", Kind::Score),
    ("0-1", Kind::Score),
    ("1/2-1/2", Kind::Score),
    ("--", Kind::Dashes),
    ("black", Kind::Color(Stone::Black)),
    ("white", Kind::Color(Stone::White)),
    ("b", Kind::Color(Stone::Black)),
    ("w", Kind::Color(Stone::White)),
    ("黑", Kind::Color(Stone::Black)),
    ("白", Kind::Color(Stone::White)),
    ("pass", Kind::Action(Action::Pass)),
    ("draw", Kind::Action(Action::Draw)),
    ("add-two", Kind::Action(Action::Choose { choice: Choice::AddTwo })),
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
            let (kind, length) =
                next_token(rest).map_or((None, first.len_utf8()), |(kind, n)| (Some(kind), n));
            let (text, tail) = rest.split_at(length);
            rest = tail;
            if let Some(kind) = kind {
                return Some(Token { kind, text });
            }
        }
    })
}

fn next_token(text: &str) -> Option<(Kind, usize)> {
    if !text.starts_with(|c: char| c.is_alphanumeric() || c == '-') {
        return None;
    }
    let bytes = text.as_bytes();
    let digits = |from: usize| bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if bytes[0].is_ascii_alphabetic() && digits(1) > 0 {
        let length = 1 + digits(1);
        let row = text[1..length].parse().unwrap_or(u8::MAX);
        return Some((Kind::Point(bytes[0].to_ascii_lowercase() - b'a', row), length));
    }
    // A forbidden move is told from the position, so its mark can go.
    if bytes.get(..5).is_some_and(|start| start.eq_ignore_ascii_case(b"foul-")) && bytes.len() > 5 {
        return next_point(&text[5..]).map(|(kind, length)| (kind, length + 5)).or(Some((Kind::Unknown, 4)));
    }
    let stands_at_start = |word: &str| {
        let is_whole = |rest: &str| {
            !word.is_ascii() || !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '>')
        };
        text.split_at_checked(word.len())
            .is_some_and(|(start, rest)| start.eq_ignore_ascii_case(word) && is_whole(rest))
    };
    if let Some(&(word, kind)) = WORDS.iter().find(|(word, _)| stands_at_start(word)) {
        return Some((kind, word.len()));
    }
    if digits(0) > 0 && !text[digits(0)..].starts_with(['x', 'X']) {
        return Some((Kind::Number(text[..digits(0)].parse().unwrap_or(usize::MAX)), digits(0)));
    }
    let length = text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len());
    (length > 0).then_some((Kind::Unknown, length))
}

fn next_point(text: &str) -> Option<(Kind, usize)> {
    matches!(text.as_bytes(), [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
        .then(|| next_token(text))?
}

/// The size that has room for these points, if the file states none.
pub(super) fn assume_size(tokens: &[Token], format: Format, hints: &Hints) -> Size {
    let needed = tokens.iter().filter_map(|token| match token.kind {
        Kind::Point(column, row) => Some(row.max(column + 1)),
        _ => None,
    });
    Size::assume(needed.max().unwrap_or(0), format, hints)
}

/// Makes one game of its tokens.
pub(super) fn draft(
    source: Source,
    tokens: &[Token],
    format: Format,
    size: Size,
    rules: &'static [Rule],
) -> Result<Draft, Error> {
    let is_color = |token: &Token| matches!(token.kind, Kind::Color(_));
    let has_labels = tokens.iter().take_while(|token| !token.is_point()).any(is_color);
    let is_choice =
        |token: &Token| is_color(token) || matches!(token.kind, Kind::Action(Action::Choose { .. }));
    let has_swap = !has_labels && tokens.iter().any(is_choice);

    let (mut actions, mut label) = (Vec::new(), None);
    let (mut chosen, mut previous) = (false, Kind::Unknown);
    for token in tokens.iter().filter(|token| !matches!(token.kind, Kind::Number(_) | Kind::Score)) {
        match token.kind {
            Kind::Point(column, row) => {
                if column >= Board::MAX_SIZE || !(1..=Board::MAX_SIZE).contains(&row) {
                    return Err(source.out_of_range(token.text));
                }
                if label.is_some_and(|stone| (stone == Stone::Black) != (actions.len() % 2 == 0)) {
                    return Err(source.syntax(token.text, "Black and White to move in turn"));
                }
                if has_swap && actions.len() == 3 {
                    actions.push(Action::Choose { choice: Choice::AddTwo });
                }
                // A row above the board wraps round to a point far off it.
                actions.push(Action::Place { point: Point::new(column, size.side.wrapping_sub(row)) });
            }
            Kind::Color(stone) if has_labels => label = Some(stone),
            Kind::Color(stone) if !chosen && matches!(actions.len(), 3 | 6) => {
                let choice = if stone == Stone::Black { Choice::Black } else { Choice::White };
                actions.push(Action::Choose { choice });
                chosen = true;
            }
            Kind::Dashes if has_swap && (!chosen || previous == Kind::Color(Stone::White)) => {}
            Kind::Dashes => actions.push(Action::Pass),
            Kind::Action(action) => actions.push(action),
            _ => return Err(source.syntax(token.text, "a move such as h8")),
        }
        previous = token.kind;
    }

    let mut draft = Draft::new(format, size, rules);
    if has_swap {
        draft.record.setup.opening = Opening::Swap2;
    }
    draft.extend(actions);
    Ok(draft)
}
