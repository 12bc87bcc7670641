// Writes release/ from a fresh build: the site, the npm package, this platform's programs, and their checksums.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { refuseQuickBuild } from "./quick-mark.ts";
import { EXE, fail, npm, TARGET_FOLDER } from "./shell.ts";
import { zipSite } from "./site/zip.ts";
import { step } from "./steps.ts";
import { useRust } from "./toolchain.ts";

const FOLDER = "release";
const PROGRAMS = ["gomoku-server", "pbrain-gomoku"];
const SYSTEMS: Record<string, string> = { win32: "windows", darwin: "macos" };

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const platform = `${SYSTEMS[process.platform] ?? process.platform}-${process.arch}`;

refuseQuickBuild();
await useRust();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);

await step("Packing the site and the package", (run) => {
  writeFileSync(join(FOLDER, `gomoku-site-${version}.zip`), zipSite("dist"));
  return run(process.execPath, npm("pack", "--ignore-scripts", "--pack-destination", FOLDER));
});

await step(`Compiling ${PROGRAMS.join(" and ")}`, async (run) => {
  const wanted = ["--package", "gomoku", "--package", "gomoku-server", "--bins"];
  await run("cargo", ["build", "--release", "--locked", ...wanted]);
  for (const name of PROGRAMS) {
    const program = join(TARGET_FOLDER, "release", name + EXE);
    if (readFileSync(program).includes("VCRUNTIME"))
      fail(`${name} needs a DLL that Windows lacks. Unset RUSTFLAGS, which overrides .cargo/config.toml.`);
    copyFileSync(program, join(FOLDER, `${name}-${version}-${platform}${EXE}`));
  }
});

const checksum = (file: string): string =>
  createHash("sha256")
    .update(readFileSync(join(FOLDER, file)))
    .digest("hex");
const files = readdirSync(FOLDER).sort();
writeFileSync(join(FOLDER, "SHA256SUMS"), files.map((file) => `${checksum(file)}  ${file}\n`).join(""));
console.log([...files, "SHA256SUMS"].map((file) => join(FOLDER, file)).join("\n"));
