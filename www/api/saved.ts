// What a player keeps: games, studies and collections, and the log of results. It loads with table.ts. Not public.

export type {
  Attempt,
  GameResult,
  Ladder,
  LadderResult,
  LevelTally,
  Merged,
  SavedSummary,
  Score,
} from "../../build/wasm/play/play.js";
export { Log, random_id, Saved } from "../../build/wasm/play/play.js";
