// The game options.

import { TOP_LEVEL } from "../../game/players.ts";
import { THINKING_TIMES } from "../../storage/formats.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, field, segments, toggle } from "../widgets/controls.ts";
import { folded } from "../widgets/folded.ts";
import { clockField, levelName, variantFields } from "../widgets/variant.ts";
import { openLadder } from "./ladder.ts";
import { newGame, opponentSwitch } from "./new-game.ts";

export function openOptions(app: App): void {
  const usual = app.text.usual.opening;
  const isUnusual = !["free", usual].includes(app.own.summary.setup.opening);
  const body = (): Content => {
    const { text } = app;
    const { opponent, setup, control } = app.own.summary;
    const level = opponent.kind === "computer" ? opponent.level : undefined;
    const [sizes, rules, openings] = variantFields(text, setup, (setup) => newGame(app, { setup }));
    const useOpening = (on: boolean): void =>
      newGame(app, { setup: { size: setup.size, rule: setup.rule, opening: on && usual ? usual : "free" } });
    const setUp = (): void => app.router.go("setup", { data: app.own.match.inPlay.position() });
    return [
      field(text.options.opponent, [
        opponentSwitch(app),
        level && button(levelName(text, level), () => openLadder(app)),
      ]),
      level === TOP_LEVEL ? timeField(app) : [],
      sizes,
      rules,
      usual ? toggle(text.options.openings[usual], setup.opening === usual, useOpening) : [],
      opponent.kind === "local" ? clockField(text, control, (control) => newGame(app, { control })) : [],
      folded(text.variants.more, [openings, button(text.page.setUp, setUp)], isUnusual),
    ];
  };
  app.dialogs.open({ title: () => app.text.options.title, body });
}

function timeField(app: App): Content {
  const text = app.text.variants;
  const times = segments({
    label: text.thinkingTime,
    values: THINKING_TIMES,
    chosen: app.settings.time,
    name: (time) => text.seconds({ count: time / 1000 }),
    choose: (time) => app.changeSettings({ time }),
  });
  return field(text.thinkingTime, times);
}
