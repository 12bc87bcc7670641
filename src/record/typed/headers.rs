//! `Key: value` lines, the only way for a text to state anything but stones.

use super::{colours::colour, lexer::tokens, token::Kind};
use crate::{
    record::tree::{Size, rules_named, win_text},
    rules::{Action, Rule, Stone},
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
    /// A known key with a value that cannot be played.
    Unreadable,
}

impl<'a> Header<'a> {
    /// Reads a line that is one header.
    pub fn of_line(line: &'a str) -> Option<Self> {
        // Markdown and spreadsheets leave their marks around both parts.
        let bare = |text: &'a str| text.trim_matches(|c: char| c.is_whitespace() || "#*\",;".contains(c));
        let (key, value) = line.split_once([':', '='])?;
        let header = Self::new(bare(key), bare(value))?;
        // After a colour, numbers may be its stones, and another key is no part of its name.
        let is_name = || {
            tokens(value).any(|token| token.is_word() && token.text.len() > 1)
                && !tokens(value).any(|token| token.is_move())
                && tokens(value).filter(|token| matches!(token.kind, Kind::Number(_))).count() < 2
                && !value.contains([':', '='])
        };
        (!matches!(header, Self::Name(..)) || is_name()).then_some(header)
    }

    /// `None` if the key is not known.
    pub fn new(key: &str, value: &'a str) -> Option<Self> {
        let key = plain_key(key);
        let only = || tokens(value).next().filter(|_| tokens(value).nth(1).is_none()).map(|token| token.kind);
        let header = match key.as_str() {
            "size" | "boardsize" | "棋盘" | "棋盘大小" => only().and_then(Self::size),
            "rule" | "rules" | "规则" => rules(value).map(Self::Rules),
            "turn" | "tomove" | "toplay" | "sidetomove" | "next" | "nextplayer" => {
                colour(&value.to_lowercase()).map(Self::Turn)
            }
            "result" | "winner" | "结果" => result(value, only()).map(Self::Result),
            "title" => Some(Self::Title(value)),
            "event" => Some(Self::Event(value)),
            "date" => Some(Self::Date(value)),
            _ => Some(Self::Name(colour(key.trim_end_matches("player").trim_end_matches("name"))?, value)),
        };
        Some(header.unwrap_or(Self::Unreadable))
    }

    pub fn size(kind: Kind) -> Option<Self> {
        let size = match kind {
            Kind::Number(side) => Size::parse(&side.to_string(), &side.to_string()),
            Kind::Size(width, height) => Size::parse(&width.to_string(), &height.to_string()),
            _ => None,
        };
        size.map(|size| Self::Size(size.side))
    }
}

/// A key in lower case, with nothing between its words.
pub fn plain_key(key: &str) -> String {
    key.chars().take(32).filter(|c| !matches!(c, ' ' | '_' | '-')).flat_map(char::to_lowercase).collect()
}

/// Every word must belong to the name, so that `not renju` names no rule.
fn rules(value: &str) -> Option<&'static [Rule]> {
    const EXTRA: [&str; 7] = ["rule", "rules", "gomoku", "exact", "style", "10", ""];
    let belongs = |word: &str| rules_named(word).is_some() || EXTRA.contains(&&*word.to_lowercase());
    rules_named(value).filter(|_| value.split([' ', '-']).all(belongs))
}

fn result(value: &str, only: Option<Kind>) -> Option<&'static str> {
    const WRITTEN: [&str; 7] = ["B+", "W+", "B+R", "W+R", "B+T", "W+T", "0"];
    WRITTEN.into_iter().find(|written| written.eq_ignore_ascii_case(value)).or(match only {
        Some(Kind::Colour(winner) | Kind::Score(Some(winner))) => Some(win_text(winner)),
        Some(Kind::Score(None) | Kind::Action(Action::Draw)) => Some("0"),
        _ => None,
    })
}
