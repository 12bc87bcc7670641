// Finds or installs what a WebAssembly build needs, and puts it on this process's PATH.
// Whatever is installed goes to the user's cache folder, so that a second clone starts fast.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, output, prependToPath, run, which } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** Has Cargo compile the engine's SIMD128 kernels, as in the shipped module. */
export const WITH_SIMD = { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128" };
const CONDA_RUST = "1.96.0";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gomoku");

export function useToolchain(): void {
  useRust();
  useWasmBindgen();
}

/** Puts conda-forge packages on PATH, installing them first if `folder` lacks `program`. */
export function useCondaPackages(folder: string, program: string, packages: string[]): boolean {
  const prefix = join(cache, folder);
  if (!existsSync(join(prefix, "bin", program))) {
    if (!which("micromamba")) return false;
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge", ...packages]);
  }
  prependToPath(join(prefix, "bin"));
  return true;
}

function useRust(): void {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries && existsSync(libraries)) return;
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (useCondaPackages(`rust-${CONDA_RUST}`, "rustc", packages)) return;
  if (!which("rustup")) {
    fail(`Building needs Rust with its ${WASM_TARGET} target.\nInstall Rust from https://rustup.rs, then try again.`);
  }
  run("rustup", ["target", "add", WASM_TARGET]);
}

/** The command-line tool only accepts output from the crate of the very same version. */
function useWasmBindgen(): void {
  const version = /name = "wasm-bindgen"\s+version = "(.+?)"/.exec(readFileSync("Cargo.lock", "utf8"))?.[1];
  if (!version) fail("Cargo.lock does not list wasm-bindgen.");
  const root = join(cache, `wasm-bindgen-${version}`);
  prependToPath(join(root, "bin"));
  if (output("wasm-bindgen", ["--version"])?.split(" ")[1] === version) return;
  console.log(`Installing wasm-bindgen ${version} in ${root}. This takes a few minutes, once.`);
  run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", root]);
}
