// The element's `puzzle` attribute.

import { html } from "lit-html";
import { codedError } from "../../api/error.ts";
import type { ActivityHost, StartActivity } from "../activity.ts";
import { button } from "../controls.ts";
import { languageOf } from "../language.ts";
import { PosedPuzzle } from "./pose.ts";
import { puzzleText } from "./text.ts";

const start: StartActivity = async (host) => {
  const { board } = host;
  const winsIn = board.puzzle ? await showOurs(host, board.puzzle) : undefined;
  const { stage, stones_to_lay, area } = board.phase ?? {};
  if (stage === "over" || stage === "choice" || stones_to_lay || area) {
    throw codedError("invalid-argument", "a puzzle needs a game that is past its opening, and not over");
  }
  return new PuzzleActivity(host, winsIn);
};

export default start;

/** Gives the number of moves that the win takes. */
async function showOurs(host: ActivityHost, id: string): Promise<number> {
  const { PUZZLES, puzzlePosition } = await import("./collection.ts");
  const puzzle = PUZZLES.find((each) => each.id === id);
  if (!puzzle) throw codedError("invalid-argument", `no puzzle has the id "${id}"`);
  host.show(puzzlePosition(puzzle));
  return puzzle.winsIn;
}

class PuzzleActivity extends PosedPuzzle {
  readonly #host: ActivityHost;

  constructor(host: ActivityHost, winsIn: number | undefined) {
    super(host, winsIn);
    this.#host = host;
  }

  panel(): unknown {
    const { board } = this.#host;
    const text = puzzleText[languageOf(board)];
    const { headline, detail } = board.status;
    return html`<div class="controls" part="controls">
      <p part=${this.state === "solved" ? "status result" : "status"} role="status"><strong>${headline}</strong> <span>${detail}</span></p>
      <div class="buttons">
        ${button(text.retry, () => this.retry(), { enabled: this.canRetry, primary: this.isStuck })}
        ${button(text.hint, () => this.hint(), { enabled: !this.locked })}
      </div>
    </div>`;
  }
}
