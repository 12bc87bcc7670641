//! How a game ended.

use serde::Serialize;

use crate::rules::{Outcome, Stone, words::words};

/// Which colour won, or that neither did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    /// Black won.
    Black,
    /// White won.
    White,
    /// Neither did.
    Draw,
}

words!(GameResult, "a result", { Black => "black", White => "white", Draw => "draw" });

impl GameResult {
    /// Reads a result as records write it. A score gives Black's points first.
    ///
    /// ```
    /// # use gomoku::play::GameResult;
    /// assert_eq!(GameResult::parse("b+r"), Some(GameResult::Black));
    /// assert_eq!(GameResult::parse("0-1"), Some(GameResult::White));
    /// assert_eq!(GameResult::parse("Draw"), Some(GameResult::Draw));
    /// assert_eq!(GameResult::parse("Void"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.split_whitespace().collect();
        match text.to_ascii_lowercase().replace([':', '–'], "-").as_str() {
            "1-0" => Some(Self::Black),
            "0-1" => Some(Self::White),
            "0" | "draw" | "jigo" | "1/2-1/2" | "0.5-0.5" | "½-½" => Some(Self::Draw),
            won if won.starts_with("b+") => Some(Self::Black),
            won if won.starts_with("w+") => Some(Self::White),
            _ => None,
        }
    }

    /// A win for this colour, or a draw if there is none.
    pub const fn with_winner(winner: Option<Stone>) -> Self {
        match winner {
            Some(Stone::Black) => Self::Black,
            Some(Stone::White) => Self::White,
            None => Self::Draw,
        }
    }

    /// As SGF writes it.
    pub const fn as_sgf(self) -> &'static str {
        match self {
            Self::Black => "B+",
            Self::White => "W+",
            Self::Draw => "0",
        }
    }

    /// The colour that won.
    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Black => Some(Stone::Black),
            Self::White => Some(Stone::White),
            Self::Draw => None,
        }
    }
}

impl From<&Outcome> for GameResult {
    fn from(outcome: &Outcome) -> Self {
        Self::with_winner(outcome.winner)
    }
}

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    /// They won.
    Won,
    /// They lost.
    Lost,
    /// Nobody won.
    Drawn,
}

words!(Score, "a score", { Won => "won", Lost => "lost", Drawn => "drawn" });
