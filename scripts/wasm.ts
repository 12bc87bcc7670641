// Builds the WebAssembly modules, each with its glue, into build/wasm/.

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, TARGET_FOLDER } from "./shell.ts";
import { step } from "./steps.ts";
import { GLUE_CRATE, glueProgram, WASM_TARGET } from "./toolchain.ts";

interface Module {
  /** Cargo's feature for it is `wasm-NAME`. */
  name: string;
  goal: keyof typeof GOALS;
  /** The folders of src/ that it uses besides rules/ and wasm/. */
  folders: string[];
  /** Where it goes, if not under its name. */
  output?: string;
}

const ENGINE: Module = { name: "engine", goal: "speed", folders: ["play", "engine"] };
/** The largest come first, so that they are optimised while the rest compile. */
const MODULES: Module[] = [
  { name: "records", goal: "scalarSpeed", folders: ["play", "record"] },
  ENGINE,
  { name: "tree", goal: "size", folders: ["play", "record"] },
  { name: "play", goal: "size", folders: ["play"] },
  { name: "log", goal: "size", folders: ["play"] },
  { name: "core", goal: "size", folders: ["play"] },
];

// Browsers allot registers better when the engine's inner loops stay functions of their own.
const FAST = ["-O3", "--one-caller-inline-max-function-size=0"];
// Rebuilding the control flow between two rounds saves a further hundredth.
const SMALL = ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--zero-filled-memory", "--strip-target-features"];
/** These flags apply to our crate alone, so all modules share one build of their dependencies. */
const GOALS = {
  size: { rustc: [], wasmOpt: SMALL },
  speed: { rustc: ["-Copt-level=3", "-Ctarget-feature=+simd128"], wasmOpt: FAST },
  scalarSpeed: { rustc: ["-Copt-level=3"], wasmOpt: FAST },
};

/** Cargo compiles one module at a time. Meanwhile the glue program is compiled, and earlier modules are finished. */
export async function buildWasm(modules = MODULES): Promise<void> {
  await buildSharedTable();
  const stale = modules.map((module) => ({ module, sources: digestSources(module) })).filter(isStale);
  if (stale.length === 0) return;
  const glue = glueProgram();
  const finishing = [];
  for (const { module, sources } of stale) {
    await compile(module);
    finishing.push(glue.then((glue) => finish(module, glue, sources)));
  }
  await Promise.all(finishing);
}

/** Builds the engine without SIMD, for a benchmark to compare with, and gives its path. */
export async function buildScalarEngine(): Promise<string> {
  await buildWasm([{ ...ENGINE, goal: "scalarSpeed", output: "scalar" }]);
  return "build/wasm/scalar/engine_bg.wasm";
}

/** It is so small that it ships as bytes in a script, which spares a request. */
async function buildSharedTable(): Promise<void> {
  const [source, folder] = ["www/api/threads/table.wat", "build/wasm/table"];
  const [binary, script] = [join(folder, "table.wasm"), join(folder, "table.js")];
  const heading = `// ${digest([source])}\n`;
  if (existsSync(script) && readFileSync(script, "utf8").startsWith(heading)) return;
  mkdirSync(folder, { recursive: true });
  const assemble = ["node_modules/binaryen/bin/wasm-as", "--enable-threads", source, "-o", binary];
  await step("Assembling the shared table", (run) => run(process.execPath, assemble));
  writeFileSync(script, `${heading}export default new Uint8Array([${[...readFileSync(binary)]}]);\n`);
}

const folderOf = ({ name, output = name }: Module): string => join("build/wasm", output);
const stampOf = (module: Module): string => join(folderOf(module), "sources.sha256");
const compiledOf = (module: Module): string => join(folderOf(module), "compiled.wasm");

/** Cargo keeps one output for all feature sets, so it would rebuild each module every time. */
function isStale({ module, sources }: { module: Module; sources: string }): boolean {
  return !existsSync(stampOf(module)) || readFileSync(stampOf(module), "utf8") !== sources;
}

async function compile(module: Module): Promise<void> {
  const { name, goal } = module;
  // An interrupted build must not pass for the last whole one.
  rmSync(stampOf(module), { force: true });
  // Link-time optimisation only applies when the rlib is left out.
  const crate = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", `wasm-${name}`];
  const command = ["rustc", ...crate, "--target", WASM_TARGET, "--profile", "wasm", "--", ...GOALS[goal].rustc];
  await step(`Compiling ${name}`, (run) => run("cargo", command));
  mkdirSync(folderOf(module), { recursive: true });
  copyFileSync(join(TARGET_FOLDER, WASM_TARGET, "wasm/gomoku.wasm"), compiledOf(module));
}

async function finish(module: Module, glue: string, sources: string): Promise<void> {
  const { name, goal } = module;
  const binary = join(folderOf(module), `${name}_bg.wasm`);
  const optimise = [...GOALS[goal].wasmOpt, "--strip-producers", binary, "-o", binary];
  await step(`Optimising ${name}`, async (run) => {
    await run(glue, [compiledOf(module), folderOf(module), name]);
    await run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...optimise]);
  });
  rmSync(compiledOf(module));
  writeFileSync(stampOf(module), sources);
}

function digestSources({ folders }: Module): string {
  const sources = ["rules", "wasm", ...folders].flatMap((folder) =>
    readdirSync(join("src", folder), { recursive: true, encoding: "utf8" }).map((file) => join("src", folder, file)),
  );
  const recipe = ["Cargo.toml", "Cargo.lock", "scripts/wasm.ts", `${GLUE_CRATE}/main.rs`];
  return digest([...recipe, "src/lib.rs", ...sources.sort()]);
}
