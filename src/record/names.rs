//! The players' names in a typed text: `Black: Ann`, `白方：李四`, `"white": "Bob"`.

use super::{
    error::Source,
    moves, numbers,
    phrases::{self, colour},
    text::{is_among, is_remark, strip_word},
    tokens::{Kind, tokens},
};
use crate::rules::Stone;

/// In bytes. More is a sentence.
const LONGEST_NAME: usize = 80;
const MOST_WORDS: usize = 5;
/// What stands in place of a list of stones.
const NO_STONES: &str = "none nothing empty null stones 无";
const UNKNOWN: &str = "? n/a unknown";

pub(super) struct Name<'a> {
    pub stone: Stone,
    pub name: &'a str,
    /// The name with its key, and any `vs` after it.
    pub phrase: &'a str,
    /// Whether there are moves both above and below, which it keeps apart.
    pub parts_games: bool,
}

/// A colour and a colon may also head a list or a remark. So names count where both colours have one with
/// no moves between, or where the text's only such key stands above its moves.
pub(super) fn find(text: &str) -> Vec<Name<'_>> {
    // Each key's name if it has one, and the number of lines with moves above it.
    let (mut keys, mut played) = (Vec::new(), 0);
    for line in text.lines() {
        let on_line = keys_on(line);
        let rest = on_line
            .iter()
            .flatten()
            .last()
            .map_or(line, |last| &line[Source(line).offset(last.phrase) + last.phrase.len()..]);
        // `# Black: Ann` gives a name, but `# Black: h8` is no list.
        let counts = |key: &Option<Name>| key.is_some() || !is_remark(line);
        keys.extend(on_line.into_iter().filter(counts).map(|name| (name, played)));
        played += usize::from(!is_remark(line) && numbers::has_points(rest));
    }
    let is_alone = keys.len() == 1;
    let (mut keys, mut names) = (keys.into_iter().peekable(), Vec::new());
    while let Some((name, above)) = keys.next() {
        let Some(name) = name else { continue };
        let other = keys.next_if(|(other, lines)| {
            *lines == above && other.as_ref().is_some_and(|other| other.stone != name.stone)
        });
        if other.is_some() || (is_alone && above == 0) {
            let both = [Some(name), other.and_then(|(other, _)| other)].into_iter().flatten();
            names.extend(both.map(|name| Name { parts_games: above > 0 && above < played, ..name }));
        }
    }
    names
}

/// The keys that start the line or a field of it.
fn keys_on(line: &str) -> Vec<Option<Name<'_>>> {
    let (mut keys, mut rest) = (Vec::new(), line);
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let is_known = |value: &str| name_in(value).is_none_or(|name| !is_among(name, UNKNOWN));
        let name = key(rest).filter(|(_, value)| is_known(value)).map(|(stone, value)| {
            let name = name_in(value).filter(|name| is_name(name) && !is_phrase(rest, name))?;
            let tail = after_versus(&line[Source(line).offset(name) + name.len()..]);
            Some(Name { stone, name, phrase: &rest[..rest.len() - tail.len()], parts_games: false })
        });
        rest = match &name {
            Some(Some(name)) => &rest[name.phrase.len()..],
            _ => rest.find([',', ';', '|', '\t', '{']).map_or("", |end| &rest[end..]),
        };
        keys.extend(name);
    }
    keys
}

fn after_versus(text: &str) -> &str {
    strip_word(text.trim_start(), "vs").unwrap_or(text)
}

/// The colour of a key such as `Black player:` or `White (O) =`, and the text after it.
fn key(text: &str) -> Option<(Stone, &str)> {
    let (stone, rest) = colour(text)?;
    let rest = rest.trim_start_matches([' ', '_']);
    let rest = ["player", "name", "(X)", "(O)", "棋手", "选手"]
        .iter()
        .find_map(|word| strip_word(rest, word))
        .unwrap_or(rest);
    Some((stone, rest.trim_start_matches([' ', '"', '\'', '*']).strip_prefix([':', '='])?))
}

/// The start of a value, up to its closing quote or the next field.
fn name_in(value: &str) -> Option<&str> {
    let value = value.trim_start_matches([' ', '\t', '*']);
    let quoted = value.strip_prefix('"');
    let value = quoted.unwrap_or(value);
    let ends_at = |index: usize, c: char| {
        let (before, rest) = value.split_at(index);
        let starts_word = before.ends_with([' ', ',']) || !c.is_ascii();
        let starts_field = || {
            key(rest).is_some()
                || (c.is_ascii()
                    && rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()).starts_with([':', '=']))
                || (before.trim_end().ends_with(',') && phrases::read("", rest).is_some())
        };
        c == '"'
            || (quoted.is_none()
                && (";|\t".contains(c) || (c.is_alphanumeric() && starts_word && starts_field())))
    };
    let mut chars = value.char_indices().take_while(|&(index, _)| index <= LONGEST_NAME);
    let end = chars.find(|&(index, c)| ends_at(index, c)).map_or(value.len(), |(index, _)| index);
    let name = (end <= LONGEST_NAME)
        .then(|| value[..end].trim_matches(|c: char| c.is_whitespace() || ",/*".contains(c)))?;
    Some([" vs", " vs."].iter().find_map(|versus| name.strip_suffix(versus)).unwrap_or(name))
}

fn is_name(name: &str) -> bool {
    let numbers = tokens(name).filter(|token| matches!(token.kind, Kind::Number(_))).count();
    let is_count =
        tokens(name).next().is_some_and(|first| matches!(first.kind, Kind::Number(_))) && name.contains(' ');
    // One letter is a diagram's sign.
    tokens(name).any(|token| token.kind == Kind::Unknown && token.text.len() > 1)
        && (!moves::has_moves(name) || is_handle(name))
        && numbers < 2
        && !is_count
        && !name.contains([':', '='])
        && name.split_whitespace().count() <= MOST_WORDS
        && !is_among(name, NO_STONES)
}

/// A name that only starts as a point does, such as `k9master`.
fn is_handle(name: &str) -> bool {
    let letters = tokens(name).next().and_then(|point| name.strip_prefix(point.text));
    letters.is_some_and(|letters| letters.len() > 3 && letters.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// `Black: won on time` is a result, but `Black: Won Lee` is a name.
fn is_phrase(keyed: &str, name: &str) -> bool {
    let end = Source(keyed).offset(name) + name.len();
    phrases::read("", &keyed[..end])
        .is_some_and(|(_, rest)| !rest.trim_start().starts_with(char::is_uppercase))
}
