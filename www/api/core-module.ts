// The core's WebAssembly module. In the package it also stands in for game-in-play.ts, so that an embedded board
// loads none of what only the game's own page needs.

import instantiate from "../../build/wasm/core/core.js";
import { createLoader } from "./loader.ts";

export { GameInPlay, parse_points, point_name, takes_turn } from "../../build/wasm/core/core.js";

export const loader = createLoader(() => new URL("../../build/wasm/core/core_bg.wasm", import.meta.url), instantiate);
