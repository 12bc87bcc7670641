// A host that compresses its files as a real one would, behind a line of a given speed.

import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { type Site, serve } from "../../scripts/static-server.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const PACKET_BYTES = 1400;

export interface Line {
  bitsPerSecond: number;
  /** Between a request and its first byte. */
  latencyMs: number;
}

export interface SlowSite extends Site {
  /** Each file that was asked for, and its gzipped size. */
  sent: { path: string; bytes: number }[];
}

/** The line is in the host, since the browser's own throttling passes over workers. Responses take turns on it. */
export async function serveSlowly(folder: string, { bitsPerSecond, latencyMs }: Line): Promise<SlowSite> {
  const sent: SlowSite["sent"] = [];
  const zipped = new Map<string, Buffer>();
  let freeAt = 0;
  const site = await serve({
    folder,
    intercept(request, response) {
      const path = new URL(request.url ?? "", site.url).href.slice(site.url.length) || "index.html";
      if (!existsSync(join(folder, path))) return false;
      const body = zipped.get(path) ?? gzipSync(readFileSync(join(folder, path)));
      zipped.set(path, body);
      sent.push({ path, bytes: body.length });
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
      void setTimeout(latencyMs).then(async () => {
        // A timer that fires late must not slow the line, so each packet is due by the one before.
        let due = performance.now();
        for (let at = 0; at < body.length && !response.destroyed; at += PACKET_BYTES) {
          const packet = body.subarray(at, at + PACKET_BYTES);
          due = Math.max(due, freeAt) + (8000 * packet.length) / bitsPerSecond;
          freeAt = due;
          if (due > performance.now()) await setTimeout(due - performance.now());
          response.write(packet);
        }
        response.end();
      });
      return true;
    },
  });
  return { ...site, sent };
}
