// Builds the three WebAssembly modules, each with its glue, into build/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, runPackage } from "./shell.ts";
import { WASM_TARGET } from "./toolchain.ts";

interface Module {
  name: string;
  profile: "wasm-small" | "wasm-fast";
  /** The folders of src/ that it uses besides rules/ and wasm/. */
  folders: string[];
}

const MODULES: Module[] = [
  { name: "core", profile: "wasm-small", folders: [] },
  { name: "records", profile: "wasm-small", folders: ["record"] },
  { name: "engine", profile: "wasm-fast", folders: ["engine"] },
];

const PROFILES = {
  "wasm-small": { rustc: [], optimiser: "-Oz" },
  "wasm-fast": { rustc: ["-C", "target-feature=+simd128"], optimiser: "-O3" },
};

export function buildWasm(): void {
  for (const module of MODULES) {
    // Cargo keeps one output for all feature sets, so it would rebuild each module every time.
    const stamp = join("build/wasm", module.name, "sources.sha256");
    const digest = digestSources(module);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) continue;
    buildModule(module);
    writeFileSync(stamp, digest);
  }
}

function buildModule({ name, profile }: Module): void {
  const { rustc, optimiser } = PROFILES[profile];
  const target = process.env.CARGO_TARGET_DIR ?? "target";
  const folder = join("build/wasm", name);
  const binary = join(folder, `${name}_bg.wasm`);
  // Link-time optimisation only applies when the rlib is left out.
  const crate = ["--lib", "--crate-type", "cdylib", "--features", `wasm-${name}`];
  run("cargo", ["rustc", ...crate, "--target", WASM_TARGET, "--profile", profile, "--", ...rustc]);
  const glue = ["--target", "web", "--omit-default-module-path", "--out-dir", folder, "--out-name", name];
  run("wasm-bindgen", [...glue, join(target, WASM_TARGET, profile, "gomoku.wasm")]);
  runPackage("binaryen/bin/wasm-opt", [optimiser, "--strip-producers", binary, "-o", binary]);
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
