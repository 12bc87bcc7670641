// What continuous integration and the release rely on.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

function folderWith(files: Record<string, string>): string {
  const folder = test.info().outputPath("project");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test("in CI, a test that passes only on its retry fails the run", () => {
  const cwd = folderWith({
    "playwright.config.ts": `import config from ${JSON.stringify(resolve("playwright.config.ts"))};
      export default { ...config, outputDir: "out", projects: [{ testDir: ".", respectGitIgnore: false }] };`,
    "flaky.spec.ts": `import { expect, test } from "@playwright/test";
      test("flaky", () => expect(test.info().retry).toBe(1));`,
  });
  const { status, stdout } = spawnSync(process.execPath, [resolve("node_modules/playwright/cli.js"), "test"], {
    cwd,
    encoding: "utf8",
    env: { PATH: process.env.PATH, CI: "true" },
  });
  expect(stdout).toContain("1 flaky");
  expect(status).toBe(1);
});

test("every workflow names its runner's image by version", () => {
  for (const file of readdirSync(".github/workflows")) {
    const images = readFileSync(join(".github/workflows", file), "utf8").match(/\b(ubuntu|macos|windows)-[\w.]+/g);
    expect(images?.filter((image) => !/-\d/.test(image))).toEqual([]);
  }
});

test("Cargo links the C runtime into Windows programs", () => {
  const cwd = folderWith({
    "Cargo.toml": '[workspace]\n[package]\nname = "probe"\nedition = "2024"\n[lib]\npath = "lib.rs"\n',
    "lib.rs": "",
  });
  // It shows the compiler's flags even where that target is not installed.
  const args = ["check", "--verbose", "--offline", "--target", "x86_64-pc-windows-msvc", "--target-dir", "out"];
  expect(spawnSync("cargo", args, { cwd, encoding: "utf8" }).stderr).toContain("target-feature=+crt-static");
});
