// Runs every test against a fresh build: Rust natively, Rust in wasm, then Node and browsers.

import { findChromium } from "./chromium.ts";
import { fail, run, runPackage } from "./shell.ts";
import { useRust, useTestRunner, WASM_TARGET, WITH_SIMD } from "./toolchain.ts";
import { useGeckodriver } from "./webdriver.ts";

if (!process.env.GOMOKU_CORPUS) {
  if (process.env.CI) fail("In CI, GOMOKU_CORPUS must name the folder of real games that some tests read.");
  process.on("exit", () => console.log("The tests against real games were skipped: GOMOKU_CORPUS is not set."));
}

await useRust();
await useTestRunner();
run("cargo", ["test", "--workspace"]);
run("cargo", ["test", "--target", WASM_TARGET, "--features", "wasm-core,wasm-play", "--lib"], {
  ...WITH_SIMD,
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
});

if (!findChromium()) runPackage("playwright/cli.js", ["install", "chromium"]);
await useGeckodriver();
runPackage("playwright/cli.js", ["test", ...process.argv.slice(2)]);
