// Reading and adding to the stored log. Its module must be loaded.

import { using } from "../api/loader.ts";
import { Log, loadLog } from "../api/log.ts";
import { textFormat } from "./formats.ts";
import type { Saves } from "./saves.ts";

/** Rust checks every line, and a damaged log is set aside. */
const CHECKED = textFormat((text) => new Log(text).free());

/** A copy, with whatever storage has refused. */
export function readLog({ surroundings, owedLog }: Saves): Log {
  const log = new Log(surroundings.local.read("log", CHECKED)?.text ?? "");
  if (owedLog) log.merge(owedLog);
  return log;
}

export function withLog<Value>(saves: Saves, use: (log: Log) => Value): Value {
  return using(readLog(saves), use);
}

export function addToLog(saves: Saves, change: (log: Log) => void): void {
  withLog(saves, (log) => {
    const before = log.text();
    change(log);
    if (log.text() !== before) saves.writeLog(log.text());
  });
}

/** For a screen that can do without it: undefined if the log's module does not load. */
export function fetchLog(saves: Saves): Promise<Log | undefined> {
  return loadLog().then(
    () => readLog(saves),
    () => undefined,
  );
}
