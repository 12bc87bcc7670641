// Reading a made-up RenjuNet database, in Node: time and memory against its size, and how soon a refusal comes.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Records from "../../www/api/records.ts";
import { makeRenjuNet } from "./renjunet.ts";
import { report } from "./report.ts";

const GAMES = 170_000;

type Figures = Record<"file" | "read" | "memory" | "search" | "refusal", number>;

if (process.argv[2]) {
  console.log(JSON.stringify(await measure(Number(process.argv[2]))));
} else {
  // WebAssembly never gives memory back, so each size gets a process of its own.
  const apart = (games: number): Figures =>
    JSON.parse(execFileSync(process.execPath, [...process.execArgv, import.meta.filename, `${games}`]).toString());
  const [tenth, whole] = [apart(GAMES / 10), apart(GAMES)];
  report(`${GAMES} games, ${Math.round(whole.file)} MB: read_collection`, whole.read, "ms of CPU");
  report("  against a tenth of them", whole.read / tenth.read, "×", 13);
  report("  WebAssembly memory, with the file", whole.memory, "MB", 150);
  report("  against a tenth of them", whole.memory / tenth.memory, "×", 13);
  report("  a search", whole.search, "ms of CPU");
  report("Refusing an SGF with 2,700,000 labels", whole.refusal, "ms of CPU", 500);
}

async function measure(count: number): Promise<Figures> {
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, _, parameters) {
      const instance = await Reflect.apply(instantiate, WebAssembly, parameters);
      memory = instance.exports.memory;
      return instance;
    },
  });
  const records: typeof Records = await import(pathToFileURL(resolve("dist/records.js")).href);
  await records.default();

  const bytes = Buffer.from(makeRenjuNet(count));
  const [games, read] = timed(() => records.read_collection(bytes));
  const used = (memory?.buffer.byteLength ?? 0) / 1e6;
  const [, search] = timed(() => games.search("player №12 cup"));
  const cut = games.summaries(games.search("")).filter(({ warnings }) => warnings > 0);
  if (games.length !== count || cut.length > 0) throw new Error("the games were not read whole");

  const labels = Buffer.from(`(;LB${"[aa:x]".repeat(2_700_000)})`);
  const [, refusal] = timed(() => {
    try {
      records.read_records(labels);
    } catch (error) {
      if ((error as Records.RecordError).code === "too-large") return;
    }
    throw new Error("the labels were not refused");
  });
  return { file: bytes.length / 1e6, read, memory: used, search, refusal };
}

function timed<Value>(run: () => Value): [Value, number] {
  const before = process.cpuUsage();
  const value = run();
  const { user, system } = process.cpuUsage(before);
  return [value, (user + system) / 1000];
}
