// Builds gomoku-server and starts it on the built site. Arguments go to the server.

import { spawn } from "node:child_process";
import { buildServer } from "./online-server.ts";
import { useToolchain } from "./toolchain.ts";

useToolchain();
const server = spawn(buildServer(), ["--site", "dist", ...process.argv.slice(2)], { stdio: "inherit" });
// Stay until the server has shut down.
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
server.on("exit", (code) => process.exit(code ?? 1));
