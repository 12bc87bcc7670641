//! Links that carry a whole file: `#sgf=1eNq…` for a study, and `#set=1eNq…` for a set of exercises.
//!
//! After the version comes the text as zlib in Base64url. zlib marks its own end and has a checksum, so a link that
//! was cut short or changed is noticed. SGF's points go after the text, as steps from each to the next, which makes a
//! set's link a quarter shorter.

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use crate::record::tree::{Error, MAX_IN_LINK, Source, unify_line_ends};

pub const STUDY: &str = "#sgf=";
pub const SET: &str = "#set=";

const VERSION: char = '1';
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// Fewer characters after another version's digit are some other site's key.
const SHORTEST: usize = 20;
/// Two bytes that UTF-8 never has: one stands in for a point, and the other ends the text.
const POINT: u8 = 0xfe;
const END: u8 = 0xff;
/// Points are counted along rows of this length.
const ROW: i16 = 22;

pub fn pack(prefix: &str, text: &str) -> Result<String, Error> {
    if text.len() > MAX_IN_LINK {
        return Err(Error::LinkTooLarge);
    }
    let mut link = format!("{prefix}{VERSION}");
    BASE64.encode_string(compress_to_vec_zlib(&with_points_apart(text.as_bytes()), 9), &mut link);
    // Chat apps take a last dash or underscore for punctuation.
    if link.ends_with(['-', '_']) {
        link.push('A');
    }
    Ok(link)
}

/// What all the links in a text carry, one after another.
pub fn unpack(source: Source) -> Result<String, Error> {
    let mut text = String::new();
    for (at, _) in source.0.match_indices('#') {
        let Some(rest) = [STUDY, SET].iter().find_map(|prefix| source.0[at..].strip_prefix(prefix)) else {
            continue;
        };
        let is_packed = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let link = &rest[..rest.bytes().take_while(is_packed).count()];
        match link.strip_prefix(VERSION) {
            Some(packed) => text += &inflate(packed, MAX_IN_LINK - text.len())?,
            None if rest.is_empty() => return Err(Error::DamagedLink),
            None if link.len() > SHORTEST && link.as_bytes()[0].is_ascii_digit() => {
                return Err(Error::NewerVersion(link[..1].to_owned()));
            }
            None => {}
        }
    }
    if text.is_empty() { Err(Error::NotARecord) } else { Ok(unify_line_ends(text)) }
}

fn inflate(packed: &str, room: usize) -> Result<String, Error> {
    // A character on its own holds no whole byte.
    let whole = &packed[..packed.len() - usize::from(packed.len() % 4 == 1)];
    let bytes = BASE64.decode(whole).map_err(|_| Error::DamagedLink)?;
    match decompress_to_vec_zlib_with_limit(&bytes, room + 1).map_err(|error| error.status) {
        Ok(bytes) => match with_points_back(&bytes).and_then(|bytes| String::from_utf8(bytes).ok()) {
            Some(text) if text.len() > room => Err(Error::LinkTooLarge),
            text => text.ok_or(Error::DamagedLink),
        },
        Err(TINFLStatus::HasMoreOutput) => Err(Error::LinkTooLarge),
        Err(_) => Err(Error::DamagedLink),
    }
}

fn with_points_apart(mut text: &[u8]) -> Vec<u8> {
    let (mut rest, mut steps) = (Vec::new(), vec![END]);
    let mut last = 0;
    while let [first, after @ ..] = text {
        // A point that is too far from the last stays in the text.
        if let Some(place) = place_of(text)
            && let Ok(step) = i8::try_from(place - std::mem::replace(&mut last, place))
        {
            rest.push(POINT);
            steps.push(step as u8);
            text = &text[4..];
        } else {
            rest.push(*first);
            text = after;
        }
    }
    rest.extend(steps);
    rest
}

fn with_points_back(bytes: &[u8]) -> Option<Vec<u8>> {
    let (rest, steps) = bytes.split_at(bytes.iter().position(|&byte| byte == END).unwrap_or(bytes.len()));
    let mut steps = steps.iter().skip(1);
    let mut text = Vec::with_capacity(2 * rest.len());
    let mut last = 0;
    for &byte in rest {
        if byte == POINT {
            let place = last + i16::from(*steps.next()? as i8);
            (0..ROW * ROW).contains(&place).then_some(())?;
            text.extend([b'[', b'a' + (place % ROW) as u8, b'a' + (place / ROW) as u8, b']']);
        } else {
            text.push(byte);
        }
        last = place_of(&text[text.len().saturating_sub(4)..]).unwrap_or(last);
    }
    Some(text)
}

/// Of the point that the text starts with, such as `[hh]`.
fn place_of(text: &[u8]) -> Option<i16> {
    let [b'[', x @ b'a'..=b'v', y @ b'a'..=b'v', b']', ..] = text else { return None };
    Some(i16::from(y - b'a') * ROW + i16::from(x - b'a'))
}
