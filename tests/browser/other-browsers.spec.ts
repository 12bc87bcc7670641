import { which } from "../../scripts/shell.ts";
import { expect, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { withSession } from "../support/webdriver.ts";

const firefox = which("firefox-esr", "firefox");

const BROWSERS = {
  Firefox: {
    installed: firefox && which("geckodriver"),
    command: (port) => ["geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
  },
  WebKit: {
    installed: which("WebKitWebDriver") && which("xvfb-run"),
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    // With no options, the driver starts its own MiniBrowser.
    capabilities: {},
  },
};

for (const [name, { installed, command, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} gets a reply from the computer, and plays a whole game by mouse`, async ({ site }) => {
    test.skip(!installed && !process.env.CI, `${name} or its WebDriver is not installed`);
    test.slow();
    await withSession(command, capabilities, async (send) => {
      const run = (script) =>
        send("execute/sync", { script: `const board = document.querySelector("gomoku-board"); ${script}`, args: [] });
      const click = async (element) => {
        const { x, y, width, height } = await run(`return ${element}.getBoundingClientRect().toJSON()`);
        const actions = [
          { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        await send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      };
      const cell = (point) => `board.shadowRoot.querySelector('[aria-label^="${point},"]')`;
      // A script throws until the page has built what it reads, and an error would end the polling.
      const read = (expression) => expect.poll(() => run(`return ${expression}`).catch(String));

      await send("url", { url: site.url });
      await read(`${cell("h8")}.offsetWidth > 5`).toBe(true);
      await click(cell("h8"));
      await read("board.moves").toMatch(/^h8 \w+$/);

      await click(`document.querySelector("#header button:last-child")`);
      await click(`document.querySelector(".toolbar button")`);
      await read("board.moves").toBe("");
      for (const point of BLACK_WINS.split(" ")) await click(cell(point));
      await read("board.moves").toBe(BLACK_WINS);
      await send("refresh", {});
      await read(`document.getElementById("panel").innerText`).toContain("Black wins");
    });
  });
}
