use crate::rules::{Action, Error, Game, Setup};

/// Plays through nodes in depth-first order with one game, undoing its way back to each fork.
pub struct Walk {
    pub game: Game,
    /// The nodes that lead to the game's position, and whether each played an action.
    path: Vec<(usize, bool)>,
}

impl Walk {
    pub fn new(setup: Setup) -> Result<Self, Error> {
        Ok(Self { game: Game::new(setup)?, path: Vec::new() })
    }

    /// Goes back to `parent`; `false` if it is not on the path.
    pub fn back_to(&mut self, parent: Option<usize>) -> bool {
        while let Some((_, played)) = self.path.pop_if(|(node, _)| Some(*node) > parent) {
            if played {
                self.game.undo();
            }
        }
        self.path.last().is_some_and(|&(node, _)| Some(node) == parent)
    }

    pub fn enter(&mut self, node: usize, action: Option<Action>) -> Result<(), Error> {
        action.map_or(Ok(()), |action| self.game.play(action))?;
        self.path.push((node, action.is_some()));
        Ok(())
    }
}
