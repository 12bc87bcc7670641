// Reading what each tab shows and what the browser stores, without the page's own storage code.

import { SavedGame } from "../../../www/api/saved.ts";

/** `things` has each game, study and collection by its id: its summary and text, as journal and library add up. */
export async function observe(user) {
  const views = await Promise.all(user.tabs.map((tab) => tab.page.evaluate(readView)));
  const studies = views.flatMap((view) => view.study?.id ?? []);
  const { journal, rows, files, log, keys } = await user.tab.page.evaluate(readStorage, studies);
  const things = new Map(rows.map((row) => [row.id, row]));
  for (const text of journal) {
    const saved = SavedGame.read(text);
    const filed = things.get(saved.summary().id);
    if (filed) saved.merge(filed.text);
    const thing = { ...saved.summary(), text: saved.text() };
    saved.free();
    things.set(thing.id, thing);
  }
  const isCalm = views.every((view) => view.isCalm);
  return { views, view: views[user.tabs.indexOf(user.tab)], things, files, log, keys, isCalm };
}

function readView() {
  const board = document.querySelector("gomoku-board");
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const study = document.querySelector(".study");
  const isList = location.hash === "#games" && document.querySelector("main[data-page]");
  return {
    address: location.hash,
    title: document.querySelector("h1")?.textContent,
    isPlay: !location.hash && document.querySelector("#panel .play") !== null,
    playing: JSON.parse(sessionStorage.getItem("gomoku:playing"))?.id,
    setup: board.setup,
    moves: board.moves,
    history: board.history,
    interactive: board.interactive,
    // Any empty point is a legal move.
    isPlain: !board.outcome && board.setup.opening === "free" && !["renju", "omok"].includes(board.setup.rule),
    showsBoard: board.checkVisibility({ visibilityProperty: true }),
    cells: [...board.shadowRoot.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel),
    dialog: document.querySelector("dialog[open] h2")?.textContent,
    hasPicker: document.querySelector("input[type=file]") !== null,
    study: study && {
      id: new URLSearchParams(location.hash.slice(1)).get("study"),
      tab: study.dataset.tab,
      comment: study.querySelector(".comment textarea").value,
      isOnEnd: study.querySelector(".tree [aria-current]")?.ariaLabel.startsWith("End"),
      nodes: all(".tree button", (node) => node.ariaLabel),
    },
    list: isList && {
      rows: all("#panel .games > li", () => 1).length,
      isWhole:
        !document.querySelector("#panel [inputmode=search]")?.value &&
        !document.querySelector("#panel [data-paged] > :nth-child(30)"),
    },
    backup: document.querySelector("textarea[aria-label='Export all']")?.value,
    // Back passes over the step that a dialog has left behind.
    canGoBack:
      navigation.currentEntry.index > Number(Boolean(history.state?.over) && !document.querySelector("dialog")),
    canGoForward: navigation.canGoForward,
    isCalm: !board.thinking && randomUser.work.slow.size + randomUser.work.brief.size === 0,
  };
}

async function readStorage(studies) {
  // The journal comes first, since a text leaves it only once the library has that text.
  const keys = Object.keys(localStorage);
  const textOf = (key) => JSON.parse(localStorage.getItem(key))?.text;
  const journal = keys.filter((key) => key.startsWith("gomoku:saved:")).flatMap((key) => textOf(key) ?? []);
  const stored = { keys, journal, log: textOf("gomoku:log")?.split("\n").filter(Boolean) ?? [], rows: [], files: {} };
  // Opening a database that the page has yet to make would make it.
  if (!(await indexedDB.databases()).some(({ name }) => name === "gomoku-library")) return stored;
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const db = await result(indexedDB.open("gomoku-library"));
  const transaction = db.transaction(["saved", "files"]);
  stored.rows = await result(transaction.objectStore("saved").getAll());
  for (const { id, sources } of stored.rows.filter(({ id }) => studies.includes(id))) {
    stored.files[id] = await Promise.all(
      sources.map((name) => result(transaction.objectStore("files").get([id, name]))),
    );
  }
  db.close();
  return stored;
}
