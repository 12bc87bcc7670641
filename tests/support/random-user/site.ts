import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { serve } from "../../../scripts/static-server.ts";

const IMPORT = /(?<![.\w])import\((?=["'`])/g;
const FOLLOWED_IMPORT = "((url, module = import(url)) => (globalThis.randomUser?.follow(module), module))(";

/** Serves the built site. No script can wrap `import()`, so each one is rewritten to tell the probe that it has begun. */
export function serveSite(folder = "dist") {
  const intercept = ({ url }, response) => {
    const file = join(folder, "assets", basename(url));
    if (!/\/assets\/[^/]+\.js$/.test(url) || !existsSync(file)) return false;
    response.setHeader("content-type", "text/javascript");
    response.end(readFileSync(file, "utf8").replace(IMPORT, FOLLOWED_IMPORT));
    return true;
  };
  return serve({ folder, intercept });
}
