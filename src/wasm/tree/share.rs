//! What a study hands to the picture and lesson modules, and to a link.

use wasm_bindgen::prelude::*;

use super::Tree;
use crate::{
    record::{Drill, ExerciseSet, Format},
    rules::Symmetry,
    wasm::boundary::{Thrown, write},
};

#[wasm_bindgen]
impl Tree {
    #[wasm_bindgen(unchecked_return_type = "Shared")]
    pub fn shared(&self, orientation: usize) -> Result<JsValue, Thrown> {
        let line: Vec<_> = self.0.view().line.iter().filter_map(|step| step.action).collect();
        let orientation = Symmetry::ALL[orientation % Symmetry::ALL.len()];
        Ok(write(&self.0.record().shared(&line, self.0.game().history().len(), orientation)?))
    }

    /// The position at the cursor with the stones that follow it, as SGF.
    pub fn exercise(&self) -> Result<String, Thrown> {
        let record = self.0.record();
        let node = record.follow(self.0.game().history());
        Ok(record.stones_from(node, ExerciseSet::MOST_NODES)?.write(Format::Sgf)?)
    }

    /// The same from the root.
    pub fn repertoire(&self) -> Result<String, Thrown> {
        Ok(self.0.record().stones_from(0, Drill::MOST_NODES)?.write(Format::Sgf)?)
    }
}
