// Installs the npm packages when the lock file has changed.
// This is the one script in JavaScript: it runs before the TypeScript runner exists.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const stamp = "node_modules/.installed-lock";
const lock = readFileSync("package-lock.json", "utf8");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  execSync("npm ci --ignore-scripts --include=dev", { stdio: "inherit" });
  writeFileSync(stamp, lock);
}
