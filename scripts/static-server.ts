// A plain static host on loopback, for tests and benchmarks.

import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The headers that make a page cross-origin isolated. */
export const ISOLATION = new Map([
  ["cross-origin-opener-policy", "same-origin"],
  ["cross-origin-embedder-policy", "require-corp"],
]);

export interface Site {
  /** The address of the folder, with a closing slash. */
  url: string;
  close(): Promise<void>;
}

export interface SiteOptions {
  folder?: string;
  /** Sees each request first. It may set headers, or answer and return true. */
  intercept?(request: IncomingMessage, response: ServerResponse): boolean | undefined;
}

/** Not the root, so that any absolute URL in the build fails a test. */
const SUB_PATH = "/games/gomoku/";

export async function serve({ folder = "dist", intercept }: SiteOptions = {}): Promise<Site> {
  const server = createServer(async (request, response) => {
    if (intercept?.(request, response)) return;
    const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(SUB_PATH) && join(folder, path.slice(SUB_PATH.length));
    const body = file && (await readFile(file).catch(() => undefined));
    if (!body) return void response.writeHead(404).end("Not found");
    if (!response.hasHeader("content-type")) {
      response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    }
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
