//! What a review knows of each position, and what it may conclude. A failure to prove is no verdict.

use serde::Serialize;

use crate::{
    engine::{
        coach::{Suggestion, chance, hint::is_free_play, one_move_earlier},
        search::score::{WIN, is_loss, is_proven, is_win, moves_to_five},
    },
    rules::{Action, Error, Game, Point, Position, Stone},
};

/// How much winning chance a move must give away to be a mistake, and to be a blunder.
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;
/// A move that keeps this chance may well win, though no proof was found.
const MAY_STILL_WIN: f32 = 0.7;
/// A side with this chance is still in the game.
const HOLDING: f32 = 0.3;
/// To walk into a five within this many moves, by both sides, is a mistake however bad the position.
const SUDDEN_LOSS: usize = 8;
/// A move that gives away this much chance has an accuracy of 0.
const WORTHLESS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    Mistake,
    Blunder,
    /// Another move is proved to win, and a search at least as deep shows this one to be worse.
    MissedWin,
    /// It is proved to win, but another move wins sooner.
    Slower,
    /// Another move is proved to win. This one looks as if it does, but that is not proved.
    Unclear,
    /// A forbidden move, which lost the game.
    Foul,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ReviewedMove {
    /// Its place in the game's history, which also holds an opening's other actions.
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

/// From 0 to 1; none for a side with no move to judge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Accuracy {
    pub black: Option<f32>,
    pub white: Option<f32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// Which of the moves was the loser's last chance to hold, if one stands out.
    pub turning_point: Option<usize>,
    pub accuracy: Accuracy,
    /// How much of the work is done, from 0 to 1. Until it is, there is no turning point or accuracy.
    pub progress: f32,
}

/// A position of the game, and what is known of it.
pub(super) struct PositionNotes {
    pub position: Position,
    /// Whether a five, a foul or a full board has ended the game.
    pub is_end: bool,
    /// For the side to move.
    pub score: i32,
    /// The best move other than the one played.
    pub other: Option<Suggestion>,
}

impl PositionNotes {
    fn new(position: &Position) -> Self {
        let winner = position.outcome().map(|outcome| outcome.winner);
        let score = winner.flatten().map_or(0, |winner| if winner == position.turn() { WIN } else { -WIN });
        Self { position: position.clone(), is_end: winner.is_some(), score, other: None }
    }

    fn after_foul(position: &Position) -> Self {
        let mut position = position.clone();
        position.pass();
        Self { position, is_end: true, score: WIN, other: None }
    }

    /// Where all is lost, no move is better than another.
    pub fn rescore(&mut self, score: i32) {
        self.score = score;
        self.other.take_if(|_| is_loss(score));
    }
}

/// A move of the game. Those that an opening dictates or balances are not judged.
pub(super) struct Played {
    index: usize,
    pub point: Option<Point>,
    is_judged: bool,
    is_foul: bool,
}

/// There is a position before each move, and one after the last.
pub(super) struct Notes {
    pub positions: Vec<PositionNotes>,
    pub played: Vec<Played>,
    loser: Option<Stone>,
}

impl Notes {
    pub fn new(game: &Game) -> Result<Self, Error> {
        let mut replay = Game::new(game.setup().clone())?;
        let loser = game.check_win().and_then(|outcome| outcome.winner).map(|winner| !winner);
        let mut notes =
            Self { positions: vec![PositionNotes::new(replay.position())], played: Vec::new(), loser };
        for (index, &action) in game.history().iter().enumerate() {
            let is_judged = is_free_play(&replay);
            replay.play(action)?;
            let (point, is_foul) = match action {
                Action::Place { point } => (Some(point), false),
                Action::Foul { point } => (Some(point), true),
                Action::Pass => (None, false),
                _ => continue,
            };
            notes.played.push(Played { index, point, is_judged, is_foul });
            notes.positions.push(if is_foul { PositionNotes::after_foul } else { PositionNotes::new }(
                replay.position(),
            ));
        }
        Ok(notes)
    }

    pub fn score_of_move(&self, at: usize) -> i32 {
        let before = self.positions[at].score;
        let score = one_move_earlier(self.positions[at + 1].score);
        if is_loss(before) { score.min(before) } else { score }
    }

    fn reviewed_move(&self, at: usize) -> ReviewedMove {
        let &Played { index, point, is_judged, is_foul } = &self.played[at];
        let noted = &self.positions[at];
        let stone = noted.position.turn();
        let score = self.score_of_move(at);
        let is_better =
            |other: &Suggestion| other.chance > chance(score) || (is_win(score) && other.score > score);
        let better = noted.other.clone().filter(|other| is_judged && is_better(other));
        let flaw = if is_foul { Some(Flaw::Foul) } else { better.as_ref().and_then(|it| flaw(score, it)) };
        let forced = is_proven(score).then_some(if is_win(score) { stone } else { !stone });
        ReviewedMove { index, stone, point, chance: chance(score), forced, flaw, better }
    }

    /// Whether the move may be a flaw, and so is worth a closer look.
    pub fn is_suspect(&self, at: usize) -> bool {
        let Some(played) = (at < self.played.len()).then(|| self.reviewed_move(at)) else { return false };
        let may_miss_win = played.forced.is_none() && played.chance >= MAY_STILL_WIN;
        let gap = played.better.map_or(0.0, |better| better.chance - played.chance);
        played.flaw.is_some() || may_miss_win || gap >= MISTAKE / 2.0
    }

    pub fn draft(&self, progress: f32) -> Review {
        let moves = (0..self.played.len()).map(|at| self.reviewed_move(at)).collect();
        Review { moves, progress, ..Review::default() }
    }

    pub fn conclude(&self, turning_point: Option<usize>) -> Review {
        let accuracy = Accuracy { black: self.accuracy(Stone::Black), white: self.accuracy(Stone::White) };
        Review { turning_point, accuracy, ..self.draft(1.0) }
    }

    /// Moves in a position that was already lost say nothing of the player.
    fn accuracy(&self, stone: Stone) -> Option<f32> {
        let counts = |&at: &usize| {
            let noted = &self.positions[at];
            self.played[at].is_judged && noted.position.turn() == stone && !is_loss(noted.score)
        };
        let mark = |at| match self.reviewed_move(at) {
            ReviewedMove { flaw: Some(Flaw::Foul), .. } => 0.0,
            ReviewedMove { chance, better, .. } => {
                better.map_or(1.0, |better| (1.0 - (better.chance - chance) / WORTHLESS).max(0.0))
            }
        };
        let marks: Vec<f32> = (0..self.played.len()).filter(counts).map(mark).collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
    }

    /// After the loser's last move that kept them in the game, the last mistake where another move would have.
    /// For a side that was behind all along, the move that walked into a sudden loss.
    pub fn turning_point(&self) -> Option<usize> {
        let moves = (0..self.played.len()).rev().map(|at| (at, self.reviewed_move(at)));
        let flawed = moves
            .filter(|(_, played)| Some(played.stone) == self.loser)
            .take_while(|(_, played)| played.chance < HOLDING)
            .filter_map(|(at, played)| Some((at, played.flaw.and(played.better)?.chance)));
        let saving = flawed.clone().find(|&(_, chance)| chance >= HOLDING);
        saving
            .or_else(|| flawed.clone().find(|&(at, _)| is_sudden_loss(self.score_of_move(at))))
            .map(|(at, _)| at)
    }
}

const fn is_sudden_loss(score: i32) -> bool {
    is_loss(score) && moves_to_five(score) <= SUDDEN_LOSS
}

fn flaw(score: i32, better: &Suggestion) -> Option<Flaw> {
    match (better.wins_in, better.chance - chance(score)) {
        (Some(_), _) if is_win(score) => Some(Flaw::Slower),
        (Some(_), _) if chance(score) >= MAY_STILL_WIN => Some(Flaw::Unclear),
        (Some(_), _) => Some(Flaw::MissedWin),
        (None, BLUNDER..) => Some(Flaw::Blunder),
        (None, MISTAKE..) => Some(Flaw::Mistake),
        (None, _) => is_sudden_loss(score).then_some(Flaw::Mistake),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::score::win_in;

    #[test]
    fn only_a_move_that_looks_worse_has_missed_a_win() {
        let win = Suggestion::new(vec![Point::new(7, 7)], win_in(5)).unwrap();
        let flaws = [win_in(9), 900, 0].map(|score| flaw(score, &win));
        assert_eq!(flaws, [Flaw::Slower, Flaw::Unclear, Flaw::MissedWin].map(Some));
    }
}
