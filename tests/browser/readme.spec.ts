// The README's snippets, run as they are written.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "../support/host-page.ts";

const readme = readFileSync("README.md", "utf8");

function snippets(language) {
  const found = [...readme.matchAll(/^```(\w*)\n(.*?)^```/gms)].filter(([, stated]) => stated === language);
  expect(found).not.toEqual([]);
  return found.map(([, , code]) => code);
}

test("its JavaScript prints what its comments say", () => {
  for (const code of snippets("js")) {
    const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], {
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    });
    expect(printed.trim().split("\n")).toEqual([...code.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, said]) => said));
  }
});

test("its HTML plays the computer", async ({ host }) => {
  for (const markup of snippets("html")) {
    const intercept = (request) => {
      request.url = request.url.replace(/^\/gomoku\//, "/games/gomoku/");
    };
    const game = await host(markup, { script: "", intercept });
    await game.ready();
    await game.click("h8");
    await game.expectMoves(/^h8 \w+$/);
  }
});

test("its npm commands exist", () => {
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const named = [...readme.matchAll(/(?:^|`)npm (?:run )?([\w:]+)/gm)].map(([, name]) => name);
  expect(named).toContain("start");
  expect(named.filter((name) => !scripts[name])).toEqual([]);
});
