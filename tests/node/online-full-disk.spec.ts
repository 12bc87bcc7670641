// A limit of 0 on the size of files stands in for a full disk.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { programPath, Server } from "../../scripts/online-server.ts";
import { playQuietly, seatTwo } from "../bench/online-client.ts";
import { refusal } from "../support/server.ts";

test("a server that starts on a full disk answers 503, and plays on once there is room", async () => {
  test.skip(process.platform !== "linux", "needs prlimit");
  const [script, full] = [test.info().outputPath("server.sh"), test.info().outputPath("full")];
  const limit = `[ -e '${full}' ] && ulimit -S -f 0`;
  writeFileSync(script, `#!/bin/sh\ntrap '' XFSZ\n${limit}\nexec '${resolve(programPath("debug"))}' "$@"\n`, {
    mode: 0o755,
  });
  const server = await new Server(["--site", "www"], script).start();
  try {
    const players = await seatTwo(server);
    await playQuietly(players, 0);
    await server.stop();
    writeFileSync(full, "");
    await server.start();
    expect(await refusal(fetch(`${server.url}api/health`))).toEqual([503, "unavailable"]);
    expect(await refusal(server.post({}))).toEqual([503, "unavailable"]);
    expect([await players[1].connect(), (await fetch(server.url)).status]).toEqual(["unavailable", 200]);

    execFileSync("prlimit", ["--pid", `${server.pid}`, "--fsize=unlimited:"]);
    await expect.poll(() => players[1].connect()).toBe("ok");
    expect([await playQuietly(players, 1), players[1].state.revision]).toEqual(["ok", 2]);
  } finally {
    await server.remove();
  }
});
