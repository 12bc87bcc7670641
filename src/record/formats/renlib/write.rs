//! Writing `.lib`.

use super::{
    HAS_BOARD_TEXT, HAS_COMMENT, HAS_SIBLING, HEADER_LENGTH, MORE_FLAGS, NO_CHILD, NO_MOVE, SIDE, SIGNATURE,
    TITLE_END,
};
use crate::{
    record::tree::{Error, GameRecord, Nodes, Notes},
    rules::{Action, Point, Stone},
};

/// The first that starts with a node for the empty board.
const VERSION: [u8; 2] = [3, 4];

pub fn write(record: &GameRecord) -> Result<Vec<u8>, Error> {
    let setup = record.setup();
    if setup.size != SIDE {
        return Err(Error::Unrepresentable("a board that is not 15×15"));
    }
    if !setup.black.is_empty() || !setup.white.is_empty() || setup.turn != Stone::Black {
        return Err(Error::Unrepresentable("a position that was set up"));
    }
    let mut bytes = [SIGNATURE, &VERSION].concat();
    bytes.resize(HEADER_LENGTH, 0xFF);
    let mut writer = Writer { nodes: &record.nodes, ends: record.nodes.ends(), bytes };
    writer.branch(0, 0, "");
    Ok(writer.bytes)
}

struct Writer<'a> {
    nodes: &'a Nodes,
    ends: Vec<u32>,
    bytes: Vec<u8>,
}

impl Writer<'_> {
    fn branch(&mut self, node: usize, flags: u8, label: &str) {
        let mut notes = Notes::default();
        let mut moves = Vec::new();
        self.gather(node, &mut notes, &mut moves);
        let point_of = |node| self.nodes.action(node).and_then(Action::point);
        let is_leaf = moves.is_empty() && notes.labels.is_empty();
        self.node(point_of(node), flags | if is_leaf { NO_CHILD } else { 0 }, &notes.comment, label);

        // A label is on the move to its point, or else on a node of its own.
        let mut labels = notes.labels;
        let mut left = moves.len();
        for next in moves {
            let point = self.nodes.action(next).and_then(Action::point);
            let label =
                labels.iter().position(|label| Some(label.point) == point).map(|at| labels.remove(at));
            left -= 1;
            let flags = if left + labels.len() > 0 { HAS_SIBLING } else { 0 };
            self.branch(next, flags, label.as_ref().map_or("", |label| &label.text));
        }
        for (at, label) in labels.iter().enumerate() {
            let flags = if at + 1 < labels.len() { HAS_SIBLING } else { 0 };
            self.node(Some(label.point), flags | NO_MOVE | NO_CHILD, "", &label.text);
        }
    }

    /// The notes on a position and the moves from it, through any choices and offers, which the format lacks.
    fn gather(&self, node: usize, notes: &mut Notes, moves: &mut Vec<usize>) {
        notes.append_comment(&self.nodes.notes(node).comment);
        notes.labels.extend_from_slice(&self.nodes.notes(node).labels);
        let mut child = node + 1;
        while child < self.ends[node] as usize {
            match self.nodes.action(child) {
                Some(Action::Place { .. } | Action::Foul { .. } | Action::Pass) => moves.push(child),
                _ => self.gather(child, notes, moves),
            }
            child = self.ends[child] as usize;
        }
    }

    fn node(&mut self, point: Option<Point>, mut flags: u8, comment: &str, label: &str) {
        flags |=
            if comment.is_empty() { 0 } else { HAS_COMMENT } | if label.is_empty() { 0 } else { MORE_FLAGS };
        self.bytes.extend([point.map_or(0, |point| 16 * point.y + point.x + 1), flags]);
        if !label.is_empty() {
            self.bytes.extend([0, HAS_BOARD_TEXT]);
        }
        self.text(comment);
        self.text(label);
    }

    /// The first line is the title. Text ends in a zero, and is padded to an even length.
    fn text(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let mut line_end: &[u8] = &[TITLE_END as u8];
        for byte in text.bytes().filter(|&byte| byte != 0) {
            if byte == b'\n' {
                self.bytes.extend(std::mem::replace(&mut line_end, b"\r\n"));
            } else {
                self.bytes.push(byte);
            }
        }
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }
}
