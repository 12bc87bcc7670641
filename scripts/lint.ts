// Checks the layers, workflows, formatting, lints and types. Warnings are errors.

import { wrongImports } from "./layers.ts";
import { wrongMessages } from "./messages/check.ts";
import { writeTypes } from "./messages/compile.ts";
import { fail, run, runPackage, which } from "./shell.ts";
import { GLUE_CRATE, useCondaPackages, useRust, WASM_TARGET, WITH_SIMD } from "./toolchain.ts";
import { buildWasm } from "./wasm.ts";

const ACTIONLINT = "1.7.12";
const strict = ["--", "-D", "warnings"];

const wrong = wrongImports();
if (wrong.length > 0) fail(`Imports point one way (see scripts/layers.ts), but:\n${wrong.join("\n")}`);
const faults = wrongMessages();
if (faults.length > 0) fail(`The catalogues have faults (see docs/languages.md):\n${faults.join("\n")}`);
writeTypes();

await useCondaPackages(`actionlint-${ACTIONLINT}`, "actionlint", [`actionlint=${ACTIONLINT}`]);
if (which("actionlint")) run("actionlint", []);
else if (process.env.CI) fail("In CI, actionlint or micromamba must be on PATH.");
else console.log("The workflows were not checked: neither actionlint nor micromamba is on PATH.");

await useRust();
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", "--manifest-path", `${GLUE_CRATE}/Cargo.toml`, "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strict]);
run("cargo", ["clippy", "--target", WASM_TARGET, "--all-features", "--lib", "--profile", "test", ...strict], WITH_SIMD);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
// The types of the public interface are generated with the glue.
await buildWasm(process.argv.includes("--quick") ? "quick" : "wasm");
for (const project of [".", "www/app/offline"]) runPackage("typescript/bin/tsc", ["--project", project]);
