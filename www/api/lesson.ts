// The lesson module: sets of exercises, and practising a study. Not public.

import instantiate from "../../build/wasm/lesson/lesson.js";
import { createLoader } from "./loader.ts";

export type * from "../../build/wasm/lesson/lesson.js";
export { Drill, ExerciseSet } from "../../build/wasm/lesson/lesson.js";

const loader = createLoader(() => new URL("../../build/wasm/lesson/lesson_bg.wasm", import.meta.url), instantiate);

export const loadLessons = loader.init;
