//! MultiPV: the best few moves of a position, by a search that can stop at any node and go on later.
//!
//! Each iteration fills the ranks in turn, each from the moves that are left. [`MultiPv`] remembers which move
//! was being searched, and in which window; the table remembers the parts of its tree that were finished.

use std::{cmp::Reverse, ops::ControlFlow};

use super::{
    Best, Search, Tuning,
    pruning::{Candidate, PLY},
    pvs::Node,
    root::{ITERATIONS_AFTER_PROOF, widened},
    score::{INFINITE, is_decided, is_loss, is_proven, is_win, moves_to_five, unproven, win_in},
    surprisal::Surprisal,
};
use crate::engine::{
    board::{Cell, CellSet, Threat},
    sort::ShortSort,
};

/// As deep as the table can record.
const MAX_DEPTH: u32 = 500;
/// At this depth, and two for each empty cell, pruning leaves no move out.
const EXHAUSTIVE_DEPTH: u32 = 40;
/// How fast the depth grows where the table shows that the position has been searched before.
const STRIDE: u32 = 3;
/// A later rank is searched a ply less deeply for each so many points by which it trails the best, up to a limit.
const POINTS_PER_PLY: i32 = 24;
const MAX_REDUCTION: i32 = 5 * PLY;

/// A root move, with its score and principal variation.
struct PvLine {
    cell: Cell,
    policy: i32,
    /// A far move is searched only when all else loses.
    is_far: bool,
    has_led: bool,
    /// Whether another thread had claimed it when its turn came in this pass.
    is_deferred: bool,
    score: i32,
    line: Vec<Cell>,
    is_played_out: bool,
    /// The depth at which to stop looking for a shorter proof.
    last_depth: Option<u32>,
}

impl PvLine {
    fn record(&mut self, score: i32, line: &[Cell]) {
        self.score = score;
        self.line = line.to_vec();
        self.is_played_out = false;
    }

    /// Wins come before, and losses after, all that is only a guess.
    const fn proof(&self) -> i32 {
        if is_proven(self.score) { self.score } else { 0 }
    }

    fn is_settled(&self, depth: u32) -> bool {
        is_proven(self.score)
            && (self.last_depth.is_some_and(|last| depth >= last)
                || depth as usize + 1 >= moves_to_five(self.score))
    }
}

/// One pass over the moves that compete for a rank.
#[derive(Clone, Copy)]
struct Pass {
    alpha: i32,
    beta: i32,
    margin: i32,
    next: usize,
    top: i32,
    /// Whether it has come round again, for the moves that it deferred.
    is_second_round: bool,
}

/// All that a search for the best few moves must keep between its slices, besides the table.
pub struct MultiPv {
    pv_lines: Vec<PvLine>,
    count: usize,
    /// That of the last complete iteration.
    depth: u32,
    /// How deep an earlier search went here.
    known_depth: u32,
    /// Nothing is left to find beyond this depth.
    last_depth: u32,
    rank: usize,
    pass: Option<Pass>,
}

impl MultiPv {
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether more search could change nothing that is shown.
    pub fn is_done(&self) -> bool {
        self.depth >= self.last_depth
            || (self.pass.is_none() && self.pv_lines[..self.count].iter().all(|it| it.is_settled(self.depth)))
    }

    fn next_depth(&self) -> u32 {
        let stride = if self.depth == 0 { 1 } else { STRIDE };
        (self.depth + stride).min(self.known_depth).max(self.depth + 1).min(MAX_DEPTH)
    }

    /// An exact score for a poor move costs the most and matters least, so a pass is reduced by how far its window
    /// lies below the best score. A move that proves better fails high, and the next pass is deeper.
    fn pass_depth(&self, pass: &Pass, tuning: &Tuning) -> i32 {
        let depth = self.next_depth() as i32 * PLY;
        let best = self.pv_lines[0].score;
        if self.rank == 0 || is_decided(best) || is_decided(pass.beta) {
            return depth;
        }
        let gap = best - (pass.beta - tuning.aspiration_window);
        depth - (gap * PLY / POINTS_PER_PLY).clamp(0, MAX_REDUCTION.min(depth / 3))
    }

    fn first_pass(&self, tuning: &Tuning) -> Pass {
        let above = self.rank.checked_sub(1).map_or(INFINITE, |rank| self.pv_lines[rank].score);
        let score = self.pv_lines[self.rank].score;
        let margin = tuning.aspiration_margin(self.next_depth() - 1, score);
        let (alpha, beta) = match score {
            // Pruning may hide a proof that was found before, so only a shorter one counts.
            _ if is_win(score) => (score, INFINITE),
            _ if is_loss(score) => (-INFINITE, score + 1),
            _ => ((score.min(above) - margin).max(-INFINITE), (score.min(above) + margin).min(INFINITE)),
        };
        Pass { alpha, beta, margin, next: self.rank, top: -INFINITE, is_second_round: false }
    }

    /// Moves on to the next rank, or to the next iteration.
    fn close_rank(&mut self) {
        let depth = self.next_depth();
        let holder = &mut self.pv_lines[self.rank];
        if is_proven(holder.score) {
            holder.last_depth.get_or_insert(depth + ITERATIONS_AFTER_PROOF);
        }
        self.pv_lines[..=self.rank].short_sort_by_key(|pv_line| Reverse(pv_line.score));
        self.pv_lines.short_sort_by_key(|pv_line| Reverse(pv_line.proof()));
        self.rank = (self.rank + 1) % self.count;
        self.pass = None;
        if self.rank == 0 {
            self.depth = depth;
        }
    }
}

impl Search<'_> {
    /// Lines up the legal moves among the `allowed`, with what the threats on the board prove of each.
    pub fn start_multi_pv(&mut self, count: usize, allowed: CellSet) -> MultiPv {
        let is_drawn = self.grid.is_dead_draw();
        let value = if is_drawn { 0 } else { self.value() };
        let cells: CellSet = self.grid.legal(self.grid.empty() & allowed).into_iter().collect();
        let near = self.grid.near();
        let mut pv_lines = Vec::new();
        self.evaluator.policy(&self.grid, &cells, |cell, policy| {
            pv_lines.push(PvLine {
                cell,
                policy,
                is_far: !near.is_empty() && !near.contains(cell),
                has_led: false,
                is_deferred: false,
                score: value,
                line: vec![cell],
                is_played_out: false,
                last_depth: None,
            });
        });
        for pv_line in &mut pv_lines {
            pv_line.score = self.static_proof(pv_line.cell).unwrap_or(value);
        }
        pv_lines
            .short_sort_by_key(|pv_line| (Reverse(pv_line.proof()), pv_line.is_far, Reverse(pv_line.policy)));
        let known = self.table.probe(self.grid.key(), 0).filter(|known| !is_proven(known.score));
        let known_depth = known.map_or(0, |known| (known.depth as u32).div_ceil(PLY as u32));
        let last_depth = EXHAUSTIVE_DEPTH + 2 * self.grid.empty().into_iter().count() as u32;
        let last_depth = if is_drawn { 0 } else { last_depth };
        MultiPv {
            count: count.min(pv_lines.len()),
            pv_lines,
            depth: 0,
            known_depth,
            last_depth,
            rank: 0,
            pass: None,
        }
    }

    /// The score of a move, if the threats on the board prove it.
    fn static_proof(&mut self, cell: Cell) -> Option<i32> {
        if self.grid.threat(cell, self.grid.turn()) == Threat::Five {
            return Some(win_in(1));
        }
        self.grid.play(cell);
        let loss = self.grid.quick_win().map(|moves| -win_in(1 + moves));
        self.grid.undo();
        loss
    }

    /// Finishes the iteration under way. Breaks if the budget runs out first, or nothing is left to find.
    pub fn deepen_multi_pv(&mut self, multi_pv: &mut MultiPv) -> ControlFlow<()> {
        loop {
            if multi_pv.is_done() || self.budget.is_spent() {
                return ControlFlow::Break(());
            }
            if multi_pv.pass.is_some() || !multi_pv.pv_lines[multi_pv.rank].is_settled(multi_pv.depth) {
                self.fill_rank(multi_pv)?;
            }
            multi_pv.close_rank();
            if multi_pv.rank == 0 {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Passes over the moves, in an aspiration window that widens until the best score falls inside it.
    fn fill_rank(&mut self, multi_pv: &mut MultiPv) -> ControlFlow<()> {
        let best = multi_pv.pv_lines[0].score;
        let holder = multi_pv.pv_lines[multi_pv.rank].score;
        self.is_thorough = is_decided(best) && is_decided(holder) && !is_proven(holder);
        let mut pass = multi_pv.pass.unwrap_or_else(|| multi_pv.first_pass(&self.tuning));
        loop {
            let flow = self.search_pass(multi_pv, &mut pass);
            multi_pv.pass = Some(pass);
            flow?;
            let Pass { alpha, beta, top, .. } = pass;
            let again = Pass {
                margin: widened(pass.margin),
                next: multi_pv.rank,
                top: -INFINITE,
                is_second_round: false,
                ..pass
            };
            pass = match top {
                _ if is_win(multi_pv.pv_lines[multi_pv.rank].score) => return ControlFlow::Continue(()),
                _ if top <= alpha => Pass { alpha: (top - again.margin).max(-INFINITE), ..again },
                _ if top >= beta => Pass { beta: (top + again.margin).min(INFINITE), ..again },
                _ => return ControlFlow::Continue(()),
            };
        }
    }

    /// Scores each move that competes for the rank, and brings the best to it.
    fn search_pass(&mut self, multi_pv: &mut MultiPv, pass: &mut Pass) -> ControlFlow<()> {
        let rank = multi_pv.rank;
        let duty = self.grid.duty();
        let depth = multi_pv.pass_depth(pass, &self.tuning);
        let likeliest = multi_pv.pv_lines[rank..].iter().map(|pv_line| pv_line.policy).max().unwrap_or(0);
        while pass.top < pass.beta {
            let Some(pv_line) = multi_pv.pv_lines.get_mut(pass.next) else {
                if std::mem::replace(&mut pass.is_second_round, true) {
                    break;
                }
                pass.next = rank;
                continue;
            };
            let node = Node::new(0, depth, pass.alpha.max(pass.top), pass.beta);
            if !pass.is_second_round {
                pv_line.is_deferred = self.should_defer(node, pv_line.cell, pass.next - rank);
            }
            if pv_line.is_deferred != pass.is_second_round {
                // It has its turn in the other round.
            } else if is_loss(pv_line.score) && pv_line.score <= node.alpha {
                pass.top = pass.top.max(pv_line.score);
            } else if !pv_line.is_far || is_loss(pass.top) {
                let policy_gap = if pv_line.has_led { 0 } else { likeliest - pv_line.policy };
                let threat = self.grid.threat(pv_line.cell, self.grid.turn());
                let surprisal = Surprisal { policy_gap, entropy: 0 };
                let candidate = Candidate { number: pass.next - rank, surprisal, threat, duty };
                let score = self.search_move(node, pv_line.cell, &candidate);
                if self.budget.is_spent() {
                    return ControlFlow::Break(());
                }
                let score = self.record_result(pv_line, score, node);
                pass.top = pass.top.max(score);
                if score > node.alpha {
                    pv_line.has_led = true;
                    pv_line.is_far = false;
                    multi_pv.pv_lines[rank..=pass.next].rotate_right(1);
                }
            }
            pass.next += 1;
        }
        ControlFlow::Continue(())
    }

    /// Keeps what a search of the move has added to what was known, and gives the score to rank it by.
    fn record_result(&mut self, pv_line: &mut PvLine, score: i32, node: Node) -> i32 {
        let is_exact = node.alpha < score && score < node.beta;
        if is_loss(pv_line.score) && score >= pv_line.score {
            return pv_line.score;
        }
        if is_win(pv_line.score) && score <= pv_line.score {
            return pv_line.score;
        }
        if is_exact {
            self.update_pv(0, pv_line.cell);
            pv_line.record(score, &self.pv[0]);
        } else if (is_loss(score) && score <= node.alpha) || (is_win(score) && score >= node.beta) {
            pv_line.record(score, &[pv_line.cell]);
        } else if score >= node.beta {
            pv_line.score = score;
        }
        score
    }

    /// The best moves so far, each with a whole line. A proof whose line cannot be shown is searched anew.
    pub fn best_lines(&mut self, multi_pv: &mut MultiPv) -> Vec<Best> {
        let mut order: Vec<_> = multi_pv.pv_lines.iter_mut().collect();
        order.short_sort_by_key(|pv_line| Reverse(pv_line.proof()));
        order.truncate(multi_pv.count);
        for pv_line in order.iter_mut().filter(|pv_line| is_proven(pv_line.score) && !pv_line.is_played_out) {
            match self.proven_pv(&pv_line.line, pv_line.score) {
                Some(line) => (pv_line.line, pv_line.is_played_out) = (line, true),
                None => (pv_line.score, pv_line.last_depth) = (unproven(pv_line.score), None),
            }
        }
        order.short_sort_by_key(|pv_line| Reverse(pv_line.proof()));
        // A move that has been overtaken still has its older score.
        let mut ceiling = INFINITE;
        let best = |pv_line: &mut PvLine| {
            ceiling = ceiling.min(pv_line.score);
            let depth = multi_pv.depth;
            let nodes = self.budget.nodes();
            let mut best = Best { score: ceiling, depth, nodes, ..Best::default() };
            best.set_line(&if is_proven(ceiling) {
                pv_line.line.clone()
            } else {
                self.extended_pv(&pv_line.line, depth)
            });
            best
        };
        order.into_iter().map(best).collect()
    }
}
