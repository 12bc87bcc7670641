//! Principal variation search (PVS) below the root. `pruning.rs` has the margins and reductions that it uses.

use std::{iter, mem};

use super::{
    Search,
    move_picker::MovePicker,
    pruning::{Candidate, DEEP, PLY},
    score::{HOPELESS, MAX_PLY, PROVEN, is_decided, is_loss, is_proven, is_win, win_in},
    transposition::{Bound, TableEntry},
};
use crate::engine::{
    board::{Cell, Duty},
    eval::StaticEval,
};

/// How many failed moves a node remembers, to lower their history after a cutoff.
const MAX_PENALISED: usize = 16;
/// What a move gains beyond this is not discounted.
const MAX_DISCOUNTED_GAIN: i32 = 300;

/// Where a node stands in the tree, and the window of scores that matter there.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// Whether it is an expected cut node: its first move should fail high.
    pub is_cut_node: bool,
    /// The latest static evaluation on the way here, for this side.
    pub value: Option<i32>,
    /// How much more surprisal than usual late-move pruning allows here.
    pub lmp_slack: i32,
}

impl Node {
    pub const fn new(ply: usize, depth: i32, alpha: i32, beta: i32) -> Self {
        Self { ply, depth, alpha, beta, is_cut_node: false, value: None, lmp_slack: 0 }
    }

    pub const fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, cost: i32) -> Self {
        let is_cut_node = !self.is_cut_node && !self.is_pv();
        Self {
            ply: self.ply + 1,
            depth: self.depth - cost,
            alpha: -self.beta,
            beta: -self.alpha,
            is_cut_node,
            value: self.value.map(|value| -value),
            lmp_slack: 0,
        }
    }

    /// The same node with a null window, which asks only whether its score beats alpha.
    pub const fn null_window(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

impl Search<'_> {
    /// The score of the position, by fail-soft negamax: one outside the window is only a bound. It means nothing once
    /// the budget is spent.
    pub(super) fn pvs(&mut self, mut node: Node) -> i32 {
        let Node { ply, alpha, beta, .. } = node;
        self.pv[ply].clear();
        if let Some(moves) = self.grid.quick_win() {
            return win_in(ply + moves);
        }
        if ply + 1 >= MAX_PLY {
            return self.value();
        }
        // Mate-distance pruning, always safe: with no five to make, nothing here can beat a win this short.
        if alpha >= win_in(ply + 3) {
            return alpha;
        }
        let duty = self.grid.duty();
        let mut table_entry = None;
        for entry in self.table.probe_all(self.grid.key(), ply) {
            // A table cutoff at a PV node cuts the line short, so only analysis takes one: it would
            // otherwise search the principal variation again in every slice, and after every step.
            let allows_cutoff = if node.is_pv() {
                self.table.is_persistent() && entry.allows_pv_cutoff(node.depth, alpha, beta)
            } else {
                entry.allows_cutoff(node.depth, alpha, beta)
            };
            if allows_cutoff {
                return entry.score;
            }
            table_entry = table_entry.or(Some(entry));
        }
        let eval = (duty != Duty::Block).then(|| {
            let corrected = self.corrected_eval();
            let previous = node.value.replace(corrected.value);
            self.adjusted_eval(corrected, previous, table_entry)
        });
        let is_threatened = duty == Duty::Defend || self.grid.has_trap(self.grid.turn());
        if let Some(StaticEval { value, .. }) = eval
            && self.tuning.is_leaf(node.depth, is_threatened)
        {
            return if value >= beta { value } else { self.quiescence(ply).unwrap_or(value) };
        }
        let asked_depth = node.depth;
        node.lmp_slack = eval.map_or(0, |eval| self.tuning.lmp_slack(node, eval.value));
        if let Some(eval) = eval
            && !node.is_pv()
        {
            if !is_proven(beta)
                && let Some(score) = self.tuning.reverse_futility(node, is_threatened, eval)
            {
                return score;
            }
            if !is_proven(alpha) && self.tuning.razoring(node, &self.grid, eval) {
                return self.quiescence(ply).unwrap_or(eval.value);
            }
            if node.depth >= DEEP && !is_decided(alpha) {
                node.depth -= self.tuning.eval_reduction(node, eval);
            }
        }
        let table_move = table_entry.map_or(Cell::NONE, |entry| entry.best);
        // Internal iterative reduction (IIR): a node with no table move is seldom important. Unsafe under a threat,
        // where the defence needs its depth, so it is skipped there.
        if table_move == Cell::NONE && duty == Duty::Free && node.depth >= 4 * PLY {
            node.depth -= self.tuning.iir_reduction;
        }
        let mut extension = 0;
        // Singular extension: if a half-depth search without the table move fails low, that move is searched deeper.
        // `singular_beta` says when the test is unsafe.
        if let Some(singular_beta) = table_entry.and_then(|entry| self.singular_beta(node, duty, entry)) {
            let others =
                Node { depth: node.depth / 2, alpha: singular_beta - 1, beta: singular_beta, ..node };
            let (_, score) = self.search_moves(others, MovePicker::without(duty, table_move), 0);
            self.pv[ply].clear();
            if score < singular_beta {
                extension = self.tuning.singular_extension;
            } else if singular_beta >= beta && !node.is_pv() && !is_proven(beta) {
                // Multi-cut: two moves fail high, so one of them should at full depth. That is a guess, so it is
                // unsafe at a PV node, and where beta is a proof.
                return singular_beta;
            }
        }

        let (best, mut score) =
            self.search_moves(node, MovePicker::new(&self.grid, duty, table_move), extension);
        if duty == Duty::Free && is_loss(score) && score < beta {
            score = self.confirm_loss(node, score);
        }
        if !self.budget.is_spent() {
            let bound = match score {
                _ if score >= beta => Bound::Lower,
                _ if score > alpha => Bound::Exact,
                _ => Bound::Upper,
            };
            self.store_result(ply, duty, TableEntry { best, score, bound, depth: asked_depth.max(0) });
        }
        score
    }

    /// The static evaluation, plus what the correction history expects it to be off by.
    #[inline]
    fn corrected_eval(&mut self) -> StaticEval {
        let eval = self.static_eval();
        let error = self.ordering.correction_history.error(&self.grid);
        StaticEval { value: eval.value + error * self.tuning.correction_weight / 64, ..eval }
    }

    /// The evaluation that pruning goes by: with a tempo bonus, drawn towards the `previous` value on this
    /// line, and held to the transposition table's bound.
    #[inline]
    fn adjusted_eval(
        &self,
        eval: StaticEval,
        previous: Option<i32>,
        entry: Option<TableEntry>,
    ) -> StaticEval {
        // A value already counts on the best move, so a move that seems to beat it is partly the evaluation's error.
        let gain = previous.map_or(0, |before| (before - eval.value).clamp(0, MAX_DISCOUNTED_GAIN));
        let value = eval.value + self.tuning.tempo + gain * self.tuning.gain_discount / 64;
        StaticEval { value: entry.map_or(value, |entry| entry.refine(value)), ..eval }
    }

    /// Writes a finished search to the transposition table and the correction history.
    fn store_result(&mut self, ply: usize, duty: Duty, entry: TableEntry) {
        self.table.store(self.grid.key(), ply, entry);
        if duty != Duty::Block && !is_decided(entry.score) {
            let value = self.value();
            if entry.refine(value) != value {
                self.ordering.correction_history.note(&self.grid, entry.depth, entry.score - value);
            }
        }
    }

    /// The score that no other move may reach, if the table move is to count as singular.
    ///
    /// None where the test is unsafe: the entry is shallow, an upper bound or decided, or the move is forced.
    fn singular_beta(&self, node: Node, duty: Duty, entry: TableEntry) -> Option<i32> {
        let is_trusted = entry.bound != Bound::Upper && entry.depth >= node.depth - 3 * PLY;
        // Extensions must not feed on each other without end. The test is not stored, so each slice of analysis would repeat it.
        let has_room =
            node.depth >= self.tuning.singular_depth && node.ply < MAX_PLY / 3 && !self.table.is_persistent();
        (has_room
            && is_trusted
            && duty != Duty::Block
            && entry.best != Cell::NONE
            && !is_decided(entry.score))
        .then(|| entry.score - self.tuning.singular_margin_per_ply * node.depth / PLY)
    }

    /// The move loop: the best score, and its move if that beats alpha. The first move gets the extension.
    fn search_moves(&mut self, mut node: Node, mut picker: MovePicker, mut extension: i32) -> (Cell, i32) {
        let duty = picker.duty;
        if node.depth >= DEEP && duty != Duty::Block {
            let entropy = picker.rank(self, node.ply);
            node.depth -= self.tuning.entropy_cost(entropy);
        }
        // With no move to play, the opponent's threat runs its course.
        let mut best_score = -win_in(node.ply + if duty == Duty::Block { 2 } else { 4 });
        let mut best = Cell::NONE;
        let mut tried = [Cell::NONE; MAX_PENALISED];
        let mut number = 0;
        while !self.budget.is_spent()
            && let Some((cell, candidate)) = picker.next(self, node, is_loss(best_score))
        {
            let depth = node.depth + mem::take(&mut extension);
            let score = self.search_move(Node { depth, ..node }, cell, &candidate);
            best_score = best_score.max(score);
            if score > node.alpha {
                best = cell;
                if score >= node.beta {
                    if duty != Duty::Block {
                        let penalised = &tried[..number.min(MAX_PENALISED)];
                        self.ordering.record_cutoff(&self.grid, &self.tuning, node, cell, penalised);
                    }
                    break;
                }
                node.alpha = score;
                if node.depth >= DEEP && !is_decided(score) {
                    node.depth -= self.tuning.alpha_raise_reduction;
                }
                self.update_pv(node.ply, cell);
            }
            tried[number.min(MAX_PENALISED - 1)] = cell;
            number += 1;
        }
        (best, best_score)
    }

    /// One move by PVS: with a null window at the depth that LMR leaves, again at full depth if it beats alpha, and
    /// then with the full window. The first move gets only that last search.
    pub(super) fn search_move(&mut self, node: Node, cell: Cell, candidate: &Candidate) -> i32 {
        let cost = self.tuning.cost(candidate);
        let reduction = self.tuning.late_move_reduction(candidate, node);
        let key = self.grid.key_after(cell);
        self.table.prefetch(key);
        self.eval_cache.prefetch(key);
        let pvs = |search: &mut Self| {
            if candidate.number > 0 {
                let mut score =
                    -search.pvs(Node { is_cut_node: true, ..node.null_window().child(cost + reduction) });
                if score > node.alpha && reduction > 0 {
                    score = -search.pvs(node.null_window().child(cost));
                }
                if score <= node.alpha || !node.is_pv() {
                    return score;
                }
            }
            -search.pvs(node.child(cost))
        };
        self.once_among_threads(node, key, candidate.number, |search| search.after(cell, pvs))
    }

    /// Every move near the stones loses. That is a proof only if the null move and every far move lose too.
    pub(super) fn confirm_loss(&mut self, node: Node, mut score: i32) -> i32 {
        if self.grid.empty().is_empty() {
            return 0;
        }
        for cell in iter::once(Cell::NONE).chain(self.grid.empty() - self.grid.near()) {
            if !is_loss(score) || self.budget.is_spent() {
                break;
            }
            score = score.max(-self.after(cell, |search| search.refute_far_move(node)));
        }
        if is_loss(score) && !self.budget.is_spent() { score } else { HOPELESS }
    }

    /// Looks for a win after an idle move from `parent`. Such moves are many, so the window is one in which
    /// razoring leaves each to the table or a run of fours. Only a thorough search goes further.
    fn refute_far_move(&mut self, parent: Node) -> i32 {
        let node = Node { alpha: -PROVEN, ..parent }.null_window().child(PLY);
        if !self.is_thorough && !self.table.is_persistent() {
            return self.pvs(node);
        }
        let mut depth = if self.is_thorough { PLY } else { node.depth.max(PLY) };
        let mut score = self.pvs(Node { depth, ..node });
        while !is_win(score) && depth < node.depth && !self.budget.is_spent() {
            depth += PLY;
            score = self.pvs(Node { depth, alpha: PROVEN, ..node }.null_window());
        }
        // Razoring stores nothing, and these moves together can take more than one slice of analysis.
        if is_win(score) && !self.budget.is_spent() {
            let entry = TableEntry { best: Cell::NONE, score, bound: Bound::Lower, depth };
            self.table.store(self.grid.key(), node.ply, entry);
        }
        score
    }
}
