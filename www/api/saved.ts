// What a player keeps: games, studies and collections. It loads with game-in-play.ts. Not public.

export type { GameResult, Merged, SavedSummary } from "../../build/wasm/play/play.js";
export { random_id, SavedGame } from "../../build/wasm/play/play.js";
