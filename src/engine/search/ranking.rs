//! The best few moves of a position, by a search that can stop at any node and go on later.
//!
//! Each iteration fills the ranks in turn, each from the moves that are left. The ranking remembers which move
//! was being searched, and in which window; the table remembers the parts of its tree that were finished.

use std::{cmp::Reverse, ops::ControlFlow};

use super::{
    Best, Search, Tuning,
    node::Node,
    pruning::{Candidate, PLY},
    root::{ITERATIONS_AFTER_PROOF, widened},
    score::{INFINITE, is_decided, is_loss, is_proven, is_win, moves_to_five, unproven, win_in},
    surprise::Surprise,
};
use crate::engine::board::{Cell, CellSet, Threat};

/// As deep as the table can record.
const MAX_DEPTH: u32 = 500;
/// At this depth, and two for each empty cell, pruning leaves no move out.
const EXHAUSTIVE_DEPTH: u32 = 40;
/// How fast the depth grows where the table shows that the position has been searched before.
const STRIDE: u32 = 3;

struct Choice {
    cell: Cell,
    promise: i32,
    /// A far move is searched only when all else loses.
    is_far: bool,
    has_led: bool,
    score: i32,
    line: Vec<Cell>,
    is_played_out: bool,
    /// The depth at which to stop looking for a shorter proof.
    last_depth: Option<u32>,
}

impl Choice {
    fn record(&mut self, score: i32, line: &[Cell]) {
        (self.score, self.line, self.is_played_out) = (score, line.to_vec(), false);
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
}

/// All that a search for the best few moves must keep between its slices, besides the table.
pub struct Ranking {
    choices: Vec<Choice>,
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

impl Ranking {
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether more search could change nothing that is shown.
    pub fn is_done(&self) -> bool {
        self.depth >= self.last_depth
            || (self.pass.is_none() && self.choices[..self.count].iter().all(|it| it.is_settled(self.depth)))
    }

    fn next_depth(&self) -> u32 {
        let stride = if self.depth == 0 { 1 } else { STRIDE };
        (self.depth + stride).min(self.known_depth).max(self.depth + 1).min(MAX_DEPTH)
    }

    fn first_pass(&self, tuning: &Tuning) -> Pass {
        let above = self.rank.checked_sub(1).map_or(INFINITE, |rank| self.choices[rank].score);
        let score = self.choices[self.rank].score;
        let margin = tuning.first_margin(self.next_depth() - 1, score);
        let (alpha, beta) = match score {
            // Pruning may hide a proof that was found before, so only a shorter one counts.
            _ if is_win(score) => (score, INFINITE),
            _ if is_loss(score) => (-INFINITE, score + 1),
            _ => ((score.min(above) - margin).max(-INFINITE), (score.min(above) + margin).min(INFINITE)),
        };
        Pass { alpha, beta, margin, next: self.rank, top: -INFINITE }
    }

    /// Moves on to the next rank, or to the next iteration.
    fn close_rank(&mut self) {
        let (depth, holder) = (self.next_depth(), &mut self.choices[self.rank]);
        if is_proven(holder.score) {
            holder.last_depth.get_or_insert(depth + ITERATIONS_AFTER_PROOF);
        }
        self.choices[..=self.rank].sort_by_key(|choice| Reverse(choice.score));
        self.choices.sort_by_key(|choice| Reverse(choice.proof()));
        (self.rank, self.pass) = ((self.rank + 1) % self.count, None);
        if self.rank == 0 {
            self.depth = depth;
        }
    }
}

impl Search<'_> {
    /// Lines up the legal moves among the `allowed`, with what a glance shows of each.
    pub fn start_ranking(&mut self, count: usize, allowed: CellSet) -> Ranking {
        let is_drawn = self.grid.is_dead_draw();
        let value = if is_drawn { 0 } else { self.value() };
        let cells: CellSet = self.grid.legal(self.grid.empty() & allowed).into_iter().collect();
        let (near, mut choices) = (self.grid.near(), Vec::new());
        self.evaluator.promises(&self.grid, &cells, |cell, promise| {
            choices.push(Choice {
                cell,
                promise,
                is_far: !near.is_empty() && !near.contains(cell),
                has_led: false,
                score: value,
                line: vec![cell],
                is_played_out: false,
                last_depth: None,
            });
        });
        for choice in &mut choices {
            choice.score = self.glance(choice.cell).unwrap_or(value);
        }
        choices.sort_by_key(|choice| (Reverse(choice.proof()), choice.is_far, Reverse(choice.promise)));
        let known = self.table.find(self.grid.key(), 0).filter(|known| !is_proven(known.score));
        let known_depth = known.map_or(0, |known| (known.depth as u32).div_ceil(PLY as u32));
        let last_depth = EXHAUSTIVE_DEPTH + 2 * self.grid.empty().into_iter().count() as u32;
        let last_depth = if is_drawn { 0 } else { last_depth };
        Ranking {
            count: count.min(choices.len()),
            choices,
            depth: 0,
            known_depth,
            last_depth,
            rank: 0,
            pass: None,
        }
    }

    /// The score of a move, if the threats on the board prove it.
    fn glance(&mut self, cell: Cell) -> Option<i32> {
        if self.grid.threat(cell, self.grid.turn()) == Threat::Five {
            return Some(win_in(1));
        }
        self.grid.play(cell);
        let loss = self.grid.quick_win().map(|moves| -win_in(1 + moves));
        self.grid.undo();
        loss
    }

    /// Finishes the iteration under way. Breaks if the budget runs out first, or the ranking is done.
    pub fn deepen_ranking(&mut self, ranking: &mut Ranking) -> ControlFlow<()> {
        loop {
            if ranking.is_done() || self.budget.is_spent() {
                return ControlFlow::Break(());
            }
            if ranking.pass.is_some() || !ranking.choices[ranking.rank].is_settled(ranking.depth) {
                self.fill_rank(ranking)?;
            }
            ranking.close_rank();
            if ranking.rank == 0 {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Passes over the moves, in a window that widens until the best score falls inside it.
    fn fill_rank(&mut self, ranking: &mut Ranking) -> ControlFlow<()> {
        let (best, holder) = (ranking.choices[0].score, ranking.choices[ranking.rank].score);
        self.is_thorough = is_decided(best) && is_decided(holder) && !is_proven(holder);
        let mut pass = ranking.pass.unwrap_or_else(|| ranking.first_pass(&self.tuning));
        loop {
            let flow = self.pass_over(ranking, &mut pass);
            ranking.pass = Some(pass);
            flow?;
            let Pass { alpha, beta, top, .. } = pass;
            let again = Pass { margin: widened(pass.margin), next: ranking.rank, top: -INFINITE, ..pass };
            pass = match top {
                _ if is_win(ranking.choices[ranking.rank].score) => return ControlFlow::Continue(()),
                _ if top <= alpha => Pass { alpha: (top - again.margin).max(-INFINITE), ..again },
                _ if top >= beta => Pass { beta: (top + again.margin).min(INFINITE), ..again },
                _ => return ControlFlow::Continue(()),
            };
        }
    }

    /// Scores each move that competes for the rank, and brings the best to it.
    fn pass_over(&mut self, ranking: &mut Ranking, pass: &mut Pass) -> ControlFlow<()> {
        let (rank, duty, depth) = (ranking.rank, self.grid.duty(), ranking.next_depth() as i32 * PLY);
        let likeliest = ranking.choices[rank..].iter().map(|choice| choice.promise).max().unwrap_or(0);
        while pass.top < pass.beta
            && let Some(choice) = ranking.choices.get_mut(pass.next)
        {
            let node = Node::new(0, depth, pass.alpha.max(pass.top), pass.beta);
            if is_loss(choice.score) && choice.score <= node.alpha {
                pass.top = pass.top.max(choice.score);
            } else if !choice.is_far || is_loss(pass.top) {
                let shortfall = if choice.has_led { 0 } else { likeliest - choice.promise };
                let threat = self.grid.threat(choice.cell, self.grid.turn());
                let surprise = Surprise { shortfall, spread: 0 };
                let candidate = Candidate { number: pass.next - rank, surprise, threat, duty };
                let score = self.score_move(node, choice.cell, &candidate);
                if self.budget.is_spent() {
                    return ControlFlow::Break(());
                }
                let score = self.take_note(choice, score, node);
                pass.top = pass.top.max(score);
                if score > node.alpha {
                    (choice.has_led, choice.is_far) = (true, false);
                    ranking.choices[rank..=pass.next].rotate_right(1);
                }
            }
            pass.next += 1;
        }
        ControlFlow::Continue(())
    }

    /// Keeps what a search of the move has added to what was known, and gives the score to rank it by.
    fn take_note(&mut self, choice: &mut Choice, score: i32, node: Node) -> i32 {
        let is_exact = node.alpha < score && score < node.beta;
        if is_loss(choice.score) && score >= choice.score {
            return choice.score;
        }
        if is_win(choice.score) && score <= choice.score {
            return choice.score;
        }
        if is_exact {
            self.extend_line(0, choice.cell);
            choice.record(score, &self.lines[0]);
        } else if (is_loss(score) && score <= node.alpha) || (is_win(score) && score >= node.beta) {
            choice.record(score, &[choice.cell]);
        } else if score >= node.beta {
            choice.score = score;
        }
        score
    }

    /// The best moves so far, each with a whole line. A proof whose line cannot be shown is searched anew.
    pub fn standings(&mut self, ranking: &mut Ranking) -> Vec<Best> {
        let mut order: Vec<_> = ranking.choices.iter_mut().collect();
        order.sort_by_key(|choice| Reverse(choice.proof()));
        order.truncate(ranking.count);
        for choice in order.iter_mut().filter(|choice| is_proven(choice.score) && !choice.is_played_out) {
            match self.played_out(&choice.line, choice.score) {
                Some(line) => (choice.line, choice.is_played_out) = (line, true),
                None => (choice.score, choice.last_depth) = (unproven(choice.score), None),
            }
        }
        order.sort_by_key(|choice| Reverse(choice.proof()));
        // A move that has been overtaken still has its older score.
        let mut ceiling = INFINITE;
        let best = |choice: &mut Choice| {
            ceiling = ceiling.min(choice.score);
            let (depth, nodes) = (ranking.depth, self.budget.nodes());
            let mut best = Best { score: ceiling, depth, nodes, ..Best::default() };
            best.set_line(&if is_proven(ceiling) {
                choice.line.clone()
            } else {
                self.filled_in(&choice.line, depth)
            });
            best
        };
        order.into_iter().map(best).collect()
    }
}
