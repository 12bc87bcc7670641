import { today } from "../../api/log.ts";
import { fetchLog } from "../../storage/log.ts";
import type { Shell } from "../shell/app.ts";

export async function readStreak({ saves }: Shell): Promise<number> {
  return (await fetchLog(saves))?.daily("", today()).streak ?? 0;
}
