//! Two hex digits for each move, as RenjuPortal and ku10 write them.

use super::{
    lexer::points,
    lists::Lists,
    token::{Kind, Token},
};
use crate::{
    record::tree::{Error, Format, MAX_NODES, RENJU_FIRST, Reading, Size, Source},
    rules::Action,
};

/// Whether this is three moves or more in hex, and neither a date nor moves such as `a1b2c3`.
pub fn is_hex(text: &str) -> bool {
    let is_date = text.len() == "20260101".len() && (text.starts_with("19") || text.starts_with("20"));
    text.len() >= 6
        && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        && text.contains(|c: char| c.is_ascii_digit())
        && !is_date
        && points(text).is_none()
}

pub fn hex_moves<'a>(source: Source, mut digits: &'a str, reading: Reading) -> Result<Lists<'a>, Error> {
    let mut moves = Vec::new();
    while !digits.is_empty() && moves.len() <= MAX_NODES {
        let (text, rest) =
            digits.split_at_checked(2).ok_or_else(|| source.truncated(digits, "a move of two hex digits"))?;
        let byte = u8::from_str_radix(text, 16).map_err(|_| source.syntax(text, "two hex digits"))?;
        let kind = match (reading, (byte / 16) as i8, (byte % 16) as i8) {
            (Reading::HexFrom1, 0, 0) => Kind::Action(Action::Pass),
            (Reading::HexFrom1, x @ 1.., y @ 1..) => Kind::Point(x, y),
            (Reading::HexFrom0, x @ ..15, y @ ..15) => Kind::Point(x + 1, 15 - y),
            _ => return Err(source.out_of_range(text)),
        };
        moves.push(Token { kind, text });
        digits = rest;
    }
    Ok(Lists {
        moves,
        format: Format::Hex,
        size: Some(Size::stated(15)),
        rules: RENJU_FIRST,
        ..Lists::default()
    })
}
