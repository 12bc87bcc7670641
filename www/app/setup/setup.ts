// The set-up mode: stones placed freely, to play or study from.

import { html } from "lit-html";
import type { Point, Position, Stone } from "../../api/core.ts";
import { Tree } from "../../api/tree.ts";
import { samePoint } from "../../board/geometry.ts";
import { translations } from "../../board/language.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import type { Content, Mode } from "../feature.ts";
import { withGame } from "../library/entry.ts";
import { recordsReady } from "../open/source.ts";
import { openPlayOn } from "../replay/play-on.ts";
import { startReplay } from "../replay/replay.ts";
import { Session } from "../replay/session.ts";
import { variantFields, variantName } from "../views/options.ts";
import { button, ICONS, icon, segments } from "../views/widgets.ts";
import "./setup.css";

const STONES = ["black", "white"] as const;

const setUpText = translations({
  en: {
    title: "Set up a position",
    place: "Place",
    turn: "To move",
    hint: "Choose a stone again to take it off.",
    over: "This position is already decided.",
    clear: "Clear",
    study: "Study",
    play: "Play",
  },
  zh: {
    title: "摆棋",
    place: "摆放",
    turn: "先走",
    hint: "再点一次棋子即可拿掉。",
    over: "这个局面已分出结果。",
    clear: "清空",
    study: "研究",
    play: "开始下",
  },
});

/** Starts from the stones that are on the board. */
export function startSetUp(app: App): void {
  const { setup, moves } = app.board;
  app.dialogs.close();
  if (setup)
    app.enterMode(
      new SetUp(
        app,
        withGame({ setup, moves }, (game) => game.position()),
      ),
    );
}

class SetUp implements Mode {
  readonly #app: App;
  #position: Position;
  #stone: Stone = "black";

  constructor(app: App, position: Position) {
    this.#app = app;
    this.#position = position;
  }

  title(): string {
    return setUpText[this.#app.language].title;
  }

  start(signal: AbortSignal): void {
    const { board } = this.#app;
    const pick = (event: CustomEvent<Point>): void => {
      event.preventDefault();
      this.#toggle(event.detail);
    };
    board.addEventListener("pick", pick, { signal });
    // The board would otherwise preview a stone of the side to move, and ask for a second tap.
    board.readonly = true;
    this.#change({});
    board.focus({ preventScroll: true });
  }

  panel(): Content {
    const app = this.#app;
    const text = setUpText[app.language];
    const { size, rule, turn, black, white } = this.#position;
    const colours = (label: string, chosen: Stone, choose: (stone: Stone) => void): Content =>
      html`<span>${label}</span>
        ${segments({ label, values: STONES, chosen, name: (stone) => boardText[app.language].stones[stone], choose })}`;
    const pickStone = (stone: Stone): void => {
      this.#stone = stone;
      app.render();
    };
    const variant = variantName(app, { size, rule, opening: "free" });
    return html`
      <div class="middle">
        <div class="set-up">
          ${colours(text.place, this.#stone, pickStone)}
          ${colours(text.turn, turn, (turn) => this.#change({ turn }))}
          <p class="note">${app.board.outcome ? text.over : text.hint}</p>
        </div>
      </div>
      <button type="button" class="summary" aria-label="${app.text.options}: ${variant}" @click=${() => this.#openOptions()}>
        ${variant}${icon(ICONS.expand)}
      </button>
      <div class="buttons">
        ${button(text.clear, () => this.#change({ black: [], white: [] }), { enabled: black.length + white.length > 0 })}
        ${button(text.study, () => this.#study())}
        ${button(text.play, () => openPlayOn(app), { primary: true, enabled: !app.board.outcome })}
      </div>
    `;
  }

  /** Takes off a stone that stands there, and otherwise puts one down. */
  #toggle(point: Point): void {
    const { black, white } = this.#position;
    const others = (points: Point[]): Point[] => points.filter((other) => !samePoint(other, point));
    const rest = { black: others(black), white: others(white) };
    if (rest.black.length + rest.white.length === black.length + white.length) rest[this.#stone].push(point);
    this.#change(rest);
  }

  #change(changes: Partial<Position>): void {
    const position = { ...this.#position, ...changes };
    const fitting = (points: Point[]): Point[] => points.filter(({ x, y }) => Math.max(x, y) < position.size);
    this.#position = { ...position, black: fitting(position.black), white: fitting(position.white) };
    this.#app.board.load(this.#position);
  }

  #openOptions(): void {
    const app = this.#app;
    const fields = () =>
      variantFields(app, { ...this.#position, opening: "free" }, ({ size, rule }) => this.#change({ size, rule }));
    // An opening, the last field, needs an empty board.
    app.dialogs.open({ title: () => app.text.options, body: () => fields().slice(0, 2) });
  }

  async #study(): Promise<void> {
    const app = this.#app;
    if (await recordsReady(app)) {
      startReplay(app, new Session(app, Tree.from_game(this.#position, [])));
    }
  }
}
