// The page with 20,000 games in My games: the first screen, the list, and a backup.

import type { Page } from "@playwright/test";
import type { GomokuBoard } from "../../www/element/gomoku-board.ts";
import { onPhone, PHONE } from "./browser.ts";
import { makeRenjuNet } from "./renjunet.ts";
import { percentile, report } from "./report.ts";

const GAMES = 20_000;
const STARTS = 15;

await onPhone(async (full, url) => {
  const empty = await full.context().browser()?.newPage(PHONE);
  if (!empty) return;
  full.setDefaultTimeout(600_000);
  const press = (name: string): Promise<void> => full.getByRole("button", { name, exact: true }).last().click();
  const timed = async (label: string, work: () => Promise<unknown>): Promise<void> => {
    const began = performance.now();
    await work();
    report(label, (performance.now() - began) / 1000, "s");
  };
  const listed = (): Promise<void> => full.locator(".games .icon-button").first().waitFor();

  await full.goto(`${url}#games`);
  await press("Open");
  await full
    .locator("input[type=file]")
    .setInputFiles({ name: "games.rif", mimeType: "", buffer: Buffer.from(makeRenjuNet(GAMES)) });
  await full.getByRole("button", { name: "Add all to My games" }).waitFor();
  await timed(`Adding ${GAMES} games`, () => press("Add all to My games").then(listed));
  await timed("Loading the page at My games", () => full.reload().then(listed));
  await timed("Export all", () => press("Export all").then(() => full.getByRole("dialog").waitFor()));

  // By now the service worker serves the full page, which costs a start some time, so the other must have it too.
  await empty.goto(`${url}#games`);
  await empty.evaluate("navigator.serviceWorker.ready");

  // The two take turns, so that a machine whose speed drifts is fair to both.
  const starts = new Map<Page, number[]>([
    [full, []],
    [empty, []],
  ]);
  for (let turn = 0; turn <= STARTS; turn++) {
    for (const [page, times] of starts) times.push(await start(page, url, turn === 0));
  }
  const [many, none] = [...starts.values()].map((times) => percentile(times.slice(1), 0.5)) as [number, number];
  report(`First screen: ${many.toFixed(0)} ms, and ${none.toFixed(0)} ms with no games`, (100 * many) / none, "%", 150);
});

/** From the navigation to a board that has its game. The first visit plays a move, for the others to resume. */
async function start(page: Page, url: string, isFirst: boolean): Promise<number> {
  await page.goto("about:blank");
  await page.addInitScript(
    "customElements.whenDefined('gomoku-board').then(async () => { await document.querySelector('gomoku-board').ready; globalThis.readyAt ??= performance.now(); })",
  );
  await page.goto(url);
  const readyAt = await (await page.waitForFunction("globalThis.readyAt")).jsonValue();
  if (isFirst) await page.locator("gomoku-board").evaluate((board: GomokuBoard) => board.load({}, "h8 i9"));
  return readyAt as number;
}
