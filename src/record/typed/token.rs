//! What typed text is made of.

use crate::{
    play::GameResult,
    record::text::strip_word,
    rules::{Action, Point, Stone},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Two coordinates as written, where the column `a` is 1. The reading and the size make them a point.
    Point(i8, i8),
    /// A label, or a choice in an opening with swaps.
    Colour(Stone),
    /// X, as Black, or O; but either may be Black.
    Sign(Stone),
    Action(Action),
    /// `--`: a pass, or at PlayOK a turn in which a seat has nothing to do.
    Dashes,
    /// Punctuation, or what a word processor has made of `--`.
    LongDash,
    Open,
    Close,
    Number(i32),
    /// `1-0`, `0-1` or `1/2-1/2`: the winning seat, by the colour that it began with.
    Score(Option<Stone>),
    /// `19x19`.
    Size(i8, i8),
    /// What changes no game, such as `Move`, or numbering that has been checked.
    Filler,
    /// Anything else, and whatever a grammar has no place for.
    Word,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub const fn is_point(&self) -> bool {
        matches!(self.kind, Kind::Point(..))
    }

    pub const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Point(..) | Kind::Action(_))
    }

    pub const fn is_label(&self) -> bool {
        matches!(self.kind, Kind::Colour(_) | Kind::Sign(_))
    }

    pub const fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word)
    }

    /// Whether it says nothing by itself.
    pub const fn is_padding(&self) -> bool {
        matches!(self.kind, Kind::Filler | Kind::LongDash | Kind::Open | Kind::Close)
    }

    pub const fn number(&self) -> Option<i32> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// The result that it names, as SGF writes it.
    pub const fn result(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Colour(winner) => Some(GameResult::with_winner(Some(winner)).as_sgf()),
            Kind::Score(winner) => Some(GameResult::with_winner(winner).as_sgf()),
            Kind::Action(Action::Draw) => Some(GameResult::Draw.as_sgf()),
            _ => None,
        }
    }

    pub fn has_prefix(&self, prefix: &str) -> bool {
        strip_word(self.text, prefix).is_some()
    }

    /// The smallest side that has this lettered point; 0 for any other token.
    pub fn reach(&self) -> u8 {
        if let Kind::Point(column, row) = self.kind { column.max(row).unsigned_abs() } else { 0 }
    }

    /// The lettered point, if this is one and the board has it.
    pub fn point(&self, side: u8) -> Option<Point> {
        let Kind::Point(column @ 1.., row @ 1..) = self.kind else { return None };
        (self.reach() <= side).then(|| Point::new(column as u8 - 1, side - row as u8))
    }
}

/// A number as a coordinate. One that is too large stays so.
pub fn coordinate(number: impl Into<i64>) -> i8 {
    number.into().clamp(-100, 100) as i8
}

/// A lone letter as a coordinate.
pub fn column(text: &str) -> Option<i8> {
    let &[letter] = text.as_bytes() else { return None };
    letter.is_ascii_alphabetic().then(|| coordinate(letter.to_ascii_lowercase() - b'a' + 1))
}

pub fn count_points(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_point()).count()
}

/// Gives another kind to each token that is picked.
pub fn recast(tokens: &mut [Token], is_picked: impl Fn(&Token) -> bool, kind: Kind) {
    tokens.iter_mut().filter(|token| is_picked(token)).for_each(|token| token.kind = kind);
}

pub fn leave_out(tokens: &mut [Token]) {
    recast(tokens, |token| !token.is_padding(), Kind::Word);
}
