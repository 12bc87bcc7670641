//! Goes over a game: the chances after each move, the mistakes, and where it was lost.

use serde::Serialize;

use super::{Coach, Suggestion, chance, hint::is_free_play, one_move_earlier};
use crate::{
    engine::{
        board::{CellSet, Grid},
        search::score::{HOPELESS, WIN, is_loss, is_proven, is_win, win_in},
    },
    rules::{Action, Error, Game, Point, Position, Stone},
};

/// The nodes for each search: at first sight, on study, and at the turning point.
const GLANCE: u64 = 1_500;
const STUDY: u64 = 30_000;
const SCRUTINY: u64 = 150_000;
/// How many moves may turn out, on scrutiny, not to be the turning point after all.
const MAX_SCRUTINIES: usize = 4;

/// How much winning chance a move must give away to be a mistake, and to be a blunder.
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;
/// To pass up a win this short is a fault, however good the position remains.
const PLAIN_WIN: u16 = 3;
/// A side with this chance is still in the game.
const HOLDING: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    Mistake,
    Blunder,
    /// The mover had a proved win, and let it go.
    MissedWin,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ReviewedMove {
    /// Its place in the game's history, which also holds colour choices.
    pub index: usize,
    pub stone: Stone,
    /// None for a pass.
    pub point: Option<Point>,
    /// The mover's winning chance after it.
    pub chance: f32,
    /// The side that is proved to win after it.
    pub forced: Option<Stone>,
    pub flaw: Option<Flaw>,
    /// A move that would have been better.
    pub better: Option<Suggestion>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// Which of the moves was the loser's last chance to hold.
    pub turning_point: Option<usize>,
    /// How much of the work is done, from 0 to 1.
    pub progress: f32,
}

/// A position of the game, and what is known of it.
struct Moment {
    position: Position,
    /// For the side to move.
    score: i32,
    /// The best move other than the one played.
    other: Option<Suggestion>,
}

/// A move of the game. Those that an opening dictates or balances are not judged.
struct Played {
    index: usize,
    point: Option<Point>,
    is_judged: bool,
}

/// There is a moment before each move, and one after the last.
struct Notes {
    moments: Vec<Moment>,
    played: Vec<Played>,
    loser: Option<Stone>,
}

impl Coach<'_> {
    /// Reports a rough review at once, then a better one as it works back from the end.
    pub fn review(&mut self, game: &Game, report: &mut dyn FnMut(&Review)) -> Result<Review, Error> {
        let mut notes = Notes::new(game)?;
        for moment in &mut notes.moments {
            moment.score = ending(&moment.position).unwrap_or_else(|| {
                let best = self.searched_move(&Grid::new(&moment.position), CellSet::ALL, GLANCE);
                best.map_or(0, |best| best.score)
            });
        }
        let count = notes.moments.len();
        for at in (0..count).rev() {
            report(&notes.review((count - 1 - at) as f32 / (count + MAX_SCRUTINIES) as f32));
            self.study(&mut notes, at, STUDY);
        }
        let mut scrutinised = Vec::new();
        while scrutinised.len() < MAX_SCRUTINIES
            && let Some(at) = notes.turning_point().filter(|at| !scrutinised.contains(at))
        {
            report(&notes.review((count + scrutinised.len()) as f32 / (count + MAX_SCRUTINIES) as f32));
            self.study(&mut notes, at + 1, SCRUTINY);
            self.study(&mut notes, at, SCRUTINY);
            scrutinised.push(at);
        }
        Ok(Review { turning_point: notes.turning_point(), ..notes.review(1.0) })
    }

    /// Scores a moment by the better of the move played, whose sequel is known by now, and the best other.
    fn study(&mut self, notes: &mut Notes, at: usize, nodes: u64) {
        let played = notes.played.get(at).map(|played| (played.point, notes.score_of_move(at)));
        let moment = &mut notes.moments[at];
        if ending(&moment.position).is_some() {
            return;
        }
        let (point, score) = played.unwrap_or((None, -WIN));
        if is_win(score) {
            moment.score = score;
            return;
        }
        let grid = Grid::new(&moment.position);
        if is_loss(score)
            && let Ok(proof) = self.solver(&grid, nodes).loss()
        {
            (moment.score, moment.other) = (-win_in(2 * usize::from(proof.moves)), None);
            return;
        }
        let others = CellSet::ALL - point.into_iter().collect();
        let win = self.winning_move(&grid, nodes);
        let other = win.or_else(|| self.sound_move(&grid, others, nodes));
        let best = other.as_ref().map_or(score, |other| other.score.max(score));
        // That the moves tried all lose does not prove that every move does.
        moment.score = if is_loss(best) { HOPELESS.min(moment.score) } else { best };
        moment.other = other.filter(|other| Some(other.point) != point);
    }
}

/// The score of a position in which the stones have ended the game.
fn ending(position: &Position) -> Option<i32> {
    let winner = position.outcome()?.winner;
    Some(winner.map_or(0, |winner| if winner == position.turn() { WIN } else { -WIN }))
}

impl Notes {
    fn new(game: &Game) -> Result<Self, Error> {
        let moment = |game: &Game| Moment { position: game.position().clone(), score: 0, other: None };
        let mut replay = Game::new(game.setup().clone())?;
        let loser = game.check_win().and_then(|outcome| outcome.winner).map(|winner| !winner);
        let mut notes = Self { moments: vec![moment(&replay)], played: Vec::new(), loser };
        for (index, &action) in game.history().iter().enumerate() {
            let is_judged = is_free_play(&replay);
            replay.play(action)?;
            let point = match action {
                Action::Place { point } => Some(point),
                Action::Pass => None,
                _ => continue,
            };
            notes.played.push(Played { index, point, is_judged });
            notes.moments.push(moment(&replay));
        }
        Ok(notes)
    }

    fn score_of_move(&self, at: usize) -> i32 {
        one_move_earlier(self.moments[at + 1].score)
    }

    fn reviewed_move(&self, at: usize) -> ReviewedMove {
        let (Played { index, point, is_judged }, moment) = (&self.played[at], &self.moments[at]);
        let (stone, score) = (moment.position.turn(), self.score_of_move(at));
        let better = moment.other.clone().filter(|other| *is_judged && other.chance > chance(score));
        let flaw = better.as_ref().and_then(|better| match better.chance - chance(score) {
            ..MISTAKE if better.wins_in.is_none_or(|moves| moves > PLAIN_WIN) => None,
            _ if better.wins_in.is_some() => Some(Flaw::MissedWin),
            ..BLUNDER => Some(Flaw::Mistake),
            _ => Some(Flaw::Blunder),
        });
        let forced = is_proven(score).then_some(if is_win(score) { stone } else { !stone });
        ReviewedMove { index: *index, stone, point: *point, chance: chance(score), forced, flaw, better }
    }

    fn review(&self, progress: f32) -> Review {
        let moves = (0..self.played.len()).map(|at| self.reviewed_move(at)).collect();
        Review { moves, turning_point: None, progress }
    }

    /// After the loser's last move that kept them in the game: the last one where another would have.
    /// If the game slipped away too slowly for that, the last where a proved loss could be put off.
    fn turning_point(&self) -> Option<usize> {
        let moves = (0..self.played.len()).rev().map(|at| (at, self.reviewed_move(at)));
        let losing = moves
            .filter(|(_, played)| Some(played.stone) == self.loser)
            .take_while(|(_, played)| played.chance < HOLDING);
        let last = |is_chance: fn(&ReviewedMove, &Suggestion) -> bool| {
            let mut moves = losing.clone();
            moves.find(|(_, played)| played.better.as_ref().is_some_and(|better| is_chance(played, better)))
        };
        last(|played, better| (played.flaw.is_some() || played.forced.is_some()) && better.chance >= HOLDING)
            .or_else(|| last(|played, _| played.forced.is_some()))
            .map(|(at, _)| at)
    }
}
