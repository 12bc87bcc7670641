import { shortPause } from "../../game/computer.ts";

/**
 * Browsers remember a failed import until the page is loaded again. Rejects if that would end on an error page.
 * The pause keeps the second half of a double tap from the new page.
 */
export async function reload(): Promise<void> {
  await Promise.all([fetch(location.href, { cache: "reload" }), shortPause()]);
  location.reload();
}
