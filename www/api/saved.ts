// What a player keeps: games, studies and collections. It loads with table.ts. Not public.

export type { GameResult, Merged, SavedSummary, Score } from "../../build/wasm/play/play.js";
export { random_id, Saved } from "../../build/wasm/play/play.js";
