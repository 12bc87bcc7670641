//! The engine module's solver and coach.

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Options, Thrown, read_game, write},
    engine::{Engine, read_position, read_time},
};
use crate::engine::coach::{self, Coach};

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(&mut self, position: JsValue, limits: JsValue) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let options = Options::new("limits", limits, &["kind", "time_ms"])?;
        let kind = options.get("kind")?;
        let kind = kind.ok_or_else(|| Thrown::invalid("limits.kind", "expected \"vcf\" or \"vct\""))?;
        let time =
            read_time(&options)?.ok_or_else(|| Thrown::invalid("limits.time_ms", "expected a number"))?;
        Ok(write(&self.0.solve(&position, kind, time)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&mut self, setup: JsValue, history: JsValue) -> Result<JsValue, Thrown> {
        Ok(write(&Coach(&mut self.0).hint(&read_game(setup, history)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Danger[]")]
    pub fn dangers(&self, position: JsValue) -> Result<JsValue, Thrown> {
        Ok(write(&coach::dangers(&read_position(position)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Defence")]
    pub fn defend(&mut self, position: JsValue) -> Result<JsValue, Thrown> {
        Ok(write(&Coach(&mut self.0).defend(&read_position(position)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analyse(&mut self, position: JsValue, listener: Option<Function>) -> Result<JsValue, Thrown> {
        Ok(write(&Coach(&mut self.0).analyse(&read_position(position)?, &mut reporter(listener))?))
    }

    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &mut self,
        setup: JsValue,
        history: JsValue,
        listener: Option<Function>,
    ) -> Result<JsValue, Thrown> {
        Ok(write(&Coach(&mut self.0).review(&read_game(setup, history)?, &mut reporter(listener))?))
    }
}

/// A listener that throws misses only its own report.
fn reporter<T: Serialize>(listener: Option<Function>) -> impl FnMut(&T) {
    move |progress| {
        drop(listener.as_ref().map(|listener| listener.call1(&JsValue::UNDEFINED, &write(progress))));
    }
}
