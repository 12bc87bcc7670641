// The site as gomoku-server serves it.

import { mkdirSync, writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { test as base, expect } from "@playwright/test";
import { Server } from "../../scripts/online-server.ts";

const SCRIPT = "export const stones = 5;\n".repeat(200);

const test = base.extend<{ serve(...flags: string[]): Promise<Server> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use, info) => {
    mkdirSync(info.outputPath("assets"));
    writeFileSync(info.outputPath("index.html"), '<head><meta property="og:image" content="./preview.png" /></head>');
    for (const file of ["assets/board.js", "assets/core.wasm", "embed.html", "examples.html"])
      writeFileSync(info.outputPath(file), SCRIPT);
    const server = new Server(["--site", info.outputDir]);
    await use((...flags) => server.start(...flags));
    await server.remove();
  },
});

test("files are compressed, and any origin may load them", async ({ serve }) => {
  const { url } = await serve();
  for (const file of ["assets/board.js", "assets/core.wasm"]) {
    const response = await fetch(url + file, { headers: { origin: "https://blog.example" } });
    expect(response.headers.get("content-encoding")).toBe("gzip");
    expect(response.headers.get("access-control-allow-origin")).toBe("*");
    expect(await response.text()).toBe(SCRIPT);
  }
});

test("the page names its server, and its preview in full", async ({ serve }) => {
  const { url } = await serve("--public-url", "https://example.org/gomoku/index.html");
  const page = await (await fetch(url)).text();
  expect(page).toContain('<meta name="gomoku-server" content="./">');
  expect(page).toContain('content="https://example.org/gomoku/preview.png"');
});

test("only the game's page is isolated, and what it loads agrees to that", async ({ serve }) => {
  const { url } = await serve();
  const policies = async (path: string) => {
    const { headers } = await fetch(url + path);
    return ["opener", "embedder", "resource"].map((name) => headers.get(`cross-origin-${name}-policy`));
  };
  for (const path of ["", "index.html?from=home"]) {
    expect(await policies(path)).toEqual(["same-origin", "require-corp", null]);
  }
  expect(await policies("assets/board.js")).toEqual([null, "require-corp", null]);
  expect(await policies("embed.html")).toEqual([null, "require-corp", "cross-origin"]);
  for (const path of ["examples.html", "api/health"]) expect(await policies(path)).toEqual([null, null, null]);
});

test("odd paths are not found", async ({ serve }) => {
  const { hostname, port } = new URL((await serve()).url);
  for (const path of ["//assets", "//", "/./", "/%2F", "/\\assets", "/a%00", "/index.html/x", `/${"a".repeat(5000)}`]) {
    const response = await new Promise<IncomingMessage>((resolve) => get({ hostname, port, path }, resolve));
    expect(response.resume().statusCode, path.slice(0, 20)).toBe(404);
  }
});
