// Printing. Rust writes the pages, and while they are in the document nothing else is printed.

import { loadPictures, Pictures } from "../../api/picture.ts";
import type { App } from "../shell/app.ts";
import { actionName } from "../widgets/game.ts";
import { variantName } from "../widgets/variant-brief.ts";
import type { Shown } from "./share.ts";
import "./print.css";

export function printGame(app: App, { tree, name, orientation = 0 }: Shown): Promise<void> {
  const { text, board } = app;
  const { sgf, end, is_whole } = tree.shared(orientation);
  if (!is_whole) app.notices.show(({ sets }) => sets.onlyLine);
  const { setup, result } = tree.summary();
  const subtitle = [variantName(text, setup), result && text.games.results[result]].filter(Boolean).join(" · ");
  return printPages(app, () =>
    new Pictures(sgf).pages(
      end,
      { coordinates: true, paper: board.look === "paper", orientation },
      { title: name || text.page.title, subtitle, action: (action) => actionName(text, action, setup.size) },
    ),
  );
}

export async function printPages(app: App, write: () => string): Promise<void> {
  const innerHTML = await app.fetch(() => loadPictures().then(write));
  if (!innerHTML) return;
  document.getElementById("pages")?.remove();
  const pages = document.body.appendChild(Object.assign(document.createElement("div"), { id: "pages", innerHTML }));
  // Phones lay the pages out long after "afterprint", so they stay until the player is back.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => pages.remove(), { once: true });
  print();
}
