//! Points whose letter and number stand apart: `H 8`, `h-8`, `(H,8)`.
//!
//! Titles, labels and sentences look the same, so these are only tried in a text that has no game otherwise.

use super::{
    diagram,
    error::Source,
    sites,
    tokens::{Kind, Token, tokens},
};

/// The text with each such point joined, and its lines as long as they were.
/// `None` if it has none, or if the letters and numbers could pair up in another way.
pub(super) fn joined(text: &str) -> Option<String> {
    let (source, mut joined, mut copied) = (Source(text), String::new(), 0);
    for line in text.lines().filter(|line| !diagram::is_row(line) && sites::links(line).next().is_none()) {
        let mut words = tokens(line).filter(Token::is_word).peekable();
        let is_numbered = words.peek().is_some_and(is_number);
        let mut is_after_point = false;
        while let Some(word) = words.next() {
            let gap =
                |row: &Token| &text[source.offset(word.text) + word.text.len()..source.offset(row.text)];
            let is_row = |row: &Token| {
                let after = &line[Source(line).offset(row.text) + row.text.len()..];
                let numbers_move = is_numbered
                    && after.strip_prefix('.').is_some_and(|rest| rest.contains(char::is_alphanumeric));
                is_number(row) && row.text.len() <= 2 && !numbers_move && is_joint(gap(row))
            };
            if let Some(row) = words.next_if(|row| is_column(&word) && is_row(row)) {
                joined.extend([&text[copied..source.offset(word.text)], word.text, row.text]);
                joined.extend(gap(&row).chars().map(|_| ' '));
                (copied, is_after_point) = (source.offset(row.text) + row.text.len(), true);
            } else if is_after_point && words.peek().is_none() && (is_column(&word) || is_number(&word)) {
                // As in `8 H 9 I`, or `B 8,8`.
                return None;
            } else {
                is_after_point = false;
            }
        }
    }
    (copied > 0).then(|| joined + &text[copied..])
}

/// No board has a column `x`, which is more often a label or a size's sign.
fn is_column(token: &Token) -> bool {
    matches!(token.text.as_bytes(), [letter] if letter.is_ascii_alphabetic() && !b"xX".contains(letter))
}

const fn is_number(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(_))
}

fn is_joint(gap: &str) -> bool {
    matches!(gap.trim(), "" | "-" | "–" | "," | ";" | "|" | "_")
}
