//! Writing SGF.

use std::fmt::Write;

use super::{
    ACTION, CURRENT_VERSION, FIFTHS, HIDDEN_FIFTHS, INFO, OPENING, RULE, VERSION, info_fields, syntax::escape,
};
use crate::{
    record::tree::{GameRecord, IMPORTED, Nodes, only, result_text, rules_named},
    rules::{Action, Opening, Point, Stone},
};

/// In bytes.
const PART: usize = 1 << 16;

pub fn write(record: &GameRecord) -> String {
    let mut text = String::new();
    write_parts(record, &mut |part| text += part);
    text
}

/// For a book, whose text need then never be here whole.
pub fn write_parts(record: &GameRecord, take: &mut dyn FnMut(&str)) {
    let nodes = &record.nodes;
    let ends = record.nodes.ends();
    let mut out = Writer("(;".to_owned());
    out.header(record);
    out.notes(nodes, 0);
    // Who moves after each node, and the first node of each variation that is still open.
    let mut turns = vec![record.setup.turn];
    let mut open = Vec::new();
    for index in 1..nodes.count() {
        let parent = nodes.parent(index).unwrap_or_default();
        let action = nodes.action(index);
        let is_only_child = ends[parent + 1] == ends[parent];
        while open.pop_if(|first| *first > parent).is_some() {
            out.0.push(')');
        }
        if !is_only_child {
            open.push(index);
            out.0.push_str("\n(");
        }
        // RenLib stops at a node with no move, so an opening's other actions ride on the move before them.
        let rides =
            matches!(action, Some(Action::Choose { .. } | Action::Declare { .. } | Action::Offer { .. }))
                && is_only_child
                && nodes.action(parent).is_some();
        let follows_another = rides
            && nodes.notes(parent).is_empty()
            && nodes.imported(parent).is_none()
            && !is_move(nodes.action(parent));
        if !rides {
            out.0.push(';');
        }
        let turn = turns[parent];
        match action {
            Some(Action::Place { point } | Action::Foul { point }) => {
                // Most of a large tree, so nothing is allocated for it.
                out.0.push_str(letter(turn));
                out.0.extend(['[', char::from(b'a' + point.x), char::from(b'a' + point.y), ']']);
            }
            // The only pass that RenLib knows, on the boards where it is no point.
            Some(Action::Pass) => {
                out.property(letter(turn), [if record.setup.size < 20 { "tt" } else { "" }]);
            }
            Some(other) => {
                out.property(if follows_another { "" } else { ACTION }, [other.word(record.setup.size)]);
            }
            None => {}
        }
        turns.push(if matches!(action, Some(Action::Place { .. } | Action::Pass)) { !turn } else { turn });
        out.notes(nodes, index);
        if out.0.len() > PART {
            take(&out.0);
            out.0.clear();
        }
    }
    take(&(out.0 + &")".repeat(open.len()) + ")\n"));
}

fn is_move(action: Option<Action>) -> bool {
    matches!(action, Some(Action::Place { .. } | Action::Foul { .. } | Action::Pass))
}

struct Writer(String);

impl Writer {
    fn header(&mut self, record: &GameRecord) {
        let setup = record.setup();
        self.0.push_str("FF[4]GM[4]CA[UTF-8]");
        self.property("SZ", [setup.size.to_string()]);
        match record.nodes.notes(0).property("RU").first() {
            None => self.property("RU", [setup.rule.as_str()]),
            Some(kept) if rules_named(kept) == Some(only(setup.rule)) => {}
            Some(_) => self.property(RULE, [setup.rule.as_str()]),
        }
        self.property(VERSION, [CURRENT_VERSION]);
        self.property(OPENING, (setup.opening != Opening::Free).then_some(setup.opening.as_str()));

        let mut info = record.info.clone();
        if info.result.is_empty() {
            info.result = result_text(&record.main_line());
        }
        for (name, text) in INFO.into_iter().zip(info_fields(&mut info)) {
            self.text(name, text);
        }
        self.fifths(record);
        self.property("AB", setup.black.iter().copied().map(name));
        self.property("AW", setup.white.iter().copied().map(name));
        self.property("PL", (!setup.starts_empty()).then_some(letter(setup.turn)));
    }

    /// Writes `GKF[\]5A[gg][hh]`. RenLib knows no escapes, so it sees `5A`, while others see two values.
    fn fifths(&mut self, record: &GameRecord) {
        let offers = (0..=record.line_end(0)).filter_map(|node| match record.nodes.action(node) {
            Some(Action::Offer { point }) => Some(name(point)),
            _ => None,
        });
        self.property(&format!("{HIDDEN_FIFTHS}[\\]{FIFTHS}"), offers);
    }

    fn notes(&mut self, nodes: &Nodes, index: usize) {
        if let Some(result) = nodes.imported(index) {
            _ = write!(self.0, "{IMPORTED}[{result}]");
        }
        let node = nodes.notes(index);
        if node.is_empty() {
            return;
        }
        self.text("C", &node.comment);
        self.property(
            "LB",
            node.labels.iter().map(|label| format!("{}:{}", name(label.point), escape(&label.text))),
        );
        for (name, values) in node.properties() {
            self.property(name, values);
        }
    }

    fn text(&mut self, name: &str, text: &str) {
        self.property(name, (!text.is_empty()).then(|| escape(text)));
    }

    /// Writes nothing if there are no values.
    fn property(&mut self, mut name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        for value in values {
            self.0.extend([name, "[", value.as_ref(), "]"]);
            name = "";
        }
    }
}

const fn letter(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "B",
        Stone::White => "W",
    }
}

fn name(point: Point) -> String {
    [point.x, point.y].into_iter().map(|coordinate| char::from(b'a' + coordinate)).collect()
}
