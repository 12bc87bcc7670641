//! The engine module's analysis, on one thread or several.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Options, Thrown, write},
    browser::now,
    engine::{Engine, read_excluded, read_position, read_time},
    threads::{is_stopped, shared_table, start_helpers, stop_helpers},
};
use crate::{
    engine::search::Budget,
    rules::{Point, Position},
};

const SLICE: Duration = Duration::from_millis(50);
const DEFAULT_SUGGESTIONS: usize = 3;
const MAX_SUGGESTIONS: usize = 16;
const MAX_TABLE_MB: usize = 1024;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `examine` makes it a step of a branch's analysis. `threads` counts only in the page's worker. */
export interface AnalysisLimits {
  count?: number; exclude?: Point[]; time_ms?: number; examine?: boolean; table_mb?: number; threads?: number;
}
"#;

struct Slice {
    position: Position,
    count: usize,
    exclude: Vec<Point>,
    time_ms: f64,
    /// Whether it is a step in the analysis of a branch.
    examines: bool,
}

#[wasm_bindgen]
impl Engine {
    /// One slice of analysis, 50 ms by default. The same question again goes on where it stopped.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analyse(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Setup")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "AnalysisLimits")] limits: JsValue,
    ) -> Result<JsValue, Thrown> {
        let slice = self.read_slice(position.clone(), limits.clone())?;
        let age = self.analyst.prepare(&slice.position, slice.count, &slice.exclude)?;
        if self.shared_bytes > 0 {
            start_helpers(position, 0, 0, age, limits);
        }
        let part = |share: f64| Budget::new(now, Some(share * slice.time_ms), None);
        let analysis = if slice.examines {
            self.analyst.examine(&slice.position, &slice.exclude, &part)
        } else {
            self.analyst.think(&slice.position, slice.count, &slice.exclude, part(1.0))
        };
        if self.shared_bytes > 0 {
            stop_helpers();
        }
        Ok(write(&analysis?))
    }
}

impl Engine {
    pub(super) fn help_analyse(
        &mut self,
        position: JsValue,
        limits: JsValue,
        age: u8,
    ) -> Result<f64, Thrown> {
        let Slice { position, count, exclude, .. } = self.read_slice(position, limits)?;
        let slice = Budget::new(now, None, None).stopped_when(is_stopped);
        Ok(self.analyst.help(&position, count, &exclude, slice, age) as f64)
    }

    /// Also takes up the table's size. A shared memory must have grown to that already.
    fn read_slice(&mut self, position: JsValue, limits: JsValue) -> Result<Slice, Thrown> {
        let position = read_position(position)?;
        // `threads` is for whoever starts the helpers.
        let options = Options::new(
            "limits",
            limits,
            &["count", "exclude", "time_ms", "examine", "table_mb", "threads"],
        )?;
        let count @ 1..=MAX_SUGGESTIONS = options.get("count")?.unwrap_or(DEFAULT_SUGGESTIONS) else {
            return Err(Thrown::invalid("limits.count", "expected 1 to 16"));
        };
        match options.get::<usize>("table_mb")? {
            Some(megabytes @ 1..=MAX_TABLE_MB) => self.resize(megabytes << 20),
            Some(_) => return Err(Thrown::invalid("limits.table_mb", "expected 1 to 1024")),
            None => {}
        }
        let examines = options.raw("examine").is_some_and(|examine| examine.is_truthy());
        Ok(Slice {
            count: if examines { 1 } else { count },
            exclude: read_excluded(&options, &position)?,
            time_ms: read_time(&options)?.unwrap_or(SLICE).as_secs_f64() * 1000.0,
            examines,
            position,
        })
    }

    fn resize(&mut self, bytes: usize) {
        if self.shared_bytes == 0 {
            self.analyst.set_memory(bytes);
        } else if self.shared_bytes != bytes {
            self.analyst.share(shared_table(bytes));
            self.shared_bytes = bytes;
        }
    }
}
