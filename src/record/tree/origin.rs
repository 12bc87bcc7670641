//! The ways of writing games down, and of understanding what does not say how it was written.

use serde::{Deserialize, Serialize};

use crate::rules::{Rule, Stone};

/// A way of writing games down. All can be read; the first five, and `Lib`, can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// Smart Game Format.
    Sgf,
    /// Piskvork's `.psq`, and its older `.rec`.
    Psq,
    /// A move list such as `h8 i9`: alone or in another site's link.
    Moves,
    /// The fragment of a share link, from its `#` on.
    Link,
    /// The fragment of a link that packs the whole tree as SGF, which is what it is read as.
    StudyLink,
    /// A PlayOK export.
    Playok,
    /// A RenLib library, `.lib`.
    Lib,
    /// A RenLib position, `.pos`.
    Pos,
    /// A Gomocup list of openings.
    Openings,
    /// RenjuNet's XML, `.rif`.
    Rif,
    /// The records of China's university contests.
    C5,
    /// Yixin-Board's `.sav`.
    Sav,
    /// A `BOARD` command of the Gomocup protocol.
    Protocol,
    /// Lists of Black's and of White's stones.
    Stones,
    /// A board drawn in text.
    Diagram,
    /// Two hex digits for each move.
    Hex,
    /// Pairs of numbers, in a table or in a row.
    Numbers,
    /// Games or problems as JSON.
    Json,
    /// Rapfi's and Yixin's database of positions, `.db`.
    Db,
}

/// One way to understand content that allows several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reading {
    /// Column then row, from 1 at the top left.
    #[serde(rename = "from-1")]
    From1,
    /// Column then row, from 0 at the top left.
    #[serde(rename = "from-0")]
    From0,
    /// Column then row, from 1 at the bottom left.
    #[serde(rename = "from-1-rows-up")]
    From1RowsUp,
    /// Row then column, from 1 at the top left.
    #[serde(rename = "from-1-row-first")]
    From1RowFirst,
    /// Row then column, from 0 at the top left.
    #[serde(rename = "from-0-row-first")]
    From0RowFirst,
    /// Offsets from the centre, as in Gomocup's opening lists.
    FromCentre,
    /// Hex digits from 0 at the top left, as RenjuPortal writes them.
    #[serde(rename = "hex-from-0")]
    HexFrom0,
    /// Hex digits from 1 at the bottom left, as ku10 writes them.
    #[serde(rename = "hex-from-1")]
    HexFrom1,
    /// A diagram's X is Black.
    XBlack,
    /// A diagram's O is Black.
    OBlack,
    /// Several lines of moves are one game.
    OneGame,
    /// Each line of moves is a game.
    GamePerLine,
    /// The columns are lettered with `i`, as usual.
    WithI,
    /// The columns skip `i`, as in Go, so that `j` is the ninth.
    WithoutI,
}

impl Reading {
    /// Completes "it was read with".
    pub(crate) const fn description(self) -> &'static str {
        match self {
            Self::From1 => "column and row counted from 1 at the top left",
            Self::From0 => "column and row counted from 0 at the top left",
            Self::From1RowsUp | Self::HexFrom1 => "column and row counted from 1 at the bottom left",
            Self::From1RowFirst => "the row first, counted from 1",
            Self::From0RowFirst => "the row first, counted from 0",
            Self::FromCentre => "the numbers as offsets from the centre",
            Self::HexFrom0 => "hex digits counted from 0 at the top left",
            Self::XBlack => "X as Black",
            Self::OBlack => "O as Black",
            Self::OneGame => "all the lines as one game",
            Self::GamePerLine => "a game on each line",
            Self::WithI => "i as a column",
            Self::WithoutI => "columns that skip the letter i",
        }
    }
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
}

impl Hints<'_> {
    pub(crate) fn has_extension(&self, extension: &str) -> bool {
        let found = self.file_name.and_then(|name| name.rsplit_once('.'));
        found.is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
    }
}

/// What a person has settled on seeing how a file was read.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Answers {
    /// The reading to take, if the file has that one.
    pub reading: Option<Reading>,
    /// Who moves in a list of stones or a diagram that does not say.
    pub turn: Option<Stone>,
}
