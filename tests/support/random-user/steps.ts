// What the random user does. To add a step, give it a `weight` for the present view (0 where it does not apply), and a
// `run` that tells `user.say` what it does. Presses and taps on the board are judged by controls.ts, wherever they land;
// a step that may change My games in another way tells `user.may`.

import { write_line } from "../../../www/api/tree.ts";
import { replyKeys } from "../../../www/game/by-link.ts";
import { LINK_PREFIX } from "../../../www/game/own-game.ts";
import { EXAMPLES } from "../puzzles.ts";
import { paste } from "../records.ts";
import { ADDS_ONE, EDITS, ruleFor } from "./controls.ts";
import { ADDRESSES, FILES, INVITATION, WORDS } from "./samples.ts";

const DOUBLE_TAPS = 0.15;

const canPlay = (view) => view.showsBoard && view.interactive && !view.dialog;

export const STEPS = {
  control: {
    weight: () => 55,
    async run(user) {
      const { chance, uses } = user;
      const controls = await user.tab.page.evaluate(() => randomUser.controls().map(randomUser.describe));
      // What has been used least is likeliest, and a long row of alike controls counts for little more than one.
      const kind = ({ screen, dialog, group, name }) => [screen, dialog, group, name].join().replace(/\d+/g, "");
      const alike = ({ group }) => (group ? controls.filter((other) => other.group === group).length : 1);
      const weight = (each) => ruleFor(each).weight / Math.sqrt(alike(each) * (1 + (uses.get(kind(each)) ?? 0)));
      const control = chance.pick(controls, weight);
      if (!control) return;
      uses.set(kind(control), (uses.get(kind(control)) ?? 0) + 1);
      await use(user, control, controls.indexOf(control));
    },
  },

  point: {
    weight: (view) => 18 * canPlay(view),
    async run(user, view) {
      const middle = Math.floor(view.setup.size / 2);
      const near = () => middle - 2 + user.chance.below(5);
      const task = view.address === "#learn" && EXAMPLES[0];
      const name = task && user.chance.happens(0.7) ? task.answer[0] : pointAt(view, near(), near());
      await tapPoint(user, name);
    },
  },

  /** Scattered stones seldom end a game, so this plays along two rows, as far as it is let. */
  race: {
    weight: (view) => 5 * (canPlay(view) && view.isPlay),
    async run(user, view) {
      for (let move = 0; move < 9; move++) {
        await tapPoint(user, pointAt(view, Math.floor(move / 2), move % 2));
        const { board } = user.tab;
        await user.tab.page.waitForFunction(() => !document.querySelector("gomoku-board").thinking);
        if (!(await board.evaluate(({ interactive }) => interactive))) return;
      }
    },
  },

  comment: {
    weight: (view) => 8 * (view.study?.tab === "notes" && !view.dialog),
    run: (user) => useNamed(user, "Comment"),
  },

  key: {
    weight: (view) => (view.dialog ? 4 : view.study ? 3 : 0),
    async run(user, view) {
      const key = view.dialog
        ? "Escape"
        : user.chance.pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home"]);
      user.say(`press the key ${key}`);
      await user.tab.page.keyboard.press(key);
    },
  },

  play: {
    weight: (view) => 3 * !view.isPlay,
    run: (user) => visit(user, ""),
  },

  myGames: {
    weight: (view) => 2 * (view.address !== "#games"),
    run: (user) => visit(user, "games"),
  },

  address: {
    weight: () => 2,
    run: (user) => visit(user, user.chance.pick(ADDRESSES)),
  },

  invitation: {
    weight: () => 1,
    run: (user) => visit(user, INVITATION),
  },

  /** The friend in a game by link answers. */
  reply: {
    weight: (view) => 50 * (view.isPlay && view.playing?.startsWith(LINK_PREFIX) && !view.interactive && view.isPlain),
    run(user, view) {
      const { size } = view.setup;
      const cell = user.chance.pick([...view.cells.keys()], (index) => view.cells[index].endsWith("empty"));
      const history = [...view.history, { type: "place", point: { x: cell % size, y: Math.floor(cell / size) } }];
      const link = write_line(view.setup, history, "link").split("#").at(-1);
      return visit(user, link + replyKeys(view.playing));
    },
  },

  file: {
    weight: (view) => (view.hasPicker ? 80 : 2.5),
    run(user, view) {
      const name = user.chance.pick(Object.keys(FILES));
      return bring(user, view, name, FILES[name]);
    },
  },

  exportAll: {
    weight: (view, user) => (view.list && !view.dialog ? 20 / 4 ** user.backups.length : 0),
    run: (user) => useNamed(user, "Export all"),
  },

  importBackup: {
    weight: (view, user) => (user.backups.length === 0 ? 0 : view.hasPicker ? 60 : 1.5),
    run(user, view) {
      const index = user.chance.below(user.backups.length);
      user.may({ imports: true });
      return bring(user, view, `backup-${index + 1}.json`, user.backups[index]);
    },
  },

  reload: {
    weight: (_, user) => (user.isOffline ? 0 : user.tab.hasBeenOffline ? 15 : 3),
    async run(user) {
      user.say("reload");
      await user.tab.page.reload();
    },
  },

  back: { weight: (view) => 4 * view.canGoBack, run: (user) => travel(user, "back") },
  forward: { weight: (view) => 6 * view.canGoForward, run: (user) => travel(user, "forward") },

  openTab: {
    weight: (_, user) => 3 * (user.tabs.length === 1 && !user.isOffline),
    async run(user, view) {
      const address = user.chance.happens(0.8) ? view.address : "";
      user.say(`open a second tab at "${address}"`);
      await user.openTab(address);
    },
  },

  switchTab: {
    weight: (_, user) => 8 * (user.tabs.length > 1),
    async run(user) {
      const [left, isBeside] = [user.tab, user.chance.happens(0.5)];
      user.say(`turn to the other tab, ${isBeside ? "beside" : "which hides"} this one`);
      if (!isBeside) await left.setHidden(true);
      await user.turnTo(user.tabs.find((tab) => tab !== left));
    },
  },

  /** Brings the other tab to this one's screen. */
  sameScreen: {
    weight: (view, user) => 6 * (user.tabs.length > 1 && Boolean(view.study?.id)),
    async run(user, view) {
      user.say("turn to the other tab");
      await user.turnTo(user.tabs.find((tab) => tab !== user.tab));
      await visit(user, view.address.slice(1));
    },
  },

  closeTab: {
    weight: (_, user) => 1.5 * (user.tabs.length > 1),
    run(user) {
      user.say("close this tab");
      return user.closeTab();
    },
  },

  network: {
    weight: (_, user) => (user.isOffline ? 15 : 1),
    run(user) {
      user.say(user.isOffline ? "regain the network" : "lose the network");
      return user.setOffline(!user.isOffline);
    },
  },
};

async function useNamed(user, name) {
  const controls = await user.tab.page.evaluate(() => randomUser.controls().map(randomUser.describe));
  const index = controls.findIndex((control) => control.name === name);
  if (index >= 0) await use(user, controls[index], index);
}

/** Does nothing if the control has gone meanwhile, or if something lies over it. */
async function use(user, control, index) {
  const { page } = user.tab;
  const place = await page.evaluate(
    ([index, name, across]) => {
      const control = randomUser.controls()[index];
      if (!control || randomUser.describe(control).name !== name) return undefined;
      control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const { left, top, width, height } = control.getBoundingClientRect();
      const [x, y] = [left + width * (control.type === "range" ? across : 0.5), top + height / 2];
      const options = [...(control.options ?? [])].filter(({ disabled }) => !disabled).map(({ index }) => index);
      return control.contains(document.elementFromPoint(x, y)) && { x, y, options };
    },
    [index, control.name, user.chance.next()],
  );
  if (!place) return;
  const name = `"${control.name}"${control.dialog && ` in "${control.dialog}"`}`;
  if (control.type === "select") {
    const option = user.chance.pick(place.options);
    user.say(`choose option ${option} of ${name}`);
    user.may(ruleFor(control).may);
    const select = await page.evaluateHandle((index) => randomUser.controls()[index], index);
    await select.selectOption({ index: option });
  } else if (control.isText) {
    user.say(`tap ${name}`);
    await user.tap(place);
    await type(user);
  } else {
    const isDouble = user.chance.happens(DOUBLE_TAPS);
    user.say(`${isDouble ? "double tap" : "tap"} ${name}`);
    await user.tap(place, isDouble);
    if (control.name.startsWith("Rename ")) await type(user);
  }
}

/** Types into the field that has the focus, if one has. */
async function type(user) {
  const { chance, tab } = user;
  const field = await tab.page.evaluate(() => randomUser.describe(document.activeElement));
  if (!field.isText) return;
  const [words, replaces] = [
    chance.pick(field.name.startsWith("Paste") ? Object.values(FILES) : WORDS),
    chance.happens(0.5),
  ];
  user.say(`type ${JSON.stringify(words)}${replaces ? " over what is there" : ""}`);
  user.may(field.name === "Comment" ? ADDS_ONE : EDITS);
  if (replaces) await tab.page.keyboard.press("ControlOrMeta+A");
  await (words ? tab.page.keyboard.insertText(words) : tab.page.keyboard.press("Backspace"));
  if (field.name === "Name") await tab.page.keyboard.press(chance.happens(0.8) ? "Enter" : "Escape");
}

const pointAt = ({ cells, setup }, x, y) => cells[y * setup.size + x].split(",")[0];

/** On a phone the first tap may only aim, so most are double there. */
async function tapPoint(user, name) {
  const isDouble = user.chance.happens(user.isTouch ? 0.85 : DOUBLE_TAPS);
  user.say(`${isDouble ? "double tap" : "tap"} the point ${name}`);
  await user.tab.board.evaluate((board) => board.scrollIntoView({ block: "nearest", behavior: "instant" }));
  // A zoomed board has points out of view, and a tap there would land on some other control.
  const whole = user.tab.board.getByRole("button", { name: "Whole board" });
  if (!(await user.tab.isInView(name)) && (await whole.isVisible())) await whole.evaluate((button) => button.click());
  if (await user.tab.isInView(name)) await user.tap(await user.tab.centre(name), isDouble);
}

function visit(user, address) {
  user.say(`go to #${address}`);
  if (address.includes("&reply")) user.may({ ...ADDS_ONE, rivals: true });
  return user.tab.page.evaluate((hash) => void Object.assign(location, { hash }), address);
}

/** Chooses a file where the picker is open, and elsewhere pastes it. */
function bring(user, view, name, content) {
  const { page } = user.tab;
  user.say(`${view.hasPicker ? "choose" : "paste"} ${name}`);
  if (!view.hasPicker) return paste(page, content);
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

async function travel(user, way) {
  user.say(`go ${way}`);
  const { page } = user.tab;
  // An earlier page does not load without the network, and the user then recovers.
  await (way === "back" ? page.goBack() : page.goForward()).catch((error) => {
    if (!user.isOffline) throw error;
  });
}
