//! A tree as flat arrays, so that a worker can read a large one and hand it over at the cost of a copy.

use std::fmt::Write;

use super::Study;
use crate::{
    play::fields::{Fields, escape, unescape},
    record::{
        formats::sgf,
        tree::{Error, GameRecord, Label, Nodes},
    },
    rules::{Action, Choice, Point, Stone},
};

/// A tree that has been judged, on its way to a [`Study`] in the same program. It is never stored.
#[derive(Clone, Debug, Default)]
pub struct Packed {
    /// SGF of the set-up and the game's facts.
    pub head: String,
    /// For each node, in depth-first order.
    pub actions: Vec<u16>,
    /// Likewise.
    pub parents: Vec<u32>,
    /// Likewise: part of the position's canonical key.
    pub keys: Vec<u32>,
    /// Likewise, as far as there are any: another program's results.
    pub imported: Vec<u16>,
    /// A line for each comment, label and value of a property.
    pub notes: String,
}

impl From<&GameRecord> for Packed {
    fn from(record: &GameRecord) -> Self {
        let nodes = &record.nodes;
        let mut notes = String::new();
        for (node, written) in nodes.noted() {
            let mut add = |name: &str, value: &str| _ = writeln!(notes, "{node}\t{name}\t{}", escape(value));
            add("C", &written.comment);
            for Label { point, text } in &written.labels {
                add("LB", &format!("{} {} {text}", point.x, point.y));
            }
            for (name, values) in written.properties() {
                values.iter().for_each(|value| add(name, value));
            }
        }
        Self {
            head: sgf::write(&record.with_nodes(Nodes::default())),
            actions: (0..nodes.count()).map(|node| nodes.action(node).map_or(0, pack)).collect(),
            parents: (0..nodes.count()).map(|node| nodes.parent(node).unwrap_or(0) as u32).collect(),
            keys: super::keys_of(record),
            imported: nodes.imported_codes().to_vec(),
            notes,
        }
    }
}

impl TryFrom<Packed> for Study {
    type Error = Error;

    /// Checks the shape of the arrays, and trusts their moves.
    fn try_from(Packed { head, actions, parents, keys, imported, notes }: Packed) -> Result<Self, Error> {
        let is_ordered = parents.iter().enumerate().skip(1).all(|(node, &parent)| (parent as usize) < node);
        if actions.is_empty() || parents.len() != actions.len() || keys.len() != actions.len() || !is_ordered
        {
            return Err(Error::BadNode(0, "the arrays make no tree"));
        }
        let mut nodes = Nodes::from_columns(actions.into_iter().map(unpack).collect(), parents, imported);
        for line in Fields::new(&notes, '\n') {
            let mut fields = Fields::new(line, '\t');
            let written = nodes.notes_mut(fields.parse().unwrap_or(0));
            let name = fields.text();
            let value = unescape(fields.rest());
            let mut parts = Fields::new(&value, ' ');
            match name {
                "C" => written.append_comment(&value),
                "LB" => written.labels.push(Label {
                    point: Point::new(parts.parse().unwrap_or(0), parts.parse().unwrap_or(0)),
                    text: parts.rest().to_owned(),
                }),
                _ => written.add_value(name, &value),
            }
        }
        Ok(Self::new(Self::read(&head)?.read.with_nodes(nodes), keys))
    }
}

/// A kind, and ten bits of detail.
fn pack(action: Action) -> u16 {
    let place = |point: Point| u16::from(point.x) << 5 | u16::from(point.y);
    let (kind, detail) = match action {
        Action::Place { point } => (1, place(point)),
        Action::Foul { point } => (2, place(point)),
        Action::Offer { point } => (3, place(point)),
        Action::Pass => (4, 0),
        Action::Draw => (5, 0),
        Action::Resign { stone } => (6, stone as u16),
        Action::Timeout { stone } => (7, stone as u16),
        Action::Choose { choice } => (8, choice as u16),
        Action::Declare { count } => (9, count.into()),
    };
    kind << 10 | detail
}

fn unpack(packed: u16) -> Option<Action> {
    let detail = usize::from(packed & 0x3FF);
    let point = Point::new((detail >> 5) as u8, (detail & 31) as u8);
    Some(match packed >> 10 {
        1 => Action::Place { point },
        2 => Action::Foul { point },
        3 => Action::Offer { point },
        4 => Action::Pass,
        5 => Action::Draw,
        6 => Action::Resign { stone: *Stone::ALL.get(detail)? },
        7 => Action::Timeout { stone: *Stone::ALL.get(detail)? },
        8 => Action::Choose { choice: *Choice::ALL.get(detail)? },
        9 => Action::Declare { count: detail as u8 },
        _ => return None,
    })
}
