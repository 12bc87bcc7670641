//! What the readers of text share: decoding it, tidying it, and cutting it into lines and fields.

#[cfg(feature = "records")]
pub mod decode;
#[cfg(feature = "records")]
pub mod xml;

use std::borrow::Cow;

use crate::rules::Board;

/// Replaces the full-width forms that Chinese keyboards type, and invisible spaces, with ASCII.
pub fn narrow(text: Cow<str>) -> Cow<str> {
    if text.is_ascii() {
        return text;
    }
    let narrow = |c| match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        '\u{2212}' => '-',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// The lines that are neither blank nor remarks.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().filter(|line| !is_remark(line) && fields(line).next().is_some())
}

pub fn is_remark(line: &str) -> bool {
    let line = line.trim_start();
    // A spreadsheet's error stands where a move should.
    let is_error = || {
        ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"]
            .iter()
            .any(|error| line.starts_with(error))
    };
    (line.starts_with('#') && !is_error()) || line.starts_with("//")
}

/// The words of a line, whatever a spreadsheet or a program has put between them.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']')
    })
    .filter(|field| !field.is_empty())
}

/// A whole number, which a spreadsheet may have written as `8.0` or `8.00E+00`.
pub fn number(field: &str) -> Option<i64> {
    if matches!(field.as_bytes(), [.., b'E' | b'e', b'+', _, _]) {
        return field.parse().ok().filter(|number: &f64| number.fract() == 0.0).map(|number| number as i64);
    }
    let (whole, decimals) = field.split_once('.').unwrap_or((field, "0"));
    whole.parse().ok().filter(|_| !decimals.is_empty() && decimals.bytes().all(|byte| byte == b'0'))
}

/// The whole numbers on a line that has nothing else.
pub fn numbers(line: &str) -> Option<Vec<i64>> {
    fields(line).map(number).collect()
}

/// A quick look for the end of a word in either case, which spares most texts a search line by line.
pub fn may_have(text: &str, ending: &str) -> bool {
    text.contains(ending) || text.contains(&ending.to_ascii_uppercase())
}

/// The rest of a text that starts with this word, in any case.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// Whether a line that is no move has a coordinate among its cells, as `12,` and `n/a,8,0` do.
pub fn has_coordinate(line: &str) -> bool {
    let is_coordinate =
        |cell: &str| cell.trim().parse().is_ok_and(|number| (0..=Board::MAX_SIZE).contains(&number));
    line.contains([',', ';', '\t']) && line.split([',', ';', '\t']).any(is_coordinate)
}
