// The Share dialog: a game as a link, a picture, a file or a board for another site.

import { html, nothing } from "lit-html";
import { isCoded } from "../../api/error.ts";
import type { GameInPlay } from "../../api/game-in-play.ts";
import type { Info } from "../../api/records.ts";
import { loadTrees, using, write_line } from "../../api/tree.ts";
import { replyKeys } from "../../game/by-link.ts";
import { LOCAL } from "../../game/players.ts";
import { openTree } from "../../storage/records.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, problem, segments } from "../widgets/controls.ts";
import { type Embedded, embedView } from "./embed.ts";
import { offerView } from "./offer.ts";
import { pictureView } from "./picture.ts";

const FORMS = ["link", "picture", "sgf", "psq", "moves", "embed"] as const;
const USUAL_FORMS = ["link", "picture"] as const;
const PUZZLE_FORMS = ["link", "picture", "embed"] as const;
const EXTENSIONS: Partial<Record<Form, string>> = { picture: "png", sgf: "sgf", psq: "psq", moves: "txt" };

type Form = (typeof FORMS)[number];

export interface Shared extends Embedded {
  name: string;
  info?: Info;
}

export async function shareOwnGame(app: App): Promise<void> {
  const { summary, match, id } = app.own;
  const writeStudy = async (): Promise<string> => {
    const [library] = await Promise.all([app.saves.library(), loadTrees()]);
    const { tree } = await openTree(library, summary, (await library.get(id)) ?? "");
    return using(tree, () => tree.write("sgf"));
  };
  const sgf = await app.fetch(writeStudy);
  if (sgf === undefined) return;
  const { name, setup, opponent } = summary;
  const history = match.inPlay.history();
  openShare(app, { name, setup, history, line: history, marks: [], opponent, sgf: () => sgf });
}

/** `inPlay` holds the puzzle as it is posed. */
export async function sharePuzzle(app: App, id: string, inPlay: GameInPlay): Promise<void> {
  if (!(await app.fetch(() => loadTrees().then(() => true)))) return;
  const { setup } = inPlay.view();
  const history = inPlay.history();
  const sgf = (): string => write_line(setup, history, "sgf");
  openShare(app, { name: id, setup, history, line: history, marks: [], opponent: LOCAL, sgf, puzzle: id });
}

/** The link that carries a move to a friend. */
export async function sendMove(app: App): Promise<void> {
  const { id, match } = app.own;
  if (!(await app.fetch(() => loadTrees().then(() => true)))) return;
  const text = linkTo(write_line(match.snapshot.setup, match.inPlay.history(), "link")) + replyKeys(id);
  app.dialogs.open({
    title: () => app.text.online.sendTitle,
    body: () => [
      html`<p class="note">${app.text.online.sendAbout}</p>`,
      offerView(app, { title: app.text.online.sendTitle, text }),
    ],
  });
}

/** The tree module must be loaded. */
export function openShare(app: App, shared: Shared): void {
  let chosen: Form = "link";
  let content = prepare(app, shared, chosen);
  const choose = (form: Form): void => {
    chosen = form;
    content = prepare(app, shared, form);
  };
  let values: readonly Form[] = USUAL_FORMS;
  const unfold = (): unknown => (values = shared.puzzle ? PUZZLE_FORMS : FORMS);
  const body = (): Content => {
    const { format, forms, more } = app.text.share;
    return html`<div class="row">
        ${segments({ label: format, values, chosen, name: (form) => forms[form].name, choose })}
        ${values === USUAL_FORMS ? button(more, unfold, { quiet: true }) : nothing}
      </div>
      ${shared.puzzle && chosen === "link" ? nothing : html`<p class="note">${forms[chosen].about}</p>`}
      ${content()}`;
  };
  app.dialogs.open({ title: () => app.text.page.share, body });
}

/** Does the work once, and returns the view. */
function prepare(app: App, shared: Shared, form: Form): () => Content {
  const stem = shared.name
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .slice(0, 60);
  const fileName = EXTENSIONS[form] && `${stem || "gomoku"}.${EXTENSIONS[form]}`;
  if (form === "picture") return pictureView(app, shared, `${fileName}`);
  if (form === "embed") return embedView(app, shared);
  if (shared.puzzle) {
    return () => offerView(app, { title: app.text.share.forms.link.name, text: linkTo(`#puzzles=${shared.puzzle}`) });
  }
  try {
    const written = form === "sgf" ? shared.sgf() : write_line(shared.setup, shared.line, form, shared.info);
    const text = form === "link" ? linkTo(written) : written;
    return () => offerView(app, { title: app.text.share.forms[form].name, text, fileName });
  } catch (error) {
    if (!isCoded(error) || error.code !== "unrepresentable") throw error;
    return () => problem(app.text.share.cannotHold[form === "psq" ? "psq" : "moves"]);
  }
}

function linkTo(fragment: string): string {
  return new URL(fragment, location.href).href;
}
