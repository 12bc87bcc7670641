// The messages between the page and the engine's worker.

import type { Engine } from "../../api/engine.ts";

export type Method = {
  [Name in keyof Engine]: Engine[Name] extends (...args: never) => unknown ? Name : never;
}[keyof Engine];

export interface Request {
  module: WebAssembly.Module;
  method: Method;
  args: unknown[];
  /** Whether to add an `on_progress` to the last argument, since functions cannot be sent. */
  wantsProgress: boolean;
}

export type Reply =
  | { type: "progress"; value: unknown }
  | { type: "result"; value: unknown }
  /** With no code, the engine crashed. */
  | { type: "error"; message: string; code?: string };
