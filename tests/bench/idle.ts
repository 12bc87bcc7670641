import type { Page } from "@playwright/test";

/** The canvas draws, frames and animations in 3 s of leaving the page alone. */
export async function countIdleWork(page: Page): Promise<number> {
  await page.waitForTimeout(500);
  return page.evaluate(async () => {
    let count = document.getAnimations().length;
    const counted = <Target extends object>(target: Target, name: keyof Target): void => {
      target[name] = new Proxy(target[name] as () => void, {
        apply: (original, self, args) => ++count && Reflect.apply(original, self, args),
      }) as Target[keyof Target];
    };
    counted(window, "requestAnimationFrame");
    counted(CanvasRenderingContext2D.prototype, "drawImage");
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return count;
  });
}
