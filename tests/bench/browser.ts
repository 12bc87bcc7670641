import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, locale: "en-US" };

/** Serves dist/, and hands `measure` a blank Chromium page the size of a phone's, with the game's address. */
export async function onPhone(measure: (page: Page, url: string) => Promise<void>): Promise<void> {
  const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
  try {
    const context = await browser.newContext(PHONE);
    // The TypeScript runner wraps named functions in this helper, also those that are sent to the page.
    await context.addInitScript("globalThis.__name = (value) => value");
    await measure(await context.newPage(), site.url);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
