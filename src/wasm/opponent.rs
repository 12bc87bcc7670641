//! The computer's move as the page asks for it, and the lite module, which has nothing else.

use std::{ops::ControlFlow, time::Duration};

use js_sys::{Function, Math};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::boundary::{Options, Thrown, read_game, write};
use crate::{
    engine::{Best, Engine, Level, Limits, hardness},
    rules::Action,
};

#[derive(Serialize, Tsify)]
struct PacedAction {
    action: Action,
    /// From 0 for a forced move to 1.
    hardness: f64,
}

/// The limits are read without serde, whose error messages would be a fifth of the lite module.
pub fn paced_action(
    engine: &mut Engine,
    setup: JsValue,
    history: JsValue,
    limits: JsValue,
) -> Result<JsValue, Thrown> {
    let game = read_game(setup, history)?;
    let options = Options::new("limits", limits, &["level", "time_ms", "seed", "on_progress"])?;
    let number = |key| options.raw(key).and_then(|value| value.as_f64());
    let listener = options.raw("on_progress").map(JsCast::unchecked_into::<Function>);
    let mut progress = |best: &Best| {
        drop(listener.as_ref().map(|listener| listener.call1(&JsValue::UNDEFINED, &write(best))));
        ControlFlow::Continue(())
    };
    let seed = number("seed").map_or_else(|| Math::random().to_bits(), |seed| seed as u64);
    let level = number("level").map_or(Ok(Level::MAX), |number| read_level(number as u8))?;
    let mut limits = Limits::default().level(level).seed(seed).on_progress(&mut progress);
    if let Some(time_ms) = number("time_ms") {
        limits = limits.time(Duration::from_millis(time_ms as u64));
    }
    let action = engine.best_action(&game, limits)?;
    Ok(write(&PacedAction { action, hardness: hardness(game.position()) }))
}

fn read_level(number: u8) -> Result<Level, Thrown> {
    Level::new(number).ok_or_else(|| Thrown::invalid("limits.level", "expected 1 to 8"))
}

/// The engine without its network, solver and coach.
#[cfg(feature = "wasm-lite")]
#[wasm_bindgen]
pub struct LiteEngine(Engine);

#[cfg(feature = "wasm-lite")]
#[wasm_bindgen]
impl LiteEngine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Engine::with_clock(super::browser::now))
    }

    /// Builds the rule's tables, and tells whether this level would rather play on the full engine.
    pub fn prepare(&self, setup: JsValue, level: u8) -> Result<bool, Thrown> {
        crate::engine::board::Grid::new(read_game(setup, JsValue::UNDEFINED)?.position());
        Ok(read_level(level)?.uses_network())
    }

    #[wasm_bindgen(unchecked_return_type = "PacedAction")]
    pub fn paced_action(
        &mut self,
        setup: JsValue,
        history: JsValue,
        limits: JsValue,
    ) -> Result<JsValue, Thrown> {
        paced_action(&mut self.0, setup, history, limits)
    }
}
