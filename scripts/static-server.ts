// A plain static host on loopback, for tests and benchmarks.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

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
  // Tests change the files while they are served.
  const sendFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (intercept?.(request, response)) return;
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.replace(SUB_PATH, "/");
    sendFile(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
