// What the first two releases stored, in today's form. The module loads only where there is some. Not public.

import instantiate from "../../build/wasm/upgrade/upgrade.js";
import { createLoader } from "./loader.ts";

export { upgrade_collection, upgrade_game, upgrade_progress } from "../../build/wasm/upgrade/upgrade.js";

export const loadUpgrade = createLoader(
  () => new URL("../../build/wasm/upgrade/upgrade_bg.wasm", import.meta.url),
  instantiate,
).init;
