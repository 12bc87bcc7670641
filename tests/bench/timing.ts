// Timing what a page does, by its own clock.

import type { Browser, Page } from "@playwright/test";

/** A page with nothing cached or stored, at `url`, which notes its long tasks. */
export async function freshPage(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(`globalThis.__name = (value) => value;
    longest = 0;
    new PerformanceObserver((tasks) => (longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration))))
      .observe({ type: "longtask" });`);
  await page.goto(url, { waitUntil: "networkidle" });
  return page;
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** The longest task on the main thread since the last call. Chromium reports none under 50 ms. */
export function longestTask(page: Page): Promise<number> {
  return page.evaluate("new Promise((done) => setTimeout(() => { done(longest); longest = 0; }, 200))");
}

export async function timeClick(page: Page, target: string, result: string): Promise<number> {
  await watch(page, "click", result);
  await page.locator(target).click();
  return elapsed(page);
}

/** Times from the next event of this type to the end of the first frame that has `result` in it. */
export function watch(page: Page, type: string, result: string): Promise<void> {
  return page.evaluate(
    async ([type, result]) => {
      const event = new Promise<Event>((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
      const timing = event.then(async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(result));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - timeStamp;
      });
      Object.assign(window, { timing });
    },
    [type, result] as const,
  );
}

export function elapsed(page: Page): Promise<number> {
  return page.evaluate("timing");
}
