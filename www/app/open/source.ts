import { type Hints, loader, readTrees, type Summary, type Tree } from "../../api/tree.ts";
import type { App } from "../app.ts";

/** A file's bytes, kept so that it can be read again under another rule or size. */
export interface Source {
  bytes: Uint8Array;
  hints?: Hints;
}

/** Loads the records module. If that fails, tells the player and gives false. */
export async function recordsReady(app: App): Promise<boolean> {
  return (await app.load(() => loader.init().then(() => true))) ?? false;
}

export async function readSource({ bytes, hints }: Source): Promise<Tree[]> {
  await loader.init();
  return readTrees(bytes, hints);
}

/** A record's own title, or its players, or else its file's name. */
export function recordName({ info }: Summary, source?: Source): string {
  const players = info.black && info.white && `${info.black} – ${info.white}`;
  return (info.title || players || info.event || source?.hints?.file_name?.replace(/\.\w+$/, "") || "").slice(0, 120);
}
