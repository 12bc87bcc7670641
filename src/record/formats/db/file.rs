//! The records of a database, read as a stream: unpacked, they are several times the size of the tree.

use std::io::{BufRead, ErrorKind};

use lz4_flex::frame::FrameDecoder;

use crate::{
    record::tree::{Error, Imported, Location, MAX_BYTES},
    rules::{Board, Point, Rule, Stone},
};

const LZ4: &[u8] = &[0x04, 0x22, 0x4D, 0x18];
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const PASS: [u8; 2] = [0xFF; 2];
const MAX_UNPACKED_BYTES: usize = 4 * MAX_BYTES;
/// A label, a score, and a depth with its bound. Text follows.
const RESULT_LENGTH: usize = 5;
/// A score this far from 0 is a five on the board, and one less for each ply before it.
const WIN: i32 = 30_000;
const LONGEST_WIN: i32 = 500;
/// The score that multiplies the odds by e.
const SCALE: f32 = 200.0;
const NO_BOUND: u8 = 0;
const EXACT: u8 = 3;

/// A position, in whichever of its eight images the file has.
#[derive(Clone, Default)]
pub struct Stones {
    pub rule: Rule,
    pub size: u8,
    /// Black's and White's.
    pub points: [Vec<Point>; 2],
    pub turn: Stone,
}

impl Stones {
    /// Takes a record's key. False if it is no position on a board of ours.
    fn read(&mut self, key: &[u8]) -> bool {
        let [rule, width, height, moves @ ..] = key else { return false };
        let (moves, []) = moves.as_chunks::<2>() else { return false };
        let Some(&rule) = RULES.get(usize::from(*rule)) else { return false };
        self.rule = rule;
        self.size = *width;
        self.turn = if moves.len().is_multiple_of(2) { Stone::Black } else { Stone::White };
        if width != height || !(Board::MIN_SIZE..=Board::MAX_SIZE).contains(width) {
            return false;
        }
        let mut rows = [0_u32; Board::MAX_SIZE as usize];
        let (black, white) = moves.split_at(moves.len().div_ceil(2));
        for (points, written) in self.points.iter_mut().zip([black, white]) {
            points.clear();
            for &[x, y] in written.iter().filter(|&&point| point != PASS) {
                if x.max(y) >= *width || rows[usize::from(y)] >> x & 1 == 1 {
                    return false;
                }
                rows[usize::from(y)] |= 1 << x;
                points.push(Point::new(x, y));
            }
        }
        true
    }
}

/// What a record says of its position. Any tail of it may be missing.
#[derive(Clone, Copy)]
pub struct Value<'a>(&'a [u8]);

impl<'a> Value<'a> {
    pub fn text(self) -> &'a [u8] {
        self.0.get(RESULT_LENGTH..).unwrap_or_default()
    }

    /// The label is for the side that has just moved, and the score for the one whose `turn` it is.
    pub fn result(self, turn: Stone) -> Option<Imported> {
        let score = match self.0 {
            [_, low, high, ..] => i32::from(i16::from_le_bytes([*low, *high])),
            _ => 0,
        };
        let bound = self.0.get(3).map_or(NO_BOUND, |byte| byte & 3);
        let plies = Some(WIN - score.abs()).filter(|plies| (0..=LONGEST_WIN).contains(plies));
        let by_score = plies.map(|plies| (if score > 0 { turn } else { !turn }, (plies + 1) as u16 / 2));
        let win =
            |winner| Imported::Win(winner, by_score.filter(|win| win.0 == winner).map_or(0, |win| win.1));
        match self.0.first()?.to_ascii_lowercase() {
            b'w' => Some(win(!turn)),
            b'l' => Some(win(turn)),
            b'd' => Some(Imported::Chance(5_000)),
            _ if bound != EXACT && (bound != NO_BOUND || score == 0) => None,
            _ => Some(by_score.map_or_else(
                || {
                    let for_black = if turn == Stone::Black { score } else { -score };
                    Imported::Chance((10_000.0 / (1.0 + (-for_black as f32 / SCALE).exp())).round() as u16)
                },
                |(winner, _)| win(winner),
            )),
        }
    }
}

/// What is known once all of a file has been seen.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub is_utf8: bool,
    /// Records that are damaged, or for a board that is not ours.
    pub skipped: usize,
}

/// A plain file has none, so its first record must look like one.
pub fn has_signature(bytes: &[u8]) -> bool {
    let is_plain = || {
        let (count, rest) = bytes.split_first_chunk::<4>()?;
        let (length, rest) = rest.split_first_chunk::<2>()?;
        let key = rest.get(..u16::from_le_bytes(*length).into())?;
        Some(u32::from_le_bytes(*count) > 0 && (is_header(key) || Stones::default().read(key)))
    };
    bytes.starts_with(LZ4) || is_plain() == Some(true)
}

/// The record that names the encoding.
const fn is_header(key: &[u8]) -> bool {
    matches!(key, [0..=2, 0, 0])
}

pub type Visitor<'a> = &'a mut dyn FnMut(&Stones, Value) -> Result<(), Error>;

pub fn each_position(bytes: &[u8], visit: Visitor) -> Result<Summary, Error> {
    let reader: &mut dyn BufRead =
        if bytes.starts_with(LZ4) { &mut FrameDecoder::new(bytes) } else { &mut &*bytes };
    let mut input = Input { reader, offset: 0, length: bytes.len() };
    let mut count = [0; 4];
    input.fill(&mut count)?;
    let mut summary = Summary::default();
    let mut stones = Stones::default();
    let mut key = Vec::new();
    let mut value = Vec::new();
    for _ in 0..u32::from_le_bytes(count) {
        input.field(&mut key)?;
        if key.is_empty() {
            continue;
        }
        input.field(&mut value)?;
        if is_header(&key) {
            summary.is_utf8 |= Value(&value).text().starts_with(b"charset=\"UTF-8\"");
        } else if stones.read(&key) {
            visit(&stones, Value(&value))?;
        } else {
            summary.skipped += 1;
        }
    }
    Ok(summary)
}

struct Input<'a> {
    reader: &'a mut dyn BufRead,
    /// In the unpacked bytes.
    offset: usize,
    /// Of the file.
    length: usize,
}

impl Input<'_> {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<(), Error> {
        self.offset += buffer.len();
        if self.offset > MAX_UNPACKED_BYTES {
            return Err(Error::TooLarge);
        }
        self.reader.read_exact(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => {
                Error::Truncated { at: Location::Byte(self.length), inside: "a position" }
            }
            _ => Error::NotARecord,
        })
    }

    /// A length, and that many bytes.
    fn field(&mut self, buffer: &mut Vec<u8>) -> Result<(), Error> {
        let mut length = [0; 2];
        self.fill(&mut length)?;
        buffer.resize(u16::from_le_bytes(length).into(), 0);
        self.fill(buffer)
    }
}
