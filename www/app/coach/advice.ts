// Help in the player's own game: the hint, and the marks on both sides' threats.

import { html, nothing } from "lit-html";
import { point_name, type Stone } from "../../api/core.ts";
import type { Mark } from "../../board/marks.ts";
import { Adviser, type Danger, type Hint, positionAfter } from "../../board/puzzle/adviser.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import type { Content } from "../feature.ts";
import { reportTrouble, suggestedMark } from "./parts.ts";
import { coachText } from "./text.ts";

const LIT_COLOUR = "#2f9bff";
const STONE_COLOURS = { black: "#17181b", white: "#fff" };

export class Advice {
  readonly #app: App;
  readonly #showsThreats: () => boolean;
  readonly #adviser = new Adviser();
  #hint: Hint | "wanted" | undefined;
  #dangers: Danger[] = [];

  constructor(app: App, showsThreats: () => boolean) {
    this.#app = app;
    this.#showsThreats = showsThreats;
    app.board.addEventListener("change", () => {
      this.#hint = undefined;
      this.#dangers = [];
      this.refresh();
    });
  }

  /** Asks for a hint, or puts away the one that is shown or on its way. */
  toggleHint(): void {
    this.#hint = this.#hint || !this.#app.board.interactive ? undefined : "wanted";
    this.refresh();
  }

  async refresh(): Promise<void> {
    const { mode, board } = this.#app;
    const { setup, history } = board;
    if (mode || !setup) return this.#adviser.close();
    this.#adviser.cancel();
    this.#show();
    try {
      const wantsDangers = this.#showsThreats() && !board.outcome;
      const dangers = wantsDangers ? await this.#adviser.ask("dangers", [positionAfter(setup, history)]) : [];
      if (!dangers) return;
      this.#dangers = dangers;
      if (this.#hint === "wanted") {
        const hint = await this.#adviser.ask("hint", [setup, history]);
        if (!hint) return;
        this.#hint = hint;
      }
    } catch {
      this.#hint = undefined;
      reportTrouble(this.#app);
    }
    this.#show();
  }

  view(): Content {
    const text = coachText[this.#app.language];
    const hint = this.#hint;
    const legend = !hint && this.#dangers.length > 0;
    return html`<div class="advice">
      <p role="status">${hint === "wanted" ? text.thinking : hint ? this.#describe(hint) : nothing}</p>
      ${legend ? html`<p class="note">${text.legend}</p>` : nothing}
    </div>`;
  }

  #describe({ action, motive, wins_in }: Hint): Content {
    const { language, board } = this.#app;
    const text = coachText[language];
    if (action.type === "choose") return text.choose(boardText[language].choices[action.choice]);
    if (action.type !== "place") return text.motives[motive];
    const win = wins_in && wins_in > 1 ? html` <strong>${text.hintWins(wins_in)}</strong>` : nothing;
    return html`<strong>${point_name(action.point, board.size)}</strong> ${text.motives[motive]}${win}`;
  }

  #show(): void {
    const { mode, board } = this.#app;
    if (mode) return;
    const hinted = typeof this.#hint === "object" ? hintMarks(this.#hint, board.phase?.turn ?? "black") : [];
    board.marks = [...this.#dangers.map(dangerMark), ...hinted];
    this.#app.render();
  }
}

function dangerMark({ point, stone, motive }: Danger): Mark {
  const isFork = motive === "four-three" || motive === "double-three";
  return { ...point, shape: isFork ? "square" : "triangle", color: STONE_COLOURS[stone] };
}

function hintMarks({ action, stones }: Hint, turn: Stone): Mark[] {
  if (action.type !== "place") return [];
  return [...stones.map((point) => ({ ...point, color: LIT_COLOUR })), suggestedMark(action.point, turn)];
}
