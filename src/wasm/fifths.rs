//! The engine module's ranking of Renju's fifth moves.

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Options, write},
    engine::{Engine, read_position, with_limits},
};

#[wasm_bindgen]
impl Engine {
    /// Every non-equivalent fifth move, best for Black first. The position must have four stones.
    #[wasm_bindgen(unchecked_return_type = "RankedFifth[]")]
    pub fn rank_fifths(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ time_ms?: number; nodes?: number }")] limits: JsValue,
    ) -> Result<JsValue, JsValue> {
        let position = read_position(position)?;
        let options = Options::new("limits", limits, &["time_ms", "nodes"])?;
        Ok(write(&with_limits(&options, |limits| self.player.rank_fifths(&position, limits))?))
    }
}
