import type { GomokuError } from "../api/error.ts";
import type { BoardText } from "./text.ts";

/** Something that keeps the board from working as asked. */
export interface Problem {
  /** A module that failed, an activity that did not load, an attribute that describes the game, or any other attribute. */
  source: "core" | "computer" | "download" | "setup" | "option";
  error: GomokuError;
}

/** The smallest module that uses SIMD: one function type that returns a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export function describeProblem({ problems }: BoardText, { source, error }: Problem): string {
  if (source === "setup" || source === "option") return problems.attribute(error.message);
  return globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE)) ? problems[source] : problems.browser;
}
