//! The tree module. A study stays on this side, so that walking and editing a large one copies little.

mod filing;
mod read;
mod share;

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, property, read_game, write},
    browser::new_author,
    summary::{read_packed, summary},
};
use crate::{
    play::SavedGame,
    record::{self, GameRecord, Study, Tool},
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

    pub fn write_lib(&self) -> Result<Vec<u8>, Thrown> {
        Ok(self.0.record().write_lib()?)
    }

    /// A new tree with the lines and notes of both. Frees `theirs`.
    pub fn combined(&self, theirs: Self, title: String) -> Result<Self, Thrown> {
        let mut record = self.0.combined(&theirs.0)?;
        record.info.title = title;
        Ok(Self(record.into()))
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

    pub fn play_points(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly Point[]")] points: JsValue,
        whole: bool,
        pass: bool,
    ) -> Result<bool, Thrown> {
        Ok(self.0.play_points(&read::each(points, read::point)?, whole, pass)?)
    }

    pub fn node_after(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] actions: JsValue,
    ) -> Option<usize> {
        self.0.node_after(&read::each(actions, read::action).ok()?)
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

    pub fn toggle_mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Point")] point: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Tool")] tool: &str,
    ) -> Result<(), Thrown> {
        let text = if tool == "number" { Tool::Number } else { Tool::Letter };
        Ok(self.0.toggle_mark(read::point(point)?, tool.parse().map_or(text, Tool::Shape))?)
    }

    pub fn set_judgement(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Judgement | null")] judgement: JsValue,
    ) {
        self.0.set_judgement(read::word(&judgement));
    }

    #[wasm_bindgen(unchecked_return_type = "Evaluation | null")]
    pub fn evaluation(&self, node: usize) -> JsValue {
        let value = self.0.contains(node).then(|| self.0.evaluation(node)).flatten();
        value.map_or(JsValue::NULL, |value| write(&value))
    }

    #[wasm_bindgen(unchecked_return_type = "Task")]
    pub fn task(&self) -> JsValue {
        write(&self.0.task())
    }

    pub fn rank(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Asked")] task: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Searched")] found: &JsValue,
    ) -> Result<bool, Thrown> {
        Ok(self.0.rank(read::node(task), &read::searched(task, found)?)?)
    }

    /// Keeps the engine's review of the line through these nodes, one for each action, as far as it has got.
    pub fn review(
        &mut self,
        nodes: Vec<usize>,
        #[wasm_bindgen(unchecked_param_type = "object")] review: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.review(&read::reviewed(&nodes, review)?)?)
    }

    pub fn set_defences(
        &mut self,
        node: usize,
        #[wasm_bindgen(unchecked_param_type = "{ point: Point; fate: string; loses_in: number | null }[]")]
        map: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.set_defences(node, &read::each(map, read::defence)?)?)
    }

    pub fn graft(
        &mut self,
        from: usize,
        #[wasm_bindgen(unchecked_param_type = "Suggested & { defences: Suggested[] }")] proof: &JsValue,
    ) -> Result<(), Thrown> {
        let defences = read::each(property(proof, "defences"), read::suggested)?;
        Ok(self.0.graft(from, &read::suggested(proof)?, &defences)?)
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Tool = "letter" | "number" | Shape;
/** What was asked of the engine, and the parts of its answers that a tree reads. */
export type Asked = Pick<Task, "node" | "exclude">;
export interface Suggested { point?: Point; line?: Point[]; chance?: number; wins_in?: number | null; loses_in?: number | null }
export interface Searched { suggestions: Suggested[]; depth?: number; lost_in?: number | null; done?: boolean }
"#;

/// `record::Branch` describes each call.
#[wasm_bindgen]
pub struct Branch(record::Branch);

#[wasm_bindgen]
impl Branch {
    #[wasm_bindgen(constructor)]
    pub fn new(root: usize) -> Self {
        Self(record::Branch::new(root))
    }

    #[wasm_bindgen(unchecked_return_type = "Task | null")]
    pub fn next(&mut self, tree: &mut Tree) -> JsValue {
        self.0.next(&mut tree.0).map_or(JsValue::NULL, |task| write(&task))
    }

    pub fn take(
        &mut self,
        tree: &mut Tree,
        #[wasm_bindgen(unchecked_param_type = "Asked")] task: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Searched")] found: &JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.take(&mut tree.0, read::node(task), &read::searched(task, found)?)?)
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
