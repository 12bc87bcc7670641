// Builds dist/: the site, and the npm package's modules beside it.

import { build } from "vite";
import { buildDevEntries } from "./package/dev-entries.ts";
import { buildManifest } from "./package/manifest.ts";
import { buildTypes } from "./package/types.ts";
import { step } from "./steps.ts";
import { useRust } from "./toolchain.ts";
import { buildWasm } from "./wasm.ts";

// Under any other value, Vite would bundle libraries' development builds and leave out offline play.
process.env.NODE_ENV = "production";

await useRust();
await buildWasm();
await step("Bundling the site", async () => {
  await build({ logLevel: "warn", mode: "package" });
  await build({ logLevel: "warn" });
  buildTypes();
  buildDevEntries();
  buildManifest();
});
