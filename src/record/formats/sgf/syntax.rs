//! SGF's brackets and escapes. Nothing here recurses, so nesting costs no stack.

use std::{borrow::Cow, ops::Range};

use super::FIFTHS;
use crate::record::tree::{Error, MAX_NODES, MAX_NOTES, Source};

/// Every value has its own copy of the name, so a long one could fill memory.
pub const LONGEST_NAME: usize = 32;

/// A move and a comment for each node, the notes, and a header. The limits themselves are kept later.
const MOST_VALUES: usize = 2 * MAX_NODES + MAX_NOTES + 100;

/// One value of a property, still escaped.
pub struct Property<'a> {
    name: Cow<'a, str>,
    pub value: &'a str,
}

impl Property<'_> {
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Old files pad names with small letters, as in `AddBlack`; retyped ones may have no capitals.
fn standard_name(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return name.into();
    }
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { name.to_ascii_uppercase().into() } else { capitals.into() }
}

pub struct RawNode {
    pub parent: Option<usize>,
    pub children: usize,
    pub properties: Range<usize>,
}

/// A game's nodes in depth-first order, over one list of their properties.
#[derive(Default)]
pub struct Tree<'a> {
    pub nodes: Vec<RawNode>,
    pub properties: Vec<Property<'a>>,
}

impl<'a> Tree<'a> {
    /// The first value of a property, in any node.
    pub fn find(&self, name: &str) -> Option<&'a str> {
        self.properties.iter().find(|property| property.name() == name).map(|property| property.value)
    }

    fn add_node(&mut self, parent: Option<usize>) -> Result<usize, Error> {
        if self.nodes.len() >= MAX_NODES {
            return Err(Error::TooLarge);
        }
        // Variations that come before any node hang from the first.
        let parent = parent.or((!self.nodes.is_empty()).then_some(0));
        if let Some(parent) = parent {
            self.nodes[parent].children += 1;
        }
        let start = self.properties.len();
        self.nodes.push(RawNode { parent, children: 0, properties: start..start });
        Ok(self.nodes.len() - 1)
    }
}

/// Where the next game begins. A bracket in a title does not look like this.
fn find_tree(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let inside = text[at + 1..].trim_start();
        let node = inside.strip_prefix(';').map(str::trim_start);
        let (name, rest) = split_name(node.unwrap_or(inside));
        let has_property = !name.is_empty() && rest.starts_with('[');
        has_property
            || (node.is_some() && (rest.is_empty() || (name.is_empty() && rest.starts_with([';', '(', ')']))))
    })
}

/// Reads the next game in `rest`, and moves past it.
pub fn next_tree<'a>(source: Source, rest: &mut &'a str) -> Result<Option<Tree<'a>>, Error> {
    let (outside, game) = rest.split_at(find_tree(rest).unwrap_or(rest.len()));
    if outside.len() == source.0.len() {
        return Err(Error::NotARecord);
    }
    // Other text may surround games, but a move out there means that a bracket is missing or extra.
    if let Some(at) = [";B[", ";W["].into_iter().filter_map(|stray| outside.find(stray)).min() {
        return Err(source.syntax(&outside[at..], "every move to be inside the game's round brackets"));
    }
    *rest = game;
    if game.is_empty() {
        return Ok(None);
    }

    let mut tree = Tree::default();
    let mut forks = Vec::new();
    let mut current = None;
    let mut in_node = false;
    loop {
        *rest = rest.trim_start();
        match rest.bytes().next() {
            None => return Err(source.truncated(rest, "a game, which needs a closing \")\"")),
            Some(b'(') if forks.len() >= MAX_NODES => return Err(Error::TooLarge),
            Some(b'(') => forks.push(current),
            Some(b')') => current = forks.pop().flatten(),
            Some(b';') => current = Some(tree.add_node(current)?),
            Some(_) => {
                if !in_node {
                    current = Some(tree.add_node(current)?);
                    in_node = true;
                }
                read_property(source, rest, &mut tree)?;
                continue;
            }
        }
        in_node = rest.starts_with(';');
        *rest = &rest[1..];
        if forks.is_empty() {
            return Ok(Some(tree));
        }
    }
}

fn read_property<'a>(source: Source, rest: &mut &'a str, tree: &mut Tree<'a>) -> Result<(), Error> {
    let (name, values) = split_name(rest);
    if values.is_empty() {
        return Err(source.truncated(rest, "a property"));
    }
    if !(1..=LONGEST_NAME).contains(&name.len()) || !values.starts_with('[') {
        return Err(source.syntax(rest, "a property such as B[hh]"));
    }
    *rest = values;
    let name = standard_name(name);
    let first = tree.properties.len();
    while let Some(inside) = rest.strip_prefix('[') {
        let length =
            value_length(inside).ok_or_else(|| source.truncated(rest, "a value, which needs a \"]\""))?;
        if tree.properties.len() >= MOST_VALUES || tree.properties.len() - first >= MAX_NOTES {
            return Err(Error::TooLarge);
        }
        tree.properties.push(Property { name: name.clone(), value: &inside[..length] });
        *rest = inside[length + 1..].trim_start();
    }
    if let Some(node) = tree.nodes.last_mut() {
        node.properties.end = tree.properties.len();
    }
    Ok(())
}

fn split_name(text: &str) -> (&str, &str) {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, rest) = text.split_at(if text.starts_with(FIFTHS) { FIFTHS.len() } else { letters });
    (name, rest.trim_start())
}

/// How far it is to the `]` that ends a value.
pub fn value_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    })
}

pub fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        // An escaped line end is only there to wrap the file.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
