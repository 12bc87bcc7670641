//! Checking a record that comes back as plain data.

use serde::{Deserialize, Deserializer, de};

use super::{
    formats::sgf,
    tree::{Error, GameRecord, IMPORTED, Imported, Info, MAX_NODES, Node, Nodes, Notes, Walk},
};
use crate::rules::Setup;

impl<'de> Deserialize<'de> for GameRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Unchecked::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

/// A record as it arrives from outside. What a reader noted about its file is not taken over.
#[derive(Deserialize)]
struct Unchecked {
    setup: Setup,
    #[serde(default)]
    info: Info,
    nodes: Vec<Node>,
}

impl TryFrom<Unchecked> for GameRecord {
    type Error = Error;

    fn try_from(Unchecked { setup, info, nodes }: Unchecked) -> Result<Self, Error> {
        if nodes.len() > MAX_NODES {
            return Err(Error::TooLarge);
        }
        if nodes.first().is_none_or(|root| root.parent.is_some() || root.action.is_some()) {
            return Err(Error::BadNode(0, "expected a root, with no parent and no action"));
        }
        let mut walk = Walk::new(setup.clone())?;
        let mut tree = Nodes::default();
        for (index, mut node) in nodes.into_iter().enumerate() {
            if !node.properties.iter().all(|(name, values)| sgf::can_keep(name, values)) {
                return Err(Error::BadNode(index, "a property is not valid SGF"));
            }
            if node.labels.iter().any(|label| label.point.x.max(label.point.y) >= setup.size) {
                return Err(Error::BadNode(index, "a label is off the board"));
            }
            if index > 0 && !walk.back_to(node.parent) {
                return Err(Error::BadNode(index, "the nodes are not in depth-first order"));
            }
            walk.enter(index, node.action)?;
            let imported = node.properties.remove(IMPORTED).and_then(|values| Imported::parse(&values[0]));
            let mut notes = Notes::default();
            notes.comment = node.comment;
            notes.labels = node.labels;
            for (name, values) in node.properties {
                notes.set_property(&name, values);
            }
            let index = node.parent.map_or(0, |parent| tree.push(parent, node.action));
            tree.copy_notes(index, &notes);
            tree.set_imported(index, imported);
        }
        Ok(Self { info, ..Self::unchecked(setup, tree) })
    }
}
