// The rules as the page and the element use them: a game in play, with its cursor and clocks. Not public.
// The page's module also has saved games. The package has core-module.ts in this file's place.

import instantiate from "../../build/wasm/play/play.js";
import { createLoader } from "./loader.ts";

export type * from "../../build/wasm/play/play.js";
export { GameInPlay, parse_points, point_name, takes_turn } from "../../build/wasm/play/play.js";

export const loader = createLoader(() => new URL("../../build/wasm/play/play_bg.wasm", import.meta.url), instantiate);
