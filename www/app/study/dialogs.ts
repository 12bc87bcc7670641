// The study's dialogs: More, and the facts about the game.

import { html, nothing } from "lit-html";
import type { Command } from "../shell/screen.ts";
import { assumedFields, describeWarning } from "../widgets/assumed.ts";
import { button, type Content, ICONS, problem } from "../widgets/controls.ts";
import { openingName } from "../widgets/variant.ts";
import { assumedOf, readAgain } from "./open.ts";
import type { StudyScreen } from "./screen.ts";

/** Symmetries, by their index in the core. */
const MIRROR = 1;
const QUARTER_TURN = 5;

export function openMore(screen: StudyScreen): void {
  const { app, study, autosave } = screen;
  const remove = (): void => {
    const restore = study.remove();
    app.notices.show(({ study }) => study.removed, { action: { label: ({ game }) => game.undo, run: restore } });
  };
  const keep = async (): Promise<void> => {
    study.change((tree) => tree.keep(), "work");
    if (await (await app.saves.library()).file()) app.notices.show(({ study }) => study.kept);
  };
  const books = (name: "openMerge" | "saveLib"): Command["run"] =>
    screen.lazy(
      () => import("./books.ts"),
      (module) => module[name](screen),
    );
  const addToSet = screen.lazy(
    () => import("../dialogs/teach.ts"),
    ({ openAddToSet }) => openAddToSet(app, (set) => set.add(study.tree.exercise()), app.text.sets.addAbout),
  );
  const print = screen.lazy(
    () => import("../dialogs/print.ts"),
    ({ printGame }) => printGame(app, screen.shown),
  );
  const practise = (): void => app.router.go(`set&study=${encodeURIComponent(autosave.game.id)}`);
  const commands = (): Command[] => {
    const { study: text, game, sets } = app.text;
    const isKept = autosave.game.state === "kept";
    return [
      {
        label: text.promote,
        icon: "M12 19V5M6 11l6-6 6 6",
        enabled: !study.view.on_main_line,
        run: () => study.change((tree) => tree.promote(), "work"),
      },
      { label: text.remove, icon: ICONS.close, enabled: study.view.can_remove, run: remove },
      { label: game.pass, icon: ICONS.pass, enabled: study.snapshot.phase.can_pass, run: () => app.board.pass() },
      { label: text.turn, icon: "M19 12a7 7 0 1 1-2.3-5.2L19 9m0-4v4h-4", run: () => study.turn(QUARTER_TURN) },
      { label: text.mirror, icon: "M12 4v16M8.5 8 4 16h4.5zM15.5 8 20 16h-4.5z", run: () => study.turn(MIRROR) },
      { label: text.setUp, icon: ICONS.board, run: () => app.router.go("setup", { data: study.inPlay.position() }) },
      { label: text.books.merge, icon: "M6 4c0 8 6 6 6 12v4M18 4c0 8-6 6-6 12", run: books("openMerge") },
      { label: text.books.saveLib, icon: "M12 4v11M8 11l4 4 4-4M5 20h14", run: books("saveLib") },
      { label: sets.practise, icon: ICONS.learn, run: practise },
      { label: sets.add, icon: ICONS.plus, run: addToSet },
      { label: sets.print, icon: ICONS.print, run: print },
      { label: isKept ? text.isKept : text.keep, icon: "M7 4h10v16l-5-4-5 4z", enabled: !isKept, run: keep },
      {
        label: text.details,
        icon: "M4 12a8 8 0 1 0 16 0 8 8 0 0 0-16 0M12 11v5m0-8v.01",
        run: () => openDetails(screen),
      },
      { label: app.text.page.screens.games, icon: ICONS.menu, run: () => app.router.go("games") },
    ];
  };
  const tile = ({ label, icon, enabled = true, run }: Command): Content =>
    button(label, app.dialogs.closing(run), { icon, enabled });
  app.dialogs.open({
    title: () => app.text.study.more,
    body: () => html`<div class="menu">${commands().map(tile)}</div>`,
  });
}

/** Who played, what was assumed, and what was wrong with the file. */
export function openDetails(screen: StudyScreen): void {
  const { app, study } = screen;
  const body = (): Content => {
    const { text } = app;
    const { setup, info } = study.summary;
    const assumed = assumedOf(screen);
    const { opening_name } = study.snapshot;
    const { opponent } = screen.autosave.game;
    const facts = [
      [text.game.stones.black, info.black],
      [text.game.stones.white, info.white],
      [text.study.result, opponent.kind === "record" && opponent.result && text.games.results[opponent.result]],
      [text.study.event, info.event],
      [text.study.date, info.date],
      [text.options.size, !assumed.size && `${setup.size}×${setup.size}`],
      [text.options.rule, !assumed.rule && text.options.rules[setup.rule]],
      [
        text.options.opening,
        [
          setup.opening !== "free" && text.options.openings[setup.opening],
          opening_name && openingName(text, opening_name),
        ]
          .filter(Boolean)
          .join(" · "),
      ],
    ].filter(([, value]) => value);
    return [
      facts.length > 0
        ? html`<dl class="facts">${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`
        : nothing,
      assumed.size || assumed.rule ? html`<p class="note">${text.study.assumedNote}</p>` : nothing,
      assumedFields(text, setup, assumed, (hints) => readAgain(screen, hints)),
      screen.warnings.map((warning) =>
        problem(
          html`${describeWarning(text, warning)}${warning.after ? html`<small>${text.study.after({ moves: warning.after })}</small>` : nothing}`,
        ),
      ),
    ];
  };
  app.dialogs.open({ title: () => app.text.study.details, body });
}
