//! The engine module's solver and coach.

use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{
    boundary::{Options, Thrown, property, read, read_game, write},
    engine::{Engine, read_position, require_time},
};
use crate::engine::{
    Level, WinKind,
    coach::{self, Coach, Task},
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Which forced wins to look for: by continuous fours ("vcf") or threats ("vct"). */
export interface SolveLimits { kind: "vcf" | "vct"; time_ms: number }
"#;

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(&mut self, position: JsValue, limits: JsValue) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let (kind, time) = read_solve_limits(limits)?;
        Ok(write(&self.player.solve(&position, kind, time)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Defences")]
    pub fn defences(&mut self, position: JsValue, limits: JsValue) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let (kind, time) = read_solve_limits(limits)?;
        Ok(write(&self.player.defences(&position, kind, time)?))
    }

    #[wasm_bindgen(unchecked_return_type = "MappedPoint[]")]
    pub fn defence_map(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveLimits")] limits: JsValue,
    ) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let (kind, time) = read_solve_limits(limits)?;
        Ok(write(&self.player.defence_map(&position, kind, time)?))
    }

    /// The win for the side to move, with the defences to its first move.
    #[wasm_bindgen(unchecked_return_type = "ProofStep")]
    pub fn prove(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SolveLimits")] limits: JsValue,
    ) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let (kind, time) = read_solve_limits(limits)?;
        Ok(write(&Coach(&mut self.player).prove(&position, kind, time)?))
    }

    /// How the other side would win if the side to move passed.
    #[wasm_bindgen(unchecked_return_type = "ProofStep")]
    pub fn threat(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ time_ms: number }")] limits: JsValue,
    ) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let time = require_time(&Options::new("limits", limits, &["time_ms"])?)?;
        Ok(write(&Coach(&mut self.player).threatened_win(&position, time)?))
    }

    /// The next one or two stones that leave the most even game, most even first.
    #[wasm_bindgen(unchecked_return_type = "Balanced[]")]
    pub fn balance(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ stones: 1 | 2; time_ms: number }")] limits: JsValue,
    ) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        let options = Options::new("limits", limits, &["stones", "time_ms"])?;
        let Some(stones @ (1 | 2)) = options.get::<u8>("stones")? else {
            return Err(Thrown::invalid("limits.stones", "expected 1 or 2"));
        };
        Ok(write(&Coach(&mut self.player).balance(&position, stones == 2, require_time(&options)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] history: JsValue,
    ) -> Result<JsValue, Thrown> {
        Ok(write(&Coach(&mut self.player).hint(&read_game(setup, history)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Danger[]")]
    pub fn dangers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
    ) -> Result<JsValue, Thrown> {
        Ok(write(&coach::dangers(&read_position(position)?)))
    }

    /// The verdict on a try at an exercise. With no point, it was a pass.
    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Point | undefined")] played: JsValue,
    ) -> Result<JsValue, Thrown> {
        let position = read_position(position)?;
        Ok(write(&Coach(&mut self.player).judge(&position, &read_task(task)?, read("played", played)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Clue | null")]
    pub fn clue(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
    ) -> Result<JsValue, Thrown> {
        Ok(write(&Coach(&mut self.player).clue(&read_position(position)?, &read_task(task)?)?))
    }

    /// Whether an author's exercise has a solution, and only theirs.
    #[wasm_bindgen(unchecked_return_type = "Audit")]
    pub fn audit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue,
    ) -> Result<JsValue, Thrown> {
        Ok(write(&Coach(&mut self.player).audit(&read_position(position)?, &read_task(task)?)?))
    }

    /// The guided review of `side`, or else of the loser. `level` is the opponent's, or 0.
    #[wasm_bindgen(unchecked_return_type = "Moment[]")]
    pub fn moments(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] history: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Stone | undefined")] side: JsValue,
        level: u8,
    ) -> Result<JsValue, Thrown> {
        let side = side.as_string().map(|side| side.parse()).transpose()?;
        Ok(write(&Coach(&mut self.player).moments(&read_game(setup, history)?, side, Level::new(level))?))
    }

    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "readonly Action[]")] history: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ on_progress?(review: Review): void }")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let listener = property(&options, "on_progress").dyn_into().ok();
        Ok(write(&Coach(&mut self.player).review(&read_game(setup, history)?, &mut reporter(listener))?))
    }
}

fn read_task(task: JsValue) -> Result<Task, Thrown> {
    let options = Options::new("task", task, &["goal", "lines"])?;
    let goal = options.raw("goal").and_then(|goal| goal.as_string()?.parse().ok());
    let goal =
        goal.ok_or_else(|| Thrown::invalid("task.goal", "expected \"win\", \"hold\" or \"follow\""))?;
    Ok(Task { goal, lines: options.get("lines")?.unwrap_or_default() })
}

fn read_solve_limits(limits: JsValue) -> Result<(WinKind, Duration), Thrown> {
    let options = Options::new("limits", limits, &["kind", "time_ms"])?;
    Ok((require_kind(&options)?, require_time(&options)?))
}

fn require_kind(options: &Options) -> Result<WinKind, Thrown> {
    options.get("kind")?.ok_or_else(|| Thrown::invalid("limits.kind", "expected \"vcf\" or \"vct\""))
}

/// A listener that throws misses only its own report.
fn reporter<T: Serialize>(listener: Option<Function>) -> impl FnMut(&T) {
    move |progress| {
        drop(listener.as_ref().map(|listener| listener.call1(&JsValue::UNDEFINED, &write(progress))));
    }
}
