//! `gomoku-glue MODULE FOLDER NAME` writes `NAME.js`, its types and `NAME_bg.wasm` into the folder.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

/// Nothing shows a panic's message in WebAssembly, so the functions that start a panic may as well trap at once.
/// wasm-opt then drops their arguments and the formatting, as nightly Rust's `panic = "immediate-abort"` would.
const PANICS: [&str; 6] = [
    "core::panicking::",
    "core::option::unwrap_failed",
    "core::option::expect_failed",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: gomoku-glue MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.input_path(module).out_name(name).generate_output()?;
    for function in output.wasm_mut().funcs.iter_mut() {
        if function.name.as_deref().is_some_and(starts_panic) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(output.emit(folder)?)
}

/// The standard library's names have a hash after the crate, as in `core[1f2e]::panicking::panic`.
fn starts_panic(name: &str) -> bool {
    let plain = name.strip_prefix("core[").and_then(|rest| rest.split_once(']')).map(|(_, path)| format!("core{path}"));
    PANICS.iter().any(|start| plain.as_deref().unwrap_or(name).starts_with(start))
}
