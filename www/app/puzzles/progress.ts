import { ensure, type Format, type Shelf } from "../../board/shelf.ts";

export interface Progress {
  /** Ids, among them any that this release does not know. */
  solved: string[];
  /** The id of the puzzle that was opened last. */
  current: string | null;
}

const FORMAT: Format<Progress> = {
  version: 1,
  read({ solved, current }) {
    ensure(Array.isArray(solved) && solved.every((id) => typeof id === "string"));
    ensure(current === null || typeof current === "string");
    return { solved, current };
  },
};

export function loadProgress(shelf: Shelf): Progress {
  return shelf.read("puzzles", FORMAT) ?? { solved: [], current: null };
}

/** Keeps what another tab has solved meanwhile. */
export function saveProgress(shelf: Shelf, { solved, current }: Progress): Progress {
  const merged = { solved: [...new Set([...loadProgress(shelf).solved, ...solved])], current };
  shelf.write("puzzles", FORMAT, merged);
  return merged;
}
