//! The tree module. A study stays on this side, so that walking and editing a large one copies little.

mod filing;
mod read;

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, read_game, write},
    browser::new_author,
    summary::{read_packed, summary},
};
use crate::{
    play::SavedGame,
    record::{GameRecord, Study},
    rules::Symmetry,
};

/// A tree whose nodes keep their ids, and a cursor in it. `record::Study` describes each call.
#[wasm_bindgen]
pub struct Tree(Study);

#[wasm_bindgen]
impl Tree {
    /// The study of a saved game, given the trees that it names as its sources.
    #[wasm_bindgen(constructor)]
    pub fn new(saved: &str, sources: Vec<Tree>) -> Result<Self, Thrown> {
        let sources = sources.into_iter().map(|source| source.0).collect();
        Ok(Self(Study::open(SavedGame::read(saved, new_author())?, sources)?))
    }

    /// The first game of some SGF, or of a link of ours, with the rule and size to take if it names none.
    pub fn read(
        text: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "{ rule?: Rule; size?: number }")] hints: JsValue,
    ) -> Result<Self, Thrown> {
        Ok(Self(GameRecord::read_own(text, &read::hints(&hints))?.into()))
    }

    pub fn unpack(#[wasm_bindgen(unchecked_param_type = "Packed")] packed: &JsValue) -> Result<Self, Thrown> {
        Ok(Self(read_packed(packed)?.try_into()?))
    }

    pub fn has_edits(&self) -> bool {
        self.0.has_edits()
    }

    /// The saved game, with every edit so far.
    pub fn text(&self) -> String {
        self.0.saved().text()
    }

    #[wasm_bindgen(unchecked_return_type = "SavedSummary")]
    pub fn saved(&self) -> JsValue {
        write(&self.0.saved().summary())
    }

    #[wasm_bindgen(unchecked_return_type = "Merged")]
    pub fn merge(&mut self, theirs: &str) -> Result<JsValue, Thrown> {
        Ok(write(&self.0.merge(&SavedGame::read(theirs, new_author())?)))
    }

    pub fn keep(&mut self) {
        self.0.keep();
    }

    /// Takes another reading of its file, and gives how many of the player's branches that hides.
    pub fn reread(&mut self, after: Self, source: &str) -> usize {
        self.0.reread(after.0, source)
    }

    pub fn rebase(&mut self, file: Self, source: &str) -> bool {
        self.0.rebase(file.0, source)
    }

    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
    ) -> Result<String, Thrown> {
        Ok(self.0.record().write(read::format(format))?)
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        summary(self.0.as_read(), &self.0.main_line())
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        write(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "TreeWindow")]
    pub fn window(&self, left: usize, right: usize, top: usize, bottom: usize) -> JsValue {
        write(&self.0.window(left..right, top..bottom))
    }

    pub fn contains(&self, node: usize) -> bool {
        self.0.contains(node)
    }

    pub fn seek(&mut self, place: usize) {
        self.0.seek(place);
    }

    pub fn visit(&mut self, node: usize) -> Result<(), Thrown> {
        Ok(self.0.visit(node)?)
    }

    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] actions: JsValue,
    ) -> Result<(), Thrown> {
        self.0.follow(&read::each(actions, read::action)?);
        Ok(())
    }

    pub fn switch(&mut self, by: isize) {
        self.0.switch(by);
    }

    pub fn play_line(
        &mut self,
        from: usize,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] actions: JsValue,
    ) -> Result<usize, Thrown> {
        Ok(self.0.play_line(from, &read::each(actions, read::action)?)?)
    }

    pub fn promote(&mut self) {
        self.0.promote();
    }

    pub fn remove(&mut self) -> Result<usize, Thrown> {
        Ok(self.0.remove()?)
    }

    pub fn restore(&mut self, node: usize) -> Result<(), Thrown> {
        Ok(self.0.restore(node)?)
    }

    pub fn set_comment(&mut self, comment: &str) {
        self.0.set_comment(comment);
    }

    pub fn set_mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Mark")] mark: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.set_mark(read::mark(&mark)?)?)
    }

    pub fn set_judgement(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Judgement | null")] judgement: JsValue,
    ) {
        self.0.set_judgement(read::word(&judgement));
    }

    pub fn evaluate(
        &mut self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "Evaluation")] found: JsValue,
    ) -> Result<bool, Thrown> {
        Ok(self.0.evaluate(node, read::evaluation(&found))?)
    }

    pub fn set_verdict(
        &mut self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "Verdict")] verdict: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.set_verdict(node, read::verdict(&verdict)?)?)
    }

    pub fn set_defences(
        &mut self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "readonly Defence[]")] map: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.set_defences(node, &read::each(map, read::defence)?)?)
    }

    pub fn graft(
        &mut self,
        from: usize,
        #[wasm_bindgen(unchecked_param_type = "readonly Point[]")] line: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Point[][]")] defences: JsValue,
    ) -> Result<(), Thrown> {
        let line = read::each(line, read::point)?;
        Ok(self.0.graft(from, &line, &read::each(defences, |line| read::each(line.clone(), read::point))?)?)
    }
}

/// One line of play as text. Throws "unrepresentable" if the format would lose a stone.
#[wasm_bindgen]
pub fn write_line(
    #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] history: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
    #[wasm_bindgen(unchecked_optional_param_type = "Info")] info: JsValue,
) -> Result<String, Thrown> {
    let mut record = GameRecord::new(&read_game(setup, history)?);
    read::info(&info, &mut record.info);
    Ok(record.write(read::format(format))?)
}

/// One symmetry and then another, each by its index.
#[wasm_bindgen]
pub fn compose_symmetries(first: usize, next: usize) -> usize {
    let symmetry = |index: usize| Symmetry::ALL[index % Symmetry::ALL.len()];
    symmetry(first).then(symmetry(next)).index()
}
