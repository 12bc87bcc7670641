//! `gomoku-glue MODULE FOLDER NAME` writes `NAME.js`, its types and `NAME_bg.wasm` into the folder.

use std::{env, error::Error, fs, path::Path};

use walrus::{ConstExpr, DataKind, ir::Value};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// Nothing shows a panic's message in WebAssembly, so the functions whose names have these in them trap at once.
/// wasm-opt then drops their arguments and the formatting, as nightly Rust's `panic = "immediate-abort"` would.
const PANICS: [&str; 13] = [
    "::panicking::panic_fmt",
    "::panicking::panic_bounds_check",
    "::panicking::panic_const",
    "::panicking::panic_handler",
    "::panicking::panic_with_hook",
    "::cell::panic_already",
    "::assert_failed",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "::slice_error_fail",
    // Only a failed `expect` shows an error so.
    "::error::Error as core::fmt::Debug>",
];

/// A `Location` is a pointer to its path, the length of that, a line and a column.
const LOCATION_BYTES: usize = 16;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: gomoku-glue MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.input_path(module).out_name(name).generate_output()?;
    trap_panics(&mut output);
    clear_locations(&mut output);
    let script = shorten_names(&mut output);
    output.emit(folder)?;
    Ok(fs::write(Path::new(folder).join(format!("{name}.js")), script)?)
}

fn trap_panics(output: &mut Output) {
    for function in output.wasm_mut().funcs.iter_mut() {
        if function.name.as_ref().is_some_and(|name| PANICS.iter().any(|part| name.contains(part))) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Blanks each panic's file, line and column, which nothing reads now. The files are also the builder's own paths.
fn clear_locations(output: &mut Output) {
    let module = output.wasm_mut();
    let Some(id) =
        module.data.iter().find(|data| data.name.as_deref() == Some(".rodata")).map(|data| data.id())
    else {
        return;
    };
    let data = module.data.get_mut(id);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else { return };
    let bytes = data.value.clone();
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| bytes[at + byte])) as usize;
    for at in (0..bytes.len().saturating_sub(LOCATION_BYTES - 1)).step_by(4) {
        let Some(start) = word(at).checked_sub(base as usize) else { continue };
        let path = start..start + word(at + 4) + 1;
        let is_path = |path: &[u8]| {
            path.strip_suffix(b".rs\0").is_some_and(|stem| stem.iter().all(|&byte| byte >= b' '))
        };
        if bytes.get(path.clone()).is_some_and(is_path) {
            data.value[path].fill(0);
            data.value[at..at + LOCATION_BYTES].fill(0);
        }
    }
}

/// No minifier can rename what the module and its script call each other. Gives the script with the new names.
fn shorten_names(output: &mut Output) -> String {
    let mut script = output.js().to_owned();
    let mut count = 0;
    let mut shorten = |name: &mut String, before: &str, after: &str| {
        let used = format!("{before}{name}{after}");
        if script.contains(&used) {
            count += 1;
            *name = format!("_{count}");
            script = script.replace(&used, &format!("{before}{name}{after}"));
        }
    };
    let module = output.wasm_mut();
    module.imports.iter_mut().for_each(|import| shorten(&mut import.name, "", ": function"));
    // The script also passes wasm-bindgen's own functions round as values.
    for export in module.exports.iter_mut().filter(|export| !export.name.starts_with("__")) {
        shorten(&mut export.name, "wasm.", "(");
    }
    script
}
