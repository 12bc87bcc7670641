//! Analysing a branch: best-first search over the tree, in which each step is one search by the engine.
//!
//! The leaves get a value first. From then on, each step goes down by the best moves, with a bonus for those that
//! have had little attention while the result is in doubt. It ends at a position that has not been searched, or
//! at one whose moves so far have all turned out worse than what its other moves might bring.
//! Once one side is far ahead, half of the time goes to one long search of the root, which shares the engine's
//! table with the steps: short searches often pick a winning move that is not the easiest to prove.

use std::collections::HashMap;

use serde::Serialize;

use super::{Error, Evaluation, Id, Reply, Searched, Study, positions::key_after, ranking::placing};
use crate::rules::{Action, Point, Setup, Stone};

const FIRST_MS: u32 = 120;
/// Each step is this much longer than the last, so that the tree grows ever more slowly.
const LONGER_MS: u32 = 4;
/// No more than this is lost if the page is killed.
const LONGEST_MS: u32 = 2_500;
/// A chance of one in ten.
const FAR_BEHIND: u16 = Evaluation::CERTAIN / 10;
/// The bonus, in log-odds, for a move that has had no attention: in an even position, and in a decided one.
const EXPLORATION: [f32; 2] = [0.6, 0.05];
/// How much worse, in log-odds, the next move of a ranking is expected to be than the last.
const NEXT_MOVE_COST: f32 = 0.15;

/// A position for the engine to search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Task {
    /// Where it is in the tree.
    pub node: usize,
    /// The stones and the side to move.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Setup>"))]
    pub position: Setup,
    /// The moves to leave out: those that the opening does not allow, or that have their own values.
    pub exclude: Vec<Point>,
    /// How long to search.
    pub time_ms: u32,
}

/// The analysis of one subtree. All that it finds goes into the study, so a new one goes on where the last stopped.
///
/// ```
/// # use gomoku::{record::{Branch, Searched, Study, Suggested}, rules::Point};
/// let mut study = Study::read("(;SZ[15]AB[aa:ad]AW[ca:cd])")?;
/// let mut branch = Branch::new(0);
/// while let Some(task) = branch.next(&mut study) {
///     // An engine's answer for `task.position`.
///     let five = Suggested { line: vec![Point::new(0, 4)], wins_in: Some(1), ..Suggested::default() };
///     let found = Searched { moves: vec![five], excluded: task.exclude, ..Searched::default() };
///     branch.take(&mut study, task.node, &found)?;
/// }
/// assert_eq!(study.main_line().notation(), "a11");
/// # Ok::<(), gomoku::record::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Branch {
    root: Id,
    /// The nodes under which leaves with no value are still to be looked for.
    unvisited: Vec<Id>,
    steps: u32,
    /// The time that the search of the root is owed.
    owed_ms: u32,
    /// By canonical key.
    visits: HashMap<u64, Visits>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visits {
    /// The steps that have gone through the position.
    count: u32,
    /// Whether a search of it would rank no further move.
    is_ranked: bool,
    /// Whether nothing is left to do beneath it.
    is_closed: bool,
}

enum Step {
    Search(Vec<Point>),
    Follow(Reply),
}

impl Study {
    /// The search of all the moves that may be played at the cursor.
    pub fn task(&self) -> Task {
        self.task_at(self.current(), Vec::new(), FIRST_MS)
    }

    fn task_at(&self, node: Id, mut exclude: Vec<Point>, time_ms: u32) -> Task {
        exclude.extend(self.closed_points(node));
        Task { node, position: self.position_at(node).to_setup(), exclude, time_ms }
    }

    fn is_proved(&self, id: Id) -> bool {
        self.evaluation(id).is_some_and(|value| value.winner.is_some())
    }

    /// Whether the node is proved, once it has been looked at for a five, as those of a large book have not.
    fn is_settled(&mut self, id: Id) -> bool {
        if let Err(place) = self.fives.binary_search(&id)
            && self.is_five(id)
        {
            self.fives.insert(place, id);
            self.back_up([self.stale_entry(id)].into());
        }
        self.is_proved(id)
    }

    /// Adds a line after a node, or after one of the choices that follow it. None if the rules allow it nowhere.
    fn grow_after(&mut self, id: Id, points: &[Point]) -> Option<Id> {
        let actions = placing(points);
        if self.check_line(id, &actions).is_ok() {
            return Some(self.grow(id, &actions));
        }
        let is_choice =
            |&child: &Id| !matches!(self.action(child), Some(Action::Place { .. } | Action::Pass));
        let choices: Vec<_> = self.children(id).into_iter().filter(is_choice).collect();
        choices.into_iter().find_map(|child| self.grow_after(child, points))
    }
}

impl Branch {
    /// Starts on the subtree of this node.
    pub fn new(root: Id) -> Self {
        Self { root, unvisited: vec![root], steps: 0, owed_ms: 0, visits: HashMap::new() }
    }

    /// What to search next, which may add a move to the tree. None once the branch is proved, played out or deleted.
    pub fn next(&mut self, study: &mut Study) -> Option<Task> {
        if !study.contains(self.root) || study.is_proved(self.root) {
            return None;
        }
        if let Some(leaf) = self.next_leaf(study) {
            return Some(study.task_at(leaf, Vec::new(), FIRST_MS));
        }
        let is_decided =
            |value: Evaluation| Stone::ALL.iter().any(|&side| value.chance_of(side) < FAR_BEHIND);
        while !self.visits(study.key_at(self.root)).is_closed && !study.is_proved(self.root) {
            let time_ms = std::mem::take(&mut self.owed_ms);
            if time_ms > 0 && study.evaluation(self.root).is_some_and(is_decided) {
                return Some(study.task_at(self.root, Vec::new(), time_ms));
            }
            match self.descend(study) {
                Ok(task) => {
                    self.owed_ms = task.time_ms;
                    return Some(task);
                }
                Err(dead_end) => self.visits.entry(dead_end).or_default().is_closed = true,
            }
        }
        None
    }

    /// Keeps what the search of a task's node found. A proof goes into the tree, up to the five.
    ///
    /// # Errors
    ///
    /// If a point is off the board.
    pub fn take(&mut self, study: &mut Study, node: Id, found: &Searched) -> Result<(), Error> {
        if !study.contains(node) {
            return Ok(());
        }
        let has_changed = study.rank(node, found)?;
        let proof = found.moves.first().filter(|best| best.wins_in.or(best.loses_in).is_some());
        let is_last = found.lost_in.is_some() || found.moves.is_empty() || (found.done && proof.is_none());
        let visits = self.visits.entry(study.key_at(node)).or_default();
        visits.is_ranked |= is_last || (!has_changed && !found.excluded.is_empty());
        // Nobody can win, whatever is played.
        visits.is_closed |= found.done && proof.is_none() && found.excluded.is_empty();
        if let Some(proof) = proof {
            study.grow_after(node, &proof.line);
        }
        if study.current() == self.root && study.is_proved(self.root) {
            let best = study.replies(self.root).first().map(|best| placing(&best.line)).unwrap_or_default();
            study.follow_on(&best);
        }
        Ok(())
    }

    fn visits(&self, key: u64) -> Visits {
        self.visits.get(&key).copied().unwrap_or_default()
    }

    fn next_leaf(&mut self, study: &mut Study) -> Option<Id> {
        while let Some(id) = self.unvisited.pop() {
            let is_moot = id != self.root && study.parent(id).is_some_and(|parent| study.is_proved(parent));
            if is_moot || !study.contains(id) || study.is_settled(id) {
                continue;
            }
            let children = study.children(id);
            if children.is_empty() && study.evaluation(id).is_none() {
                return Some(id);
            }
            self.unvisited.extend(children.into_iter().rev());
        }
        None
    }

    /// Goes down to the next task, or gives the key of a position where there is nothing to do.
    fn descend(&mut self, study: &mut Study) -> Result<Task, u64> {
        let mut id = self.root;
        loop {
            let keys = study.keys_at(id);
            let key = keys.canonical().key;
            if study.is_settled(id) {
                return Err(key);
            }
            let step = self.choose(study, id).ok_or(key)?;
            self.visits.entry(key).or_default().count += 1;
            match step {
                Step::Follow(Reply { node, line, .. }) => {
                    let next = key_after(keys, study.turn_at(id), Some(line[0]));
                    id = node.or_else(|| study.grow_after(id, &line[..1])).ok_or(next)?;
                }
                Step::Search(exclude) => {
                    self.steps += 1;
                    // Where many moves have failed already, it pays to refute the rest at one go.
                    let time_ms = (FIRST_MS + LONGER_MS * self.steps) * (4 + exclude.len() as u32) / 4;
                    return Ok(study.task_at(id, exclude, time_ms.min(LONGEST_MS)));
                }
            }
        }
    }

    fn choose(&self, study: &Study, id: Id) -> Option<Step> {
        let keys = study.keys_at(id);
        let key = keys.canonical().key;
        let mover = study.turn_at(id);
        let here = self.visits(key);
        let edges = study.edges(&study.nodes_at(key));
        let ranked: Vec<_> = edges.iter().filter_map(|edge| Some(edge.ranked.as_ref()?.value)).collect();
        if ranked.is_empty() && !here.is_ranked {
            return Some(Step::Search(Vec::new()));
        }

        let value = study.value(key).unwrap_or_default().unproved();
        let share = f32::from(value.chance) / f32::from(Evaluation::CERTAIN);
        let [even, decided] = EXPLORATION;
        let exploration = decided + (even - decided) * 4.0 * share * (1.0 - share);
        let bonus = |count: u32| exploration * (((here.count + 1) as f32).ln() / (count + 1) as f32).sqrt();

        let replies = study.replies(id);
        let mut best = None;
        let mut most = f32::NEG_INFINITY;
        for reply in &replies {
            let next = self.visits(key_after(keys, mover, Some(reply.line[0])));
            let worth = reply.evaluation.map_or(f32::MAX, |value| log_odds(value, mover) + bonus(next.count));
            if !next.is_closed && reply.evaluation.is_none_or(|value| value.winner.is_none()) && worth > most
            {
                best = Some(reply);
                most = worth;
            }
        }
        // The moves that no search has ranked are no better than the worst that one has.
        let guesses = ranked.iter().filter(|value| value.winner.is_none());
        let bound = guesses.min_by_key(|value| value.merit(mover)).unwrap_or(&value);
        if here.is_ranked || log_odds(*bound, mover) - NEXT_MOVE_COST + bonus(replies.len() as u32) <= most {
            return best.cloned().map(Step::Follow);
        }
        let known: Vec<_> = replies.iter().map(|reply| keys.canonical_point(reply.line[0])).collect();
        let position = study.position_at(id);
        let points = position.board().points();
        Some(Step::Search(points.filter(|&point| known.contains(&keys.canonical_point(point))).collect()))
    }
}

fn log_odds(value: Evaluation, side: Stone) -> f32 {
    let value = value.unproved();
    (f32::from(value.chance_of(side)) / f32::from(value.chance_of(!side))).ln()
}
