// What a first build says on a machine that cannot make it, and what must agree for it to work.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

const read = (file) => readFileSync(file, "utf8");
const node = (args, env) => spawnSync(process.execPath, args, { encoding: "utf8", env });
const script = (code, env) => node(["--import", "tsx", "--input-type=module", "--eval", code], env);

test("a Node that Vite cannot run on is refused in one sentence", () => {
  const check = (version) => {
    const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    return node(["--import", `data:text/javascript,${pretend}`, "scripts/node-version.js"]);
  };
  expect(JSON.parse(read("package.json")).engines).toEqual(JSON.parse(read("node_modules/vite/package.json")).engines);
  for (const version of ["20.19.0", "22.12.0", "24.0.0"]) expect(check(version).status, version).toBe(0);
  for (const version of ["18.20.0", "20.18.3", "21.7.0", "22.11.0"]) {
    expect(check(version)).toMatchObject({
      status: 1,
      stderr: `Gomoku needs Node 20.19 or a later 20, or 22.12 or later, and found ${version}: get one from https://nodejs.org.\n`,
    });
  }
});

test("an old or missing Rust is refused in one sentence", () => {
  test.skip(process.platform === "win32", "the stand-in for rustc is a shell script");
  const folder = test.info().outputPath("bin");
  mkdirSync(folder, { recursive: true });
  const code = 'await (await import("./scripts/toolchain.ts")).useRust()';
  const complaint = () => script(code, { PATH: folder, XDG_CACHE_HOME: folder }).stderr.trim();
  expect(complaint()).toBe("Gomoku needs Rust 1.89 or later, and found none: install it from https://rustup.rs.");
  for (const name of ["rustc", "rustup"]) {
    writeFileSync(join(folder, name), "#!/bin/sh\necho rustc 1.9.0", { mode: 0o755 });
  }
  expect(complaint()).toBe("Gomoku needs Rust 1.89 or later, and found 1.9.0: run `rustup update stable`.");
});

test("a step shows its program's output only if it fails", () => {
  const { status, stdout, stderr } = script(`
    const { step } = await import("./scripts/steps.ts");
    await step("First", (run) => run(process.execPath, ["-p", "6 * 7000"]));
    await step("Second", (run) => run(process.execPath, ["-e", "console.log(String(7 * 8000)); process.exit(3)"]));`);
  expect(status).toBe(1);
  expect(stdout).toContain("✓ First");
  expect(stdout + stderr).not.toContain("42000");
  expect(stderr).toMatch(/56000\s+✗ Second failed/);
});

test("a quick build is refused where a release build is needed", () => {
  const folder = test.info().outputPath();
  mkdirSync(join(folder, "dist"), { recursive: true });
  const call = (name) =>
    script(`
      const mark = await import("./scripts/quick-mark.ts");
      process.chdir(${JSON.stringify(folder)});
      mark.${name}();`);
  expect(call("refuseQuickBuild").status).toBe(0);
  call("markQuickBuild");
  expect(call("refuseQuickBuild")).toMatchObject({ status: 1, stderr: expect.stringContaining("npm run build") });
});

test("the stated versions agree", () => {
  const locked = (file, name) => new RegExp(`name = "${name}"\\s+version = "(.+?)"`).exec(read(file))[1];
  expect(locked("scripts/glue/Cargo.lock", "wasm-bindgen-cli-support")).toBe(locked("Cargo.lock", "wasm-bindgen"));
  expect(JSON.parse(read("package.json")).version).toBe(locked("Cargo.lock", "gomoku"));
  expect(read("README.md")).toContain(`Rust ${/rust-version = "(.+?)"/.exec(read("Cargo.toml"))[1]}`);
});
