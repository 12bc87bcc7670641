//! The engine module's threads: workers with a memory each, over a table that lies outside them all.

use wasm_bindgen::prelude::*;

use super::{
    boundary::{Thrown, write},
    engine::{Engine, read_position},
};
use crate::{
    engine::{
        Workers,
        search::{RootOptions, TranspositionTable},
    },
    rules::Position,
};

// Paths are from the glue, in build/wasm/engine/. Only an import that the glue does not wrap
// can be another module's function, and so be called without passing through JavaScript.
#[expect(unsafe_code, reason = "a plain import; its functions take numbers, and touch none of our memory")]
#[link(wasm_import_module = "../../../www/api/threads/imports.ts")]
unsafe extern "C" {
    safe fn load_word(index: usize) -> u64;
    safe fn store_word(index: usize, word: u64);
}

#[wasm_bindgen(raw_module = "../../../www/api/threads/imports.ts")]
extern "C" {
    /// Takes the arguments for [`Engine::help`].
    pub(super) fn start_helpers(position: JsValue, noise: usize, seed: u64, age: u8, analysis: JsValue);
    pub(super) fn stop_helpers();
    pub(super) fn is_stopped() -> bool;
}

#[wasm_bindgen]
impl Engine {
    /// From now on, searches that only time bounds use the table and the helpers of threads/imports.ts.
    pub fn share_table(&mut self, bytes: usize) {
        self.player.set_workers(Workers {
            table: shared_table(bytes),
            start,
            stop: stop_helpers,
            is_stopped,
        });
        self.analyst.share(shared_table(bytes));
        self.shared_bytes = bytes;
    }

    /// Searches beside another engine until that stops, and gives the nodes. In analysis, it has that slice's limits.
    pub fn help(
        &mut self,
        position: JsValue,
        noise: usize,
        seed: u64,
        age: u8,
        analysis: JsValue,
    ) -> Result<f64, Thrown> {
        if !analysis.is_undefined() {
            return self.help_analyse(position, analysis, age);
        }
        Ok(self.player.help(
            &read_position(position)?,
            RootOptions { noise, seed, ..RootOptions::default() },
            age,
        ) as f64)
    }
}

pub(super) fn shared_table(bytes: usize) -> TranspositionTable {
    TranspositionTable::external(bytes, read_entry, write_entry)
}

fn start(position: &Position, root: RootOptions, age: u8) {
    start_helpers(write(&position.to_setup()), root.noise, root.seed, age, JsValue::UNDEFINED);
}

fn read_entry(entry: usize) -> [u64; 2] {
    [load_word(2 * entry), load_word(2 * entry + 1)]
}

fn write_entry(entry: usize, [check, data]: [u64; 2]) {
    store_word(2 * entry, check);
    store_word(2 * entry + 1, data);
}
