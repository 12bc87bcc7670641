//! The records module's tree. It stays on this side, so that walking and editing a large one copies little.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, read, write},
    browser::new_author,
    records::{Collection, summary},
};
use crate::{
    play::Saved,
    record::Study,
    rules::{Point, Symmetry},
};

/// A tree whose nodes keep their ids, and a cursor in it. `record::Study` describes each call.
#[wasm_bindgen]
pub struct Tree(Study);

#[wasm_bindgen]
impl Tree {
    /// The study of a saved game, given the SGF that it names as its sources.
    #[wasm_bindgen(constructor)]
    pub fn new(saved: &str, sources: Vec<String>) -> Result<Self, Thrown> {
        let sources: Vec<_> = sources.iter().map(String::as_str).collect();
        Ok(Self(Study::open(Saved::read(saved, new_author())?, &sources)?))
    }

    /// The first game of a file in any format, which is stored nowhere.
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] content: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "object")] hints: JsValue,
    ) -> Result<Self, Thrown> {
        let bytes =
            content.as_string().map_or(content.unchecked_into(), |text| Uint8Array::from(text.as_bytes()));
        Ok(Self(Collection::read(&bytes, hints, None)?.game(0.0)?.record().into()))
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
        Ok(write(&self.0.merge(&Saved::read(theirs, new_author())?)))
    }

    pub fn keep(&mut self) {
        self.0.keep();
    }

    /// Takes the SGF of another reading of its file, and gives how many of the player's branches that hides.
    pub fn reread(&mut self, sgf: &str, source: &str) -> Result<usize, Thrown> {
        Ok(self.0.reread(Study::read(sgf)?.record(), source))
    }

    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
    ) -> Result<String, Thrown> {
        Ok(self.0.record().write(read("format", format)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        summary(self.0.header(), &self.0.main_line())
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
        self.0.follow(&read::<Vec<_>>("actions", actions)?);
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
        Ok(self.0.play_line(from, &read::<Vec<_>>("actions", actions)?)?)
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
        Ok(self.0.set_mark(read("mark", mark)?)?)
    }

    pub fn set_judgement(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Judgement | null")] judgement: JsValue,
    ) -> Result<(), Thrown> {
        self.0.set_judgement(read("judgement", judgement)?);
        Ok(())
    }

    pub fn evaluate(
        &mut self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "Evaluation")] found: JsValue,
    ) -> Result<bool, Thrown> {
        Ok(self.0.evaluate(node, read("evaluation", found)?)?)
    }

    pub fn set_verdict(
        &mut self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "Verdict")] verdict: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.set_verdict(node, read("verdict", verdict)?)?)
    }

    pub fn set_defences(
        &mut self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "readonly Defence[]")] map: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.set_defences(node, &read::<Vec<_>>("defences", map)?)?)
    }

    pub fn graft(
        &mut self,
        from: usize,
        #[wasm_bindgen(unchecked_param_type = "readonly Point[]")] line: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Point[][]")] defences: JsValue,
    ) -> Result<(), Thrown> {
        let line: Vec<Point> = read("line", line)?;
        Ok(self.0.graft(from, &line, &read::<Vec<_>>("defences", defences)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "[moves: string, winsIn: number][]")]
    pub fn missed_wins(&self) -> JsValue {
        let missed = self.0.missed_wins().into_iter().map(|(game, wins_in)| (game.notation(), wins_in));
        write(&missed.collect::<Vec<_>>())
    }
}

/// One symmetry and then another, each by its index.
#[wasm_bindgen]
pub fn compose_symmetries(first: usize, next: usize) -> usize {
    let symmetry = |index: usize| Symmetry::ALL[index % Symmetry::ALL.len()];
    symmetry(first).then(symmetry(next)).index()
}
