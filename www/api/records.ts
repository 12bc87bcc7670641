// The public face of the records module: trees and files. docs/records.md describes the formats.

import type { Action, Alternative, Collection, GameRecord, Setup } from "../../build/wasm/records/records.js";
import * as glue from "../../build/wasm/records/records.js";
import { codedError, type GomokuError } from "./error.ts";
import { using, type WasmSource } from "./loader.ts";
import { type Hints, loader } from "./records-module.ts";

export type {
  Alternative,
  Assumed,
  Collection,
  DiagramOptions,
  Excerpt,
  Format,
  GameRecord,
  GameSummary,
  Info,
  Label,
  Node,
  Reading,
  Warning,
} from "../../build/wasm/records/records.js";
export type { Hints };

/** What `read_records` throws. Text is located by line and column, from 1; a binary file by offset. */
export interface RecordError extends GomokuError {
  line?: number;
  column?: number;
  offset?: number;
  /** The text at fault. */
  found?: string;
}

/** Loads the module. Await it once before anything else; further calls cost nothing. */
export default function init(source?: WasmSource): Promise<void> {
  return loader.init(source);
}

/** Every game in a file or a pasted text, whose format is told from its content. There is at least one. */
export function read_records(bytes: Uint8Array | string, hints?: Hints): GameRecord[] {
  return using(read_collection(bytes, hints), (games) =>
    Array.from({ length: games.length }, (_, index) => games.record(index)),
  );
}

/** The ways to read content that allows several, the likeliest first, or else none. `hints.reading` picks one. */
export function read_readings(bytes: Uint8Array | string, hints?: Hints): Alternative[] {
  return using(read_collection(bytes, hints), (games) => games.readings());
}

/** A file's games in little memory, for one that has many. `progress` hears the share done. Call `free()` after. */
export function read_collection(
  content: Uint8Array | string,
  hints?: Hints,
  progress?: (done: number) => void,
): Collection {
  loader.assertReady();
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  // `instanceof` would refuse an array from another frame.
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw codedError("invalid-argument", "bytes: expected a Uint8Array or a string");
  }
  return glue.Collection.read(bytes, hints, progress);
}

/** SGF and a study link hold the whole record, and "lib" its tree. The others hold its main line, or throw "unrepresentable". */
export function write_record(record: GameRecord, format: "lib"): Uint8Array;
export function write_record(record: GameRecord, format: "sgf" | "psq" | "moves" | "link" | "study-link"): string;
export function write_record(record: GameRecord, format: string): string | Uint8Array {
  loader.assertReady();
  return format === "lib" ? glue.write_lib(record) : glue.write_record(record, format);
}

/** A position with its marks, as SVG in black and white. */
export function write_diagram(record: GameRecord, options?: glue.DiagramOptions): string {
  loader.assertReady();
  return glue.write_diagram(record, options);
}

/** The game that takes the first variation every time, as the arguments of `new Game`. */
export function main_line(record: GameRecord): { setup: Required<Setup>; history: Action[] } {
  loader.assertReady();
  const { setup, history } = glue.summarise_record(record);
  return { setup, history };
}

/** A record of one line of play. */
export function new_record(setup?: Setup, history?: readonly Action[]): GameRecord {
  loader.assertReady();
  return glue.new_record(setup, history);
}
