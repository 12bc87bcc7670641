//! Values by position, backed up through the tree.
//!
//! What the engine found is kept on the node where it looked. All here is worked out from that, from the deepest
//! position up, and only for positions that have something known at or beneath them.

use std::collections::{BinaryHeap, HashMap};

use super::{Evaluation, Id, Study, analysis, evaluation::Ranked, is_move, positions::key_after};
use crate::{
    record::tree::Imported,
    rules::{Action, Keys, Point, Rule, Stone},
};

/// By canonical key. Each value's best move is a point of the canonical image.
pub(super) type Values = HashMap<u64, Known>;

#[derive(Clone, Debug, Default)]
pub(super) struct Known {
    /// What the rankings of earlier positions say of this one, each with its node.
    ranked: Vec<(Id, Evaluation)>,
    value: Option<Evaluation>,
}

/// Positions whose values may have changed, by their keys. Those after the most moves come out first.
pub(super) type Stale = BinaryHeap<(usize, u64)>;

/// A move from a position, as one of its nodes has it: in the tree, or in its ranking.
pub(super) struct Edge {
    /// The node's keys, which tell how it is turned.
    pub from: Keys,
    pub point: Point,
    /// The canonical key of the position after it.
    pub to: u64,
    pub child: Option<Id>,
    pub ranked: Option<Ranked>,
}

impl Study {
    /// The value of the position at a node.
    pub fn evaluation(&self, id: Id) -> Option<Evaluation> {
        if self.is_foul(id) {
            return Some(Evaluation::proof(!self.turn_at(id), Some(0)));
        }
        if self.values.is_empty() { None } else { self.value_with(&self.keys_at(id)) }
    }

    /// A position's value, with its best move as it lies on that board.
    pub(super) fn value_with(&self, keys: &Keys) -> Option<Evaluation> {
        let canonical = keys.canonical();
        let value = self.value(canonical.key)?;
        let best = value.best.map(|point| canonical.symmetry.inverse().apply(point, self.setup().size));
        Some(Evaluation { best, ..value })
    }

    pub(super) fn value(&self, key: u64) -> Option<Evaluation> {
        self.values.get(&key)?.value
    }

    /// What another program's database says of a position. It takes no part in our values.
    pub(super) fn imported(&self, key: u64) -> Option<Evaluation> {
        let nodes = &self.read.nodes;
        let results = self.keys.find(key as u32).filter_map(|id| Some((id, nodes.imported(id)?)));
        Imported::surest(results.filter(|&(id, _)| self.key_at(id) == key).map(|(_, result)| result))
            .map(Evaluation::from)
    }

    /// Works out every value afresh.
    pub(super) fn revalue(&mut self) {
        self.values.clear();
        let read = self.read.nodes.noted().map(|(id, _)| id).filter(|&id| self.changed.get(id).is_none());
        let noted = read.chain(self.changed.iter().map(|(id, _)| id));
        let valued = noted.filter(|&id| analysis::has_values(self.notes(id)));
        let nodes: Vec<_> = valued.collect();
        let mut stale = Stale::new();
        for id in nodes {
            if self.contains(id) {
                self.enter_ranking(id, true, &mut stale);
            }
        }
        stale.extend(self.fives.iter().map(|&id| self.stale_entry(id)));
        self.back_up(stale);
    }

    pub(super) fn stale_entry(&self, id: Id) -> (usize, u64) {
        (self.moves(id), self.key_at(id))
    }

    /// Tells the positions that a node's ranking speaks of, or takes that back.
    pub(super) fn enter_ranking(&mut self, id: Id, is_entered: bool, stale: &mut Stale) {
        let moves = self.moves(id);
        stale.push(self.stale_entry(id));
        for ranked in self.ranking(id).into_iter().filter(|_| !self.is_foul(id)).collect::<Vec<_>>() {
            for (plies, (key, value)) in (1..).zip(self.along(id, &ranked)) {
                let known = &mut self.values.entry(key).or_default().ranked;
                if is_entered {
                    known.push((id, value));
                } else {
                    known.retain(|other| other.0 != id);
                }
                stale.push((moves + plies, key));
            }
        }
    }

    /// The position after a ranked move. If that is proved, so is each on the way to the five.
    fn along(&self, id: Id, Ranked { line, value }: &Ranked) -> Vec<(u64, Evaluation)> {
        let is_played_out = value.winner.is_some_and(|winner| {
            let mut position = self.position_at(id);
            line.iter().all(|&point| position.place(point).is_ok())
                && position.turn() != winner
                && position.winning_line(line[line.len() - 1], winner).is_some()
        });
        let mut keys = self.keys_at(id);
        let mut mover = self.turn_at(id);
        let mut value = *value;
        let mut positions = Vec::new();
        for (at, &point) in line.iter().enumerate().take(if is_played_out { line.len() } else { 1 }) {
            if at > 0 && value.winner == Some(mover) {
                value.wins_in = value.wins_in.map(|moves| moves.saturating_sub(1));
            }
            keys.play(mover, Some(point));
            mover = !mover;
            value.best = line.get(at + 1).map(|&next| keys.canonical_point(next));
            positions.push((keys.canonical().key, value));
        }
        positions
    }

    /// Brings these positions up to date, and all that lead to one that changes.
    pub(super) fn back_up(&mut self, mut stale: Stale) {
        while let Some(top @ (_, key)) = stale.pop() {
            if stale.peek() == Some(&top) {
                continue;
            }
            let nodes = self.nodes_at(key);
            let value = self.worked_out(key, &nodes);
            let known = self.values.entry(key).or_default();
            let has_changed = std::mem::replace(&mut known.value, value) != value;
            let mut earlier: Vec<_> = known.ranked.iter().map(|ranked| ranked.0).collect();
            if value.is_none() {
                self.values.remove(&key);
            }
            if has_changed {
                let moved = nodes.iter().filter(|(id, _)| is_move(self.action(*id)));
                earlier.extend(moved.filter_map(|(id, _)| self.parent(*id)));
                stale.extend(earlier.into_iter().map(|id| self.stale_entry(id)));
            }
        }
    }

    /// The moves from a position, given its nodes. One that several have comes once for each.
    pub(super) fn edges(&self, nodes: &[(Id, Keys)]) -> Vec<Edge> {
        let mut edges = Vec::new();
        for &(id, from) in nodes {
            let mover = self.turn_at(id);
            let edge = |point, child, ranked| Edge {
                from,
                point,
                to: key_after(from, mover, Some(point)),
                child,
                ranked,
            };
            for child in self.children(id) {
                if let Some(Action::Place { point }) = self.action(child) {
                    edges.push(edge(point, Some(child), None));
                }
            }
            edges.extend(self.ranking(id).into_iter().map(|ranked| edge(ranked.line[0], None, Some(ranked))));
        }
        edges
    }

    /// A position's value, from what was found of it and from the values after its moves.
    fn worked_out(&self, key: u64, nodes: &[(Id, Keys)]) -> Option<Evaluation> {
        let ranked = self.values.get(&key).into_iter().flat_map(|known| &known.ranked).map(|ranked| ranked.1);
        let searched = nodes.iter().filter_map(|(id, keys)| {
            let found = analysis::evaluation(self.notes(*id), self.setup().size)?;
            Some(Evaluation { best: found.best.map(|point| keys.canonical_point(point)), ..found })
        });
        // Of equals, always the same one, in whatever order they came.
        let own = ranked.chain(searched).max_by_key(|own| (own.authority(), own.chance, own.best));
        let Some(&(id, _)) = nodes.first() else { return own };
        let mover = self.turn_at(id);
        if nodes.iter().any(|(id, _)| self.fives.binary_search(id).is_ok()) {
            return Some(Evaluation::proof(!mover, Some(0)));
        }

        let edges = self.edges(nodes);
        let value_of =
            |edge: &Edge| Some(self.value(edge.to)?.before(mover, edge.from.canonical_point(edge.point)));
        let moves: Vec<_> = edges.iter().filter_map(value_of).collect();
        let best = moves.iter().copied().max_by_key(|value| (value.merit(mover), value.depth, value.best));
        let proof = match best {
            Some(best) if best.winner != Some(!mover) => Some(best).filter(|best| best.winner.is_some()),
            _ => self.loss(nodes, &edges, best),
        };
        let proof =
            own.filter(|own| own.winner.is_some()).into_iter().chain(proof).max_by_key(|it| it.authority());
        let value = proof.or_else(|| estimate(own, best, &moves, mover))?;
        // White chooses among several fifth moves, so one that wins proves nothing yet.
        let awaits_fifths = self.setup().opening.is_renju() && self.moves(id) < 5;
        Some(if awaits_fifths && value.winner == Some(Stone::Black) { value.unproved() } else { value })
    }

    /// A proof that every legal move loses, given the `longest` loss among the moves that have a value.
    fn loss(&self, nodes: &[(Id, Keys)], edges: &[Edge], longest: Option<Evaluation>) -> Option<Evaluation> {
        let &(id, keys) = nodes.first()?;
        let mover = self.turn_at(id);
        let lost = |key| self.value(key).filter(|value| value.winner == Some(!mover));
        let loses = |keys, point| {
            let to = key_after(keys, mover, Some(point));
            edges.iter().any(|edge| edge.to == to) && lost(to).is_some()
        };
        let by_search = nodes.iter().filter_map(|&(id, keys)| {
            let (moves, excluded) = analysis::lost(self.notes(id), self.setup().size)?;
            excluded.into_iter().all(|point| loses(keys, point)).then_some(moves)
        });
        let others = by_search.min().map(|moves| Evaluation::proof(!mover, Some(moves))).or_else(|| {
            longest.filter(|_| self.position_at(id).legal_points().all(|point| loses(keys, point)))?;
            // Only in freestyle can a stone never harm its owner, so that a pass is no better.
            if self.setup().rule == Rule::Freestyle {
                return longest;
            }
            let mut children = nodes.iter().flat_map(|&(id, _)| self.children(id));
            children.find(|&child| self.action(child) == Some(Action::Pass))?;
            lost(key_after(keys, mover, None)).map(|value| Evaluation { best: None, ..value })
        })?;
        let slowest = longest.filter(|longest| longest.merit(mover) >= others.merit(mover)).unwrap_or(others);
        Some(Evaluation { best: longest.and_then(|longest| longest.best), ..slowest })
    }
}

/// Minimax over the `moves` that have a value. The position's `own` search speaks for the move that it chose
/// while that has none, and for all of them while it is the deeper and its choice is not refuted.
fn estimate(
    own: Option<Evaluation>,
    best: Option<Evaluation>,
    moves: &[Evaluation],
    mover: Stone,
) -> Option<Evaluation> {
    let best = best.filter(|best| best.winner.is_none());
    let Some(own) = own else { return best };
    let chosen = moves.iter().find(|value| value.best == own.best);
    let is_deeper = moves.iter().all(|value| value.winner.is_some() || value.depth < own.depth);
    Some(match (best, chosen) {
        (None, Some(_)) => Evaluation { best: None, ..own },
        (None, None) => own,
        (Some(best), Some(chosen)) if chosen.winner.is_some() || !is_deeper => best,
        (Some(best), None) if !is_deeper && best.merit(mover) >= own.merit(mover) => best,
        _ => own,
    })
}
