//! `Key: value` lines, the only way for a text to state anything but stones.

use super::{
    colours::colour,
    lexer::{only_token, tokens},
    token::Kind,
};
use crate::{
    record::tree::{Size, rules_named},
    rules::{Rule, Stone},
};

#[derive(Clone, Copy)]
pub enum Header<'a> {
    Size(u8),
    Rules(&'static [Rule]),
    Turn(Stone),
    Name(Stone, &'a str),
    Title(&'a str),
    Event(&'a str),
    Date(&'a str),
    Result(&'static str),
    /// A known key with a value that cannot be played, or a heading that its rows do not bear out.
    Unreadable,
}

impl<'a> Header<'a> {
    /// Reads a line that is one header.
    pub fn of_line(line: &'a str) -> Option<Self> {
        // Markdown and spreadsheets leave their marks around both parts.
        let bare = |text: &'a str| text.trim_matches(|c: char| c.is_whitespace() || "#*\",;".contains(c));
        let Some((key, value)) = line.split_once([':', '=']) else {
            // `Size 19` is plain enough, but `Rule 1` may be a title.
            let (key, value) = line.rsplit_once(' ').filter(|_| line.starts_with(char::is_alphabetic))?;
            return match Self::new(key, value)? {
                Self::Rules(_) => Some(Self::Unreadable),
                header => matches!(header, Self::Size(_)).then_some(header),
            };
        };
        let header = Self::new(bare(key), bare(value))?;
        // After a colour, numbers may be its stones, and another key is no part of its name.
        let is_name = || {
            tokens(value).any(|token| token.is_word() && token.text.len() > 1)
                && !tokens(value).any(|token| token.is_move())
                && tokens(value).filter_map(|token| token.number()).count() < 2
                && !value.contains([':', '='])
        };
        (!matches!(header, Self::Name(..)) || is_name()).then_some(header)
    }

    /// `None` if the key is not known.
    pub fn new(key: &str, value: &'a str) -> Option<Self> {
        let key = plain_key(key);
        let header = match key.as_str() {
            "size" | "boardsize" | "棋盘" | "棋盤" | "棋盘大小" => {
                size(value).map(|size| Self::Size(size.side))
            }
            "rule" | "rules" | "规则" | "規則" | "규칙" | "룰" => rules(value).map(Self::Rules),
            "turn" | "tomove" | "toplay" | "sidetomove" | "next" | "nextplayer" => {
                colour(&value.to_lowercase()).map(Self::Turn)
            }
            "result" | "winner" | "结果" | "結果" => result(value).map(Self::Result),
            "title" => Some(Self::Title(value)),
            "event" => Some(Self::Event(value)),
            "date" => Some(Self::Date(value)),
            _ => Some(Self::Name(colour(key.trim_end_matches("player").trim_end_matches("name"))?, value)),
        };
        Some(header.unwrap_or(Self::Unreadable))
    }
}

/// A key in lower case, with nothing between its words.
pub fn plain_key(key: &str) -> String {
    key.chars().take(32).filter(|c| !matches!(c, ' ' | '_' | '-')).flat_map(char::to_lowercase).collect()
}

fn size(value: &str) -> Option<Size> {
    match only_token(value)?.kind {
        Kind::Number(side) => Size::parse(&side.to_string(), &side.to_string()),
        Kind::Size(width, height) => Size::parse(&width.to_string(), &height.to_string()),
        _ => None,
    }
}

/// Every word must belong to the name, so that `not renju` names no rule.
fn rules(value: &str) -> Option<&'static [Rule]> {
    const EXTRA: [&str; 8] = ["rule", "rules", "룰", "gomoku", "exact", "style", "10", ""];
    let belongs = |word: &str| rules_named(word).is_some() || EXTRA.contains(&&*word.to_lowercase());
    rules_named(value).filter(|_| value.split([' ', '-']).all(belongs))
}

fn result(value: &str) -> Option<&'static str> {
    const WRITTEN: [&str; 7] = ["B+", "W+", "B+R", "W+R", "B+T", "W+T", "0"];
    let written = WRITTEN.into_iter().find(|written| written.eq_ignore_ascii_case(value));
    written.or_else(|| only_token(value)?.result())
}
