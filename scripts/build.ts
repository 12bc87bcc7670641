// Builds dist/: the site, and the npm package's modules beside it. With --quick, the WebAssembly is not optimised.

import { build } from "vite";
import { buildManifest } from "./package/manifest.ts";
import { buildTypes } from "./package/types.ts";
import { markQuickBuild } from "./quick-mark.ts";
import { step } from "./steps.ts";
import { useRust } from "./toolchain.ts";
import { buildWasm } from "./wasm.ts";

// Under any other value, Vite would bundle libraries' development builds and leave out offline play.
process.env.NODE_ENV = "production";

const isQuick = process.argv.includes("--quick");

await useRust();
await buildWasm(isQuick ? "quick" : "wasm");
await step("Bundling the site", async () => {
  await build({ logLevel: "warn", mode: "package" });
  if (isQuick) markQuickBuild();
  await build({ logLevel: "warn" });
  buildTypes();
  buildManifest();
});
