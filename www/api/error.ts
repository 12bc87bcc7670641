/** What every function of this package throws. docs/api.md lists the codes. */
export interface GomokuError extends Error {
  code: string;
  /** With the code "forbidden": which foul the move would be. */
  kind?: "overline" | "double-four" | "double-three";
  /** With the code "opening": the offered fifth move that this one is equivalent to. */
  twin?: { x: number; y: number };
  /** With the code "load-failed": the address of a file that its host does not have. */
  missing?: string;
}

export function codedError(code: string, message: string, cause?: unknown): GomokuError {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}

export function isCoded(error: unknown): error is GomokuError {
  return error instanceof Error && typeof (error as Partial<GomokuError>).code === "string";
}
