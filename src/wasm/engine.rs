//! The engine module. `www/api/engine.ts` makes five of its calls public; the rest are the page's own.

use std::{ops::ControlFlow, time::Duration};

use js_sys::{Function, Math};
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Options, Thrown, read, read_game, read_setup, write},
    browser::now,
    opponent::paced_action,
};
use crate::{
    engine::{self, Best, Level, Limits, Ponderer, coach::Analyst, eval::network::WeightsFile},
    rules::{Error, Point, Position},
};

const LIMITS: &[&str] = &["level", "time_ms", "nodes", "seed", "on_progress"];

#[wasm_bindgen]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "analysis needs the threads' imports"))]
pub struct Engine {
    pub(super) player: engine::Engine,
    pub(super) analyst: Analyst,
    /// The size of the table that analysis shares with other threads; 0 on one.
    pub(super) shared_bytes: usize,
    ponderer: Ponderer,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self {
            player: engine::Engine::with_clock(now),
            analyst: Analyst::default(),
            shared_bytes: 0,
            ponderer: Ponderer::default(),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Best")]
    pub fn best_move(&mut self, position: JsValue, limits: JsValue) -> Result<JsValue, JsValue> {
        let position = read_position(position)?;
        Ok(write(&with_limits(&Options::new("limits", limits, LIMITS)?, |limits| {
            self.player.best_move(&position, limits)
        })?))
    }

    #[wasm_bindgen(unchecked_return_type = "Best[]")]
    pub fn best_moves(&mut self, position: JsValue, limits: JsValue) -> Result<JsValue, JsValue> {
        let position = read_position(position)?;
        let options = Options::new("limits", limits, &[LIMITS, &["count", "exclude"]].concat())?;
        let count = options.get::<usize>("count")?.filter(|&count| count > 0);
        let count =
            count.ok_or_else(|| Thrown::invalid("limits.count", "expected a whole number, 1 or more"))?;
        let exclude = read_excluded(&options, &position)?;
        Ok(write(&with_limits(&options, |limits| {
            self.player.best_moves(&position, count, &exclude, limits)
        })?))
    }

    #[wasm_bindgen(unchecked_return_type = "Action")]
    pub fn best_action(
        &mut self,
        setup: JsValue,
        history: JsValue,
        limits: JsValue,
    ) -> Result<JsValue, JsValue> {
        let game = read_game(setup, history)?;
        Ok(write(&with_limits(&Options::new("limits", limits, LIMITS)?, |limits| {
            self.player.best_action(&game, limits)
        })?))
    }

    /// `best_action`, and how hard a person would find it.
    #[wasm_bindgen(unchecked_return_type = "PacedAction")]
    pub fn paced_action(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] history: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ level?: number; time_ms?: number; seed?: number }")] limits: JsValue,
    ) -> Result<JsValue, Thrown> {
        paced_action(&mut self.player, setup, history, limits)
    }

    /// One slice of thought on the opponent's time. False once more would not help.
    pub fn ponder(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] history: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ time_ms: number }")] limits: JsValue,
    ) -> Result<bool, Thrown> {
        let game = read_game(setup, history)?;
        let slice = require_time(&Options::new("limits", limits, &["time_ms"])?)?;
        Ok(self.ponderer.think(&mut self.player, &game, slice).is_some())
    }

    /// As the function of this name, for a worker, which is asked through its engine.
    pub fn install_weights(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Rule")] rule: JsValue,
        bytes: Vec<u8>,
    ) -> Result<(), Thrown> {
        install_weights(rule, bytes)
    }
}

/// Gives every engine of this module the network for a rule.
#[wasm_bindgen]
pub fn install_weights(rule: JsValue, bytes: Vec<u8>) -> Result<(), Thrown> {
    WeightsFile::of(read("rule", rule)?).install(bytes).map_err(|fault| Thrown::new("damaged", fault))
}

pub(super) fn read_position(value: JsValue) -> Result<Position, Thrown> {
    if value.is_undefined() {
        return Err(Thrown::invalid("position", "expected an object"));
    }
    Ok(Position::new(&read_setup("position", value)?)?)
}

/// Reads `limits.exclude`.
pub(super) fn read_excluded(options: &Options, position: &Position) -> Result<Vec<Point>, Thrown> {
    let points: Vec<Point> = options.get("exclude")?.unwrap_or_default();
    if points.iter().all(|&point| position.board().contains(point)) {
        Ok(points)
    } else {
        Err(Thrown::invalid("limits.exclude", "expected points on the board"))
    }
}

/// Reads `limits.time_ms`.
pub(super) fn read_time(options: &Options) -> Result<Option<Duration>, Thrown> {
    let time = options.get::<f64>("time_ms")?.map(|ms| Duration::try_from_secs_f64(ms / 1000.0));
    time.transpose().map_err(|_| Thrown::invalid("limits.time_ms", "expected a finite number, 0 or more"))
}

pub(super) fn require_time(options: &Options) -> Result<Duration, Thrown> {
    read_time(options)?.ok_or_else(|| Thrown::invalid("limits.time_ms", "expected a number"))
}

/// Thinks within the limits given. What `on_progress` throws ends the search, and is thrown on.
pub(super) fn with_limits<T>(
    options: &Options,
    think: impl FnOnce(Limits) -> Result<T, Error>,
) -> Result<T, JsValue> {
    let listener = options.raw("on_progress").map(JsCast::dyn_into::<Function>).transpose();
    let listener = listener.map_err(|_| Thrown::invalid("limits.on_progress", "expected a function"))?;
    let mut thrown = None;
    let mut progress = |best: &Best| {
        thrown =
            listener.as_ref().and_then(|listener| listener.call1(&JsValue::UNDEFINED, &write(best)).err());
        if thrown.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let answer = think(read_limits(options)?.on_progress(&mut progress)).map_err(Thrown::from)?;
    thrown.map_or(Ok(answer), Err)
}

fn read_limits<'a>(options: &Options) -> Result<Limits<'a>, Thrown> {
    let seed = options.get::<i64>("seed")?.map_or_else(|| Math::random().to_bits(), i64::cast_unsigned);
    let mut limits = Limits::default().seed(seed);
    if let Some(number) = options.get("level")? {
        let level = Level::new(number);
        limits = limits.level(level.ok_or_else(|| Thrown::invalid("limits.level", "expected 1 to 8"))?);
    }
    if let Some(time) = read_time(options)? {
        limits = limits.time(time);
    }
    if let Some(nodes) = options.get("nodes")? {
        limits = limits.nodes(nodes);
    }
    Ok(limits)
}
