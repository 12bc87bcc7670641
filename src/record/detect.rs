//! Telling a file's format from its content.

use serde::{Deserialize, Serialize};

use super::{
    Decoder, Error, GameRecord, MAX_BYTES, MAX_NODES, draft::Draft, error::Source, link, moves, openings,
    playok, psq, renlib, sgf, text,
};
use crate::rules::{Position, Rule, Setup};

/// A way of writing games down. All can be read, and the first four written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// Smart Game Format.
    Sgf,
    /// Piskvork's `.psq`, and its older `.rec`.
    Psq,
    /// A move list such as `h8 i9`, alone or in a gomocalc link.
    Moves,
    /// The fragment of a share link, from its `#` on.
    Link,
    /// A PlayOK export.
    Playok,
    /// A RenLib library, `.lib`.
    Lib,
    /// A RenLib position, `.pos`.
    Pos,
    /// A Gomocup list of openings.
    Openings,
}

/// What the caller knows about a file. What the file itself states comes first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// Tells apart formats that look alike, and holds the result of a Gomocup game.
    pub file_name: Option<&'a str>,
    /// The rule, if the file leaves it open.
    pub rule: Option<Rule>,
    /// The size, if the file leaves it open.
    pub size: Option<u8>,
    /// Decodes legacy encodings such as GBK. Without it, what is not Unicode is read as Latin-1.
    pub decoder: Option<Decoder>,
}

impl Hints<'_> {
    pub(super) fn has_extension(&self, extension: &str) -> bool {
        let found = self.file_name.and_then(|name| name.rsplit_once('.'));
        found.is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
    }
}

/// Reads every game in a file; there is at least one.
///
/// # Errors
///
/// If the file is no record, is cut off or malformed, names a point that no board has,
/// or is past the limits. An illegal move is no error, but a [warning](GameRecord::warnings).
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Vec<GameRecord>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    if let Some(size) = hints.size {
        Position::new(&Setup::new(size, Rule::default()))?;
    }
    let drafts = if renlib::has_header(bytes) {
        vec![renlib::read_library(bytes, hints)?]
    } else {
        // The other binary formats have no signature, so text has the first claim.
        read_text(bytes, hints)
            .or_else(|error| Ok::<_, Error>(vec![renlib::read_unmarked(bytes, hints).ok_or(error)??]))?
    };
    if drafts.is_empty() {
        return Err(Error::NotARecord);
    }
    drafts.into_iter().map(|draft| draft.finish(hints)).collect()
}

fn read_text(bytes: &[u8], hints: &Hints) -> Result<Vec<Draft>, Error> {
    let text = text::decode_file(bytes, hints.decoder);
    if sgf::is_in(&text) {
        return sgf::read(Source(&text), hints);
    }
    let text = text::narrow(text);
    let source = Source(&text);
    if text.bytes().any(|byte| byte.is_ascii_control() && !char::from(byte).is_whitespace()) {
        Err(Error::NotARecord)
    } else if text.bytes().filter(|&byte| byte == b'\n').count() > MAX_NODES {
        // Telling these formats apart takes several looks at each line.
        Err(Error::TooLarge)
    } else if link::is_in(&text) {
        link::read(source)
    } else if playok::is_in(&text) {
        playok::read(source, hints)
    } else if psq::is_in(&text) {
        psq::read(source, hints)
    } else if openings::is_in(&text) {
        openings::read(source, hints)
    } else {
        moves::read(source, hints)
    }
}
