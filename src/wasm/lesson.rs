//! The lesson module. `record::ExerciseSet` and `record::Drill` describe each call. Not public.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, property, read_list, read_point, read_setup, write},
    browser::{date, new_author, random_number},
};
use crate::{
    play::SavedGame,
    record::{self, GameRecord, Hints, Problem},
    rules::{Action, Board},
};

/// How much of what comes back is waiting now, and when the first of it is due.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Rest {
    waiting: usize,
    due: Option<u64>,
}

#[wasm_bindgen]
pub struct Drill {
    drill: record::Drill,
    record: GameRecord,
    study: String,
}

#[wasm_bindgen]
impl Drill {
    /// Nothing if the side has no move to find.
    pub fn next(sgf: &str, study: String, side: Option<String>, log: &str) -> Result<Option<Self>, Thrown> {
        let record = GameRecord::read_own(sgf, &Hints::default())?;
        let side = side.and_then(|side| side.parse().ok());
        let drill = record::Drill::next(&record, &study, side, log, date(), random_number())?;
        Ok(drill.map(|drill| Self { drill, record, study }))
    }

    #[wasm_bindgen(unchecked_return_type = "Problem")]
    pub fn problem(&self) -> JsValue {
        write(&self.drill.problem)
    }

    #[wasm_bindgen(unchecked_return_type = "Rest")]
    pub fn standing(&self, log: &str) -> Result<JsValue, Thrown> {
        let side = Some(self.drill.problem.setup.turn);
        let next = record::Drill::next(&self.record, &self.study, side, log, date(), 0)?;
        let record::Drill { waiting, due, .. } = *next.as_ref().unwrap_or(&self.drill);
        Ok(write(&Rest { waiting, due }))
    }

    /// Gives the lines for the log.
    pub fn note(&mut self, played: &str, is_solved: bool) -> String {
        let size = self.drill.problem.setup.size;
        let played: Vec<_> =
            played.split(' ').map_while(|word| Action::parse(word, size).ok()?.point()).collect();
        self.drill.note(&played, is_solved, date()).text()
    }
}

#[derive(Serialize, Tsify)]
struct SetView<'a> {
    id: &'a str,
    name: String,
    is_received: bool,
    problems: Vec<Problem>,
}

#[wasm_bindgen]
pub struct ExerciseSet(record::ExerciseSet);

#[wasm_bindgen]
impl ExerciseSet {
    /// A saved set, or else a new one.
    #[wasm_bindgen(constructor)]
    pub fn new(saved: Option<String>) -> Result<Self, Thrown> {
        Ok(Self(match saved {
            Some(text) => record::ExerciseSet(SavedGame::read(&text, new_author())?),
            None => record::ExerciseSet::new(&format!("set-{}", random_number()), new_author()),
        }))
    }

    pub fn read(
        text: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "{ rule?: Rule; size?: number }")] hints: JsValue,
    ) -> Result<Self, Thrown> {
        let rule = property(&hints, "rule").as_string().and_then(|rule| rule.parse().ok());
        let size = property(&hints, "size").as_f64().map(|size| size as u8);
        Ok(Self(record::ExerciseSet::read(text, &Hints { rule, size, file_name: None }, new_author())?))
    }

    pub fn id(&self) -> String {
        self.0.0.id().to_owned()
    }

    pub fn text(&self) -> String {
        self.0.0.text()
    }

    pub fn merge(&mut self, theirs: &str) -> Result<(), Thrown> {
        self.0.0.merge(&SavedGame::read(theirs, new_author())?);
        Ok(())
    }

    pub fn keep(&mut self) {
        self.0.0.keep();
    }

    pub fn rename(&mut self, name: &str) {
        self.0.0.rename(name);
    }

    #[wasm_bindgen(unchecked_return_type = "SetView")]
    pub fn view(&self) -> Result<JsValue, Thrown> {
        let Self(set) = self;
        let name = set.0.summary().name;
        Ok(write(&SetView {
            id: set.0.id(),
            name,
            is_received: set.is_received(),
            problems: set.problems()?,
        }))
    }

    pub fn length(&self) -> usize {
        self.0.ids().len()
    }

    /// Adds the position that the SGF starts from.
    pub fn add(&mut self, sgf: &str) -> Result<(), Thrown> {
        Ok(self.0.add(&GameRecord::read_own(sgf, &Hints::default())?, 0, None)?)
    }

    pub fn add_lines(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ goal: Goal; lines: Point[][] }")] task: &JsValue,
    ) -> Result<(), Thrown> {
        let mut lines = Vec::new();
        for line in read_list("lines", Some(property(task, "lines")))? {
            let points = read_list("line", Some(line))?;
            lines.push(points.iter().map_while(|point| read_point(&point, Board::MAX_SIZE).ok()).collect());
        }
        let goal = property(task, "goal").as_string().unwrap_or_default().parse()?;
        Ok(self.0.add_lines(read_setup("setup", setup)?, &lines, goal)?)
    }

    pub fn add_book(&mut self, sgf: &str) -> Result<(), Thrown> {
        Ok(self.0.add_book(sgf)?)
    }

    pub fn place(&mut self, id: &str, index: Option<usize>) {
        self.0.place(id, index);
    }

    pub fn set_prompt(&mut self, id: &str, prompt: &str) {
        self.0.set_prompt(id, prompt);
    }

    pub fn set_goal(
        &mut self,
        id: &str,
        #[wasm_bindgen(unchecked_param_type = "Goal")] goal: &str,
    ) -> Result<(), Thrown> {
        self.0.set_goal(id, goal.parse()?);
        Ok(())
    }

    pub fn sgf(&self) -> Result<String, Thrown> {
        Ok(self.0.sgf()?)
    }

    /// Nothing if it is more than a link may hold.
    pub fn link(&self) -> Option<String> {
        self.0.link().ok()
    }
}
