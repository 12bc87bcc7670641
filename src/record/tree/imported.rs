//! Another program's results, by position. They stay in one property of the root, sorted and of one width,
//! so that a million of them are searched where they lie.

use super::notes::Notes;
use crate::rules::Stone;

/// The property.
pub const IMPORTED: &str = "GKI";

const RADIX: u32 = 32;
const KEY_DIGITS: u32 = 10;
const RESULT_DIGITS: u32 = 3;
const WIDTH: usize = (KEY_DIGITS + RESULT_DIGITS) as usize;
/// Codes below these are chances. Each is followed by those for wins in 1, 2 and so on.
const BLACK_WINS: u16 = 11_000;
const WHITE_WINS: u16 = 12_000;

/// What another program says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    /// Black's chance, in ten-thousandths.
    Chance(u16),
    /// The winner, and its moves to the five, or 0 if they are not given.
    Win(Stone, u16),
}

impl Imported {
    /// The property's value, for results with their positions' canonical keys.
    pub fn table(results: impl Iterator<Item = (u64, Self)>) -> String {
        let mut rows: Vec<u64> = Vec::with_capacity(results.size_hint().1.unwrap_or(0));
        rows.extend(
            results.map(|(key, result)| row_key(key) << (5 * RESULT_DIGITS) | u64::from(result.code())),
        );
        rows.sort_unstable();
        let mut table = String::with_capacity(WIDTH * rows.len());
        for row in rows {
            let digit = |place: u32| char::from_digit((row >> (5 * place)) as u32 % RADIX, RADIX);
            table.extend((0..KEY_DIGITS + RESULT_DIGITS).rev().filter_map(digit));
        }
        table
    }

    /// The result for this canonical key, in the notes of a root. A merged study has a table from each side.
    pub fn find(root: &Notes, key: u64) -> Option<Self> {
        root.property(IMPORTED).iter().find_map(|table| {
            let (rows, _) = table.as_bytes().as_chunks::<WIDTH>();
            let number = |digits: &[u8]| u64::from_str_radix(str::from_utf8(digits).ok()?, RADIX).ok();
            let place =
                rows.binary_search_by_key(&Some(row_key(key)), |row| number(&row[..KEY_DIGITS as usize]));
            Self::from_code(number(&rows[place.ok()?][KEY_DIGITS as usize..])? as u16)
        })
    }

    fn code(self) -> u16 {
        match self {
            Self::Chance(chance) => chance,
            Self::Win(Stone::Black, moves) => BLACK_WINS + moves,
            Self::Win(Stone::White, moves) => WHITE_WINS + moves,
        }
    }

    const fn from_code(code: u16) -> Option<Self> {
        match code {
            0..=10_000 => Some(Self::Chance(code)),
            BLACK_WINS..WHITE_WINS => Some(Self::Win(Stone::Black, code - BLACK_WINS)),
            WHITE_WINS..13_000 => Some(Self::Win(Stone::White, code - WHITE_WINS)),
            _ => None,
        }
    }
}

/// As much of a key as fits in a row of 64 bits.
const fn row_key(key: u64) -> u64 {
    key % (1 << (64 - 5 * RESULT_DIGITS))
}
