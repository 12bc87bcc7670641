//! One exercise, from a node of a tree.

use serde::Serialize;

use crate::{
    play::Goal,
    record::{
        study::{Judgement, Mark, judgement, marks},
        tree::{Error, GameRecord, Nodes},
    },
    rules::{self, Action, Point, Setup},
};

/// The SGF properties of shapes and of an annotator's judgements. The engine's analysis stays behind.
const KEPT_PROPERTIES: [&str; 8] = ["TR", "SQ", "CR", "MA", "TE", "BM", "IT", "DO"];

/// An exercise, ready to be posed. Its lines are in notation, from its position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Problem {
    /// Names it in its set.
    pub id: String,
    /// The position, as set-up stones.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Setup>"))]
    pub setup: Setup,
    /// How a move is judged.
    pub goal: Goal,
    /// The author's question, if any.
    pub prompt: String,
    /// The author's lines, the main one first. A move of the player's that is marked `?` or `??` is in none.
    pub answers: Vec<String>,
    /// Those that are taken on trust. To win, that is a line which runs to the five: the engine judges all else.
    pub lines: Vec<String>,
    /// What the author says along the way.
    pub feedback: Vec<Feedback>,
}

/// What an author wrote on one position of an exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Feedback {
    /// The line that leads there.
    pub after: String,
    /// Plain text.
    pub comment: String,
    /// Letters and shapes.
    pub marks: Vec<Mark>,
}

impl Problem {
    /// `record` holds [stones alone](GameRecord::stones_from).
    pub(super) fn new(id: &str, record: &GameRecord, goal: Goal) -> Self {
        let nodes = &record.nodes;
        let line = |node| {
            points(record, node).iter().map(|at| at.name(record.setup.size)).collect::<Vec<_>>().join(" ")
        };
        let ends = answer_ends(record);
        let trusted = ends.iter().filter(|&&end| goal != Goal::Win || wins(record, end));
        let feedback = nodes.noted().map(|(node, notes)| Feedback {
            after: line(node),
            comment: notes.comment.clone(),
            marks: marks(notes, record.setup.size),
        });
        Self {
            id: id.to_owned(),
            setup: record.setup.clone(),
            goal,
            prompt: nodes.notes(0).comment.clone(),
            answers: ends.iter().copied().map(line).collect(),
            lines: trusted.copied().map(line).collect(),
            feedback: feedback.collect(),
        }
    }
}

/// To win, unless the author's main line shows no win. One won side line may only punish a bad reply.
pub(super) fn likely_goal(record: &GameRecord) -> Goal {
    if answer_ends(record).first().is_none_or(|&end| wins(record, end)) { Goal::Win } else { Goal::Follow }
}

impl GameRecord {
    /// The position at `start`, with the stones that follow it and their notes. An opening's choices and offers are
    /// passed over, and a line stops at a pass or an ending.
    ///
    /// # Errors
    ///
    /// If the game is over there, or that makes more than the `most` nodes.
    pub fn stones_from(&self, start: usize, most: usize) -> Result<Self, Error> {
        let position = self.game_at(start)?.position().clone();
        if position.outcome().is_some() {
            return Err(rules::Error::GameOver.into());
        }
        let mut nodes = Nodes::default();
        // Where each node from `start` on has gone.
        let mut copies = vec![Some(0)];
        for node in start..self.node_count() {
            if node > start {
                let Some(parent) = self.nodes.parent(node).and_then(|at| at.checked_sub(start)) else {
                    break;
                };
                copies.push(copies[parent].and_then(|parent| match self.nodes.action(node) {
                    action @ Some(Action::Place { .. }) => Some(nodes.push(parent, action)),
                    None | Some(Action::Choose { .. } | Action::Declare { .. } | Action::Offer { .. }) => {
                        Some(parent)
                    }
                    Some(_) => None,
                }));
            }
            if nodes.count() > most {
                return Err(Error::LessonTooLarge(most));
            }
            let notes = self.nodes.notes(node);
            let kept =
                || notes.properties().iter().filter(|(name, _)| KEPT_PROPERTIES.contains(&name.as_str()));
            let has_notes = !notes.comment.is_empty() || !notes.labels.is_empty() || kept().next().is_some();
            if let Some(copy) = copies[node - start].filter(|_| has_notes) {
                let copy = nodes.notes_mut(copy);
                copy.append_comment(&notes.comment);
                copy.labels.extend_from_slice(&notes.labels);
                for (name, values) in kept() {
                    copy.set_property(name, values.clone());
                }
            }
        }
        Ok(Self::unchecked(position.to_setup(), nodes))
    }
}

/// Whether the author marks this move as one not to play.
pub(super) fn is_mistake(record: &GameRecord, node: usize) -> bool {
    matches!(judgement(record.nodes.notes(node)), Some(Judgement::Bad | Judgement::Blunder))
}

/// The stones from the root to `node`.
fn points(record: &GameRecord, node: usize) -> Vec<Point> {
    record.path(node).into_iter().filter_map(|at| record.nodes.action(at)?.point()).collect()
}

/// Whether the side that starts has won at `node`.
fn wins(record: &GameRecord, node: usize) -> bool {
    let winner = record.game_at(node).ok().and_then(|game| game.check_win()?.winner);
    winner == Some(record.setup.turn)
}

/// The last node of each line in which the side that starts makes no mistake.
fn answer_ends(record: &GameRecord) -> Vec<usize> {
    let mut ends = Vec::new();
    // For each node that is in an answer, whether that side moves next.
    let mut is_own_turn = vec![Some(true)];
    for node in 1..record.node_count() {
        let parent = record.nodes.parent(node).unwrap_or(0);
        let was_own = is_own_turn[parent].filter(|&is_own| !(is_own && is_mistake(record, node)));
        is_own_turn.push(was_own.map(|is_own| !is_own));
        if was_own.is_some() {
            ends.pop_if(|end| *end == parent);
            ends.push(node);
        }
    }
    ends
}
