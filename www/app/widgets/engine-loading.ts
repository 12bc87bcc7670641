import type { EngineClient } from "../../api/engine-client.ts";
import type { Catalogue } from "../../locales/index.ts";

/** What to say while a question waits for the engine's files. */
export function engineLoading({ engine, text }: { engine: EngineClient; text: Catalogue }): string | undefined {
  const share = engine.progress;
  return share === undefined ? undefined : text.study.engineLoading({ share });
}
