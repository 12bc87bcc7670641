//! What the engine found out about a node, kept in private SGF properties.

use std::cmp::Reverse;

use serde::Serialize;

use super::{
    Error, Id, Study,
    marks::{point_value, read_point},
};
use crate::{
    record::tree::Notes,
    rules::{Point, Stone},
};

/// `GKE[depth][chance][winner][wins in][best point]`.
const EVALUATION: &str = "GKE";
/// `GKM`, with the fields of a [`Verdict`] in order.
const VERDICT: &str = "GKM";
/// `GKD[hh][ii3][jj?]`: holds, loses in 3, unknown.
const DEFENCES: &str = "GKD";

/// The result of a search of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Evaluation {
    /// In plies; 0 for a review's quick look.
    pub depth: u16,
    /// Black's winning chance, in thousandths.
    pub chance: u16,
    /// The side that is proved to win.
    pub winner: Option<Stone>,
    /// In how many of its own moves, if that is known.
    pub wins_in: Option<u16>,
    /// The best move found.
    pub best: Option<Point>,
}

impl Evaluation {
    /// A proof outranks any estimate, and a shorter proof a longer.
    fn rank(self) -> impl Ord {
        (self.winner.is_some(), Reverse(self.wins_in.unwrap_or(u16::MAX)), self.depth)
    }
}

/// What a review says of a move. Chances are the mover's, in thousandths.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Verdict {
    /// The reviewer's word for what is wrong with it, such as "missed-win".
    pub flaw: Option<String>,
    /// Whether the game was lost here.
    pub turning_point: bool,
    /// The mover's accuracy over the line that was reviewed, in thousandths.
    pub accuracy: Option<u16>,
    /// The chance after the move.
    pub chance: u16,
    /// A better move and the line that follows it; empty if none was found.
    pub better: Vec<Point>,
    /// The chance after the better move.
    pub better_chance: u16,
    /// In how many moves the better move is proved to win.
    pub better_wins_in: Option<u16>,
}

/// What becomes of the side to move if it plays on a point. It holds unless it loses or is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Defence {
    /// Where.
    pub point: Point,
    /// In how many moves the other side then wins by force.
    pub loses_in: Option<u16>,
    /// Whether the search ran out of time on it.
    pub unknown: bool,
}

impl Defence {
    fn value(&self) -> String {
        point_value(self.point) + &if self.unknown { "?".to_owned() } else { optional(self.loses_in) }
    }
}

impl Study {
    /// Keeps `found` for a node, unless a deeper result is known. Returns whether anything changed.
    ///
    /// ```
    /// # use gomoku::record::{Evaluation, Study};
    /// let mut study = Study::read("(;SZ[15])")?;
    /// assert!(study.evaluate(0, Evaluation { depth: 12, chance: 700, ..Evaluation::default() })?);
    /// assert!(!study.evaluate(0, Evaluation { depth: 4, chance: 520, ..Evaluation::default() })?);
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such node, or the best move is off the board.
    pub fn evaluate(&mut self, id: Id, found: Evaluation) -> Result<bool, Error> {
        self.check_analysis(id, found.best.as_slice())?;
        let known = evaluation(self.notes(id), self.setup().size);
        if known.is_some_and(|known| known == found || known.rank() > found.rank()) {
            return Ok(false);
        }
        let values = vec![
            found.depth.to_string(),
            found.chance.to_string(),
            found.winner.map_or("", Stone::as_str).to_owned(),
            optional(found.wins_in),
            found.best.map(point_value).unwrap_or_default(),
        ];
        self.write_analysis(id, EVALUATION, &values);
        Ok(true)
    }

    /// Replaces the review's mark on a node.
    ///
    /// # Errors
    ///
    /// If there is no such node, a point is off the board, or the flaw is not a plain word.
    pub fn set_verdict(&mut self, id: Id, verdict: Verdict) -> Result<(), Error> {
        self.check_analysis(id, &verdict.better)?;
        let flaw = verdict.flaw.unwrap_or_default();
        if !flaw.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') {
            return Err(Error::BadNode(id, "a flaw is a word in small letters"));
        }
        let values = vec![
            flaw,
            optional(verdict.turning_point.then_some(1)),
            optional(verdict.accuracy),
            verdict.chance.to_string(),
            verdict.better.into_iter().map(point_value).collect::<Vec<_>>().join(" "),
            verdict.better_chance.to_string(),
            optional(verdict.better_wins_in),
        ];
        self.write_analysis(id, VERDICT, &values);
        Ok(())
    }

    /// Keeps a node's map of defences. A point that an earlier look settled stays settled.
    ///
    /// # Errors
    ///
    /// If there is no such node, or a point is off the board.
    pub fn set_defences(&mut self, id: Id, map: &[Defence]) -> Result<(), Error> {
        self.check_analysis(id, &map.iter().map(|defence| defence.point).collect::<Vec<_>>())?;
        let mut map = map.to_vec();
        settle(&mut map, &defences(self.notes(id), self.setup().size));
        self.write_analysis(id, DEFENCES, &map.iter().map(Defence::value).collect::<Vec<_>>());
        Ok(())
    }

    /// Shows the best of a slot's values, which may conflict. One from another rule or size does not apply.
    pub(super) fn apply_analysis(&mut self, id: Id, slot: &str, values: &[String]) {
        let Some(name) = [EVALUATION, VERDICT, DEFENCES].into_iter().find(|name| self.slot_of(name) == slot)
        else {
            return;
        };
        let size = self.setup().size;
        let node = &mut self.edit(id).notes;
        for value in values {
            let deepest = evaluation(node, size);
            let settled = defences(node, size);
            let before = node.set_property(name, value.split('|').map(str::to_owned).collect());
            if name == DEFENCES {
                let mut map = defences(node, size);
                settle(&mut map, &settled);
                node.set_property(name, map.iter().map(Defence::value).collect());
            } else if deepest.map(Evaluation::rank) > evaluation(node, size).map(Evaluation::rank) {
                node.set_property(name, before);
            }
        }
    }

    /// Keeps whatever analysis these notes have that the node lacks.
    pub(super) fn take_analysis(&mut self, id: Id, notes: &Notes) {
        for name in [EVALUATION, VERDICT, DEFENCES] {
            if !notes.property(name).is_empty() && notes.property(name) != self.notes(id).property(name) {
                self.write_analysis(id, name, notes.property(name));
            }
        }
    }

    fn write_analysis(&mut self, id: Id, name: &str, values: &[String]) {
        self.write_fact(id, &self.slot_of(name), &values.join("|"));
    }

    fn slot_of(&self, name: &str) -> String {
        format!("{name}-{}-{}", self.setup().rule, self.setup().size)
    }

    fn check_analysis(&self, id: Id, points: &[Point]) -> Result<(), Error> {
        self.check(id)?;
        let fits = points.iter().all(|point| point.x.max(point.y) < self.setup().size);
        if fits { Ok(()) } else { Err(Error::BadNode(id, "a point is off the board")) }
    }
}

/// A value that cannot be read counts as none, and the next one replaces it.
pub(super) fn evaluation(node: &Notes, size: u8) -> Option<Evaluation> {
    let [depth, chance, winner, wins_in, best] = node.property(EVALUATION).first_chunk()?;
    Some(Evaluation {
        depth: depth.parse().ok()?,
        chance: thousandths(chance)?,
        winner: winner.parse().ok(),
        wins_in: wins_in.parse().ok(),
        best: on_board(best, size),
    })
}

pub(super) fn verdict(node: &Notes, size: u8) -> Option<Verdict> {
    let values = node.property(VERDICT).first_chunk()?;
    let [flaw, turning_point, accuracy, chance, better, better_chance, better_wins_in] = values;
    Some(Verdict {
        flaw: (!flaw.is_empty()).then(|| flaw.clone()),
        turning_point: turning_point == "1",
        accuracy: thousandths(accuracy),
        chance: thousandths(chance)?,
        better: better.split(' ').map_while(|value| on_board(value, size)).collect(),
        better_chance: thousandths(better_chance)?,
        better_wins_in: better_wins_in.parse().ok(),
    })
}

pub(super) fn defences(node: &Notes, size: u8) -> Vec<Defence> {
    let read = |value: &String| {
        let (point, fate) = value.split_at_checked(2)?;
        let loses_in = fate.parse().ok();
        Some(Defence {
            point: on_board(point, size)?,
            loses_in,
            unknown: loses_in.is_none() && !fate.is_empty(),
        })
    };
    let values = node.property(DEFENCES).iter();
    values.filter_map(read).take(usize::from(size).pow(2)).collect()
}

/// Fills in the points that `map` leaves unknown.
fn settle(map: &mut [Defence], known: &[Defence]) {
    for defence in map.iter_mut().filter(|defence| defence.unknown) {
        *defence = known.iter().copied().find(|known| known.point == defence.point).unwrap_or(*defence);
    }
}

fn thousandths(value: &str) -> Option<u16> {
    value.parse().ok().filter(|&share| share <= 1000)
}

fn on_board(value: &str, size: u8) -> Option<Point> {
    read_point(value).filter(|point| point.x.max(point.y) < size)
}

fn optional(number: Option<u16>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
