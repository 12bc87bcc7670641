// The Share dialog's Embed tab: a board for another site, shown live above its HTML.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Action, Setup } from "../../api/core.ts";
import { createEngineClient } from "../../api/engine-client.ts";
import { GameInPlay, type Opponent } from "../../api/game-in-play.ts";
import { Tree, using, write_line } from "../../api/tree.ts";
import { opponentAttributes, setupAttributes } from "../../element/attributes.ts";
import { formatMarks } from "../../element/mark-notation.ts";
import type { Mark } from "../../game/marks.ts";
import type { App } from "../shell/app.ts";
import { type Content, field, problem, segments } from "../widgets/controls.ts";
import { offerView } from "./offer.ts";
import { type Attributes, frameAddress, frameSnippet, scriptSnippet } from "./snippet.ts";

const KINDS = ["game", "replay", "diagram", "puzzle"] as const;
const FORMS = ["iframe", "script"] as const;

type Kind = (typeof KINDS)[number];

/** The position on the board. */
export interface Shown {
  setup: Required<Setup>;
  history: readonly Action[];
  /** The author's, and never a hint. */
  marks: readonly Mark[];
  opponent: Opponent;
}

export interface Embedded extends Shown {
  /** The line that the position is on, to its end. */
  line: readonly Action[];
  /** The whole tree. */
  sgf(): string;
  /** The position's id, if it is one of our puzzles. */
  puzzle?: string;
}

/** The room that each kind needs below its board, in pixels. */
const PANEL_HEIGHT = { game: 64, replay: 84, record: 190, diagram: 0, puzzle: 64 };
const PREVIEW_SIDE = 220;
/** Half of the longest address that Firefox opens. */
const LONGEST_ADDRESS = 500_000;

export function embedView(app: App, embedded: Embedded): () => Content {
  const { setup, history, puzzle } = embedded;
  const { outcome, phase } = new GameInPlay(setup, history).view();
  const offered = { game: !outcome, replay: true, diagram: true, puzzle: Boolean(phase.seat && phase.can_pass) };
  let form: (typeof FORMS)[number] = "iframe";
  let kind: Kind;
  let attributes: Attributes;
  let address: string;
  let isWinnable: Promise<boolean> | undefined;
  let lacksWin = false;

  const choose = async (to: Kind): Promise<void> => {
    kind = to;
    attributes = { ...describe(embedded, kind), numbers: app.settings.numbers, look: app.board.getAttribute("look") };
    address = frameAddress({ ...attributes, lang: app.language });
    if (kind !== "puzzle" || puzzle) return;
    isWinnable ??= mayBeWon(embedded);
    lacksWin = !(await isWinnable);
    app.render();
  };
  choose(puzzle ? "puzzle" : outcome || embedded.line.length > history.length ? "replay" : "game");

  return () => {
    const text = app.text.embed;
    const kinds = segments({
      label: text.kind,
      values: KINDS,
      chosen: kind,
      name: (each) => text.kinds[each],
      enabled: (each) => offered[each],
      choose,
    });
    if (address.length > LONGEST_ADDRESS) return [kinds, problem(text.tooLong), examplesLink(app)];
    const forms = segments({
      label: text.form,
      values: FORMS,
      chosen: form,
      name: (each) => text.forms[each],
      choose: (to) => (form = to),
    });
    const below = PANEL_HEIGHT[attributes.record ? "record" : kind];
    const code = form === "script" ? scriptSnippet(attributes) : frameSnippet(attributes, app.text.page.title, below);
    // A new frame for each address, as changing one's address would add to the page's history.
    const preview = html`<iframe class="preview" title=${text.preview} src=${address} height=${PREVIEW_SIDE + below}></iframe>`;
    return html`${kinds} ${keyed(address, preview)}
      ${kind === "puzzle" && lacksWin ? problem(app.text.puzzle.noWin) : nothing}
      ${field(text.form, forms, text.notes[form])}
      ${offerView(app, { title: text.code, text: code, address })} ${examplesLink(app)}`;
  };
}

function examplesLink(app: App): Content {
  return html`<a href="examples.html" target="_blank">${app.text.embed.examples}</a>`;
}

function describe(embedded: Embedded, kind: Kind): Attributes {
  const { setup, history, marks, opponent, puzzle } = embedded;
  const position = { ...setupAttributes(setup), moves: new GameInPlay(setup, history).notation() };
  switch (kind) {
    case "game":
      return { ...position, ...opponentAttributes(opponent), controls: true };
    case "replay":
      return describeReplay(embedded);
    case "diagram":
      return { ...position, marks: formatMarks(marks, setup.size), readonly: true };
    case "puzzle":
      return puzzle ? { puzzle } : { ...position, puzzle: true };
  }
}

/** All of the game, opened at the move on the board, or where its variation leaves the main line. */
function describeReplay({ setup, history, line, sgf }: Embedded): Attributes {
  const record = sgf();
  // A bare line spares the reader the download of the record readers.
  if (record === write_line(setup, line, "sgf")) {
    const moves = new GameInPlay(setup, line).notation();
    return { ...setupAttributes(setup), moves, replay: true, step: `${history.length}` };
  }
  const main = using(Tree.read(record), (tree) => tree.summary().history);
  const ours = new GameInPlay(setup, history).notation().split(" ");
  const theirs = new GameInPlay(setup, main).notation().split(" ");
  const fork = history.findIndex((_, index) => ours[index] !== theirs[index]);
  return { record, step: `${fork < 0 ? history.length : fork}` };
}

/** False if the coach finds no forced win. It has an engine of its own, as the page's may be analysing. */
async function mayBeWon({ setup, history }: Shown): Promise<boolean> {
  const engine = createEngineClient();
  try {
    return Boolean((await engine.ask("hint", [setup, history])).wins_in);
  } catch {
    return true;
  } finally {
    engine.close();
  }
}
