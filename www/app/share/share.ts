// The Share dialog: a game as a link, a picture or a file.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Action, Setup } from "../../api/core.ts";
import { isCoded } from "../../api/error.ts";
import { consume, Tree } from "../../api/tree.ts";
import type { Mark } from "../../board/marks.ts";
import type { App } from "../app.ts";
import type { Content } from "../feature.ts";
import { withGame } from "../library/entry.ts";
import { recordsReady } from "../open/source.ts";
import { button, segments } from "../views/widgets.ts";
import { drawDiagram } from "./diagram.ts";
import { treeLink } from "./link.ts";
import { download, offerView, send } from "./offer.ts";
import { shareText } from "./text.ts";

const FORMS = ["link", "picture", "sgf", "psq", "moves"] as const;
const EXTENSIONS = { picture: "png", sgf: "sgf", psq: "psq", moves: "txt" };

type Form = (typeof FORMS)[number];

export interface Shared {
  name: string;
  setup: Setup;
  /** What a link, a .psq and a move list hold. */
  line: readonly Action[];
  /** What a picture shows; the end of the line by default. */
  position?: { moves: readonly Action[]; marks: readonly Mark[] };
  /** What SGF holds; just the line by default. */
  tree?: Tree;
}

export async function shareOwnGame(app: App): Promise<void> {
  if (!(await recordsReady(app))) return;
  // So that the link, if it comes back with more moves, continues this game.
  if (!app.game.computer) app.games.update({ extras: { ...app.game.extras, shared: true } });
  openShare(app, { name: "", setup: app.game.setup, line: withGame(app.game, (game) => game.history()) });
}

/** The records module must be loaded. */
export function openShare(app: App, shared: Shared): void {
  let chosen: Form = "link";
  let content = prepare(app, shared, chosen);
  const choose = (form: Form): void => {
    chosen = form;
    content = prepare(app, shared, form);
    app.render();
  };
  app.dialogs.open({
    title: () => shareText[app.language].title,
    body() {
      const { format, forms } = shareText[app.language];
      return html`${segments({ label: format, values: FORMS, chosen, name: (form) => forms[form].name, choose })}
        <p class="note">${forms[chosen].about}</p>
        ${content()}`;
    },
  });
}

/** Does the work once, and returns the view. */
function prepare(app: App, { name, setup, line, position, tree }: Shared, form: Form): () => Content {
  const stem =
    name
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .slice(0, 60) || "gomoku";
  const fileName = form === "link" ? undefined : `${stem}.${EXTENSIONS[form]}`;
  if (form === "picture") {
    return preparePicture(app, drawDiagram(setup, position?.moves ?? line, position?.marks ?? []), `${fileName}`);
  }
  const write = (single: Tree): string => {
    if (tree) single.set_info(tree.summary().info);
    return form === "link" ? treeLink(single) : (form === "sgf" && tree ? tree : single).write(form);
  };
  try {
    const text = consume(Tree.from_game(setup, line), write);
    return () => offerView(app, { title: () => shareText[app.language].forms[form].name, text, fileName });
  } catch (error) {
    if (!isCoded(error) || error.code !== "unrepresentable") throw error;
    return () =>
      html`<p class="problem" role="alert">${shareText[app.language].cannotHold[form === "psq" ? "psq" : "moves"]}</p>`;
  }
}

function preparePicture(app: App, canvas: HTMLCanvasElement, fileName: string): () => TemplateResult {
  // In-app browsers save an image by a long press only if it has a data: address.
  const address = canvas.toDataURL("image/png");
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  const file = new File([bytes], fileName, { type: "image/png" });
  let blocked = false;
  // A strict Content-Security-Policy blocks that address, but not the canvas.
  const showCanvas = (): void => {
    blocked = true;
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", shareText[app.language].diagram);
    app.render();
  };
  return () => {
    const text = shareText[app.language];
    return html`<div class="offer">
      ${blocked ? canvas : html`<img src=${address} alt=${text.diagram} @error=${showCanvas} />`}
      <div class="buttons">
        ${navigator.canShare?.({ files: [file] }) ? button(text.send, () => send({ files: [file] }, () => download(file))) : nothing}
        ${button(text.download, () => download(file), { primary: true })}
      </div>
    </div>`;
  };
}
