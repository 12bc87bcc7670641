//! The commands that Yixin-Board adds. It takes any line that it does not know for a move.

use gomoku::rules::{Action, Choice, Point, Stone, excerpt};

use super::{Brain, Reply};
use crate::{
    settings::{MAX_HASH_KB, max_threads},
    stones::{Stones, point},
};

impl Brain {
    /// The most threads, and the largest table as a power of two, for its settings dialog.
    pub fn show_info(&self) -> Reply {
        let threads = max_threads();
        Ok(format!(
            "MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {}",
            MAX_HASH_KB.ilog2()
        ))
    }

    pub fn set_board(&mut self, lines: &[String]) -> Reply {
        self.stones = Some(Stones::read(self.stones()?.size, lines)?);
        Ok(String::new())
    }

    pub fn best_moves(&mut self, count: &str) -> Reply {
        match count.parse() {
            Ok(count @ 1..) => self.answer(self.stones()?, count),
            _ => Err(format!("expected a number of moves, not {:?}", excerpt(count)).into()),
        }
    }

    /// The points forbidden to the side to move, which is White if Black has one stone more.
    pub fn show_forbidden(&self) -> Reply {
        let stones = self.stones()?;
        let has_moved = stones.of(Stone::Black).len() == stones.of(Stone::White).len() + 1;
        let position =
            stones.position(self.settings.rule()?, if has_moved { Stone::White } else { Stone::Black })?;
        let points: String =
            position.forbidden().map(|(Point { x, y }, _)| format!("{x:02}{y:02}")).collect();
        Ok(format!("FORBID {points}."))
    }

    pub fn clear_table(&mut self) -> Reply {
        self.engine.forget();
        Ok(String::new())
    }

    /// Rules these points out, or in again.
    pub fn block(&mut self, lines: &[String], is_blocked: bool) -> Reply {
        let points = lines.iter().map(|line| point(line)).collect::<Result<Vec<_>, _>>()?;
        self.blocked.retain(|point| !points.contains(point));
        self.blocked.extend(points.into_iter().filter(|_| is_blocked));
        Ok(String::new())
    }

    pub fn unblock_all(&mut self) -> Reply {
        self.blocked.clear();
        Ok(String::new())
    }

    /// Lays Swap2's first three stones.
    pub fn lay_three(&mut self) -> Reply {
        let points = self.swap2(&[])?;
        let message =
            |(number, point): (u8, &str)| format!("MESSAGE SWAP2 MOVE{number} {}", point.replace(',', " "));
        Ok((1..).zip(points.split(' ')).map(message).collect::<Vec<_>>().join("\n"))
    }

    /// Swap2's first or second choice, after three stones or five: `YES` takes Black.
    pub fn choose_color(&mut self, choice: usize) -> Reply {
        let stones = self.stones()?;
        let (black, white) = (stones.of(Stone::Black), stones.of(Stone::White));
        if (black.len(), white.len()) != (choice + 1, choice) {
            return Err(format!("expected {} stones on the board", 2 * choice + 1).into());
        }
        let points: Vec<_> = (0..=2 * choice).map(|at| [black, white][at % 2][at / 2]).collect();
        let game = self.swap2_game(&points)?;
        let action = self.engine.best_action(&game, self.settings.limits(1))?;
        let swaps = action == Action::Choose { choice: Choice::Black };
        Ok(format!("MESSAGE SWAP2 SWAP{choice} {}", if swaps { "YES" } else { "NO" }))
    }
}
