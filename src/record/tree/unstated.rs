//! The sizes and rules to try where a file leaves them open.

use super::origin::{Format, Hints};
use crate::rules::{Board, Point, Rule};

/// Rules to try where a file names none, the likeliest first.
pub const ANY_RULE: &[Rule] = &[Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact];
/// The same, for files from programs made for Renju.
pub const RENJU_FIRST: &[Rule] = &[Rule::Renju, Rule::Freestyle, Rule::Standard, Rule::Caro, Rule::CaroExact];

/// The size of a board, and whether the file stated it.
#[derive(Clone, Copy)]
pub struct Size {
    pub side: u8,
    pub assumed: bool,
}

impl Size {
    pub const fn stated(side: u8) -> Self {
        Self { side, assumed: false }
    }

    /// Reads a board's width and height, if they make a size that can be played.
    pub fn parse(width: &str, height: &str) -> Option<Self> {
        let side = width.trim().parse().ok()?;
        let fits = height.trim().parse() == Ok(side) && (Board::MIN_SIZE..=Board::MAX_SIZE).contains(&side);
        fits.then_some(Self::stated(side))
    }

    /// The hinted size, or else the smallest usual one with `needed` points along a side.
    pub fn assume(needed: u8, format: Format, hints: &Hints) -> Self {
        let usual: &[u8] =
            if matches!(format, Format::Psq | Format::Openings | Format::Numbers | Format::Protocol) {
                &[15, 20]
            } else {
                &[15, 19, 20]
            };
        let smallest = usual.iter().copied().find(|&side| side >= needed).unwrap_or(Board::MAX_SIZE);
        Self { side: hints.size.unwrap_or(smallest), assumed: true }
    }

    /// As [`assume`](Self::assume), with room for these points.
    pub fn holding(points: impl IntoIterator<Item = Point>, format: Format, hints: &Hints) -> Self {
        let needed = points.into_iter().map(|point| point.x.max(point.y) + 1).max();
        Self::assume(needed.unwrap_or(0), format, hints)
    }
}

/// `rule` as the only one that a file allows.
pub fn only(rule: Rule) -> &'static [Rule] {
    Rule::ALL.chunks(1).find(|one| one[0] == rule).unwrap_or(ANY_RULE)
}

/// The rules that a name, or a Gomocup rule number, may stand for.
pub fn rules_named(name: &str) -> Option<&'static [Rule]> {
    const RENJU: [&str; 12] = [
        "renju",
        "rif",
        "soos",
        "taraguchi",
        "tarannikov",
        "yamaguchi",
        "sakata",
        "jonsson",
        "连珠",
        "連珠",
        "有禁",
        "렌주",
    ];
    let name = name.trim().to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    Some(only(match name.as_str() {
        "0" => Rule::Freestyle,
        "1" => Rule::Standard,
        "2" | "4" => Rule::Renju,
        "8" => Rule::Caro,
        "9" => Rule::CaroExact,
        _ if has(&["caro"]) && has(&["exact"]) => Rule::CaroExact,
        _ if has(&["caro"]) => Rule::Caro,
        _ if has(&RENJU) => Rule::Renju,
        _ if has(&["free", "fastgame", "无禁", "자유"]) => Rule::Freestyle,
        _ if has(&["standard", "고모쿠"]) => Rule::Standard,
        // "Gomoku" holds the same letters.
        _ if has(&["일반", "오목룰"])
            || name.split(|c: char| !c.is_alphabetic()).any(|word| word == "omok") =>
        {
            Rule::Omok
        }
        _ => return None,
    }))
}
