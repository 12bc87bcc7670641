import type { ActivityHost, StartActivity } from "../activity.ts";
import { Replay } from "./replay.ts";
import { plainScript, type Script } from "./script.ts";

const start: StartActivity = async (host) => new Replay(host, await scriptFor(host));

export default start;

async function scriptFor({ board, signal }: ActivityHost): Promise<Script> {
  if (board.record === null && board.src === null) return plainScript(board.setup ?? {}, board.history);
  const { recordScript } = await import("./record.ts");
  return recordScript(board, signal);
}
