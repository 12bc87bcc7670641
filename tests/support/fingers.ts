import type { CDPSession, Page } from "@playwright/test";
import type { Point } from "../../www/api/core.ts";

/** Real touches, which the browser may also take for its own scrolling and zooming. */
export class Fingers {
  readonly devtools: CDPSession;

  constructor(devtools: CDPSession) {
    this.devtools = devtools;
  }

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  async send(type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]): Promise<void> {
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** `at` says where the fingers are at each share of the way. */
  async trace(at: (share: number) => Point[], steps = 6): Promise<void> {
    await this.send("touchStart", ...at(0));
    for (let step = 1; step <= steps; step++) await this.send("touchMove", ...at(step / steps));
    await this.send("touchEnd");
  }

  /** One finger, or two side by side. */
  drag({ x, y }: Point, across: number, down: number, count = 1): Promise<void> {
    return this.trace((share) =>
      Array.from({ length: count }, (_, finger) => ({ x: x + across * share + 50 * finger, y: y + down * share })),
    );
  }

  /** From one distance between the fingers to another. */
  pinch({ x, y }: Point, from: number, to: number): Promise<void> {
    return this.trace((share) => [-0.5, 0.5].map((side) => ({ x: x + side * (from + (to - from) * share), y })));
  }
}
