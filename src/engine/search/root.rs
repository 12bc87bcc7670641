//! Iterative deepening over the moves at the root, with aspiration windows.

use std::{cmp::Reverse, collections::VecDeque, ops::ControlFlow};

use super::{
    Best, Progress, Search, Tuning,
    pruning::{Candidate, PLY},
    pvs::Node,
    score::{INFINITE, is_decided, is_loss, is_proven, is_win, moves_to_five, unproven, win_in},
    surprisal::Surprisal,
};
use crate::engine::{
    board::{Cell, CellSet, Duty, Grid, Threat},
    eval::{POLICY_SCALE, VALUE_SCALE},
    random::Random,
    sort::ShortSort,
};

const MAX_DEPTH: u32 = 80;
/// After a proof, this many more iterations look for a shorter win or a longer defence.
pub(super) const ITERATIONS_AFTER_PROOF: u32 = 3;
/// An only move is searched this deep, for the sake of its score.
const ONLY_MOVE_DEPTH: u32 = 6;
/// A window that has failed at this margin is opened all the way.
const WIDEST_MARGIN: i32 = 800;

impl Tuning {
    /// Half the width of an iteration's aspiration window. A narrow one is unsafe to rely on while the score still
    /// swings, or is a proof, so it is then wide open.
    pub(super) fn aspiration_margin(&self, depth: u32, score: i32) -> i32 {
        if depth < 4 || is_proven(score) { 2 * INFINITE } else { self.aspiration_window.max(1) }
    }
}

pub(super) const fn widened(margin: i32) -> i32 {
    if margin > WIDEST_MARGIN { 2 * INFINITE } else { 3 * margin }
}

/// Which moves a search may answer with, and how it chooses between those that are nearly as good.
#[derive(Clone, Copy)]
pub struct RootOptions {
    /// Leave out the moves found so far to get the next best.
    pub allowed: CellSet,
    /// Evaluation noise: each root move's score gets a random bonus of up to this much. A proof gets none.
    pub noise: usize,
    pub seed: u64,
    /// Whether the noise fades with a move's distance from the stones, so that mistakes are made close to the play.
    pub stays_close: bool,
}

impl Default for RootOptions {
    fn default() -> Self {
        Self { allowed: CellSet::ALL, noise: 0, seed: 0, stays_close: false }
    }
}

impl RootOptions {
    /// The greatest bonus that this move may get.
    fn noise_at(&self, grid: &Grid, cell: Cell) -> usize {
        let distances = || grid.stones().map(|stone| stone.point().distance(cell.point()));
        match self.stays_close.then(|| distances().min()).flatten() {
            None | Some(1) => self.noise,
            Some(2) => self.noise * 2 / 3,
            Some(_) => 0,
        }
    }
}

#[derive(Clone, Copy)]
struct RootMove {
    cell: Cell,
    bonus: i32,
    /// How far its policy lies below the best.
    policy_gap: i32,
    is_lost: bool,
}

impl Search<'_> {
    /// Searches ever deeper until the budget is spent, the result is proven, or `progress` breaks.
    /// `progress` hears of a legal move at once, and again after each iteration.
    pub fn run(&mut self, root: RootOptions, progress: Progress) -> Best {
        let mut moves = self.root_moves(root);
        let mut best = Best { score: self.value(), nodes: self.budget.nodes(), ..Best::default() };
        let Some(first) = moves.first().map(|first| first.cell) else { return best };
        best.set_line(&[first]);
        let makes_five = self.grid.threat(first, self.grid.turn()) == Threat::Five;
        let mut last_depth = if moves.len() == 1 { ONLY_MOVE_DEPTH } else { MAX_DEPTH };
        if makes_five || self.grid.is_dead_draw() {
            best.score = if makes_five { win_in(1) } else { 0 };
            last_depth = 0;
        }
        let mut shown = best.clone();
        while progress(&shown).is_continue() && best.depth < last_depth && self.budget.allows_iteration() {
            self.is_thorough = is_decided(best.score) && !is_proven(best.score);
            self.aspiration_search(&mut moves, &mut best, root);
            best.nodes = self.budget.nodes();
            if is_proven(best.score) {
                let moves = moves_to_five(best.score) as u32;
                last_depth = last_depth.min(best.depth + ITERATIONS_AFTER_PROOF).min(moves);
            }
            shown = self.with_full_pv(&best, shown);
        }
        shown
    }

    /// The best move with a whole line. A proof whose line cannot be shown is not claimed.
    fn with_full_pv(&mut self, best: &Best, earlier: Best) -> Best {
        let mut shown = best.clone();
        let line = Vec::from_iter(best.line.iter().map(|&point| point.into()));
        if !is_proven(best.score) {
            shown.set_line(&self.extended_pv(&line, best.depth));
        } else if let Some(line) = self.proven_pv(&line, best.score) {
            shown.set_line(&line);
        } else if is_proven(earlier.score) && earlier.point == best.point {
            shown.score = earlier.score;
            shown.line = earlier.line;
        } else {
            shown.score = unproven(best.score);
        }
        shown
    }

    /// The legal moves of the most urgent kind that has any, most promising first.
    fn root_moves(&mut self, root: RootOptions) -> Vec<RootMove> {
        let grid = &mut self.grid;
        let fives = grid.cells_with(grid.turn(), Threat::Five).collect();
        // Where nothing saves the game, a player still blocks something.
        let blocks = grid.cells_with(!grid.turn(), Threat::Five).collect();
        let mut random = Random::new(root.seed ^ grid.key());
        let mut moves = Vec::new();
        for cells in [fives, grid.candidates(), blocks, grid.near(), grid.empty()] {
            if moves.is_empty() {
                moves.extend(grid.legal(cells & root.allowed).into_iter().map(|cell| RootMove {
                    cell,
                    bonus: random.below(root.noise_at(grid, cell) + 1) as i32,
                    policy_gap: 0,
                    is_lost: false,
                }));
            }
        }
        let mut logits = [0; Cell::COUNT];
        let cells = moves.iter().map(|next| next.cell).collect();
        self.evaluator.policy(grid, &cells, |cell, policy| logits[cell.index()] = policy);
        let policy = |next: &RootMove| logits[next.cell.index()] + next.bonus * POLICY_SCALE / VALUE_SCALE;
        moves.short_sort_by_key(|next| Reverse(policy(next)));
        let top = moves.first().map_or(0, policy);
        moves.iter_mut().for_each(|next| next.policy_gap = top - policy(next));
        moves
    }

    /// One iteration, in an aspiration window that widens until the score falls inside it.
    fn aspiration_search(&mut self, moves: &mut [RootMove], best: &mut Best, root: RootOptions) {
        let mut margin = self.tuning.aspiration_margin(best.depth, best.score);
        let mut node = Node::new(
            0,
            (best.depth as i32 + 1) * PLY,
            (best.score - margin).max(-INFINITE),
            (best.score + margin).min(INFINITE),
        );
        loop {
            // Pruning may hide a win that was found before, so only one as short can replace it.
            if is_win(best.score) {
                (node.alpha, node.beta) = (best.score - 1, INFINITE);
            }
            let ControlFlow::Continue(score) = self.search_root(moves, node, best) else { break };
            margin = widened(margin);
            if score <= node.alpha && !is_win(best.score) {
                node.alpha = (score - margin).max(-INFINITE);
            } else if score >= node.beta {
                node.beta = (score + margin).min(INFINITE);
            } else {
                if is_loss(score) && score > node.alpha {
                    let has_other_moves = self.grid.duty() == Duty::Free && root.allowed == CellSet::ALL;
                    best.score = if has_other_moves { self.confirm_loss(node, score) } else { score };
                }
                best.depth += 1;
                return;
            }
        }
        // Cut short: a move that is known to lose gives way to any that is not.
        if moves[0].is_lost
            && let Some(hope) = moves.iter().find(|other| !other.is_lost)
        {
            best.set_line(&[hope.cell]);
        }
    }

    /// Scores each move, and brings the best to the front. Breaks if the budget runs out.
    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        mut node: Node,
        best: &mut Best,
    ) -> ControlFlow<(), i32> {
        let duty = self.grid.duty();
        let mut top = -INFINITE;
        let mut turns: VecDeque<_> =
            moves.iter().enumerate().map(|(number, &next)| (number, next, false)).collect();
        while let Some((number, next @ RootMove { cell, bonus, policy_gap, .. }, was_deferred)) =
            turns.pop_front()
        {
            if !was_deferred && self.should_defer(node, cell, number) {
                turns.push_back((number, next, true));
                continue;
            }
            let add = |score: i32, bonus: i32| if is_proven(score) { score } else { score + bonus };
            let window = Node { alpha: add(node.alpha, -bonus), beta: add(node.beta, -bonus), ..node };
            let threat = self.grid.threat(cell, self.grid.turn());
            let candidate =
                Candidate { number, surprisal: Surprisal { policy_gap, entropy: 0 }, threat, duty };
            let deeper = Node { depth: node.depth + self.tuning.lmp_root_depth, ..node };
            if !is_decided(top) && self.tuning.late_move_pruning(&candidate, deeper) {
                continue;
            }
            let score = self.search_move(window, cell, &candidate);
            if self.budget.is_spent() {
                return ControlFlow::Break(());
            }
            let place = moves.iter().position(|other| other.cell == cell).unwrap_or(number);
            moves[place].is_lost |= is_loss(score);
            top = top.max(add(score, bonus));
            if top > node.alpha {
                node.alpha = top;
                // A move that has been the best no longer counts as unlikely.
                moves[place].policy_gap = 0;
                moves[..=place].rotate_right(1);
                // A score beyond the window comes with no line, so the last whole one stays.
                if top < node.beta || is_proven(score) || best.point != Some(cell.point()) {
                    self.update_pv(0, cell);
                    best.set_line(&self.pv[0]);
                }
                // One lost move is no proof while others remain.
                if !is_loss(score) {
                    best.score = score;
                }
                if top >= node.beta {
                    break;
                }
            }
        }
        ControlFlow::Continue(top)
    }
}
