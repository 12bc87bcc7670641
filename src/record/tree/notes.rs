//! What is written on a position.

use serde::{Deserialize, Serialize};

use crate::rules::Point;

/// Text shown on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Label {
    /// Where.
    pub point: Point,
    /// Usually one or two characters.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    pub labels: Vec<Label>,
    /// SGF properties, by name. Each has at least one value, as written.
    properties: Vec<(String, Vec<String>)>,
}

impl Notes {
    pub const NONE: &Self = &Self { comment: String::new(), labels: Vec::new(), properties: Vec::new() };

    pub const fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.labels.is_empty() && self.properties.is_empty()
    }

    pub fn append_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }

    pub fn properties(&self) -> &[(String, Vec<String>)] {
        &self.properties
    }

    /// Empty if it is not there.
    pub fn property(&self, name: &str) -> &[String] {
        self.properties.get(self.place(name)).filter(|found| found.0 == name).map_or(&[], |found| &found.1)
    }

    /// With no values, removes it. Gives those that it had.
    pub fn set_property(&mut self, name: &str, values: Vec<String>) -> Vec<String> {
        let place = self.place(name);
        let before =
            if self.property(name).is_empty() { Vec::new() } else { self.properties.remove(place).1 };
        if !values.is_empty() {
            self.properties.insert(place, (name.to_owned(), values));
        }
        before
    }

    pub fn add_value(&mut self, name: &str, value: &str) {
        let place = self.place(name);
        match self.properties.get_mut(place) {
            Some(found) if found.0 == name => found.1.push(value.to_owned()),
            _ => self.properties.insert(place, (name.to_owned(), vec![value.to_owned()])),
        }
    }

    fn place(&self, name: &str) -> usize {
        self.properties.partition_point(|found| found.0.as_str() < name)
    }
}
