import type { LaunchOptions } from "@playwright/test";
import { which } from "./shell.ts";

/** An installed Chromium; without one, Playwright uses its own download. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM || which("chromium", "chromium-browser", "google-chrome");
}

export function launchOptions(args: string[] = []): LaunchOptions {
  const executablePath = findChromium();
  return { args: ["--disable-quic", ...args], ...(executablePath && { executablePath }) };
}
