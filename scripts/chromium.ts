import type { LaunchOptions } from "@playwright/test";
import { which } from "./shell.ts";

/**
 * An installed Chromium; without one, Playwright uses its own download. The headless shell comes first: the whole
 * browser builds a window for each test, which takes three times the CPU.
 */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM || which("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
}

export function launchOptions(args: string[] = []): LaunchOptions {
  const executablePath = findChromium();
  return { args: ["--disable-quic", ...args], ...(executablePath && { executablePath }) };
}
