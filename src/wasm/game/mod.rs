//! The core module: one line of play.

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, read_action, read_coordinates, read_game_or_notation, write},
    position::{forbidden, opening_name, position},
};
use crate::rules;

// Arguments arrive as `JsValue`: typed ones would be coerced, `null` to 0 and 263 to 7.
#[wasm_bindgen]
pub struct Game(rules::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: JsValue, history: JsValue) -> Result<Self, Thrown> {
        Ok(Self(read_game_or_notation(setup, history)?))
    }

    pub fn place(&mut self, x: JsValue, y: JsValue) -> Result<(), Thrown> {
        let point = read_coordinates(&x, &y, self.0.setup().size)?;
        Ok(self.0.place(point)?)
    }

    pub fn play(&mut self, action: JsValue) -> Result<(), Thrown> {
        let action = read_action(&action, self.0.setup().size)?;
        Ok(self.0.play(action)?)
    }

    pub fn check(&self, action: JsValue) -> Result<(), Thrown> {
        Ok(self.0.check(read_action(&action, self.0.setup().size)?)?)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn check_win(&self) -> JsValue {
        write(&self.0.check_win())
    }

    #[wasm_bindgen(unchecked_return_type = "Phase")]
    pub fn phase(&self) -> JsValue {
        write(&self.0.phase())
    }

    #[wasm_bindgen(unchecked_return_type = "OpeningName | null")]
    pub fn opening_name(&self) -> JsValue {
        write(&opening_name(&self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "Required<Setup>")]
    pub fn setup(&self) -> JsValue {
        write(self.0.setup())
    }

    #[wasm_bindgen(unchecked_return_type = "Action[]")]
    pub fn history(&self) -> JsValue {
        write(self.0.history())
    }

    pub fn notation(&self) -> String {
        self.0.notation()
    }

    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn moves(&self) -> JsValue {
        write(&self.0.moves().collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self) -> JsValue {
        position(&self.0)
    }

    #[wasm_bindgen(unchecked_return_type = "Forbidden[]")]
    pub fn forbidden(&self) -> Result<JsValue, Thrown> {
        Ok(write(&forbidden(&self.0)?))
    }

    #[wasm_bindgen(unchecked_return_type = "NearMiss | null")]
    pub fn near_miss(&self) -> JsValue {
        write(&self.0.near_miss())
    }
}
