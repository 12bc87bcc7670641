//! A record being studied: a tree whose nodes keep their ids, and a cursor in it.
//!
//! | Where | What |
//! | --- | --- |
//! | `cursor.rs`, `edit.rs` | Moving about; adding, promoting and deleting variations |
//! | `marks.rs`, `analysis.rs`, `ranking.rs` | Comments and marks; what the engine found at a node; its best moves there |
//! | `review.rs` | A review of a line, on its nodes |
//! | `evaluation.rs`, `positions.rs`, `values.rs` | Values by position, backed up through the tree |
//! | `branch.rs` | What to search next when a whole branch is analysed |
//! | `combine.rs` | Two studies as one |
//! | `view.rs`, `replies.rs`, `layout.rs` | What a screen shows: the line, the moves from here, and the tree on a grid |
//! | `saved.rs`, `path.rs`, `reread.rs` | Edits as facts of a saved game, and their merging |
//! | `nodes.rs`, `packed.rs` | The tree in memory, and on its way between workers |

mod analysis;
mod branch;
mod combine;
mod cursor;
mod edit;
mod evaluation;
mod layout;
mod marks;
mod nodes;
mod packed;
mod path;
mod points;
mod positions;
mod ranking;
mod replies;
mod reread;
mod review;
mod saved;
mod values;
mod view;

use std::cell::OnceCell;

pub(super) use self::marks::{judgement, marks};
pub use self::{
    analysis::{Defence, Verdict},
    branch::{Branch, Task},
    evaluation::Evaluation,
    layout::{Cell, TreeWindow},
    marks::{Judgement, Mark, Shape, Tool},
    packed::Packed,
    ranking::{Searched, Suggested},
    replies::Reply,
    review::Reviewed,
    view::{NodeView, Transposition, View},
};
use super::{
    formats::sgf::read_first as read_sgf,
    tree::{Error, GameRecord, Hints, KeyIndex, Sparse},
};
use crate::{
    play::{Author, GameInPlay, Opponent, SavedGame, history::Fact},
    rules::{Action, Game, Keys, Position, Setup, Stone},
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
    /// The record as it was read. Its nodes' indices are their ids.
    read: GameRecord,
    /// For each of those, the index just past its last descendant.
    ends: Vec<u32>,
    /// The edits, from which the tree is [rebuilt](Self::rebuild).
    saved: SavedGame,
    /// How many rows higher its points are named than in the paths of those edits.
    rows: i8,
    /// What the edits come to.
    changed: Sparse<nodes::Changed>,
    /// The parent and action of each node that an edit has ever added, in the order of their ids.
    added: Vec<(Id, Option<Action>)>,
    /// Those ids, by parent.
    added_to: Sparse<Vec<Id>>,
    /// For each id, part of its position's canonical key.
    keys: KeyIndex<u32, 8>,
    /// The keys of the position at the root.
    start: Keys,
    /// The nodes that make five, in order. Those that a large tree was read with are not looked for.
    fives: Vec<Id>,
    values: values::Values,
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

impl Study {
    /// Reads SGF that [`GameRecord::write`] made. Unlike a file, it may have any length.
    ///
    /// # Errors
    ///
    /// If the text is not SGF.
    pub fn read(sgf: &str) -> Result<Self, Error> {
        Ok(read_sgf(sgf, &Hints::default())?.into())
    }

    /// As [`read`](Self::read), for a study in another thread.
    ///
    /// # Errors
    ///
    /// If the text is not SGF.
    pub fn read_packed(sgf: &str) -> Result<Packed, Error> {
        Ok((&read_sgf(sgf, &Hints::default())?).into())
    }

    /// The tree as it stands, to be written or kept.
    pub fn record(&self) -> GameRecord {
        self.read.with_nodes(self.nodes())
    }

    /// The record as it was read, before any edit.
    pub const fn as_read(&self) -> &GameRecord {
        &self.read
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
        self.read.setup()
    }

    fn game_at(&self, id: Id) -> Game {
        let history: Vec<_> = self.path(id).into_iter().filter_map(|id| self.action(id)).collect();
        Game::with_history(self.setup().clone(), &history).expect("every line of a study is legal")
    }

    /// The colour that makes the move with this number, from 1.
    fn mover(&self, number: usize) -> Stone {
        if number.is_multiple_of(2) { !self.setup().turn } else { self.setup().turn }
    }

    fn check(&self, id: Id) -> Result<(), Error> {
        if self.contains(id) { Ok(()) } else { Err(Error::BadNode(id, "the study has no such node")) }
    }

    /// A study that is stored nowhere. The cursor is at the root, on the main line.
    fn new(read: GameRecord, keys: Vec<u32>) -> Self {
        let opponent = Opponent::Record { result: None };
        let mut saved =
            SavedGame::start("", &GameInPlay::new(Game::default(), None), &opponent, Author::new(0, || 0));
        saved.name_source("");
        let mut study = Self {
            ends: read.nodes.ends(),
            start: start_of(&read),
            read,
            saved,
            rows: 0,
            changed: Sparse::default(),
            added: Vec::new(),
            added_to: Sparse::default(),
            keys: KeyIndex::new(keys),
            fives: Vec::new(),
            values: values::Values::default(),
            played: Vec::new(),
            line: vec![ROOT],
            place: 0,
            deleted: Vec::new(),
            layout: OnceCell::new(),
        };
        if !study.is_large() {
            study.fives = (0..study.first_added()).filter(|&id| study.is_five(id)).collect();
        }
        study.revalue();
        study.reshaped();
        study
    }
}

impl From<GameRecord> for Study {
    /// A study that is stored nowhere. The cursor is at the root, on the main line.
    fn from(record: GameRecord) -> Self {
        let keys = keys_of(&record);
        Self::new(record, keys)
    }
}

fn start_of(record: &GameRecord) -> Keys {
    Keys::new(&Position::new(record.setup()).expect("a record is checked when it is made"))
}

fn keys_of(record: &GameRecord) -> Vec<u32> {
    let mut path = vec![(ROOT, start_of(record), record.setup().turn)];
    let mut all = Vec::with_capacity(record.node_count());
    for node in 0..record.node_count() {
        while path.pop_if(|step| node > ROOT && Some(step.0) != record.nodes.parent(node)).is_some() {}
        let (_, mut keys, mut turn) = path[path.len() - 1];
        if let action @ Some(played) = record.nodes.action(node)
            && is_move(action)
        {
            keys.play(turn, played.point());
            turn = !turn;
        }
        all.push(keys.canonical().key as u32);
        path.push((node, keys, turn));
    }
    all
}

const fn is_move(action: Option<Action>) -> bool {
    matches!(action, Some(Action::Place { .. } | Action::Pass))
}
