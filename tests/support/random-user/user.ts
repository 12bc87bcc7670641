// The random user: it takes a step, lets the pages settle, and checks the invariants.

import { loader } from "../../../www/api/game-in-play.ts";
import { loadTrees } from "../../../www/api/tree.ts";
import { GamePage } from "../game-page.ts";
import { Chance } from "./chance.ts";
import { boardMay, ruleFor, together } from "./controls.ts";
import { INVARIANTS } from "./invariants.ts";
import { observe } from "./observe.ts";
import { probe } from "./probe.ts";
import { STEPS } from "./steps.ts";

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
/** Tabs hear of each other a little later, so an invariant has this long to come true. */
const PATIENCE_MS = 8000;

export class RandomUser {
  tabs = [];
  /** The one that is being used. */
  tab;
  tabsOpened = 0;
  isOffline = false;
  /** The texts of Export all, earliest first. */
  backups = [];
  /** The ids that have been in My games. */
  everKept = new Set();
  /** How often each kind of control has been used, and whether each step has. */
  uses = new Map();
  story = [];
  #context;
  #url;
  #seen;
  #heard = nothingHeard();
  /** What this step may do, and what earlier ones still may whose work has not ended. */
  #allowed = [];

  /** Odd seeds use a desktop, and even ones a phone. */
  constructor(seed, url) {
    this.seed = seed;
    this.chance = new Chance(seed);
    this.isTouch = seed % 2 === 0;
    this.#url = url;
  }

  /** A download that failed stays failed until its page is loaded again. */
  get hasBeenOffline() {
    return this.#heard.wasOffline || this.tabs.some((tab) => tab.hasBeenOffline);
  }

  /** Throws, with the seed and the steps so far, at the first thing that is wrong. */
  async wander(browser, steps, end = Number.POSITIVE_INFINITY) {
    await Promise.all([loader.init(), loadTrees()]);
    this.#context = await browser.newContext({ ...(this.isTouch ? SMALL_PHONE : DESKTOP), reducedMotion: "reduce" });
    this.#context.setDefaultTimeout(20_000);
    try {
      await this.#context.exposeBinding("randomUserHears", (_, kind, detail) => this.#hear(kind, detail));
      await this.#context.addInitScript(probe, this.seed);
      await this.openTab("");
      await this.#settle();
      this.#seen = await observe(this);
      for (let step = 0; step < steps && Date.now() < end; step++) await this.#step();
    } catch (error) {
      const device = this.isTouch ? "a phone" : "a desktop";
      const heading = `Seed ${this.seed}, on ${device}. GOMOKU_RANDOM_SEED=${this.seed} runs it again.`;
      throw new Error([heading, ...this.story, "", error.message].join("\n"), { cause: error.cause ?? error });
    } finally {
      await this.#context.close();
    }
  }

  say(words) {
    const where = this.#seen.view.address.slice(0, 24) || "Play";
    this.story.push(`${this.story.length + 1}. [tab ${this.tab.number}, ${where}] ${words}`);
  }

  may(what) {
    this.#allowed.push(what);
  }

  async tap({ x, y }, isDouble = false) {
    const { mouse, touchscreen } = this.tab.page;
    if (!this.isTouch) return mouse.click(x, y, { clickCount: isDouble ? 2 : 1 });
    await (isDouble ? this.tab.doubleTap({ x, y }) : touchscreen.tap(x, y));
  }

  async openTab(address) {
    const page = await this.#context.newPage();
    const tab = Object.assign(new GamePage(page, this.#url), { number: ++this.tabsOpened });
    page.on("pageerror", (error) => this.#heard.errors.push(error.stack || error.message));
    page.on("dialog", (dialog) => {
      this.#heard.errors.push(`a prompt: ${dialog.type()}`);
      dialog.accept().catch(() => {});
    });
    page.on("domcontentloaded", () => {
      tab.hasBeenOffline = this.isOffline;
    });
    this.tabs.push(tab);
    this.tab = tab;
    await tab.open(address);
  }

  async turnTo(tab) {
    this.tab = tab;
    await tab.page.bringToFront();
    await tab.setHidden(false);
  }

  async closeTab() {
    const { page } = this.tab;
    this.tabs = this.tabs.filter((tab) => tab !== this.tab);
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
    await this.turnTo(this.tabs[0]);
  }

  setOffline(isOffline) {
    this.isOffline = isOffline;
    for (const tab of this.tabs) tab.hasBeenOffline ||= isOffline;
    return this.#context.setOffline(isOffline);
  }

  async #step() {
    const before = this.#seen;
    this.#heard.wasOffline = this.hasBeenOffline;
    // A step that has yet to be taken is likelier, so that a short run has most kinds.
    const weight = (step) => (step.weight(before.view, this) || 0) * (this.uses.has(step) ? 1 : 4);
    const step = this.chance.pick(Object.values(STEPS), weight);
    this.uses.set(step, 1);
    await step.run(this, before.view);
    const now = await this.#check(before);
    this.#seen = now;
    this.#heard = nothingHeard();
    // Work that goes on may yet edit or add, but a deletion is over at once.
    const recent = this.#allowed.slice(-2).map(({ edits = false, rivals = false }) => ({ edits, rivals }));
    this.#allowed = now.isCalm ? [] : [...this.#allowed.filter(({ lasts }) => lasts), ...recent];
    for (const { id, state } of now.things.values()) if (state === "kept") this.everKept.add(id);
    if (now.view.backup && !this.backups.includes(now.view.backup)) this.backups.push(now.view.backup);
  }

  async #check(before) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      let name = "the pages settle";
      try {
        await this.#settle();
        const now = await observe(this);
        const facts = { before, now, may: together(this.#allowed), heard: this.#heard, user: this };
        for (name in INVARIANTS) INVARIANTS[name](facts);
        return now;
      } catch (error) {
        if (Date.now() > deadline) throw new Error(`Not so: ${name}.\n${error.message}`, { cause: error });
      }
    }
  }

  async #settle() {
    for (const { page } of this.tabs) {
      if (page.url().startsWith("chrome-error:")) {
        this.say("regain the network, and reload the page that did not load");
        await this.setOffline(false);
        await page.reload();
      }
      await page.waitForLoadState();
    }
    const settled = async () => {
      const late = new Promise((_, reject) => setTimeout(reject, 20_000, new Error("its work does not end")));
      await Promise.race([randomUser.settled(), late]);
    };
    await Promise.all(this.tabs.map(({ page }) => page.evaluate(settled)));
  }

  #hear(kind, detail) {
    if (kind === "engine") this.#heard.engine = true;
    else if (kind === "notice") this.#heard.notices.push(detail);
    else if (kind === "board") this.#allowOnce(boardMay(this.#seen.view));
    else {
      this.#heard.presses.push(detail);
      this.#allowOnce(ruleFor(detail).may);
    }
  }

  /** However many taps a step has, it is one wish. */
  #allowOnce(what) {
    if (!this.#allowed.includes(what)) this.may(what);
  }
}

function nothingHeard() {
  return { errors: [], notices: [], presses: [], engine: false, wasOffline: false };
}
