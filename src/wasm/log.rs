//! The log module. `play::Log` describes each call. Not public.

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, read_setup, write},
    browser::date,
};
use crate::{
    play::{self, Attempt, GameInPlay},
    rules::Game,
};

#[wasm_bindgen]
pub struct Log(play::Log);

#[wasm_bindgen]
impl Log {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, Thrown> {
        Ok(Self(play::Log::read(text)?))
    }

    pub fn text(&self) -> String {
        self.0.text()
    }

    pub fn merge(&mut self, theirs: &str) -> Result<(), Thrown> {
        self.0.merge(&play::Log::read(theirs)?);
        Ok(())
    }

    pub fn note_attempt(&mut self, id: &str, day: Option<String>, solved: bool, slips: u32, hints: u32) {
        let attempt = Attempt { at: date(), solved, slips: slips.into(), hints: hints.into() };
        self.0.note_attempt(id, day.as_deref(), attempt);
    }

    pub fn note_mistake(
        &mut self,
        id: &str,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        moves: &str,
        wins_in: u16,
        is_defence: bool,
    ) -> Result<(), Thrown> {
        let game = Game::from_notation(read_setup("setup", setup)?, moves)?;
        self.0.note_mistake(id, &GameInPlay::new(game, None), wins_in, is_defence);
        Ok(())
    }

    pub fn note_repeat(&mut self, id: &str, is_unaided: bool) {
        self.0.note_repeat(id, date(), is_unaided);
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self, collection: &str) -> JsValue {
        write(&self.0.standing(collection))
    }

    pub fn next_puzzle(
        &self,
        collection: &str,
        rule: &str,
        theme: Option<String>,
        except: &str,
    ) -> Option<String> {
        let except: Vec<_> = except.split(' ').collect();
        self.0.next_puzzle(collection, rule, theme.as_deref(), &except).map(str::to_owned)
    }

    #[wasm_bindgen(unchecked_return_type = "Practised[]")]
    pub fn practised(&self) -> JsValue {
        write(&self.0.practised(date()))
    }

    pub fn report(&self, ids: &str) -> String {
        self.0.report(&ids.split(' ').collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Daily")]
    pub fn daily(&self, collection: &str, day: &str) -> JsValue {
        write(&self.0.daily(collection, day))
    }

    pub fn solve_task(&mut self, task: u8) {
        self.0.solve_task(task);
    }

    #[wasm_bindgen(unchecked_return_type = "Ladder")]
    pub fn ladder(&self) -> JsValue {
        write(&self.0.ladder())
    }

    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        write(&self.0.progress())
    }
}
