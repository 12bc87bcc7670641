//! A player's moves in an online room, while they await the server.

use serde::Serialize;

use super::GameInPlay;
use crate::rules::Action;

/// The actions that the server has yet to confirm.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Unsent {
    /// The room's revision that they follow.
    pub at: u32,
    /// In the order of play.
    pub actions: Vec<Action>,
}

impl Unsent {
    /// Moves onto the server's game at `revision`, and plays on it those actions that still wait.
    ///
    /// The ones that the server has played are dropped. If anything else happened meanwhile, all are.
    ///
    /// ```
    /// # use gomoku::{play::{GameInPlay, Unsent}, rules::{Action, Game, Setup}};
    /// let actions = vec![Action::parse("h8", 15)?, Action::parse("h9", 15)?];
    /// let mut in_play = GameInPlay::new(Game::from_notation(Setup::default(), "h8")?, None);
    /// let waiting = Unsent { at: 4, actions }.rebase(&mut in_play, 5);
    /// assert_eq!((waiting.at, waiting.actions.len()), (5, 1));
    /// assert_eq!(in_play.game().notation(), "h8 h9");
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    #[must_use]
    pub fn rebase(&self, in_play: &mut GameInPlay, revision: u32) -> Self {
        let split =
            revision.checked_sub(self.at).and_then(|count| self.actions.split_at_checked(count as usize));
        let waiting =
            split.filter(|(played, _)| in_play.game().history().ends_with(played)).unwrap_or_default().1;
        let legal = waiting.iter().take_while(|&&action| in_play.play(action).is_ok()).count();
        Self { at: revision, actions: waiting[..legal].to_vec() }
    }
}
