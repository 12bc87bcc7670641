import { expect } from "@playwright/test";

/** Black finishes a five from the middle. */
export const BLACK_WINS = "d8 a1 e8 a3 g8 a5 h8 a7 f8";

/** The page as a player uses it. */
export class GamePage {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("gomoku-board").first();
    this.status = page.locator("#panel .status");
    this.notices = page.locator(".notices");
  }

  /** Opens the page as a visitor finds it. */
  async open(suffix = "") {
    await this.page.goto(this.url + suffix);
    await this.ready();
  }

  /** Opens the page for two players, at this position. */
  async openWith(setup = {}, moves = "") {
    await this.open();
    await this.against("local");
    await this.load(setup, moves);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the game, and for the frame that sizes the canvas. */
  ready() {
    return this.board.evaluate(async (board) => {
      await board.ready;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    });
  }

  load(setup, moves = "") {
    return this.board.evaluate((board, game) => board.load(...game), [setup, moves]);
  }

  moves() {
    return this.board.evaluate((board) => board.moves);
  }

  expectMoves(moves) {
    const live = expect.poll(() => this.moves());
    return moves instanceof RegExp ? live.toMatch(moves) : live.toBe(moves);
  }

  /** Dialogs come last in the page, so a button in one wins over its namesake behind. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  async menu(name) {
    await this.button("Menu").click();
    await this.button(name).click();
  }

  /** Opens the game options from the line that sums them up. */
  async options() {
    await this.page.locator(".play .summary").click();
    await this.page.getByRole("dialog").waitFor();
  }

  /** Chooses "computer" or "local": under an empty board, or else in the options. */
  async against(kind) {
    const choice = (within) => this.page.locator(`${within} .segments button`).nth(Number(kind === "local"));
    await this.page.locator(".play").waitFor({ state: "attached" });
    if (await choice(".play >").isVisible()) return choice(".play >").click();
    await this.options();
    await choice("dialog").click();
    await this.page.keyboard.press("Escape");
  }

  /** Plays on with a level or a side from the ladder, which the computer's card opens. */
  async choose(name) {
    const dialog = this.page.getByRole("dialog");
    await this.page.getByRole("button", { name: /Choose an opponent/ }).click();
    await dialog.getByRole("button", { name }).click();
    await dialog.getByRole("button", { name: /^Play/ }).click();
  }

  /** A room has the button in view, and Play has it in the menu. */
  async resign() {
    const isOnline = /#(room|club|online)/.test(this.page.url());
    await (isOnline ? this.button("Resign").click() : this.menu("Resign"));
    await this.page
      .getByRole("dialog", { name: /^Resign/ })
      .getByRole("button", { name: "Resign" })
      .click();
  }

  /** Chooses a tab of the Share dialog, which may be one step further in. */
  async shareAs(name) {
    await this.page.getByRole("group", { name: "Format" }).waitFor();
    if (!["Link", "Picture", "Embed"].includes(name)) await this.button("File").click();
    await this.button(name).click();
  }

  /** Two taps of a finger, a tenth of a second apart however slow the machine is. */
  async doubleTap({ x, y }) {
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 20 });
    }
    await session.detach();
  }

  /** Opens the same site in another tab of the same browser. */
  async anotherTab(suffix = "") {
    const tab = new GamePage(await this.page.context().newPage(), this.url);
    await tab.open(suffix);
    return tab;
  }

  /** Tells the page that its tab has gone behind another, or come back. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  cell(name) {
    return this.board.locator([...",，、"].map((comma) => `[role=gridcell][aria-label^="${name}${comma}"]`).join());
  }

  /** The middle of a point on the screen, as the browser has laid the accessible grid out. */
  centre(name) {
    return this.cell(name).evaluate((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, cell: width };
    });
  }

  /** Whether a finger on the point would reach the board, and not a button or the page. */
  async isInView(name) {
    const hitsCanvas = ({ shadowRoot }, { x, y }) => shadowRoot.elementFromPoint(x, y)?.localName === "canvas";
    return this.board.evaluate(hitsCanvas, await this.centre(name));
  }

  async click(names) {
    for (const name of names.split(" ")) {
      const { x, y } = await this.centre(name);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(names) {
    for (const name of names.split(" ")) {
      const { x, y } = await this.centre(name);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** What the canvas shows this many cells off a point: black, white, accent, wood, or dim for a ghost. */
  async paintAt(name, dx = 0.22, dy = 0.22) {
    const { x, y, cell } = await this.centre(name);
    const [red, green, blue] = await this.board.locator("canvas").evaluate(
      (canvas, [x, y]) => {
        const { left, top, width } = canvas.getBoundingClientRect();
        const scale = canvas.width / width;
        return [...canvas.getContext("2d").getImageData((x - left) * scale, (y - top) * scale, 1, 1).data];
      },
      [x + dx * cell, y + dy * cell],
    );
    if (red > 170 && green < 110) return "accent";
    if (red < 70) return "black";
    if (blue > 175) return "white";
    return red < 170 ? "dim" : "wood";
  }
}
