import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { argumentsOf } from "../../scripts/messages/arguments.ts";
import { wrongMessages } from "../../scripts/messages/check.ts";
import { changeMessages, readMessages, writeMessages } from "../../scripts/messages/files.ts";
import { fill } from "../../www/locales/catalogue.ts";
import { CATALOGUES } from "../support/languages.ts";

const ENGLISH = readMessages("en");

/** What every message says, by its key, with this number for each argument but the side. */
function sentences(text, count = 2) {
  const entries = Object.entries(ENGLISH).filter(([key]) => !key.startsWith("sides."));
  return entries.map(([key, english]) => {
    const values = [...argumentsOf(english).keys()].map((name) => [name, name === "side" ? "white" : count]);
    const message = key.split(".").reduce((group, name) => group[name], text);
    return [key, fill(message, Object.fromEntries(values))];
  });
}

function changedByPaper(words) {
  const stones = new Map(sentences(words(false)));
  return sentences(words(true)).flatMap(([key, said]) => (said === stones.get(key) ? [] : key));
}

test("the catalogues have no fault", () => {
  expect(wrongMessages()).toEqual([]);
});

test("on paper, English names no colour", () => {
  expect(sentences(CATALOGUES.en(true)).filter(([, said]) => /Black|White|(black|white) stone/.test(said))).toEqual([]);
});

for (const [tag, words] of Object.entries(CATALOGUES)) {
  test(`@${tag} fills in every message, and says X and O wherever English does`, () => {
    const all = [0, 1, 2, 5, 21].flatMap((count) => [true, false].flatMap((paper) => sentences(words(paper), count)));
    expect(all.filter(([, said]) => /undefined|NaN|[{}#]/.test(said))).toEqual([]);
    const changed = changedByPaper(words);
    // Other languages say "take turns", which suits either board.
    const unchanged = changedByPaper(CATALOGUES.en).filter(
      (key) => key !== "ladder.alternate" && !changed.includes(key),
    );
    expect(unchanged).toEqual([]);
  });
}

test("a side's name takes the form, the capital and the board that its sentence needs", () => {
  const { pl, ru, ko } = CATALOGUES;
  expect(pl(false).game.toMove({ side: "black" })).toBe("Ruch czarnych");
  expect(pl(true).game.wins({ side: "white" })).toBe("Kółka wygrywają");
  expect(ru(true).on(false).game.toMove({ side: "white" })).toBe("Ход белых");
  expect([false, true].map((paper) => ko(paper).game.reasons.foul({ side: "black" }))).toEqual([
    "흑이 금수를 두었습니다.",
    "X가 금수를 두었습니다.",
  ]);
});

test("no Korean particle has to agree with a name", () => {
  const agreeing = /\{(name|names|point|found)\}[’”]?(이|가|은|는|을|를|과|와|으?로)/;
  expect(Object.values(readMessages("ko")).filter((message) => agreeing.test(message))).toEqual([]);
});

test.describe("the check", () => {
  const EN = { "game.moves": "{count, plural, one {# move} other {# moves}}", "game.wins": "{side} wins at {point}" };
  const PL = {
    "game.moves": "{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}",
    "game.wins": "{Side} wygrywają na {point}",
  };

  /** A small www/ with these changes, in which undefined leaves a message out. */
  function site(pl = {}, en = {}) {
    const www = test.info().outputPath("www");
    mkdirSync(`${www}/locales`, { recursive: true });
    writeFileSync(`${www}/screen.ts`, "// game.lost\nconst { moves } = text.game;\ntext.game.wins({ side, point });");
    writeMessages("en", { ...EN, ...en }, `${www}/locales`);
    writeMessages("pl", { ...PL, ...pl }, `${www}/locales`);
    return www;
  }
  const faults = (www) => wrongMessages(www).map((fault) => fault.slice(`${www}/locales/`.length));

  for (const [key, message, fault] of [
    ["game.wins", undefined, "is missing"],
    ["game.wins", " ", "has no text"],
    ["game.extra", "Coś", "is not in en.json"],
    ["game.wins", "{Side} wygrywają na {point", "is malformed"],
    ["game.wins", "{Side} wygrywają", "lacks {point}"],
    ["game.wins", "{Side} {point} {name}", "has {name}, which the English does not"],
    ["game.wins", "{Side} {point, number}", "{point} is not a number in the English"],
    ["game.wins", "{side_dat} {point}", "{side_dat} asks for a form"],
    ["game.wins", "{side} {point} {who, select, you {Ty} other {On}}", "the only select is"],
    ["game.moves", "{count, date}", '{count} may only be written as "number"'],
    ["game.moves", "{count, plural, one {# ruch} few {# ruchy} other {# ruchu}}", '{count} lacks the form "many"'],
    ["game.moves", PL["game.moves"].replace("few", "two {#} few"), '{count} has the form "two"'],
  ]) {
    test(`names the file and the key of a message that fails with: ${fault}`, () => {
      expect(faults(site({ [key]: message }))).toEqual([expect.stringContaining(`pl.json: ${key}: ${fault}`)]);
    });
  }

  test("finds a message that no code uses, a repeated key and broken JSON", () => {
    expect(faults(site())).toEqual([]);
    expect(faults(site({ "game.lost": "Porażka" }, { "game.lost": "Lost" }))).toEqual([
      "en.json: game.lost: is not used by any code",
    ]);
    const www = site();
    const file = `${www}/locales/pl.json`;
    const json = readFileSync(file, "utf8");
    writeFileSync(file, json.replace("{\n", '{\n  "game.wins": "",\n'));
    expect(faults(www)).toEqual(["pl.json: game.wins: appears twice"]);
    writeFileSync(file, json.replace('",', '"'));
    expect(faults(www)).toEqual([expect.stringMatching(/^pl\.json: .*JSON/)]);
  });

  test("a file of changes adds, rewords and deletes, or else changes nothing", () => {
    const folder = `${site()}/locales`;
    expect(() => changeMessages({ "game.moves": null, "game.draw": { po: "Remis" } }, folder)).toThrow('"po"');
    expect(readMessages("pl", folder)).toEqual(PL);
    changeMessages({ "game.draw": { en: "Draw", pl: "Remis" }, "game.moves": null, "game.wins": { pl: "!" } }, folder);
    expect(Object.entries(readMessages("pl", folder))).toEqual([
      ["game.draw", "Remis"],
      ["game.wins", "!"],
    ]);
    expect(readMessages("en", folder)).toEqual({ "game.draw": "Draw", "game.wins": EN["game.wins"] });
  });
});
