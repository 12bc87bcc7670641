// The coach beside a game: its hint and its marks, in words.

import { html, nothing } from "lit-html";
import { point_name } from "../../api/game-in-play.ts";
import { Advice } from "../../game/advice.ts";
import type { Match } from "../../game/match.ts";
import { fill } from "../../locales/catalogue.ts";
import type { App } from "../shell/app.ts";
import type { Content } from "../widgets/controls.ts";
import { engineLoading } from "../widgets/engine-loading.ts";

export class Coach extends Advice {
  readonly #app: App;

  constructor(app: App, match: Match, signal: AbortSignal) {
    super(match, app.engine, signal, {
      helped: () => app.saves.noteHelp(app.own.id),
      failed: () => app.notices.show(({ hints }) => hints.trouble),
    });
    this.#app = app;
  }

  get words(): Content {
    const { hints: text, game } = this.#app.text;
    const { hint } = this;
    if (typeof hint !== "object") return hint && (engineLoading(this.#app) ?? text.thinking);
    const { action, motive, wins_in } = hint;
    if (action.type === "choose") return text.choose({ choice: game.choices[action.choice] });
    if (action.type === "declare") return text.declare({ count: action.count });
    const point = "point" in action ? point_name(action.point, this.#app.board.size) : "";
    const words = this.isQuietWin ? text.attack({ point }) : fill(text.motives[motive], { point });
    return wins_in && wins_in > 1 ? html`${words} <strong>${text.wins({ moves: wins_in })}</strong>` : words;
  }

  get legend(): Content {
    return !this.hint && this.dangers.length > 0 ? html`<p class="note">${this.#app.text.hints.legend}</p>` : nothing;
  }
}
