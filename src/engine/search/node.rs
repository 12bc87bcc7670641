//! Principal-variation search below the root.

use std::{iter, mem};

use super::{
    Search,
    picker::Picker,
    pruning::{Candidate, DEEP, PLY},
    score::{HOPELESS, MAX_PLY, PROVEN, is_decided, is_loss, is_proven, is_win, win_in},
    table::{Bound, Finding},
};
use crate::engine::{
    board::{Cell, Duty},
    eval::Estimate,
};

/// How many failed moves a node remembers, to rank them lower from then on.
const MAX_BLAMED: usize = 16;
/// What a move gains beyond this is taken at its word.
const MAX_DISBELIEVED: i32 = 300;

/// Where a node stands in the tree, and the window of scores that matter there.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Whether its first move is expected to refute the line.
    pub expects_cut: bool,
    /// The latest value on the way here, for this side.
    pub value: Option<i32>,
    /// How much more surprising than usual a move may be, and still be searched.
    pub leeway: i32,
}

impl Node {
    pub const fn new(ply: usize, depth: i32, alpha: i32, beta: i32) -> Self {
        Self { ply, depth, alpha, beta, expects_cut: false, value: None, leeway: 0 }
    }

    pub const fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, cost: i32) -> Self {
        let expects_cut = !self.expects_cut && !self.is_principal();
        Self {
            ply: self.ply + 1,
            depth: self.depth - cost,
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cut,
            value: self.value.map(|value| -value),
            leeway: 0,
        }
    }

    /// The same node, asking only whether its score beats alpha.
    pub const fn scout(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

impl Search<'_> {
    /// The score of the position; one outside the window is only a bound.
    /// It means nothing once the budget is spent.
    pub(super) fn score(&mut self, mut node: Node) -> i32 {
        let Node { ply, alpha, beta, .. } = node;
        self.lines[ply].clear();
        if let Some(moves) = self.grid.quick_win() {
            return win_in(ply + moves);
        }
        if ply + 1 >= MAX_PLY {
            return self.value();
        }
        // With no five to make, nothing here can beat a win that is already this short.
        if alpha >= win_in(ply + 3) {
            return alpha;
        }
        let duty = self.grid.duty();
        let mut known = None;
        for finding in self.table.findings(self.grid.key(), ply) {
            // Analysis would search the principal line again in every slice, and after every step.
            let settles = if node.is_principal() {
                self.table.is_lasting() && finding.settles_principal(node.depth, alpha, beta)
            } else {
                finding.settles(node.depth, alpha, beta)
            };
            if settles {
                return finding.score;
            }
            known = known.or(Some(finding));
        }
        let estimate = (duty != Duty::Block).then(|| self.outlook(&mut node, known));
        let is_threatened =
            duty == Duty::Defend || (self.grid.rule().has_fouls(self.grid.turn()) && self.grid.has_trap());
        if let Some(Estimate { value, .. }) = estimate
            && self.tuning.is_leaf(node.depth, is_threatened)
        {
            return if value >= beta { value } else { self.win_by_fours(ply).unwrap_or(value) };
        }
        let asked_depth = node.depth;
        node.leeway = estimate.map_or(0, |estimate| self.tuning.leeway(node, estimate.value));
        if let Some(estimate) = estimate
            && !node.is_principal()
        {
            if !is_proven(beta)
                && let Some(score) = self.tuning.futile_score(node, is_threatened, estimate)
            {
                return score;
            }
            if !is_proven(alpha) && self.tuning.is_razored(node, &self.grid, estimate) {
                return self.win_by_fours(ply).unwrap_or(estimate.value);
            }
            if node.depth >= DEEP && !is_decided(alpha) {
                node.depth -= self.tuning.plain_reduction(node, estimate);
            }
        }
        let remembered = known.map_or(Cell::NONE, |known| known.best);
        if remembered == Cell::NONE && duty == Duty::Free && node.depth >= 4 * PLY {
            node.depth -= self.tuning.unknown_reduction;
        }
        let mut extension = 0;
        if let Some(bar) = known.and_then(|known| self.singular_bar(node, duty, known)) {
            let others = Node { depth: node.depth / 2, alpha: bar - 1, beta: bar, ..node };
            let (_, score) = self.best_candidate(others, Picker::without(duty, remembered), 0);
            self.lines[ply].clear();
            if score < bar {
                extension = self.tuning.singular_extension;
            } else if bar >= beta && !node.is_principal() && !is_proven(beta) {
                // Two moves refute the line, so one of them will surely do so at full depth.
                return bar;
            }
        }

        let (best, mut score) =
            self.best_candidate(node, Picker::new(&self.grid, duty, remembered), extension);
        if duty == Duty::Free && is_loss(score) && score < beta {
            score = self.confirm_loss(node, score);
        }
        if !self.budget.is_spent() {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            self.remember(ply, duty, Finding { best, score, bound, depth: asked_depth.max(0) });
        }
        score
    }

    /// The evaluation, corrected by its recent errors, by the value before it and by what the table knows.
    #[inline]
    fn outlook(&mut self, node: &mut Node, known: Option<Finding>) -> Estimate {
        let estimate = self.estimate();
        let value =
            estimate.value + self.ordering.corrections.error(&self.grid) * self.tuning.correction_weight / 64;
        // A value already counts on the best move, so a move that seems to beat it is partly the evaluation's error.
        let gain = node.value.replace(value).map_or(0, |before| (before - value).clamp(0, MAX_DISBELIEVED));
        let value = value + self.tuning.tempo + gain * self.tuning.scepticism / 64;
        Estimate { value: known.map_or(value, |known| known.refine(value)), ..estimate }
    }

    fn remember(&mut self, ply: usize, duty: Duty, finding: Finding) {
        self.table.store(self.grid.key(), ply, finding);
        if duty != Duty::Block && !is_decided(finding.score) {
            let value = self.value();
            if finding.refine(value) != value {
                self.ordering.corrections.note(&self.grid, finding.depth, finding.score - value);
            }
        }
    }

    /// The score that no other move may reach, if the remembered one is to count as the only good one.
    fn singular_bar(&self, node: Node, duty: Duty, known: Finding) -> Option<i32> {
        let is_trusted = known.bound != Bound::AtMost && known.depth >= node.depth - 3 * PLY;
        // Extensions must not feed on each other without end. The test is not stored, so each slice of analysis would repeat it.
        let has_room =
            node.depth >= self.tuning.singular_depth && node.ply < MAX_PLY / 3 && !self.table.is_lasting();
        (has_room
            && is_trusted
            && duty != Duty::Block
            && known.best != Cell::NONE
            && !is_decided(known.score))
        .then(|| known.score - self.tuning.singular_margin_per_ply * node.depth / PLY)
    }

    /// The best score among the candidates, and its move if that beats alpha. The first gets the extension.
    fn best_candidate(&mut self, mut node: Node, mut picker: Picker, mut extension: i32) -> (Cell, i32) {
        let duty = picker.duty;
        if node.depth >= DEEP && duty != Duty::Block {
            let spread = picker.rank(self, node.ply);
            node.depth -= self.tuning.breadth_cost(spread);
        }
        // With no move to play, the opponent's threat runs its course.
        let mut best_score = -win_in(node.ply + if duty == Duty::Block { 2 } else { 4 });
        let mut best = Cell::NONE;
        let (mut tried, mut number) = ([Cell::NONE; MAX_BLAMED], 0);
        while !self.budget.is_spent()
            && let Some((cell, candidate)) = picker.next(self, node, is_loss(best_score))
        {
            let depth = node.depth + mem::take(&mut extension);
            let score = self.score_move(Node { depth, ..node }, cell, &candidate);
            best_score = best_score.max(score);
            if score > node.alpha {
                best = cell;
                if score >= node.beta {
                    if duty != Duty::Block {
                        let blamed = &tried[..number.min(MAX_BLAMED)];
                        self.ordering.reward(&self.grid, &self.tuning, node, cell, blamed);
                    }
                    break;
                }
                node.alpha = score;
                if node.depth >= DEEP && !is_decided(score) {
                    node.depth -= self.tuning.raised_reduction;
                }
                self.extend_line(node.ply, cell);
            }
            tried[number.min(MAX_BLAMED - 1)] = cell;
            number += 1;
        }
        (best, best_score)
    }

    /// Searches a move as cheaply as will show that it is no better than alpha, and fully if it is.
    pub(super) fn score_move(&mut self, node: Node, cell: Cell, candidate: &Candidate) -> i32 {
        let (cost, reduction) = (self.tuning.cost(candidate), self.tuning.reduction(candidate, node));
        let key = self.grid.key_after(cell);
        self.table.prefetch(key);
        self.memo.prefetch(key);
        self.set_claimed(node, key, true);
        let score = self.after(cell, |search| {
            if candidate.number > 0 {
                let mut score =
                    -search.score(Node { expects_cut: true, ..node.scout().child(cost + reduction) });
                if score > node.alpha && reduction > 0 {
                    score = -search.score(node.scout().child(cost));
                }
                if score <= node.alpha || !node.is_principal() {
                    return score;
                }
            }
            -search.score(node.child(cost))
        });
        self.set_claimed(node, key, false);
        score
    }

    /// Every move near the stones loses. That is a proof only if a pass and every far move lose too.
    pub(super) fn confirm_loss(&mut self, node: Node, mut score: i32) -> i32 {
        if self.grid.empty().is_empty() {
            return 0;
        }
        for cell in iter::once(Cell::NONE).chain(self.grid.empty() - self.grid.near()) {
            if !is_loss(score) || self.budget.is_spent() {
                break;
            }
            score = score.max(-self.after(cell, |search| search.punish(node)));
        }
        if is_loss(score) && !self.budget.is_spent() { score } else { HOPELESS }
    }

    /// Looks for a win after an idle move from `parent`. Such moves are many, so the window is one in which
    /// razoring leaves each to the table or a run of fours. Only a thorough search goes further.
    fn punish(&mut self, parent: Node) -> i32 {
        let node = Node { alpha: -PROVEN, ..parent }.scout().child(PLY);
        if !self.is_thorough && !self.table.is_lasting() {
            return self.score(node);
        }
        let mut depth = if self.is_thorough { PLY } else { node.depth.max(PLY) };
        let mut score = self.score(Node { depth, ..node });
        while !is_win(score) && depth < node.depth && !self.budget.is_spent() {
            depth += PLY;
            score = self.score(Node { depth, alpha: PROVEN, ..node }.scout());
        }
        // Razoring stores nothing, and these moves together can take more than one slice of analysis.
        if is_win(score) && !self.budget.is_spent() {
            let finding = Finding { best: Cell::NONE, score, bound: Bound::AtLeast, depth };
            self.table.store(self.grid.key(), node.ply, finding);
        }
        score
    }
}
