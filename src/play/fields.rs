//! Stored text is lines of fields. It is read by hand, since a JSON reader would be a fifth of the first load.

use std::str::FromStr;

/// Stored data that cannot be read. It names the part at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stored {0} is damaged")]
pub struct Damaged(pub &'static str);

/// The fields of a text, taken in turn.
pub struct Fields<'a> {
    rest: &'a str,
    separator: char,
}

impl<'a> Fields<'a> {
    pub const fn new(text: &'a str, separator: char) -> Self {
        Self { rest: text, separator }
    }

    /// Empty past the end.
    pub fn text(&mut self) -> &'a str {
        let (field, rest) = self.rest.split_once(self.separator).unwrap_or((self.rest, ""));
        self.rest = rest;
        field
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.text().parse().ok()
    }

    /// A count or a time, small enough for JavaScript to hold exactly, and to make a date of.
    pub fn number(&mut self) -> Option<u64> {
        self.parse().filter(|&number| number <= 8_000_000_000_000_000)
    }

    /// All that is left, separators included.
    pub const fn rest(&self) -> &'a str {
        self.rest
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        (!self.rest.is_empty()).then(|| self.text())
    }
}

/// Makes any text fit in one field of one line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '\\' => escaped.push_str("\\\\"),
            '\n' => escaped.push_str("\\n"),
            '\t' => escaped.push_str("\\t"),
            _ => escaped.push(letter),
        }
    }
    escaped
}

pub fn unescape(escaped: &str) -> String {
    let mut text = String::new();
    let mut letters = escaped.chars();
    while let Some(letter) = letters.next() {
        text.push(match (letter == '\\').then(|| letters.next()).flatten() {
            Some('n') => '\n',
            Some('t') => '\t',
            _ => letter,
        });
    }
    text
}
