// The page's engine. Its client is downloaded when the board is first touched, or a question is asked.

import { download, liteFile } from "../../api/download.ts";
import type { EngineClient } from "../../api/engine-client.ts";
import { compileResponse, loadFailed } from "../../api/loader.ts";
import { reload } from "./reload.ts";
import { threadCount } from "./threads.ts";

/** `onProgress` hears when `progress` may be new. */
export function engineOnDemand(onProgress: () => void): EngineClient {
  let client: EngineClient | undefined;
  let failures = 0;
  /** Whether a question waits for the client. */
  let isAwaited = false;

  async function load(): Promise<EngineClient> {
    const { createEngineClient } = await import("../../api/engine-client.ts");
    client ??= createEngineClient(threadCount(), onProgress);
    return client;
  }

  function fail(cause: unknown): never {
    isAwaited = false;
    // Only once the player has tried again, so that a missing file cannot reload the page for ever.
    if (failures++ > 0) reload().catch(() => {});
    throw loadFailed("the engine", cause);
  }

  return {
    ask(...question) {
      if (client) return client.ask(...question);
      isAwaited = true;
      return load().then((client) => client.ask(...question), fail);
    },
    prepare(setup, level) {
      // The module does not wait for the client. A failure is left for the move to report.
      const starting = client ? undefined : download(liteFile(), compileResponse);
      Promise.allSettled([starting, load().then((client) => client.prepare(setup, level))]);
    },
    close: () => client?.close(),
    get progress() {
      return !client && isAwaited ? 0 : client?.progress;
    },
  };
}
