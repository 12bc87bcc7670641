//! A game that travels to and fro as a link.

use super::{SavedGame, SavedState};
use crate::play::{Author, GameInPlay, Opponent};

/// Starts the id of a game whose links carry the rest of it, as their key. Links of the first release carry none.
const PREFIX: &str = "link-";
const LONGEST_KEY: usize = 32;

impl SavedGame {
    /// The game that a friend's link belongs to, to [receive](Self::receive) it: one that is `known`, or a new one.
    /// That is called by the link's `key`, or by `spare_id` if there is none or it names another game.
    pub fn for_link(
        told: &GameInPlay,
        key: Option<&str>,
        known: &[Self],
        spare_id: &str,
        author: Author,
    ) -> Self {
        let id = key.map(|key| PREFIX.chars().chain(key.chars().take(LONGEST_KEY)).collect::<String>());
        let named = known.iter().find(|game| Some(&game.id) == id.as_ref());
        if let Some(named) = named.filter(|game| game.in_play.game().setup() == told.game().setup()) {
            let mut game = Self { author, ..named.clone() };
            // Opening its link is a wish to have the game back.
            if game.state() == SavedState::Deleted {
                game.keep();
            }
            return game;
        }
        // Without ids on both sides, only the moves can tell.
        let is_continued = |game: &&Self| {
            matches!(game.opponent(), Opponent::Link { .. })
                && game.state() == SavedState::Kept
                && !(key.is_some() && game.id.starts_with(PREFIX))
                && told.continues(&game.in_play)
        };
        match known.iter().rev().filter(is_continued).max_by_key(|game| game.in_play.step()) {
            Some(game) => Self { author, ..game.clone() },
            None => {
                let id = id.as_deref().filter(|_| named.is_none()).unwrap_or(spare_id);
                Self::start(id, told, &Opponent::Link { seat: None }, author)
            }
        }
    }
}
