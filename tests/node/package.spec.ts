import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

test("every export has been built", () => {
  const files = Object.values(exports).flatMap((target) =>
    typeof target === "string" ? target : Object.values(target),
  );
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test("the element imports harmlessly on a server", async () => {
  const before = Object.getOwnPropertyNames(globalThis);
  const { GomokuBoard } = await import("gomoku-wasm");
  expect(GomokuBoard.observedAttributes).toContain("moves");
  expect(Object.getOwnPropertyNames(globalThis)).toEqual(before);
});
