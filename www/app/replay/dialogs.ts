// The dialogs that the replay panel opens.

import { html, nothing } from "lit-html";
import type { Hints } from "../../api/tree.ts";
import { boardText } from "../../board/text.ts";
import { ANALYSE, analyse, REVIEW, review } from "../coach/feature.ts";
import embed from "../embed/feature.ts";
import type { Content } from "../feature.ts";
import { openShare } from "../share/share.ts";
import { variantFields } from "../views/options.ts";
import { button, ICONS } from "../views/widgets.ts";
import { labelMarks } from "./marks.ts";
import { type Replay, startReplay } from "./replay.ts";
import { describeWarning, replayText } from "./text.ts";

export function share({ app, session }: Replay): void {
  const { name, tree, summary, line } = session;
  const position = { moves: session.actions(), marks: labelMarks(session) };
  openShare(app, { name, setup: summary.setup, line: session.actions(line.length), position, tree });
}

export function openComment(replay: Replay): void {
  const { app, session } = replay;
  const before = session.node.comment ?? "";
  let comment = before;
  const type = (event: Event): void => {
    comment = (event.target as HTMLTextAreaElement).value;
  };
  app.dialogs.open({
    title: () => replayText[app.language].comment,
    body: () => html`
      <textarea rows="6" autofocus aria-label=${replayText[app.language].comment} .value=${before} @input=${type}></textarea>
      ${button(replayText[app.language].done, () => app.dialogs.close(), { primary: true })}
    `,
    // However the dialog is closed, what was typed is kept.
    closed: () => replay.change(() => session.setComment(comment.trim())),
  });
}

export function openMore(replay: Replay): void {
  const { app, session } = replay;
  const remove = (): void =>
    replay.change(() => {
      const restore = session.remove();
      const action = { label: () => replayText[app.language].undo, run: () => startReplay(app, restore()) };
      app.notices.show(() => replayText[app.language].removed, { action });
    });
  const setUp = async () => (await app.load(() => import("../setup/setup.ts")))?.startSetUp(app);
  const library = async () => (await app.load(() => import("../library/library.ts")))?.openLibrary(app);
  const study = (open: typeof review, index: number): Promise<void> => {
    const restore = session.bookmark();
    return open(app, { setup: session.summary.setup, history: session.actions(index) }, () =>
      startReplay(app, restore()),
    );
  };
  const command = (label: string, icon: string, run: () => unknown, enabled = true): Content => {
    const closeAndRun = (): unknown => {
      app.dialogs.close();
      return run();
    };
    return button(label, closeAndRun, { icon, enabled });
  };
  app.dialogs.open({
    title: () => replayText[app.language].more,
    body() {
      const text = replayText[app.language];
      return html`<div class="menu">
        ${command(REVIEW.label[app.language], REVIEW.icon, () => study(review, session.line.length))}
        ${command(ANALYSE.label[app.language], ANALYSE.icon, () => study(analyse, session.index))}
        ${command(text.promote, "M12 19V5M6 11l6-6 6 6", () => replay.change(() => session.promote()), !session.onMainLine)}
        ${command(text.remove, ICONS.close, remove, session.index > 0)}
        ${command(app.text.pass, ICONS.pass, () => app.board.pass(), app.board.phase?.stage === "play")}
        ${command(session.kept ? text.isKept : text.keep, "M7 4h10v16l-5-4-5 4z", () => session.keep(), !session.kept)}
        ${command(text.setUp, ICONS.options, setUp)}
        ${embed.menu.map(({ label, icon, run }) => command(label[app.language], icon, () => run(app)))}
        ${
          session.file && session.file.count > 1
            ? command(text.otherGames, ICONS.menu, () => readAgain(replay, {}, undefined))
            : command(text.library, ICONS.menu, library)
        }
      </div>`;
    },
  });
}

/** Who played, what was assumed, and what was wrong with the file. */
export function openDetails(replay: Replay): void {
  const { app, session } = replay;
  const { setup, info, assumed, warnings } = session.summary;
  const change = async ({ size, rule }: Required<Pick<Hints, "size" | "rule">>): Promise<void> => {
    await readAgain(replay, size === setup.size ? { rule } : { size }, session.file?.index);
    if (app.mode !== replay) openDetails(app.mode as Replay);
  };
  app.dialogs.open({
    title: () => replayText[app.language].details,
    body() {
      const text = replayText[app.language];
      const { stones } = boardText[app.language];
      const facts = [
        [stones.black, info.black],
        [stones.white, info.white],
        [text.event, info.event],
        [text.date, info.date],
        [app.text.size, !assumed.size && `${setup.size}×${setup.size}`],
        [app.text.rule, !assumed.rule && app.text.rules[setup.rule].name],
        [app.text.opening, setup.opening !== "free" && app.text.openings[setup.opening].name],
      ].filter(([, value]) => value);
      const [sizes, rules] = variantFields(app, setup, change);
      return [
        facts.length > 0
          ? html`<dl class="facts">${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`
          : nothing,
        assumed.size || assumed.rule ? html`<p class="note">${text.assumedNote}</p>` : nothing,
        assumed.size ? sizes : nothing,
        assumed.rule ? rules : nothing,
        warnings.map(
          (warning) =>
            html`<p class="problem">${describeWarning(app.language, warning)}${warning.after ? html`<small>${text.after(warning.after)}</small>` : nothing}</p>`,
        ),
      ];
    },
  });
}

async function readAgain({ app, session: { file } }: Replay, hints: Hints, index: number | undefined): Promise<void> {
  const open = await app.load(() => import("../open/open.ts"));
  if (!file || !open) return;
  const source = { ...file.source, hints: { ...file.source.hints, ...hints } };
  await open.openSource(app, source, index).catch((error) => open.openPicker(app, { error }));
}
