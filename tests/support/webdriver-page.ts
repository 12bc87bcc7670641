import { expect } from "@playwright/test";

const DOUBLE_CLICK_MS = 550;
const PRELUDE = `const board = document.querySelector("gomoku-board");
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.offsetWidth > 0);`;

/** The page as a player uses it, over a WebDriver session. Elements and values are named by JavaScript expressions. */
export class WebDriverPage {
  constructor(send) {
    this.send = send;
  }

  value(expression) {
    return this.send("execute/sync", { script: `${PRELUDE} return ${expression}`, args: [] });
  }

  /** An expression throws until the page has built what it reads, and an error would end the polling. */
  expect(expression) {
    return expect.poll(() => this.value(expression).catch(String), { message: expression, timeout: 40_000 });
  }

  expectText(selector, text) {
    return this.expect(`all("${selector}").map((element) => element.innerText).join("\\n")`).toMatch(text);
  }

  /** Clicks with the mouse, once the element has come to rest. */
  async click(element) {
    const centre = `((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return width > 5 && [x + width / 2, y + height / 2].map(Math.round);
    })(${element})`;
    let at = null;
    const isStill = async () => {
      const before = at;
      at = await this.value(centre).catch(() => null);
      return Boolean(at) && `${at}` === `${before}`;
    };
    await expect.poll(isStill, { message: element, intervals: [60] }).toBe(true);
    // Two quick clicks on one spot would be a double click, which the page counts once.
    const isRepeated = `${at}` === `${this.lastClick}`;
    this.lastClick = at;
    const actions = [
      { type: "pause", duration: isRepeated ? DOUBLE_CLICK_MS : 0 },
      { type: "pointerMove", x: at[0], y: at[1] },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Presses the last enabled button whose name starts so, as dialogs come last in the page. */
  press(name) {
    const named = `(button) => (button.ariaLabel ?? button.innerText).trim().startsWith(${JSON.stringify(name)})`;
    return this.click(`all("button:enabled").findLast(${named})`);
  }

  async menu(name) {
    await this.press("Menu");
    await this.expect(`all("dialog .menu").length`).toBeGreaterThan(0);
    await this.press(name);
  }

  /** Clicks each of these points once the board waits for a move. */
  async play(points) {
    for (const point of points.split(" ")) {
      await this.expect("board.interactive").toBe(true);
      await this.click(`board.shadowRoot.querySelector('[aria-label^="${point},"]')`);
    }
  }
}
