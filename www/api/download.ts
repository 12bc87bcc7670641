// The large files that workers need. Each is fetched once for the whole page, so a new worker costs no download.

import { once } from "./latest.ts";
import { fetchFile, loadFailed } from "./loader.ts";

/** A slow line is no failure, but this long without a byte is. */
const STALL_MS = 20_000;
/** A download that waits for another starts within this time of its end. */
const LULL_MS = 500;

/** The module for the computer's first move. */
export const liteFile = (): URL => new URL("../../build/wasm/lite/lite_bg.wasm", import.meta.url);

const downloads = new Map<string, Promise<unknown>>();
const received = new Map<string, number>();
/** The browser's cache may hold a bad copy of these. */
const suspect = new Set<string>();

/** Rejects with "load-failed", and the next call then tries again. */
export function download<Value>(file: URL, read: (response: Response) => Promise<Value>): Promise<Value> {
  const fail = (cause: unknown): never => {
    discard(file);
    throw loadFailed(file, cause);
  };
  return once(downloads, file.href, () => transfer(file.href, read).catch(fail)) as Promise<Value>;
}

/** Has the next download fetch the file afresh. */
export function discard({ href }: URL): void {
  downloads.delete(href);
  received.delete(href);
  suspect.add(href);
}

/** How much of the file has come, counted after any decompression. */
export const bytesReceived = ({ href }: URL): number => received.get(href) ?? 0;

/** Resolves once no download is under way, and none has followed on from the last. */
export async function downloadsEnded(): Promise<void> {
  for (let count = -1; count < downloads.size; ) {
    count = downloads.size;
    await Promise.allSettled(downloads.values());
    await new Promise((resolve) => setTimeout(resolve, LULL_MS));
  }
}

async function transfer<Value>(href: string, read: (response: Response) => Promise<Value>): Promise<Value> {
  const stalled = new AbortController();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const note = (bytes: number): void => {
    received.set(href, bytes);
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stalled.abort(new Error("it stalled")), STALL_MS);
  };
  // A copy is counted, since a browser keeps compiled code only for a response that it fetched itself.
  const count = async ({ body }: Response): Promise<void> => {
    const reader = body?.getReader();
    let bytes = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes += part.value.length;
      note(bytes);
    }
  };
  try {
    note(0);
    const response = await fetchFile(href, { signal: stalled.signal, cache: suspect.has(href) ? "reload" : "default" });
    const [, value] = await Promise.all([count(response.clone()).then(() => clearTimeout(watchdog)), read(response)]);
    return value;
  } catch (error) {
    stalled.abort();
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}
