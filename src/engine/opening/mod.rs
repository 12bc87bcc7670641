//! The computer's part in an opening. Where the opponent will choose, it leaves them nothing to gain;
//! where it chooses, it takes what there is. It knows the steps, and no opening by name.

mod fifths;
mod lay;
mod search;

use std::time::Duration;

pub use fifths::RankedFifth;
use search::{MOST_COMPARED, OpeningSearch, for_black};

use super::{Engine, Limits, board::Grid};
use crate::rules::{Action, Choice, Game, Step, Stone};

/// A stone can be played early, since the best so far is reported.
const STONE_TIME: Duration = Duration::from_millis(2500);
/// Anything else cannot, so it must not take long.
const SILENT_TIME: Duration = Duration::from_millis(900);
/// A score within this of 0 is no reason to prefer a colour: about 54% of the points.
const EVEN: i32 = 40;

impl Engine {
    /// The action that the opening calls for, unless that is a stone played simply to win.
    pub(super) fn opening_action(&mut self, game: &Game, limits: &mut Limits) -> Option<Action> {
        let steps = game.protocol().steps();
        let places = matches!(steps.first()?, Step::Lay(_) | Step::Move(_) | Step::Select);
        let max_time = if places { STONE_TIME } else { SILENT_TIME };
        let mut search = OpeningSearch::new(self, limits, game.position(), max_time, places);
        Some(match *steps {
            [Step::Lay(_), ..] => Action::Place { point: search.lay(game)?.0 },
            [Step::Move(_), Step::Offer(_), ..] => Action::Place { point: search.fourth(game)? },
            [Step::Declare(most), ..] => Action::Declare { count: search.declaration(game, most, 1).0 },
            [Step::Choose(_), ..] => Action::Choose { choice: search.choose(game) },
            [Step::Offer(_), ..] => Action::Offer { point: search.offer(game)? },
            [Step::Select, ..] => Action::Place { point: search.select(game)? },
            [Step::Move(_), ..] | [] => return None,
        })
    }
}

impl OpeningSearch<'_, '_> {
    fn choose(&mut self, game: &Game) -> Choice {
        match *game.protocol().steps() {
            [Step::Choose(Some((choice, &[Step::Offer(Some(count)), ..]))), ..] => {
                let (offering, imbalance) = self.fork(game, count, 1);
                if offering + self.noise() > imbalance { choice } else { self.lay_or_leave(game, imbalance) }
            }
            [_, Step::Lay(_), ..] => {
                let laying = after(game, Action::Choose { choice: taking(game.position().turn()) });
                let imbalance = self.lay(&laying).map_or(0, |(_, imbalance)| imbalance);
                self.lay_or_leave(game, imbalance)
            }
            _ => {
                let score = self.settled_score(game, 1) + self.noise() - self.noise();
                let color = taking(if score > 0 { Stone::Black } else { Stone::White });
                // With nothing to gain from either colour, it may as well set the opponent a problem.
                let third = game.phase().choices.get(2).copied();
                third.filter(|_| score.abs() < EVEN && self.random.below(2) == 0).unwrap_or(color)
            }
        }
    }

    /// Another swap follows the next stone, so colours mean nothing yet. What counts is who must
    /// lay that stone, and that is safe only if it can leave an even game.
    fn lay_or_leave(&mut self, game: &Game, imbalance: i32) -> Choice {
        let next = game.position().turn();
        taking(if imbalance < EVEN && self.random.below(2) == 0 { next } else { !next })
    }

    /// What the chooser can gain from the stones just laid; `None` if a later stone can still even the game.
    fn imbalance(&mut self, game: &Game, parts: u32) -> Option<i32> {
        Some(match *game.protocol().steps() {
            [Step::Declare(most), ..] => self.declaration(game, most, parts).1,
            [Step::Choose(Some((_, &[Step::Offer(Some(count)), ..]))), ..] => {
                let (offering, imbalance) = self.fork(game, count, parts);
                offering.max(imbalance)
            }
            [Step::Lay(_), ..] | [_, Step::Lay(_), ..] => return None,
            _ => self.settled_score(game, parts).abs(),
        })
    }

    /// The number of fifth moves that leaves the most even game, and how uneven that is.
    fn declaration(&mut self, game: &Game, most: u8, parts: u32) -> (u8, i32) {
        let scores = self.scores_by_offers(game.position(), most.min(MOST_COMPARED), parts);
        let counts = (1..).zip(scores).map(|(count, score)| (count, score.abs() + self.noise()));
        counts.min_by_key(|&(_, imbalance)| imbalance).unwrap_or((1, 0))
    }

    /// Black's score with `count` offers, and how uneven a single fifth move must leave the game.
    /// A weaker fifth can always be found, so only the lack of a strong one counts.
    fn fork(&mut self, game: &Game, count: u8, parts: u32) -> (i32, i32) {
        let scores = self.scores_by_offers(game.position(), count, parts);
        (scores.last().copied().unwrap_or(0), scores.first().map_or(0, |&best| (-best).max(0)))
    }

    /// Black's score once no swap is left, with any offers that are still to come.
    fn settled_score(&mut self, game: &Game, parts: u32) -> i32 {
        let position = game.position();
        match game.phase().fifths {
            Some(count) => {
                self.scores_by_offers(position, count.min(MOST_COMPARED), parts).pop().unwrap_or(0)
            }
            None => for_black(position.turn(), self.stable_score(Grid::new(position), parts)),
        }
    }
}

const fn taking(stone: Stone) -> Choice {
    match stone {
        Stone::Black => Choice::Black,
        Stone::White => Choice::White,
    }
}

/// The game after an action that is known to be legal.
fn after(game: &Game, action: Action) -> Game {
    let mut next = game.clone();
    let played = next.play(action);
    debug_assert_eq!(played, Ok(()));
    next
}
