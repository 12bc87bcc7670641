// Just enough WebDriver to use the system's Firefox and WebKit, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { freePort } from "./ports.ts";
import { which } from "./shell.ts";
import { useCondaPackages } from "./toolchain.ts";

export interface DrivenBrowser {
  name: string;
  isInstalled(): boolean;
  /** The command that starts its driver. */
  driver(port: number): [string, ...string[]];
  capabilities: object;
}

export type Send = (path: string, body?: object) => Promise<unknown>;

const firefox = which("firefox-esr", "firefox");

export const DRIVEN_BROWSERS: DrivenBrowser[] = [
  {
    name: "Firefox",
    isInstalled: () => Boolean(firefox && which("geckodriver")),
    driver: (port) => ["geckodriver", `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } },
  },
  {
    name: "WebKit",
    isInstalled: () => Boolean(which("WebKitWebDriver") && which("xvfb-run")),
    driver: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    // With no options, the driver starts its own MiniBrowser.
    capabilities: {},
  },
];

/** Puts Firefox's driver on PATH, if there is a Firefox. */
export async function useGeckodriver(): Promise<void> {
  if (firefox && !which("geckodriver")) await useCondaPackages("geckodriver", "geckodriver", ["geckodriver"]);
}

/** Starts the browser's driver, gives `use` a function that sends commands, then ends both. */
export async function withSession(browser: DrivenBrowser, use: (send: Send) => Promise<void>): Promise<void> {
  const port = await freePort();
  const [program, ...args] = browser.driver(port);
  // Its own process group, so that the browser and any display server end with it.
  const { pid } = spawn(program, args, { stdio: "ignore", detached: true });
  const headers = { "content-type": "application/json" };
  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status")).toPass();
    const { sessionId } = await send("session", { capabilities: { alwaysMatch: browser.capabilities } });
    await use((path, body) => send(`session/${sessionId}/${path}`, body));
    await send(`session/${sessionId}`, undefined, "DELETE");
  } finally {
    if (pid) process.kill(process.platform === "win32" ? pid : -pid);
  }
}
