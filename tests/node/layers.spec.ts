import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { wrongImports } from "../../scripts/layers.ts";

function faultsIn(files: Record<string, string>): string[] {
  const root = test.info().outputPath();
  for (const [file, source] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), source);
  }
  return wrongImports(root)
    .map((fault) => fault.slice(root.length))
    .sort();
}

test("an import against the order, or between screens, is found", () => {
  expect(
    faultsIn({
      "www/game/a.ts": 'import { b } from "../api/b.ts";\nimport type { C } from "../board/c.ts";',
      "www/app/play/d.ts": 'await import("../games/e.ts");',
      "src/rules/f.rs": "use crate::{engine::Engine, rules::Game};",
      "src/record/tree/g.rs": "use crate::rules::Game;",
    }),
  ).toEqual(["/src/rules/f.rs imports engine", "/www/app/play/d.ts imports app/games", "/www/game/a.ts imports board"]);
});

test("in record/, a wrong import or a cycle is found, through a re-export too", () => {
  expect(
    faultsIn({
      "www/api/a.ts": "",
      "src/record/mod.rs": "mod collection;\npub use collection::Entry;",
      "src/record/collection/mod.rs": "pub struct Entry;",
      "src/record/tree/mod.rs": "mod a;\nmod b;\npub use a::A;",
      "src/record/tree/a.rs": "use super::b::B;",
      "src/record/tree/b.rs": "use super::A;",
      "src/record/formats/sgf.rs": "use crate::record::{Entry, tree::{A, b::B}};",
      "src/record/formats/psq.rs": "fn read() { super::sgf::read() }",
      "src/record/study/mod.rs": "use super::{Entry, formats::sgf};",
      "src/record/stray.rs": "",
    }),
  ).toEqual([
    "/src/record has a cycle: tree/a.rs → tree/b.rs → tree/a.rs",
    "/src/record/formats/psq.rs imports formats/sgf",
    "/src/record/stray.rs is in no layer",
    "/src/record/study/mod.rs imports collection",
  ]);
});
