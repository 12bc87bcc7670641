// Runs the nginx block and the backup command of docs/hosting.md as they are written there.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { Server } from "../../scripts/online-server.ts";
import { freePort } from "../../scripts/ports.ts";
import { which } from "../../scripts/shell.ts";
import { Client, playQuietly, seatTwo } from "../bench/online-client.ts";

const manual = readFileSync("docs/hosting.md", "utf8");
const codeUnder = (heading) => manual.split(`# ${heading}\n`)[1].match(/```\w+\n(.*?)```/s)[1];

export async function checkHosting(folder) {
  mkdirSync(folder);
  for (const [program, check] of Object.entries({ nginx: behindNginx, sqlite3: backUp })) {
    if (which(program)) await check(folder);
    else console.log(`skipped: ${program} is not on PATH`);
  }
}

async function behindNginx(folder) {
  const block = codeUnder("Behind nginx");
  const server = new Server(["--site", "dist", "--public-url", "https://gomoku.example.org/", "--proxies", "1"]);
  server.url = block.match(/proxy_pass (.*);/)[1];
  await server.start();
  const address = `127.0.0.1:${await freePort()}`;
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${temporary.join(" ")} server { listen ${address}; ${block} } }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  try {
    const proxy = { url: `http://${address}/` };
    await expect(() => fetch(proxy.url)).toPass({ timeout: 10_000 });
    for (const name of [/^index-.*js$/, /^index-.*css$/, /^core.*wasm$/]) {
      const file = readdirSync("dist/assets").find((file) => name.test(file));
      const response = await fetch(`${proxy.url}assets/${file}`);
      expect(response.headers.get("content-encoding"), file).toBe("gzip");
      expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(`dist/assets/${file}`))).toBe(true);
    }
    const { room } = await server.createRoom();
    const host = "www.gomoku.example.org";
    const player = new Client(proxy, room);
    expect(await player.connect({}, { host, origin: `https://${host}` })).toBe("ok");
    expect(await player.ask({ type: "join" })).toBe("ok");
    expect(await new Client(proxy, room).connect({}, { host, origin: "https://blog.example" })).toMatch(/origin|403/);
    console.log("ok nginx: compressed files, and a seat under a www. name");
  } finally {
    if (nginx.kill()) await once(nginx, "close");
    await server.remove();
  }
}

async function backUp() {
  const server = await new Server().start();
  const folder = dirname(server.data);
  const players = await seatTwo(server);
  for (const move of [0, 1]) {
    expect(await playQuietly(players, move)).toBe("ok");
    execSync(codeUnder("Backup"), { cwd: folder });
  }
  await server.stop();
  await server.start("--data", join(folder, "backup.db"));
  expect(await players[0].connect()).toBe("ok");
  expect(players[0].state.moves.split(" ")).toHaveLength(2);
  await server.remove();
  console.log("ok backup: twice while the server runs, and restored");
}
