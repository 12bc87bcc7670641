// Builds and plays each project of user/, which is the working folder and has the package installed.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect as baseExpect, chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { freePort } from "../../scripts/ports.ts";
import { run, runPackage } from "../../scripts/shell.ts";
import { serve } from "../../scripts/static-server.ts";
import { GamePage } from "../support/game-page.ts";

const PATIENCE_MS = 120_000;
const PRODUCTION = { NODE_ENV: "production" };
const expect = baseExpect.configure({ timeout: PATIENCE_MS });

export function node() {
  runPackage("typescript/bin/tsc", []);
  run(process.execPath, ["out/play.js"]);
}

export async function cdn() {
  const files = await serve({
    folder: "node_modules",
    intercept: (_request, response) => void response.setHeader("access-control-allow-origin", "*"),
  });
  writeFileSync("index.html", readFileSync("index.html", "utf8").replaceAll("https://cdn.example/", files.url));
  await onStaticHost((url) => play("plain HTML, with the package on a second origin", url));
  await files.close();
}

export async function vite() {
  runPackage("typescript/bin/tsc", []);
  const { createServer, preview } = await import(pathToFileURL(resolve("node_modules/vite/dist/node/index.js")));
  const listen = { host: "127.0.0.1", port: 0 };
  const hearsReply = (page) => expect(page.locator("output")).toHaveText("white");
  const dev = await (await createServer({ server: listen })).listen();
  await play("React, dev server", dev.resolvedUrls.local[0], hearsReply);
  await dev.close();

  runPackage("vite/bin/vite.js", ["build"], PRODUCTION);
  const built = await preview({ preview: listen });
  await play("React, production build", built.resolvedUrls.local[0], hearsReply);
  await built.close();
}

export async function webpack() {
  for (const mode of ["development", "production"]) {
    rmSync("dist", { recursive: true, force: true });
    // Any warning fails, but for those of size.
    const strict = ["--no-performance", "--fail-on-warnings", "--stats", "errors-warnings"];
    runPackage("webpack/bin/webpack.js", ["--mode", mode, ...strict]);
    await onStaticHost((url) => play(mode, url));
  }
  expect(readFileSync("dist/main.js", "utf8"), "the bundle names no folder of ours").not.toContain("file:///");
}

export async function next() {
  const program = "next/dist/bin/next";
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  const playOn = async (label, command, env) => {
    const port = String(await freePort());
    const args = [`node_modules/${program}`, command, "--hostname", "127.0.0.1", "--port", port];
    const server = spawn(process.execPath, args, { stdio: "inherit", env: { ...process.env, ...env } });
    try {
      const url = `http://127.0.0.1:${port}/`;
      await expect(() => fetch(url)).toPass({ timeout: PATIENCE_MS });
      await play(label, url);
    } finally {
      if (server.kill()) await once(server, "exit");
    }
  };
  await playOn("dev server", "dev");
  for (const bundler of ["--turbopack", "--webpack"]) {
    runPackage(program, ["build", bundler], PRODUCTION);
    await playOn(`production build, ${bundler}`, "start", PRODUCTION);
  }
}

/** Runs the line in the package's own manual, and before it what a reader might try without the manual. */
export async function esbuild() {
  const [line] = readFileSync("node_modules/gomoku-wasm/docs/embedding.md", "utf8").match(/^esbuild .*/m);
  const env = { ...process.env, PATH: `${resolve("node_modules/.bin")}${delimiter}${process.env.PATH}` };
  const bundle = line.split(" && ")[0];
  for (const command of [bundle, bundle.replace(" --format=esm --splitting", "")]) {
    execSync(`${command} --log-level=error`, { env });
    await onStaticHost((url) => namesMissingFile(command, url));
  }
  execSync(line, { env });
  await onStaticHost((url) => play(line, url));
}

async function onStaticHost(use) {
  const host = await serve({ folder: "." });
  await use(host.url);
  await host.close();
}

async function inBrowser(label, use) {
  const browser = await chromium.launch(launchOptions());
  try {
    await use(await browser.newPage());
  } finally {
    await browser.close();
  }
  console.log(`ok ${label}`);
}

function play(label, url, thenCheck) {
  return inBrowser(label, async (page) => {
    const faults = [];
    const note = (fault) => {
      faults.push(fault);
      console.error(fault);
    };
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => note(error.message));
    page.on("response", (response) => response.status() >= 400 && note(response.url()));
    await page.goto(url);
    await page.getByText("Move 3 of 3").waitFor();
    const game = new GamePage(page, url);
    await game.ready();
    await game.click("h8");
    await expect.poll(() => game.moves()).toMatch(/^h8 \w+$/);
    await expect.poll(() => page.evaluate("globalThis.selfPlayed")).toMatch(/;B\[hh\]\s*;W\[\w\w\]/);
    await thenCheck?.(page);
    expect(faults).toEqual([]);
  });
}

function namesMissingFile(label, url) {
  return inBrowser(`an error that names the file, after only: ${label}`, async (page) => {
    await page.addInitScript('addEventListener("error", ({ detail }) => detail && (failure = detail.message), true)');
    await page.goto(url);
    await expect(page.getByRole("alert").first()).toContainText(/core_bg.*\.wasm is missing/);
    expect(await page.evaluate("failure")).toMatch(/core_bg.*\.wasm did not load/);
  });
}
