// Builds the three WebAssembly modules, each with its glue, into build/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, runPackage } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";

interface Module {
  name: string;
  profile: "wasm-small" | "wasm-fast";
  simd?: boolean;
  /** The folders of src/ that it uses besides rules/ and wasm/. */
  folders: string[];
}

const ENGINE: Module = { name: "engine", profile: "wasm-fast", simd: true, folders: ["engine"] };
const MODULES: Module[] = [
  { name: "core", profile: "wasm-small", folders: [] },
  { name: "records", profile: "wasm-small", folders: ["record"] },
  ENGINE,
];

const OPTIMISERS = {
  "wasm-small": ["-Oz"],
  // Browsers allot registers better when the engine's inner loops stay functions of their own.
  "wasm-fast": ["-O3", "--one-caller-inline-max-function-size=0"],
};

export function buildWasm(): void {
  for (const module of MODULES) refresh(module, join("build/wasm", module.name));
}

/** Builds the engine without SIMD, for a benchmark to compare with, and gives its path. */
export function buildScalarEngine(): string {
  refresh({ ...ENGINE, simd: false }, "build/wasm/scalar");
  return "build/wasm/scalar/engine_bg.wasm";
}

/** Cargo keeps one output for all feature sets, so it would rebuild each module every time. */
function refresh(module: Module, folder: string): void {
  const stamp = join(folder, "sources.sha256");
  const digest = digestSources(module);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  // An interrupted build must not pass for the last whole one.
  rmSync(stamp, { force: true });
  buildModule(module, folder);
  writeFileSync(stamp, digest);
}

function buildModule({ name, profile, simd }: Module, folder: string): void {
  const rustc = simd ? ["-C", "target-feature=+simd128"] : [];
  const target = process.env.CARGO_TARGET_DIR ?? "target";
  const binary = join(folder, `${name}_bg.wasm`);
  // Link-time optimisation only applies when the rlib is left out.
  const crate = ["--lib", "--crate-type", "cdylib", "--features", `wasm-${name}`];
  run("cargo", ["rustc", ...crate, "--target", WASM_TARGET, "--profile", profile, "--", ...rustc]);
  const glue = ["--target", "web", "--omit-default-module-path", "--out-dir", folder, "--out-name", name];
  run("wasm-bindgen", [...glue, join(target, WASM_TARGET, profile, "gomoku.wasm")]);
  runPackage("binaryen/bin/wasm-opt", [...OPTIMISERS[profile], "--strip-producers", binary, "-o", binary]);
}

function digestSources({ folders }: Module): string {
  const sources = ["rules", "wasm", ...folders].flatMap((folder) =>
    readdirSync(join("src", folder), { recursive: true, encoding: "utf8" }).map((file) => join("src", folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of ["Cargo.toml", "Cargo.lock", "scripts/wasm.ts", "src/lib.rs", ...sources.sort()]) {
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}
