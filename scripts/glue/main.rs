//! `gomoku-glue MODULE FOLDER NAME` writes `NAME.js`, its types and `NAME_bg.wasm` into the folder.

use std::{env, error::Error, fs, path::Path};

use wasm_bindgen_cli_support::{Bindgen, Output};

/// Nothing shows a panic's message in WebAssembly, so the functions whose names have these in them trap at once.
/// wasm-opt then drops their arguments and the formatting, as nightly Rust's `panic = "immediate-abort"` would.
const PANICS: [&str; 11] = [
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
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: gomoku-glue MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.input_path(module).out_name(name).generate_output()?;
    trap_panics(&mut output);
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
