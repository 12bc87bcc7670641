//! The core module: one line of play. These comments are the package's own, in its types.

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

    /// Puts down the next stone. Throws "occupied", "off-board", "forbidden", "opening" or "game-over".
    pub fn place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<(), Thrown> {
        let point = read_coordinates(&x, &y, self.0.setup().size)?;
        Ok(self.0.place(point)?)
    }

    /// Plays any action.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<(), Thrown> {
        let action = read_action(&action, self.0.setup().size)?;
        Ok(self.0.play(action)?)
    }

    /// Throws what `play` would throw, but never plays.
    pub fn check(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.check(read_action(&action, self.0.setup().size)?)?)
    }

    /// Takes back the last action; false if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Plays the last undone action again; false if there is none.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// How the game ended; null while play goes on.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn check_win(&self) -> JsValue {
        write(&self.0.check_win())
    }

    /// Who acts next, and what they may do.
    #[wasm_bindgen(unchecked_return_type = "Phase")]
    pub fn phase(&self) -> JsValue {
        write(&self.0.phase())
    }

    /// Which of Renju's 26 openings the first three stones make, however turned or mirrored; null if none.
    #[wasm_bindgen(unchecked_return_type = "OpeningName | null")]
    pub fn opening_name(&self) -> JsValue {
        write(&opening_name(&self.0))
    }

    /// How the game started, with the defaults filled in.
    #[wasm_bindgen(unchecked_return_type = "Required<Setup>")]
    pub fn setup(&self) -> JsValue {
        write(self.0.setup())
    }

    /// Every action so far.
    #[wasm_bindgen(unchecked_return_type = "Action[]")]
    pub fn history(&self) -> JsValue {
        write(self.0.history())
    }

    /// The history as text, such as "h8 i9 pass".
    pub fn notation(&self) -> String {
        self.0.notation()
    }

    /// The stones and passes so far.
    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn moves(&self) -> JsValue {
        write(&self.0.moves().collect::<Vec<_>>())
    }

    /// The stones as they stand, and the side to move.
    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self) -> JsValue {
        position(&self.0)
    }

    /// The points that the rule forbids to the side to move.
    #[wasm_bindgen(unchecked_return_type = "Forbidden[]")]
    pub fn forbidden(&self) -> Result<JsValue, Thrown> {
        Ok(write(&forbidden(&self.0)?))
    }

    /// Five or more in a row that the last stone made without winning, and why.
    #[wasm_bindgen(unchecked_return_type = "NearMiss | null")]
    pub fn near_miss(&self) -> JsValue {
        write(&self.0.near_miss())
    }
}
