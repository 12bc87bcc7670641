//! Writing a move list. It is read as typed text is.

use crate::{record::tree::Error, rules::Game};

pub fn write(game: &Game) -> Result<String, Error> {
    if !game.setup().starts_empty() {
        Err(Error::Unrepresentable("set-up stones, or White moving first"))
    } else if game.history().is_empty() {
        Err(Error::Unrepresentable("a game with no moves"))
    } else {
        Ok(game.notation())
    }
}
