//! Practising a study as one side. Each position in which that side has a move to find is a card, and a drill is a
//! line through the card that is most in need of it.

use super::problem::{Problem, is_mistake};
use crate::{
    play::{Card, Goal, Log, Recall},
    record::tree::{Error, GameRecord},
    rules::{Keys, Point, Position, Stone},
};

/// How much a card needs practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Resting,
    New,
    Due,
    Missed,
}

/// One line of a study to play through.
///
/// ```
/// # use gomoku::{record::{Drill, Study}, rules::Stone};
/// let study = Study::read("(;SZ[15];B[hh];W[ig];B[jf];W[hg])")?.record();
/// let drill = Drill::next(&study, "my-openings", Some(Stone::White), "", 0, 7)?.unwrap();
/// assert_eq!((drill.problem.answers[0].as_str(), drill.waiting), ("i9 j10 h9", 2));
/// # Ok::<(), gomoku::record::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drill {
    /// The other side has one reply to each move, and any of the player's moves in the study is right.
    pub problem: Problem,
    /// The study's positions that are new or due, for this side.
    pub waiting: usize,
    /// When the first is due, in milliseconds since 1970; none if all are learned.
    pub due: Option<u64>,
    study: String,
    start: Keys,
    /// The positions that took a hint or a second try, this time.
    missed: Vec<u64>,
    /// The cards that wait in the log, but are no longer in the study.
    gone: Vec<u64>,
}

/// A node of the study.
#[derive(Clone, Copy)]
struct Step {
    key: u64,
    /// Whether the player moves next.
    is_own_turn: bool,
    /// Whether it comes after a move of the player's that the author marks as a mistake, or is one.
    is_astray: bool,
    /// The player's right moves from here.
    choices: u8,
    /// Of the neediest card from here on, with a random number to break ties.
    need: Option<(Need, u32)>,
    /// The child that leads to it, or else the first right one.
    next: u32,
    /// Whether the card here needs as much as any after it.
    is_neediest: bool,
}

impl Drill {
    /// The most that the study may have.
    pub const MOST_NODES: usize = 500_000;

    /// None if the side has no move to find. With no `side`, it is the one with a card that is due, or else the one
    /// with fewer choices, as a repertoire has. `log` is a [`Log`]'s text, and `seed` varies the replies.
    ///
    /// # Errors
    ///
    /// If the study is too large.
    pub fn next(
        record: &GameRecord,
        study: &str,
        side: Option<Stone>,
        log: &str,
        now: u64,
        seed: u64,
    ) -> Result<Option<Self>, Error> {
        let tree = record.stones_from(0, Self::MOST_NODES)?;
        let mut cards = Card::read_all(log);
        cards.retain(|card| card.study == study);
        let soonest = cards.iter().min_by_key(|card| card.due.unwrap_or(u64::MAX));
        let side = side.or(soonest.map(|card| card.side)).unwrap_or_else(|| narrower_side(&tree));
        cards.retain(|card| card.side == side);

        let mut steps = steps(&tree, side)?;
        let mut is_met = vec![false; cards.len()];
        let mut waiting = 0;
        for node in (0..steps.len()).rev() {
            let step = &mut steps[node];
            if step.choices > 0 {
                let known = cards.binary_search_by_key(&step.key, |card| card.key).ok();
                let need = known.map_or(Need::New, |at| {
                    is_met[at] = true;
                    need(&cards[at], now)
                });
                waiting += usize::from(need > Need::Resting);
                step.is_neediest = step.need.is_none_or(|later| need >= later.0);
                let luck = (step.key ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
                step.need = step.need.max(Some((need, luck as u32)));
            }
            let step = *step;
            if let Some(parent) = tree.nodes.parent(node).filter(|_| !step.is_astray) {
                let parent = &mut steps[parent];
                parent.choices = parent.choices.saturating_add(parent.is_own_turn.into());
                if step.need >= parent.need {
                    (parent.need, parent.next) = (step.need, node as u32);
                }
            }
        }
        if steps[0].need.is_none() {
            return Ok(None);
        }

        let line = line_from(&tree, &steps, start(&steps))?;
        let cards = || cards.iter().zip(&is_met);
        let gone = cards().filter(|(card, is_met)| !**is_met && card.due.is_some());
        Ok(Some(Self {
            problem: Problem::new("", &line, Goal::Follow),
            waiting,
            due: cards().filter_map(|(card, &is_met)| card.due.filter(|_| is_met)).min(),
            study: study.to_owned(),
            start: Keys::new(&Position::new(&line.setup)?),
            missed: Vec::new(),
            gone: gone.map(|(card, _)| card.key).collect(),
        }))
    }

    /// What the log should learn from a wrong move or a hint, or from the end of the line. `played` is the line so far.
    pub fn note(&mut self, played: &[Point], is_solved: bool, now: u64) -> Log {
        let side = self.problem.setup.turn;
        let mut keys = self.start;
        let mut asked = vec![keys.canonical().key];
        for &[own, reply] in played.as_chunks().0 {
            keys.play(side, Some(own));
            keys.play(!side, Some(reply));
            asked.push(keys.canonical().key);
        }
        let mut log = Log::default();
        let mut note = |key, recall| log.note_card(&self.study, side, key, now, recall);
        if is_solved {
            let answered = asked[..played.len().div_ceil(2)].iter();
            answered.filter(|key| !self.missed.contains(key)).for_each(|&key| note(key, Recall::Found));
        } else if let Some(&key) = asked.last() {
            self.missed.push(key);
            note(key, Recall::Missed);
        }
        self.gone.drain(..).for_each(|key| note(key, Recall::Gone));
        log
    }
}

fn need(card: &Card, now: u64) -> Need {
    match card.due.filter(|&due| due <= now) {
        None => Need::Resting,
        Some(_) if card.streak == 0 => Need::Missed,
        Some(_) => Need::Due,
    }
}

fn steps(tree: &GameRecord, side: Stone) -> Result<Vec<Step>, Error> {
    let keys = Keys::new(&Position::new(&tree.setup)?);
    let step = |keys: Keys, is_own_turn, is_astray| {
        let key = keys.canonical().key;
        Step { key, is_own_turn, is_astray, choices: 0, need: None, next: 0, is_neediest: false }
    };
    let mut steps = vec![step(keys, tree.setup.turn == side, false)];
    let mut path = vec![(0, keys)];
    for node in 1..tree.node_count() {
        while path.pop_if(|last| Some(last.0) != tree.nodes.parent(node)).is_some() {}
        let (parent, mut keys) = path[path.len() - 1];
        let Step { is_own_turn, is_astray, .. } = steps[parent];
        keys.play(if is_own_turn { side } else { !side }, tree.nodes.action(node).and_then(|it| it.point()));
        steps.push(step(keys, !is_own_turn, is_astray || (is_own_turn && is_mistake(tree, node))));
        path.push((node, keys));
    }
    Ok(steps)
}

/// The player's first position, or else the first after their last choice on the way, by which they could go elsewhere.
fn start(steps: &[Step]) -> usize {
    let (mut node, mut start) = (0, None);
    loop {
        let step = steps[node];
        if step.is_own_turn {
            let first = *start.get_or_insert(node);
            if step.is_neediest {
                return first;
            }
            start = start.filter(|_| step.choices == 1);
        }
        node = step.next as usize;
    }
}

/// All of the player's moves, mistakes too for their comments, and one reply to each that is right.
fn line_from(tree: &GameRecord, steps: &[Step], start: usize) -> Result<GameRecord, Error> {
    let rest = tree.stones_from(start, Drill::MOST_NODES)?;
    let mut is_wanted = vec![true];
    for node in 1..rest.node_count() {
        let parent = rest.nodes.parent(node).unwrap_or(0);
        let step = steps[start + parent];
        is_wanted.push(is_wanted[parent] && (step.is_own_turn || step.next as usize == start + node));
    }
    Ok(rest.with_nodes(rest.nodes.rebuilt(&|node| is_wanted[node], &[])))
}

fn narrower_side(tree: &GameRecord) -> Stone {
    // For each node, whether the side that starts moves next; and how many more forks that side has.
    let mut is_first = vec![true];
    let mut lead = 0_isize;
    for node in 1..tree.node_count() {
        let parent = tree.nodes.parent(node).unwrap_or(0);
        is_first.push(!is_first[parent]);
        if node != parent + 1 && !is_mistake(tree, node) {
            lead += if is_first[parent] { 1 } else { -1 };
        }
    }
    if lead > 0 { !tree.setup.turn } else { tree.setup.turn }
}
