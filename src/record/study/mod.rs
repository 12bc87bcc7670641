//! A record being studied: a tree whose nodes keep their ids, and a cursor in it.

mod cursor;
mod edit;
mod findings;
mod layout;
mod marks;
mod path;
mod proof;
mod reread;
mod saved;
mod view;

use std::{cell::OnceCell, collections::HashMap, iter, mem};

pub use self::{
    findings::{Defence, Evaluation, Verdict},
    layout::{Cell, TreeWindow},
    marks::{Judgement, Mark, Shape},
    view::{NodeView, Transposition, View},
};
use super::{
    formats::sgf::read_first as read_sgf,
    tree::{Error, GameRecord, Hints, Node},
};
use crate::{
    play::{Author, Opponent, Saved, Table, history::Fact},
    rules::{Action, Game, Keys, Setup, Stone},
};

/// Names a node for as long as its study lives, whatever is added, deleted, promoted or merged.
pub type Id = usize;

const ROOT: Id = 0;

/// A tree of legal lines, with the line being followed and the place on it. Edits apply at that place.
///
/// ```
/// # use gomoku::{record::Study, rules::Action};
/// let mut study = Study::read("(;SZ[15];B[hh];W[ig];B[jf])")?;
/// study.seek(1);
/// let variation = study.play(Action::parse("h9", 15)?)?;
/// study.promote();
/// assert_eq!(study.record().main_line().notation(), "h8 h9");
/// assert_eq!(study.current(), variation);
/// # Ok::<(), gomoku::record::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    /// All of the record but its nodes.
    header: GameRecord,
    /// The edits, from which the tree is [rebuilt](Self::rebuild).
    saved: Saved,
    /// Indexed by id. A deleted branch stays here, cut off from its parent.
    entries: Vec<Entry>,
    /// The entries that edits have changed, as they were read. An added one was read as cut off.
    as_read: HashMap<Id, Entry>,
    /// The ids of the nodes that edits have added, by parent and step.
    added: HashMap<(Id, Option<Action>), Id>,
    /// The line that was played, from the root; empty if no game happened.
    played: Vec<Id>,
    /// From the root to the end of the line being followed.
    line: Vec<Id>,
    /// The cursor's index in `line`.
    place: usize,
    /// The branches that can be restored, each with the facts that were on it.
    deleted: Vec<(Id, Vec<Fact>)>,
    /// Worked out when a view first needs it, and dropped when the tree changes shape.
    layout: OnceCell<layout::Layout>,
}

#[derive(Clone, Debug)]
struct Entry {
    /// Its `parent` is an [`Id`].
    node: Node,
    /// The main one first.
    children: Vec<Id>,
    /// The stones and passes up to and including this node.
    moves: usize,
    /// The position's canonical key.
    key: u64,
    /// Whether it is the top of a deleted branch.
    is_cut: bool,
}

impl Study {
    /// Reads SGF that [`GameRecord::write`] made. Unlike a file, it may have any length.
    ///
    /// # Errors
    ///
    /// If the text is not SGF.
    pub fn read(sgf: &str) -> Result<Self, Error> {
        Ok(read_sgf(sgf, &Hints::default())?.into())
    }

    /// The tree as it stands, to be written or kept.
    pub fn record(&self) -> GameRecord {
        let mut index_of = vec![0; self.entries.len()];
        let nodes = self.descend(ROOT).enumerate().map(|(index, id)| {
            index_of[id] = index;
            let node = &self.entries[id].node;
            Node { parent: node.parent.map(|parent| index_of[parent]), ..node.clone() }
        });
        GameRecord { nodes: nodes.collect(), ..self.header.clone() }
    }

    /// The set-up, the game's facts and what the reader noted, in a record that has only a bare root.
    pub const fn header(&self) -> &GameRecord {
        &self.header
    }

    /// How many nodes the tree has, with its root.
    pub fn node_count(&self) -> usize {
        self.descend(ROOT).count()
    }

    /// The game as it stands at the cursor.
    pub fn game(&self) -> Game {
        self.game_at(self.current())
    }

    /// The game that takes the first variation every time.
    pub fn main_line(&self) -> Game {
        self.game_at(self.onward(ROOT).last().unwrap_or(ROOT))
    }

    const fn setup(&self) -> &Setup {
        self.header.setup()
    }

    fn game_at(&self, id: Id) -> Game {
        let history: Vec<_> = self.path(id).into_iter().filter_map(|id| self.action(id)).collect();
        Game::with_history(self.setup().clone(), &history).expect("every line of a study is legal")
    }

    fn action(&self, id: Id) -> Option<Action> {
        self.entries[id].node.action
    }

    /// The colour that makes the move with this number, from 1.
    fn mover(&self, number: usize) -> Stone {
        if number.is_multiple_of(2) { !self.setup().turn } else { self.setup().turn }
    }

    fn child(&self, id: Id, action: Option<Action>) -> Option<Id> {
        self.entries[id].children.iter().copied().find(|&child| self.action(child) == action)
    }

    /// `id`, its parent, and so on up to the root.
    fn ancestry(&self, id: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(id), |&id| self.entries[id].node.parent)
    }

    /// From the root down to `id`.
    fn path(&self, id: Id) -> Vec<Id> {
        let mut path: Vec<_> = self.ancestry(id).collect();
        path.reverse();
        path
    }

    /// `id`, and on by the first variation every time.
    fn onward(&self, id: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(id), |&id| self.entries[id].children.first().copied())
    }

    /// `id` and all that follows it, in depth-first order.
    fn descend(&self, id: Id) -> impl Iterator<Item = Id> {
        let mut waiting = vec![id];
        iter::from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self.entries[id].children.iter().rev());
            Some(id)
        })
    }

    /// Whether the tree has this node now.
    pub fn contains(&self, id: Id) -> bool {
        id < self.entries.len() && self.ancestry(id).all(|id| !self.entries[id].is_cut)
    }

    fn check(&self, id: Id) -> Result<(), Error> {
        if self.contains(id) { Ok(()) } else { Err(Error::BadNode(id, "the study has no such node")) }
    }

    /// Gives an id to a node, which must be legal after its parent.
    fn push(&mut self, node: Node, key: u64) -> Id {
        let moves = self.entries[node.parent.unwrap_or(ROOT)].moves + usize::from(is_move(node.action));
        self.entries.push(Entry { node, children: Vec::new(), moves, key, is_cut: false });
        self.entries.len() - 1
    }
}

impl From<GameRecord> for Study {
    /// A study that is stored nowhere. The cursor is at the root, on the main line.
    fn from(mut header: GameRecord) -> Self {
        let start = Game::new(header.setup().clone()).expect("a record is checked when it is made");
        let start = Keys::new(start.position());
        let mut nodes = mem::replace(&mut header.nodes, vec![Node::default()]).into_iter();
        let mut entries = Vec::with_capacity(nodes.len());
        let (node, key) = (nodes.next().unwrap_or_default(), start.canonical().key);
        entries.push(Entry { node, children: Vec::new(), moves: 0, key, is_cut: false });
        let opponent = Opponent::Record { result: None };
        let mut saved = Saved::start("", &Table::new(Game::default(), None), &opponent, Author::new(0, || 0));
        saved.name_source("");
        let mut study = Self {
            header,
            saved,
            entries,
            as_read: HashMap::new(),
            added: HashMap::new(),
            played: Vec::new(),
            line: vec![ROOT],
            place: 0,
            deleted: Vec::new(),
            layout: OnceCell::new(),
        };

        let mut path = vec![(ROOT, start)];
        for node in nodes {
            while path.pop_if(|(id, _)| Some(*id) != node.parent).is_some() {}
            let (parent, mut keys) = path[path.len() - 1];
            let stone = study.mover(study.entries[parent].moves + 1);
            match node.action {
                Some(Action::Place { point }) => keys.play(stone, Some(point)),
                Some(Action::Pass) => keys.play(stone, None),
                _ => {}
            }
            let id = study.push(node, keys.canonical().key);
            study.entries[parent].children.push(id);
            path.push((id, keys));
        }
        study.reshaped();
        study
    }
}

const fn is_move(action: Option<Action>) -> bool {
    matches!(action, Some(Action::Place { .. } | Action::Pass))
}
