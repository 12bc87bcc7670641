//! What the engine found out about a node, kept in private SGF properties.

use std::collections::BinaryHeap;

use serde::Serialize;

use super::{
    Error, Evaluation, Id, Study,
    evaluation::Ranked,
    points::{point_value, read_point},
};
use crate::{
    record::tree::Notes,
    rules::{Point, Stone},
};

/// `GKE[depth][chance][winner][wins in][best point]`.
const EVALUATION: &str = "GKE";
/// `GKS[depth,chance,winner,wins in,line]`, a value for each move. The numbers are for the position after it.
pub(super) const RANKING: &str = "GKS";
/// `GKL[3][hh][ii]`: every move but these loses, in 3 at most.
pub(super) const LOST: &str = "GKL";
/// `GKM`, with the fields of a [`Verdict`] in order.
const VERDICT: &str = "GKM";
/// `GKD[hh][ii3][jj?]`: holds, loses in 3, unknown.
const DEFENCES: &str = "GKD";
pub(super) const PROPERTIES: [&str; 5] = [EVALUATION, RANKING, LOST, VERDICT, DEFENCES];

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
    /// assert!(study.evaluate(0, Evaluation { depth: 12, chance: 7_000, ..Evaluation::default() })?);
    /// assert!(!study.evaluate(0, Evaluation { depth: 4, chance: 5_200, ..Evaluation::default() })?);
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such node, or the best move is off the board.
    pub fn evaluate(&mut self, id: Id, found: Evaluation) -> Result<bool, Error> {
        self.check_analysis(id, found.best.as_slice())?;
        let known = evaluation(self.notes(id), self.setup().size);
        Ok(known.is_none_or(|known| known.authority() <= found.authority())
            && self.write_analysis(id, EVALUATION, &evaluation_values(found, found.best.as_slice())))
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
            line_value(&verdict.better),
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
        let is_named = |name: &&str| slot.starts_with(name) && self.slot_of(name) == slot;
        let Some(name) = PROPERTIES.into_iter().find(is_named) else { return };
        let size = self.setup().size;
        let node = &mut self.edit(id).notes;
        // A ranking is written whole, without the moves that have dropped out.
        if name == RANKING {
            node.set_property(name, Vec::new());
        }
        for value in values {
            take_better(node, name, value.split('|').map(str::to_owned).collect(), size);
        }
    }

    /// Keeps whatever analysis these notes have that the node lacks.
    pub(super) fn take_analysis(&mut self, id: Id, notes: &Notes) {
        for name in PROPERTIES {
            self.write_analysis(id, name, notes.property(name));
        }
    }

    /// Gives whether that is news.
    pub(super) fn write_analysis(&mut self, id: Id, name: &str, values: &[String]) -> bool {
        if values.is_empty() || values == self.notes(id).property(name) {
            return false;
        }
        let mut stale = BinaryHeap::new();
        self.enter_ranking(id, false, &mut stale);
        self.write_fact(id, &self.slot_of(name), &values.join("|"));
        self.enter_ranking(id, true, &mut stale);
        self.back_up(stale);
        true
    }

    fn slot_of(&self, name: &str) -> String {
        format!("{name}-{}-{}", self.setup().rule, self.setup().size)
    }

    pub(super) fn check_analysis(&self, id: Id, points: &[Point]) -> Result<(), Error> {
        self.check(id)?;
        let fits = points.iter().all(|point| point.x.max(point.y) < self.setup().size);
        if fits { Ok(()) } else { Err(Error::BadNode(id, "a point is off the board")) }
    }
}

/// Takes later values of one of the [`PROPERTIES`], except where the node's own say more.
pub(super) fn take_better(node: &mut Notes, name: &str, values: Vec<String>, size: u8) {
    let mut later = Notes::default();
    later.set_property(name, values);
    let known = node.property(name);
    let authority = |node| evaluation(node, size).map(Evaluation::authority);
    let values = match name {
        _ if known.is_empty() => later.set_property(name, Vec::new()),
        EVALUATION if authority(node) > authority(&later) => return,
        LOST if known.len() < later.property(name).len() => return,
        RANKING => {
            let mut all = ranking(node, size);
            ranking(&later, size).into_iter().for_each(|ranked| ranked.join(&mut all));
            all.iter().map(ranked_value).collect()
        }
        DEFENCES => {
            let mut map = defences(&later, size);
            settle(&mut map, &defences(node, size));
            map.iter().map(Defence::value).collect()
        }
        _ => later.set_property(name, Vec::new()),
    };
    node.set_property(name, values);
}

pub(super) fn has_values(node: &Notes) -> bool {
    [EVALUATION, RANKING, LOST].iter().any(|name| !node.property(name).is_empty())
}

/// A value that cannot be read counts as none, and the next one replaces it.
pub(super) fn evaluation(node: &Notes, size: u8) -> Option<Evaluation> {
    let (value, line) = read_evaluation(&mut node.property(EVALUATION).iter().map(String::as_str), size)?;
    Some(Evaluation { best: line.first().copied(), ..value })
}

pub(super) fn ranking(node: &Notes, size: u8) -> Vec<Ranked> {
    let read = |text: &String| {
        let (value, line) = read_evaluation(&mut text.split(','), size)?;
        let value = Evaluation { best: line.get(1).copied(), ..value };
        (!line.is_empty()).then_some(Ranked { line, value })
    };
    node.property(RANKING).iter().filter_map(read).take(usize::from(size).pow(2)).collect()
}

pub(super) fn ranked_value(Ranked { line, value }: &Ranked) -> String {
    evaluation_values(*value, line).join(",")
}

/// In how many moves the side to move loses, unless it plays on one of these points.
pub(super) fn lost(node: &Notes, size: u8) -> Option<(u16, Vec<Point>)> {
    let (moves, points) = node.property(LOST).split_first()?;
    Some((moves.parse().ok()?, points.iter().map(|point| on_board(point, size)).collect::<Option<_>>()?))
}

/// The chance is written in thousandths, with a tenth of one where that is needed.
fn evaluation_values(
    Evaluation { depth, chance, winner, wins_in, .. }: Evaluation,
    line: &[Point],
) -> [String; 5] {
    let tenth = if chance % 10 == 0 { String::new() } else { format!(".{}", chance % 10) };
    let winner = winner.map_or("", Stone::as_str).to_owned();
    [depth.to_string(), format!("{}{tenth}", chance / 10), winner, optional(wins_in), line_value(line)]
}

fn read_evaluation(values: &mut dyn Iterator<Item = &str>, size: u8) -> Option<(Evaluation, Vec<Point>)> {
    let depth = values.next()?.parse().ok()?;
    let chance = values.next()?;
    let (whole, tenth) = chance.split_once('.').unwrap_or((chance, "0"));
    let chance = 10 * thousandths(whole)? + tenth.parse().ok().filter(|&tenth: &u16| tenth < 10)?;
    let winner = values.next()?.parse().ok();
    let wins_in = values.next()?.parse().ok();
    let guess = Evaluation { chance, ..Evaluation::default() }.unproved();
    let value = winner.map_or(guess, |winner| Evaluation::proof(winner, wins_in));
    Some((Evaluation { depth, ..value }, read_line(values.next()?, size)))
}

fn line_value(line: &[Point]) -> String {
    line.iter().copied().map(point_value).collect::<Vec<_>>().join(" ")
}

fn read_line(value: &str, size: u8) -> Vec<Point> {
    value.split(' ').map_while(|value| on_board(value, size)).take(usize::from(size).pow(2)).collect()
}

pub(super) fn verdict(node: &Notes, size: u8) -> Option<Verdict> {
    let values = node.property(VERDICT).first_chunk()?;
    let [flaw, turning_point, accuracy, chance, better, better_chance, better_wins_in] = values;
    Some(Verdict {
        flaw: (!flaw.is_empty()).then(|| flaw.clone()),
        turning_point: turning_point == "1",
        accuracy: thousandths(accuracy),
        chance: thousandths(chance)?,
        better: read_line(better, size),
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
