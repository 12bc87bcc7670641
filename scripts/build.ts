// Builds dist/: the site, and the npm package's modules beside it.

import { build } from "vite";
import { useToolchain } from "./toolchain.ts";
import { buildWasm } from "./wasm.ts";

useToolchain();
buildWasm();
await build();
