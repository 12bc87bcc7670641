// The Share dialog: a link, a picture, a file or a board for another site.

import { html, nothing } from "lit-html";
import { isCoded } from "../../api/error.ts";
import type { Opponent } from "../../api/game-in-play.ts";
import type { ExerciseSet } from "../../api/lesson.ts";
import { loadPictures, Pictures, type Subject } from "../../api/picture.ts";
import { loadTrees, type Tree, using, write_line } from "../../api/tree.ts";
import { opponentAttributes } from "../../element/attributes.ts";
import { replyKeys } from "../../game/by-link.ts";
import { treeOfSaved } from "../../storage/records.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, problem, segments } from "../widgets/controls.ts";
import { download, fileNamed, note, offerView } from "./offer.ts";

const FORMATS = ["sgf", "psq", "moves"] as const;
/** Some messaging apps cut a longer message, or refuse it. */
const LONGEST_SENT = 2000;

export type View = () => Content;
/** Each does its work when it is chosen. */
type Tabs = Partial<Record<"link" | "picture" | "file" | "embed", () => View | Promise<View>>>;

/** A tree at its cursor, as the board shows it. */
export interface Shown {
  tree: Tree;
  name: string;
  orientation?: number;
  opponent?: Opponent;
  /** Whether the moves after the cursor only wait for Redo. */
  isInPlay?: boolean;
  /** The position's id, if it is one of our puzzles. */
  puzzle?: string;
}

export async function shareOwnGame(app: App): Promise<void> {
  const { id, name, opponent } = app.own.summary;
  const tree = await app.fetch(() => treeOfSaved(app.saves, id));
  if (tree) openShare(app, { tree, name, opponent, isInPlay: true });
}

export function openShare(app: App, shown: Shown): void {
  const { tree, name, orientation = 0, opponent, puzzle } = shown;
  const shared = tree.shared(orientation, shown.isInPlay);
  const fragment = async (): Promise<string | null | undefined> => {
    if (puzzle) return `#puzzles=${puzzle}`;
    if (shared.link || !shared.is_whole) return shared.link;
    // More than a line of moves takes the compressor, which a study is opened without.
    await loadPictures();
    return using(new Pictures(shared.sgf), (pictures) => pictures.link(shared.node, orientation));
  };
  openTabs(app, {
    link: async () => linkView(app, await fragment(), name, () => tree.write("sgf")),
    picture: async () => (await import("./picture.ts")).pictureView(app, shown, shared),
    ...(!puzzle && { file: () => fileView(app, shown, shared.line) }),
    embed: embedTab(app, puzzle ? { puzzle } : { ...shared, ...(opponent && opponentAttributes(opponent)) }),
  });
}

export function shareSet(app: App, set: ExerciseSet, name: string): void {
  const [link, text] = [set.link(), set.sgf()];
  openTabs(app, {
    link: () => linkView(app, link, name, () => text),
    file: () => () => offerView(app, { title: "SGF", text, fileName: fileNamed(name, "sgf") }),
    embed: embedTab(app, { set: link ?? text }),
  });
}

/** The link that carries a move to a friend. */
export async function sendMove(app: App): Promise<void> {
  const { id, match } = app.own;
  if (!(await app.fetch(() => loadTrees().then(() => true)))) return;
  const text = linkTo(write_line(match.snapshot.setup, match.inPlay.history(), "link")) + replyKeys(id);
  const title = (): string => app.text.online.sendTitle;
  app.dialogs.open({ title, body: () => [note(app.text.online.sendAbout), offerView(app, { title: title(), text })] });
}

function openTabs(app: App, tabs: Tabs): void {
  const values = Object.keys(tabs) as (keyof Tabs)[];
  const views: Partial<Record<keyof Tabs, View>> = {};
  const waiting: View = () => html`<progress aria-label=${app.text.share.forms[chosen].name}></progress>`;
  const retry: View = () => button(app.text.problems.retry, () => choose(chosen), { primary: true });
  let chosen: keyof Tabs;
  const choose = async (tab: keyof Tabs): Promise<void> => {
    chosen = tab;
    if (views[tab] && views[tab] !== retry) return;
    views[tab] = waiting;
    views[tab] = (await app.fetch(() => tabs[tab]?.())) ?? retry;
    app.render();
  };
  const body = (): Content => {
    const { format, forms } = app.text.share;
    return [segments({ label: format, values, chosen, name: (tab) => forms[tab].name, choose }), views[chosen]?.()];
  };
  choose("link");
  app.dialogs.open({ title: () => app.text.page.share, body });
}

const embedTab = (app: App, subject: Subject) => async () => (await import("./embed.ts")).embedView(app, subject);

/** There is no `fragment` if no link can hold it all. */
function linkView(app: App, fragment: string | null | undefined, name: string, sgf: () => string): View {
  const text = fragment && linkTo(fragment);
  const save = (): void => download(new File([sgf()], fileNamed(name, "sgf")));
  return () => {
    const { forms, longLink, noLink, sendFile } = app.text.share;
    const link = text ? offerView(app, { title: forms.link.name, text }) : nothing;
    if (text && text.length <= LONGEST_SENT) return [note(forms.link.about), link];
    return html`${problem(text ? longLink : noLink)} ${button(sendFile, save, { primary: true })} ${link}`;
  };
}

function fileView(app: App, { tree, name }: Shown, line: Parameters<typeof write_line>[1]): View {
  const { setup, info } = tree.summary();
  let chosen: (typeof FORMATS)[number];
  let text: string | undefined;
  const choose = (format: typeof chosen): void => {
    chosen = format;
    try {
      text = format === "sgf" ? tree.write(format) : write_line(setup, line, format, info);
    } catch (error) {
      if (!isCoded(error) || error.code !== "unrepresentable") throw error;
      text = undefined;
    }
  };
  choose("sgf");
  return () => {
    const { forms, cannotHold } = app.text.share;
    const fileName = fileNamed(name, chosen === "moves" ? "txt" : chosen);
    return html`${segments({ label: forms.file.name, values: FORMATS, chosen, name: (each) => forms[each].name, choose })}
      ${note(forms[chosen].about)}
      ${text === undefined ? problem(cannotHold[chosen === "psq" ? "psq" : "moves"]) : offerView(app, { title: forms[chosen].name, text, fileName })}`;
  };
}

function linkTo(fragment: string): string {
  return new URL(fragment, location.href).href;
}
