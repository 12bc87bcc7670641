//! The names that people give themselves and their tournaments.

use crate::{error::Error, limits::NAME_LENGTH};

/// One line of visible text, or none if nothing visible is left.
pub fn optional(name: Option<String>) -> Result<Option<String>, Error> {
    let mut name = name.unwrap_or_default();
    name.retain(|c| c.is_whitespace() || !is_control(c));
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() > NAME_LENGTH {
        return Err(Error::BadName);
    }
    Ok(Some(name).filter(|name| name.chars().any(is_visible)))
}

pub fn required(name: String) -> Result<String, Error> {
    optional(Some(name))?.ok_or(Error::BadName)
}

/// Whether a reader would take two names for the same.
pub fn are_alike(one: &str, other: &str) -> bool {
    let letters = |name: &str| name.to_lowercase().replace(|c| !is_visible(c), "");
    letters(one) == letters(other)
}

/// With those that turn the direction of the text around a name.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners and fillers show nothing, but some scripts and emoji need them.
fn is_visible(c: char) -> bool {
    !matches!(
        c,
        ' ' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{3164}' | '\u{fe0f}' | '\u{feff}'
    )
}
