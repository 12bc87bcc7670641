import { serve } from "../../scripts/static-server.ts";
import { test as base, expect } from "./fixtures.ts";
import { GamePage } from "./game-page.ts";

export { expect };

export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/**
 * `host(body, options)` opens somebody else's page that embeds the element, under a strict policy unless told
 * otherwise. An uncaught error or a breach of the policy fails the test.
 */
export const test = base.extend({
  host: async ({ page }, use) => {
    const faults = [];
    const servers = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    await page.addInitScript(() => {
      globalThis.errorCodes = [];
      addEventListener("error", (event) => event.detail && errorCodes.push(event.detail.code), { capture: true });
    });

    await use(async (body, { script = "gomoku-board.js", csp = STRICT_CSP, files = {}, intercept } = {}) => {
      const head = `<title>Host</title><meta name="viewport" content="width=device-width">`;
      const load = script ? `<script type="module" src="${script}"></script>` : "";
      const html = `<!doctype html><html lang="en">${head}${load}<main><h1>Host</h1>${body}</main></html>`;
      const server = await serve({
        intercept(request, response) {
          const name = request.url.split("/").at(-1);
          response.setHeader("content-security-policy", csp);
          if (name === "host") response.setHeader("content-type", "text/html; charset=utf-8");
          const content = name === "host" ? html : files[name];
          return content === undefined ? intercept?.(request, response) : Boolean(response.end(content));
        },
      });
      servers.push(server);
      const host = new GamePage(page, server.url);
      await page.goto(`${server.url}host`);
      if (script && body.includes("<gomoku-board")) await host.ready();
      return Object.assign(host, { errorCodes: () => page.evaluate(() => errorCodes) });
    });

    await Promise.all(servers.map((server) => server.close()));
    expect(faults).toEqual([]);
  },
});
