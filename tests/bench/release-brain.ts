// `release-brain.ts MS FOLDER`: the engine of any release's dist/ in Chromium, as a player for `lab match`.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";
import type { Action, Setup } from "../../www/api/core.ts";
import type * as EngineModule from "../../www/api/engine.ts";
import { speakGomocup, warmUp } from "./gomocup.ts";

const [timeMs, folder] = process.argv.slice(2);
const site = await serve({
  folder,
  intercept: (request, response) =>
    request.url?.endsWith("/blank") && Boolean(response.setHeader("content-type", "text/html").end()),
});
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.goto(`${site.url}blank`);
const engine = await page.evaluateHandle(async (script) => {
  const module: typeof EngineModule = await import(script);
  await module.default();
  return new module.Engine();
}, `${site.url}engine.js`);
const think = (setup: Setup, time_ms: number): Promise<Action> =>
  engine.evaluate((engine, { setup, time_ms }) => engine.best_action(setup, [], { time_ms }), { setup, time_ms });

await warmUp(think);
await speakGomocup(think, Number(timeMs));
await Promise.all([browser.close(), site.close()]);
