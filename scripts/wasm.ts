// Builds the WebAssembly modules, each with its glue. They are made in build/PROFILE-modules/, and a build copies one
// profile's to build/wasm/, where the page's code finds them.

import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, TARGET_FOLDER } from "./shell.ts";
import { createQueue, type Run, step } from "./steps.ts";
import { GLUE_SOURCES, glueProgram, WASM_TARGET } from "./toolchain.ts";

/** Cargo's profile: "wasm" is what ships, and "quick" compiles in seconds and skips wasm-opt. */
type Profile = "wasm" | "quick";

interface Module {
  /** Cargo's feature for it is `wasm-NAME`. */
  name: string;
  goal: keyof typeof GOALS;
  /** Where it goes, if not under its name. */
  output?: string;
}

/** The largest come first, so that they are optimised while the rest compile. */
const MODULES: Module[] = [
  { name: "records", goal: "scalarSpeed" },
  { name: "engine", goal: "speed" },
  { name: "lite", goal: "size" },
  { name: "tree", goal: "size" },
  { name: "picture", goal: "size" },
  { name: "lesson", goal: "size" },
  { name: "play", goal: "size" },
  { name: "log", goal: "size" },
  { name: "core", goal: "size" },
  { name: "upgrade", goal: "size" },
  // Only its types are used.
  { name: "protocol", goal: "size" },
];

// Browsers allot registers better when the engine's inner loops stay functions of their own.
const FAST = ["-O3", "--one-caller-inline-max-function-size=0"];
// Rebuilding the control flow between two rounds saves a further hundredth. The lowest memory is the far end of the stack.
const SMALL = ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--zero-filled-memory", "--low-memory-unused"];
/** These flags apply to our crate alone, so all modules share one build of their dependencies. */
const GOALS = {
  size: { rustc: [], wasmOpt: SMALL },
  speed: { rustc: ["-Copt-level=3", "-Ctarget-feature=+simd128"], wasmOpt: FAST },
  scalarSpeed: { rustc: ["-Copt-level=3"], wasmOpt: FAST },
};

/**
 * Has Cargo keep a cdylib for each set of features, as it does other libraries, and so know which modules are stale.
 * Rust's own build relies on this, but it is undocumented: a Cargo without it would compile every module every time.
 */
const KEEP_EACH_MODULE = { __CARGO_DEFAULT_LIB_METADATA: "gomoku" };
/** What the steps after Cargo depend on, besides their input. */
const RECIPE = ["scripts/wasm.ts", "node_modules/binaryen/package.json", ...GLUE_SOURCES];
export const TABLE_SOURCE = "www/api/threads/table.wat";

/** Cargo hands over every module under the same name, so they are compiled one at a time. */
const inTurn = createQueue();

const modulesFolder = (profile: Profile): string => join("build", `${profile}-modules`);

export async function buildWasm(profile: Profile): Promise<void> {
  const folders = await Promise.all([assembleTable(profile), ...MODULES.map((each) => buildModule(each, profile))]);
  rmSync("build/wasm", { recursive: true, force: true });
  for (const folder of folders)
    cpSync(folder, folder.replace(modulesFolder(profile), "build/wasm"), { recursive: true });
}

/** Builds one module for the development server, and gives its folder. */
export async function buildQuickModule(name: string): Promise<string> {
  if (name === "table") return assembleTable("quick");
  const module = MODULES.find((module) => module.name === name);
  if (!module) throw new Error(`No WebAssembly module is called "${name}".`);
  return buildModule(module, "quick");
}

/** Builds the engine without SIMD, for a benchmark to compare with, and gives its path. */
export async function buildScalarEngine(): Promise<string> {
  return join(await buildModule({ name: "engine", goal: "scalarSpeed", output: "scalar" }, "wasm"), "engine_bg.wasm");
}

async function buildModule({ name, goal, output = name }: Module, profile: Profile): Promise<string> {
  const folder = join(modulesFolder(profile), output);
  const [compiled, binary] = [`${folder}.wasm`, join(folder, `${name}_bg.wasm`)];
  const [glue] = await Promise.all([glueProgram(), inTurn(() => compile({ name, goal }, profile, compiled))]);
  return derive(folder, compiled, profile === "wasm" ? `Optimising ${name}` : `Binding ${name}`, async (run) => {
    await run(glue, [compiled, folder, name]);
    const optimise = [...GOALS[goal].wasmOpt, "--strip-producers", "--strip-target-features", binary, "-o", binary];
    if (profile === "wasm") await run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...optimise]);
  });
}

async function compile({ name, goal }: Module, profile: Profile, destination: string): Promise<void> {
  // Link-time optimisation only applies when the rlib is left out.
  const crate = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", `wasm-${name}`];
  const command = ["rustc", ...crate, "--target", WASM_TARGET, "--profile", profile, "--", ...GOALS[goal].rustc];
  await step(`Compiling ${name}`, (run) => run("cargo", command, { env: KEEP_EACH_MODULE }));
  mkdirSync(modulesFolder(profile), { recursive: true });
  copyFileSync(join(TARGET_FOLDER, WASM_TARGET, profile, "gomoku.wasm"), destination);
}

/** It is so small that it ships as bytes in a script, which spares a request. */
function assembleTable(profile: Profile): Promise<string> {
  const folder = join(modulesFolder(profile), "table");
  const binary = join(folder, "table.wasm");
  return derive(folder, TABLE_SOURCE, "Assembling the shared table", async (run) => {
    await run(process.execPath, ["node_modules/binaryen/bin/wasm-as", "--enable-threads", TABLE_SOURCE, "-o", binary]);
    writeFileSync(join(folder, "table.js"), `export default new Uint8Array([${[...readFileSync(binary)]}]);\n`);
  });
}

/** Fills a folder from one file, unless it was last filled from the very same bytes. */
async function derive(
  folder: string,
  input: string,
  title: string,
  work: (run: Run) => Promise<void>,
): Promise<string> {
  const [stamp, inputs] = [`${folder}.sha256`, digest([input, ...RECIPE])];
  if (existsSync(folder) && existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return folder;
  // An interrupted step must not pass for the last whole one.
  rmSync(stamp, { force: true });
  mkdirSync(folder, { recursive: true });
  await step(title, work);
  writeFileSync(stamp, inputs);
  return folder;
}
