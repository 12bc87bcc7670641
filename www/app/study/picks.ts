// A list of moves, each with its line. Pointing at one previews the line; a finger taps once for that, and again to play.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Point, Stone } from "../../api/core.ts";
import { point_name } from "../../api/game-in-play.ts";
import type { Reply } from "../../api/tree.ts";
import type { Mark } from "../../game/marks.ts";
import { otherStone } from "../../game/players.ts";
import type { Study } from "../../game/study/study.ts";
import type { App } from "../shell/app.ts";
import type { Content } from "../widgets/controls.ts";

export interface Pick {
  line: Point[];
  worth?: string;
  reply?: Reply;
  /** How many of the explorer's games went this way. */
  games?: number | undefined;
  /** Whether it names and plays all of its line, and not only the first stone. */
  whole?: boolean;
}

export class Picks {
  readonly #app: App;
  readonly #study: Study;
  /** By name, so that the preview follows its move as the search reorders the list. */
  #pointed: string | undefined;
  #byFinger = false;

  constructor(app: App, study: Study) {
    this.#app = app;
    this.#study = study;
    study.onMove(() => {
      this.#pointed = undefined;
    });
  }

  /** The one being previewed. */
  pointed(picks: readonly Pick[]): Pick | undefined {
    return picks.find((pick) => this.#name(pick) === this.#pointed);
  }

  view(label: string, picks: readonly Pick[], extra?: (pick: Pick) => Content): TemplateResult {
    return html`<ul class="picks" aria-label=${label}>${picks.map((pick) => html`<li>${this.#row(pick)}${extra?.(pick)}</li>`)}</ul>`;
  }

  #row(pick: Pick): TemplateResult {
    const study = this.#study;
    const { text } = this.#app;
    const { line, worth, reply, games, whole } = pick;
    const stones = whole ? line.length : 1;
    const { node = null, symmetry = 0 } = reply ?? {};
    const name = this.#name(pick);
    const isPointed = name === this.#pointed;
    const sequel =
      isPointed && this.#byFinger ? text.game.tapAgain({ point: name }) : namesOf(study, line.slice(stones));
    const point = (pointed: string | undefined, byFinger = false): void => {
      this.#pointed = pointed;
      this.#byFinger = byFinger;
      study.refresh();
    };
    const takesTwoTaps = matchMedia("(hover: none)").matches;
    const choose = (): void => {
      if (!isPointed && takesTwoTaps) point(name, true);
      else if (node !== null) study.transpose({ node, symmetry });
      else if (!study.playPoints(line.slice(0, stones), { whole: true }))
        this.#app.notices.show(({ study }) => study.notNow);
    };
    const onHover = ({ type, pointerType }: PointerEvent): unknown =>
      pointerType === "mouse" && point(type === "pointerenter" ? name : undefined);
    const onFocus = ({ type, target }: FocusEvent): unknown =>
      type === "focus"
        ? (target as Element).matches(":focus-visible") && point(name)
        : isPointed && !this.#byFinger && point(undefined);
    return html`<button type="button" data-pointed=${isPointed ? "" : nothing} ?data-repeats=${takesTwoTaps} @click=${choose}
      @pointerenter=${onHover} @pointerleave=${onHover} @focus=${onFocus} @blur=${onFocus}
    ><strong ?data-known=${node !== null}>${name}</strong> <span class="outlook" ?data-imported=${!reply?.evaluation && reply?.imported}>${worth}</span>
      <span class="sequel">${sequel}</span> ${games ? html`<small>${text.open.several({ count: games })}</small>` : nothing}</button>`;
  }

  #name({ line, whole }: Pick): string {
    return namesOf(this.#study, whole ? line : line.slice(0, 1));
  }
}

export function namesOf({ summary }: Study, points: readonly Point[]): string {
  return points.map((point) => point_name(point, summary.setup.size)).join(" ");
}

/** A line as numbered, see-through stones. */
export function lineMarks(line: readonly Point[], first: Stone): Mark[] {
  return line.map((point, at) => ({ ...point, stone: at % 2 ? otherStone(first) : first, text: `${at + 1}` }));
}
