// Finds or installs what a WebAssembly build needs.
// Whatever is installed goes to the user's cache folder, so that a second clone starts fast.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { digest, EXE, fail, output, prependToPath, which } from "./shell.ts";
import { step } from "./steps.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** Has Cargo compile the engine's SIMD128 kernels, as in the shipped module. */
export const WITH_SIMD = { CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128" };
export const GLUE_CRATE = "scripts/glue";
export const GLUE_SOURCES = ["Cargo.toml", "Cargo.lock", "main.rs"].map((file) => join(GLUE_CRATE, file));
const CONDA_RUST = "1.96.0";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gomoku");

/** Puts a Rust that is new enough, and has the WebAssembly target, on this process's PATH. */
export async function useRust(): Promise<void> {
  const oldest = stated("Cargo.toml", /rust-version = "(.+?)"/);
  const version = output("rustc", ["--version"])?.split(" ")[1];
  const isRecent = version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
  if (isRecent && existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) return;

  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (await useCondaPackages(`rust-${CONDA_RUST}`, "rustc", packages)) return;

  const hasRustup = which("rustup");
  if (isRecent && hasRustup) {
    return step("Adding WebAssembly to Rust", (run) => run("rustup", ["target", "add", WASM_TARGET]));
  }
  const lack = isRecent ? `with the ${WASM_TARGET} target` : `or later, and found ${version ?? "none"}`;
  const remedy = hasRustup ? "run `rustup update stable`" : "install it from https://rustup.rs";
  fail(`Gomoku needs Rust ${isRecent ? "" : `${oldest} `}${lack}: ${remedy}.`);
}

/** Puts conda-forge packages on PATH, installing them first if `folder` lacks `program`. */
export async function useCondaPackages(folder: string, program: string, packages: string[]): Promise<boolean> {
  const prefix = join(cache, folder);
  const programs = join(prefix, process.platform === "win32" ? "Library/bin" : "bin");
  if (!existsSync(join(programs, program + EXE))) {
    if (!which("micromamba")) return false;
    const create = ["create", "--yes", "--prefix", prefix, "-c", "conda-forge", ...packages];
    await step(`Installing ${folder}`, (run) => run("micromamba", create));
  }
  prependToPath(programs);
  return true;
}

let glue: Promise<string> | undefined;

/** The path of the program that writes a module's glue. */
export function glueProgram(): Promise<string> {
  glue ??= installGlue();
  return glue;
}

async function installGlue(): Promise<string> {
  const root = join(cache, `glue-${digest(GLUE_SOURCES).slice(0, 12)}`);
  const program = join(root, "bin", `gomoku-glue${EXE}`);
  if (!existsSync(program)) {
    const install = ["install", "--path", GLUE_CRATE, "--locked", "--debug", "--root", root];
    // The modules' dependencies can use every core, but a module itself only one: this waits for that gap.
    await step("Compiling wasm-bindgen", (run) =>
      run("cargo", [...install, "--target-dir", "build/glue"], { yields: true }),
    );
  }
  return program;
}

/** Puts the runner of Rust's tests in WebAssembly on PATH. It must be of the same version as the crate. */
export async function useTestRunner(): Promise<void> {
  const version = stated("Cargo.lock", /name = "wasm-bindgen"\s+version = "(.+?)"/);
  const [runner, root] = ["wasm-bindgen-test-runner", join(cache, `wasm-bindgen-${version}`)];
  prependToPath(join(root, "bin"));
  if (output(runner, ["--version"])?.split(" ")[1] === version) return;
  const install = ["install", "wasm-bindgen-cli", "--version", version, "--bin", runner, "--debug", "--root", root];
  await step("Compiling the WebAssembly test runner", (run) => run("cargo", install));
}

function stated(file: string, pattern: RegExp): string {
  return pattern.exec(readFileSync(file, "utf8"))?.[1] ?? fail(`${file} has nothing like ${pattern}.`);
}
