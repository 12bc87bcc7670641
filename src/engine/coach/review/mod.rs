//! Goes over a game: the chances after each move, the mistakes, and where it was lost.
//!
//! This file does the searching, and `notes` says what may be concluded from it.

mod notes;

use notes::Notes;
pub use notes::{Accuracy, Flaw, Review, ReviewedMove};

use super::{Coach, Suggestion, chance, one_move_earlier};
use crate::{
    engine::{
        board::{CellSet, Grid},
        search::score::{HOPELESS, WIN, is_loss, is_proven, is_win, moves_to_five, win_in},
    },
    rules::{Error, Game},
};

/// The nodes for each search: for the rough chart, for every move, for one that may be a flaw, and to check a turning
/// point or a missed win.
const QUICK_NODES: u64 = 1_000;
const FIRST_NODES: u64 = 3_000;
const NORMAL_NODES: u64 = 20_000;
const DEEP_NODES: u64 = 45_000;
/// How many moves may turn out, in a deep search, not to be the turning point after all.
const MAX_DEEP_CHECKS: usize = 6;
/// A win that takes longer than this is not expected of anybody, so a slower one is no flaw.
const SHORT_WIN: u16 = 4;

impl Coach<'_> {
    /// Reports a rough review at once, then a better one as it works back from the end.
    ///
    /// ```
    /// # use gomoku::{engine::{Engine, coach::{Coach, Flaw}}, rules::{Game, Setup}};
    /// // Black has an open three, and plays m13 instead.
    /// let game = Game::from_notation(Setup::default(), "h8 c2 i8 d2 j8 e2 m13 f2 b2 g2")?;
    /// let review = Coach(&mut Engine::new()).review(&game, &mut |_| {})?;
    /// assert_eq!(review.turning_point, Some(6));
    /// assert_eq!(review.moves[6].flaw, Some(Flaw::MissedWin));
    /// # Ok::<(), gomoku::rules::Error>(())
    /// ```
    pub fn review(&mut self, game: &Game, report: &mut dyn FnMut(&Review)) -> Result<Review, Error> {
        let mut notes = Notes::new(game)?;
        for noted in notes.positions.iter_mut().filter(|noted| !noted.is_end) {
            noted.score = self.searched_score(&Grid::new(&noted.position), QUICK_NODES);
        }
        let count = notes.positions.len();
        for at in (0..count).rev() {
            report(&notes.draft((count - 1 - at) as f32 / (count + MAX_DEEP_CHECKS) as f32));
            self.analyse(&mut notes, at, FIRST_NODES);
            if notes.is_suspect(at) {
                self.analyse(&mut notes, at, NORMAL_NODES);
            }
        }
        let mut checked = Vec::new();
        while checked.len() < MAX_DEEP_CHECKS
            && let Some(at) = notes.turning_point().filter(|at| !checked.contains(at))
        {
            report(&notes.draft((count + checked.len()) as f32 / (count + MAX_DEEP_CHECKS) as f32));
            self.analyse(&mut notes, at + 1, DEEP_NODES);
            self.analyse(&mut notes, at, DEEP_NODES);
            self.verify_alternative(&mut notes, at);
            checked.push(at);
        }
        Ok(notes.conclude(notes.turning_point().filter(|at| checked.contains(at))))
    }

    fn searched_score(&mut self, grid: &Grid, nodes: u64) -> i32 {
        self.searched_move(grid, CellSet::ALL, nodes).map_or(0, |best| best.score)
    }

    /// The score of a position that is lost by threats, if the solver can show it.
    fn solved_loss(&self, grid: &Grid, nodes: u64) -> Option<i32> {
        self.solver(grid, nodes).loss().ok().map(|proof| -win_in(2 * usize::from(proof.moves)))
    }

    /// Scores a position by the better of the move played, whose sequel is known by now, and the best other.
    fn analyse(&mut self, notes: &mut Notes, at: usize, nodes: u64) {
        let played = notes.played.get(at).map(|played| (played.point, notes.score_of_move(at)));
        let (point, score) = played.unwrap_or((None, -WIN));
        let noted = &mut notes.positions[at];
        if noted.is_end || is_loss(noted.score) {
            return;
        }
        let grid = Grid::new(&noted.position);
        if is_win(score) {
            let within = (moves_to_five(score) as u16 / 2).min(SHORT_WIN);
            noted.other = self.quicker_win(&grid, point, within, nodes);
            noted.score = noted.other.as_ref().map_or(score, |other| other.score);
            return;
        }
        if is_loss(score)
            && let Some(loss) = self.solved_loss(&grid, nodes)
        {
            noted.score = loss;
            noted.other = None;
            return;
        }
        let others = CellSet::ALL - point.into_iter().collect();
        let other = self.winning_move(&grid, nodes).or_else(|| self.sound_move(&grid, others, nodes));
        let best = other.as_ref().map_or(score, |other| other.score.max(score));
        // That the moves tried all lose does not prove that every move does.
        noted.score = if is_loss(best) { HOPELESS.min(noted.score) } else { best };
        noted.other = other.clone().filter(|other| Some(other.point) != point);
        match other.filter(|other| played.is_some() && is_win(other.score)) {
            Some(win) if Some(win.point) == point => notes.positions[at + 1].rescore(-(win.score + 1)),
            Some(_) => self.verify_missed_win(notes, at, nodes),
            None => {}
        }
    }

    /// Another move wins. The move played gets the same searches from one move further on, and the longest
    /// unless it has plainly failed. If it wins too, the position is analysed again for what is left to say.
    fn verify_missed_win(&mut self, notes: &mut Notes, at: usize, nodes: u64) {
        let next = &mut notes.positions[at + 1];
        if next.is_end || is_proven(next.score) {
            return;
        }
        let grid = Grid::new(&next.position);
        let score = self.solved_loss(&grid, nodes).unwrap_or_else(|| self.searched_score(&grid, nodes));
        next.rescore(if is_proven(score) { score } else { score.min(next.score) });
        if is_loss(next.score) {
            self.analyse(notes, at, nodes);
        } else if nodes < DEEP_NODES && chance(next.score) < 0.5 {
            self.verify_missed_win(notes, at, DEEP_NODES);
        }
    }

    /// The move that would have saved the game was the pick of many, so its score flatters it.
    /// It keeps the lowest of that and what searches further along its line give.
    fn verify_alternative(&mut self, notes: &mut Notes, at: usize) {
        let played = notes.score_of_move(at);
        let noted = &mut notes.positions[at];
        let Some(other) = noted.other.as_mut().filter(|other| !is_proven(other.score)) else { return };
        let mut grid = Grid::new(&noted.position);
        grid.play(other.point.into());
        let Some(reply) = self.searched_move(&grid, CellSet::ALL, DEEP_NODES) else { return };
        let answer = (!is_proven(reply.score)).then(|| {
            grid.play(reply.point.into());
            self.best_move(&grid, DEEP_NODES)
        });
        let by_answer = answer.flatten().and_then(|answer| {
            // That the answers tried all lose does not prove that every answer does.
            Suggestion::new(vec![other.point, reply.point, answer.point], answer.score.max(HOPELESS))
        });
        let by_reply =
            Suggestion::new([vec![other.point], reply.line].concat(), one_move_earlier(reply.score));
        let verified = by_reply.into_iter().chain(by_answer).min_by_key(|verified| verified.score);
        if let Some(verified) = verified.filter(|verified| verified.score < other.score) {
            noted.score = verified.score.max(played).max(HOPELESS);
            *other = verified;
        }
    }
}
