//! The tree on a grid: a column for each step from the root, and a row for each run of first variations.
//!
//! A screen asks only for the window that it shows, so its work does not grow with the tree.

use std::ops::Range;

use serde::Serialize;

use super::{Id, NodeView, ROOT, Study};

/// A larger tree shows only the line being followed, and how each of its alternatives begins.
/// No screen could scroll through all of it, and laying it out would hold up every edit.
const MOST_SHOWN: usize = 50_000;
const ALTERNATIVE_MOVES: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// The nodes in each column from the top down, each with its row and its parent's.
    columns: Vec<Vec<(Id, usize, usize)>>,
    rows: usize,
}

/// A node and its place on the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Cell {
    /// The node.
    pub step: NodeView,
    /// 0 for the root.
    pub column: usize,
    /// 0 for the main line.
    pub row: usize,
    /// The row of its parent, which is one column to the left and never lower.
    pub parent_row: usize,
    /// Whether it is on the line being followed.
    pub on_line: bool,
}

/// Part of the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TreeWindow {
    /// The nodes inside it, and those below it whose branch passes through it.
    pub cells: Vec<Cell>,
    /// The width of the whole grid.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
    /// The cursor's row. Its column is its place on the line.
    pub cursor_row: usize,
}

impl Study {
    /// The part of the tree that lies in these columns and rows. No two branches cross.
    ///
    /// ```
    /// # use gomoku::record::Study;
    /// let study = Study::read("(;SZ[15];B[hh](;W[hg];B[aa])(;W[ig]))")?;
    /// let window = study.window(2..3, 0..9);
    /// assert_eq!((window.columns, window.rows, window.cells.len()), (4, 2, 2));
    /// # Ok::<(), gomoku::record::Error>(())
    /// ```
    pub fn window(&self, columns: Range<usize>, rows: Range<usize>) -> TreeWindow {
        let layout = self.layout.get_or_init(|| self.lay_out());
        let mut cells = Vec::new();
        for (column, nodes) in layout.columns.iter().enumerate().take(columns.end).skip(columns.start) {
            let from_top = &nodes[nodes.partition_point(|node| node.1 < rows.start)..];
            cells.extend(from_top.iter().take_while(|node| node.2 < rows.end).map(
                |&(id, row, parent_row)| Cell {
                    step: self.node_view(id),
                    column,
                    row,
                    parent_row,
                    on_line: self.line.get(column) == Some(&id),
                },
            ));
        }
        let cursor = layout.columns[self.place].iter().find(|node| node.0 == self.current());
        TreeWindow {
            cells,
            columns: layout.columns.len(),
            rows: layout.rows,
            cursor_row: cursor.map_or(0, |node| node.1),
        }
    }

    pub(super) const fn is_large(&self) -> bool {
        self.keys.len() > MOST_SHOWN
    }

    /// In depth-first order, each run takes the highest row that is below all that its columns hold so far.
    fn lay_out(&self) -> Layout {
        let is_open = |id: Id, column: usize| !self.is_large() || self.line.get(column) == Some(&id);
        let mut layout = Layout::default();
        let mut first_free = Vec::new();
        let mut waiting = vec![(ROOT, 0_usize, 0)];
        while let Some((top, start, mut parent_row)) = waiting.pop() {
            let open = self.onward(top).zip(start..).take_while(|&(id, column)| is_open(id, column)).count();
            let run: Vec<_> = self.onward(top).take(open + ALTERNATIVE_MOVES).collect();
            let end = start + run.len();
            first_free.resize(first_free.len().max(end), 0);
            layout.columns.resize(first_free.len(), Vec::new());
            // The branch comes down the parent's column, so that is taken too.
            let taken = &mut first_free[start.saturating_sub(1)..end];
            let row = taken.iter().copied().max().unwrap_or(0);
            taken.fill(row + 1);
            layout.rows = layout.rows.max(row + 1);
            for (column, id) in (start..).zip(run) {
                layout.columns[column].push((id, row, parent_row));
                parent_row = row;
                if is_open(id, column) {
                    waiting.extend(
                        self.children(id).into_iter().skip(1).rev().map(|child| (child, column + 1, row)),
                    );
                }
            }
        }
        layout
    }
}
