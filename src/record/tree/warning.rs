use serde::Serialize;

use super::origin::Reading;
use crate::rules::{self, Action, Game, excerpt};

/// The most warnings that a record lists.
pub const MAX_WARNINGS: usize = 100;

/// Something in a file that was left out, or read in a way that its author may not have meant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Warning {
    /// A stable name for the cause; docs/records.md lists them.
    pub code: &'static str,
    /// The cause, in English.
    pub message: String,
    /// The number of the move concerned, from 1.
    pub number: Option<usize>,
    /// The move or the text concerned.
    pub found: Option<String>,
    /// For an illegal move: the moves that lead to it, which tell its variation.
    pub after: Option<String>,
}

/// An excerpt on one line. A long text keeps both ends, which show how much is meant.
fn quote(text: &str) -> String {
    const HEAD: usize = 20;
    const TAIL: usize = 11;
    let spaced = || text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars()));
    let mut shown: String = spaced().skip(1).take(HEAD + TAIL + 2).collect();
    if shown.chars().count() > HEAD + TAIL + 1 {
        let tail: Vec<_> = spaced().rev().take(TAIL).collect();
        shown = shown.chars().take(HEAD).chain(['…']).chain(tail.into_iter().rev()).collect();
    }
    excerpt(&shown)
}

impl Warning {
    pub(crate) fn new(code: &'static str, message: &str) -> Self {
        Self { code, message: message.to_owned(), ..Self::default() }
    }

    pub(crate) fn at_move(code: &'static str, number: usize, cause: &str) -> Self {
        Self { number: Some(number), ..Self::new(code, &format!("move {number}: {cause}")) }
    }

    pub(crate) fn ambiguous(reading: Reading) -> Self {
        let code = if reading == Reading::From0 { "zero-based" } else { "ambiguous" };
        Self::new(
            code,
            &format!("the content can be read in several ways; it was read with {}", reading.description()),
        )
    }

    pub(crate) fn skipped(text: &str) -> Self {
        let found = quote(text);
        let message = format!("\"{found}\" was not read as a move");
        Self { found: Some(found), ..Self::new("skipped-text", &message) }
    }

    pub(crate) fn left_out(count: usize) -> Self {
        let message = format!("{count} positions were left out, since no legal game reaches them");
        Self { found: Some(count.to_string()), ..Self::new("positions-left-out", &message) }
    }

    pub(crate) fn illegal(game: &Game, action: Action, error: &rules::Error) -> Self {
        let found = match error {
            // A point that is off the board has no name.
            rules::Error::OffBoard { .. } => None,
            _ => Some(action.word(game.setup().size)),
        };
        let cause = match (&found, error) {
            (None, _) | (_, rules::Error::Occupied { .. }) => error.to_string(),
            (Some(word), _) => format!("{word}: {error}"),
        };
        let number = game.moves().count() + 1;
        Self { found, after: Some(game.notation()), ..Self::at_move(error.code(), number, &cause) }
    }
}
