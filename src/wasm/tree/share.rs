//! What a study hands to the picture and lesson modules, and to a link.

use wasm_bindgen::prelude::*;

use super::Tree;
use crate::{
    record::{Drill, ExerciseSet, Format, GameRecord},
    rules::Symmetry,
    wasm::boundary::{Thrown, write},
};

#[wasm_bindgen]
impl Tree {
    /// A game `in_play` ends at the cursor, whatever waits for Redo.
    #[wasm_bindgen(unchecked_return_type = "Shared")]
    pub fn shared(&self, orientation: usize, in_play: Option<bool>) -> Result<JsValue, Thrown> {
        let (mut record, game) = (self.0.record(), self.0.game());
        let mut line: Vec<_> = self.0.view().line.iter().filter_map(|step| step.action).collect();
        if in_play == Some(true) {
            line.truncate(game.history().len());
            if record.is_bare() {
                record = GameRecord::new(&game);
            }
        }
        let orientation = Symmetry::ALL[orientation % Symmetry::ALL.len()];
        Ok(write(&record.shared(&line, game.history().len(), orientation)?))
    }

    /// The position at the cursor with the stones that follow it, as SGF.
    pub fn exercise(&self) -> Result<String, Thrown> {
        let record = self.0.record_to_practise();
        let node = record.follow(self.0.game().history());
        Ok(record.stones_from(node, ExerciseSet::MOST_NODES)?.write(Format::Sgf)?)
    }

    /// The same from the root.
    pub fn repertoire(&self) -> Result<String, Thrown> {
        Ok(self.0.record_to_practise().stones_from(0, Drill::MOST_NODES)?.write(Format::Sgf)?)
    }
}
