import { streak, today } from "../../game/puzzle/calendar.ts";
import { progressOf } from "../../game/puzzle/progress.ts";
import { fetchLog } from "../../storage/log.ts";
import type { Shell } from "../shell/app.ts";

export async function readStreak({ saves }: Shell): Promise<number> {
  const log = await fetchLog(saves);
  return log ? streak(progressOf(log), today()) : 0;
}
