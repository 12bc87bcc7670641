import type { Match } from "../../game/match.ts";
import { Pondering } from "../../game/pondering.ts";
import type { Shell } from "../shell/app.ts";

/** Has the computer think on the player's time, but rest while the page is hidden. */
export function ponderWhileShown(app: Shell, match: Match, signal: AbortSignal): void {
  if (signal.aborted) return;
  const pondering = new Pondering(match, app.engine, signal);
  const follow = (): void => pondering.pause(document.hidden);
  document.addEventListener("visibilitychange", follow, { signal });
  follow();
}
