import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { expect, test } from "@playwright/test";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

test("every export has been built", () => {
  const filesOf = (target) => (typeof target === "string" ? target : Object.values(target).flatMap(filesOf));
  const files = filesOf(exports);
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test("the element imports harmlessly on a server", async () => {
  const before = Object.getOwnPropertyNames(globalThis);
  const { GomokuBoard } = await import("gomoku-wasm");
  expect(GomokuBoard.observedAttributes).toContain("moves");
  expect(Object.getOwnPropertyNames(globalThis)).toEqual(before);
});

test("the types import nothing that the package lacks", () => {
  const files = readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  const imports = files.flatMap((file) =>
    [...readFileSync(join("dist", file), "utf8").matchAll(/(?:from |import\(|import )"([^"]+)"/g)].map(([, path]) =>
      join("dist", file, "..", path.replace(/\.js$/, ".d.ts")),
    ),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter((file) => !existsSync(file))).toEqual([]);
});

test("the tarball has all that its README links to, and the whole manual", () => {
  // Before npm 11, packing runs `prepare` whatever it is told, and would rebuild dist/ under the other tests.
  const folder = test.info().outputPath("package");
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const path of [...manifest.files, "README.md", "LICENSE"]) cpSync(path, join(folder, path), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json", { cwd: folder, encoding: "utf8" }));
  const packed = files.map(({ path }) => path);
  const links = (page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!\w+:)([^)#\s]+)/g)].map(([, to]) => posix.join(page, "..", to));
  const pages = links("README.md").filter((path) => path.endsWith(".md"));
  const wanted = [...links("README.md"), ...pages.flatMap(links).filter((path) => path.endsWith(".md"))];
  expect(pages.length).toBeGreaterThan(10);
  expect(wanted.filter((path) => !packed.includes(path))).toEqual([]);
});

test("the package's scripts name their files in the one form that bundlers follow", () => {
  const scripts = new Set(["gomoku-board.js", "core.js", "engine.js", "records.js"].map((name) => `dist/${name}`));
  const named = [];
  for (const script of scripts) {
    const code = readFileSync(script, "utf8");
    for (const [, path] of code.matchAll(/(?:from ?|import\(?)["`](\.[^"`]+)/g)) scripts.add(join(script, "..", path));
    const address = /import\.meta\.url\?new URL\("(\.\/[^"]+)",import\.meta\.url\)/g;
    named.push(...[...code.matchAll(address)].map(([, path]) => join(script, "..", path)));
    expect(code.replace(address, "").match(/.{0,60}import\.meta.{0,30}/g), script).toBeNull();
  }
  expect(named.join()).toMatch(/core_bg/);
  expect(named.join()).toMatch(/worker-engine/);
  // So that copying one folder is enough.
  expect(named.filter((file) => !existsSync(file) || dirname(file) !== join("dist", "assets"))).toEqual([]);
});
