//! What a screen shows of a study.

use serde::Serialize;

use super::{Defence, Evaluation, Id, Judgement, Mark, Reply, Study, Verdict, analysis, is_move, marks};
use crate::rules::{Action, Position, Stone, Symmetry};

/// A position with many twins is an early one, and the first few are enough to choose from.
const MAX_TRANSPOSITIONS: usize = 4;

/// A node, as a list of moves or a tree shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct NodeView {
    /// Its id.
    pub node: usize,
    /// None for the root, and for a variation that holds no move.
    pub action: Option<Action>,
    /// The stones and passes so far.
    pub number: usize,
    /// The colour that moved, if this is a stone, a pass or a foul.
    pub stone: Option<Stone>,
    /// How many variations its parent has, itself included.
    pub siblings: usize,
    /// Whether it has a comment.
    pub has_comment: bool,
    /// Whether it has letters or shapes.
    pub has_marks: bool,
    /// What an annotator thinks of the move.
    pub judgement: Option<Judgement>,
    /// The value of the position after it.
    pub evaluation: Option<Evaluation>,
    /// The same by another program's database, which proves nothing here.
    pub imported: Option<Evaluation>,
    /// What a review says of the move.
    pub verdict: Option<Verdict>,
}

/// Another node with the same stones and side to move, perhaps turned or mirrored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Transposition {
    /// Its id.
    pub node: usize,
    /// The moves that lead there, as text.
    pub moves: String,
    /// The [index](Symmetry::index) of the symmetry that takes its position to the one at the cursor.
    pub symmetry: usize,
}

/// The study as seen from its cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct View {
    /// The line being followed, from the root to its end.
    pub line: Vec<NodeView>,
    /// The cursor's index in it.
    pub place: usize,
    /// The moves that the tree has from here, the main one first.
    pub next: Vec<NodeView>,
    /// The stones that may come next, with their values.
    pub replies: Vec<Reply>,
    /// The comment here.
    pub comment: String,
    /// The letters and shapes here.
    pub marks: Vec<Mark>,
    /// The map of defences here, if one has been made.
    pub defences: Vec<Defence>,
    /// Whether the line so far takes the first variation at every fork.
    pub on_main_line: bool,
    /// Whether this node may be deleted. The start and the line that was played may not.
    pub can_remove: bool,
    /// Where else the tree has this position, those that go on from it first.
    pub transpositions: Vec<Transposition>,
}

impl Study {
    /// The study as seen from its cursor.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let mut study = Study::read("(;SZ[15];B[hh](;W[hg])(;W[ih];B[aa]))")?;
    /// study.seek(2);
    /// assert_eq!(study.view().transpositions[0].moves, "h8 i8");
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn view(&self) -> View {
        let notes = self.notes(self.current());
        let mut pairs = self.line[..=self.place].windows(2);
        View {
            line: self.line.iter().map(|&id| self.node_view(id)).collect(),
            place: self.place,
            next: self.children(self.current()).into_iter().map(|id| self.node_view(id)).collect(),
            replies: self.replies(self.current()),
            comment: notes.comment.clone(),
            marks: marks::marks(notes, self.setup().size),
            defences: analysis::defences(notes, self.setup().size),
            on_main_line: pairs.all(|pair| self.first_child(pair[0]) == Some(pair[1])),
            can_remove: self.can_remove(),
            transpositions: self.transpositions(),
        }
    }

    pub(super) fn node_view(&self, id: Id) -> NodeView {
        let action = self.action(id);
        let node = self.notes(id);
        let size = self.setup().size;
        let is_foul = self.is_foul(id);
        let number = self.moves(id) + usize::from(is_foul);
        NodeView {
            node: id,
            action,
            number,
            stone: (is_foul || is_move(action)).then(|| self.mover(number)),
            siblings: self.parent(id).map_or(1, |parent| self.children(parent).len()),
            has_comment: !node.comment.is_empty(),
            has_marks: marks::has_marks(node),
            judgement: marks::judgement(node),
            evaluation: self.evaluation(id),
            imported: self.imported(self.key_at(id)).filter(|_| !is_foul),
            verdict: analysis::verdict(node, size),
        }
    }

    fn transpositions(&self) -> Vec<Transposition> {
        let here = self.current();
        let places = |id| matches!(self.action(id), Some(Action::Place { .. }));
        let alike = if places(here) { self.nodes_at(self.key_at(here)) } else { Vec::new() };
        let twins = alike.iter().map(|node| node.0).filter(|&id| id != here && places(id));
        let goes_on = |id: &Id| self.first_child(*id).is_some();
        let twins = twins.clone().filter(goes_on).chain(twins.filter(|id| !goes_on(id)));
        let transposition = |node| {
            let there = self.game_at(node);
            let symmetry = symmetry_between(there.position(), self.game().position())?.index();
            Some(Transposition { node, moves: there.notation(), symmetry })
        };
        twins.filter_map(transposition).take(MAX_TRANSPOSITIONS).collect()
    }
}

/// The first symmetry that takes the stones of `from` to those of `to`, so the identity if that does.
fn symmetry_between(from: &Position, to: &Position) -> Option<Symmetry> {
    Symmetry::ALL.into_iter().find(|symmetry| {
        let mut points = from.board().points();
        points.all(|point| from.board().get(point) == to.board().get(symmetry.apply(point, from.size())))
    })
}
