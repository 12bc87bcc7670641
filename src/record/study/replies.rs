//! The moves from a position, wherever the tree has it, with what each is worth.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Evaluation, Id, Study, positions::key_after};
use crate::rules::{Keys, Point, Stone};

/// A move from the position at the cursor: one that the tree has, or that the engine has ranked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Reply {
    /// The move, and the best play that is known to follow. Never empty.
    pub line: Vec<Point>,
    /// Its node, if it has one. That may follow another way to this position.
    pub node: Option<usize>,
    /// The [index](crate::rules::Symmetry::index) of the symmetry that takes that node's board to this one.
    pub symmetry: usize,
    /// What it comes to, counted from before it is played.
    pub evaluation: Option<Evaluation>,
    /// The same by another program's database, which proves nothing here.
    pub imported: Option<Evaluation>,
}

impl Study {
    /// The best first. Those with no value come before those that lose, in the tree's order.
    ///
    /// # Panics
    ///
    /// If the study has never had such a node.
    pub fn replies(&self, id: Id) -> Vec<Reply> {
        let size = self.setup().size;
        let keys = self.keys_at(id);
        let canonical = keys.canonical();
        let mover = self.turn_at(id);
        let mut nodes = self.nodes_at(canonical.key);
        nodes.retain(|other| other.0 != id && !self.is_foul(id));
        nodes.insert(0, (id, keys));

        let mut replies: Vec<Reply> = Vec::new();
        let bare = |line| Reply { line, node: None, symmetry: 0, evaluation: None, imported: None };
        for edge in self.edges(&nodes) {
            let symmetry = edge.from.canonical().symmetry.then(canonical.symmetry.inverse());
            let line = edge.ranked.map_or_else(|| vec![edge.point], |ranked| ranked.line);
            let line: Vec<_> = line.into_iter().map(|point| symmetry.apply(point, size)).collect();
            let place = replies.iter().position(|known| known.line[0] == line[0]).unwrap_or_else(|| {
                replies.push(bare(Vec::new()));
                replies.len() - 1
            });
            let reply = &mut replies[place];
            if line.len() > reply.line.len() {
                reply.line = line;
            }
            if reply.node.is_none() && edge.child.is_some() {
                reply.node = edge.child;
                reply.symmetry = symmetry.index();
            }
        }
        // On the way to a five, the next move is known only from the proof.
        let proved =
            self.value_with(&keys).filter(|value| value.winner.is_some()).and_then(|value| value.best);
        if let Some(point) = proved.filter(|&point| self.position_at(id).check(point).is_ok())
            && replies.iter().all(|reply| keys.canonical_point(reply.line[0]) != keys.canonical_point(point))
        {
            replies.push(bare(vec![point]));
        }

        let mut sorted: Vec<Reply> = Vec::new();
        let order =
            |reply: &Reply| Reverse(reply.evaluation.or(reply.imported).map_or(0, |it| it.merit(mover)));
        for mut reply in replies {
            let point = reply.line[0];
            let key = key_after(keys, mover, Some(point));
            reply.evaluation = self.value(key).map(|value| value.before(mover, point));
            reply.imported = self.imported(key).map(|value| value.before(mover, point));
            self.follow_best(&mut reply.line, keys, mover);
            sorted.insert(sorted.partition_point(|other| order(other) <= order(&reply)), reply);
        }
        sorted
    }

    /// Makes a line from the position with these keys turn off wherever a better move has been found since.
    pub(super) fn follow_best(&self, line: &mut Vec<Point>, mut keys: Keys, mut mover: Stone) {
        for at in 1.. {
            keys.play(mover, Some(line[at - 1]));
            mover = !mover;
            let Some(best) = self.value_with(&keys).and_then(|value| value.best) else { break };
            if line.get(at).is_none_or(|&next| keys.canonical_point(next) != keys.canonical_point(best)) {
                line.truncate(at);
                if line.contains(&best) {
                    break;
                }
                line.push(best);
            }
        }
    }
}
