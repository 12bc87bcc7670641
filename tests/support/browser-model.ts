// Browsers without a page: tabs that share storage, and an engine that answers in this thread.

import { IDBFactory } from "fake-indexeddb";
import "fake-indexeddb/auto";
import { Engine } from "../../build/wasm/engine/engine.js";
import initCore from "../../www/api/core.ts";
import initEngine from "../../www/api/engine.ts";
import { GameInPlay, loader } from "../../www/api/game-in-play.ts";
import { loadLog } from "../../www/api/log.ts";
import { Reader } from "../../www/api/reader.ts";
import initRecords from "../../www/api/records.ts";
import { SavedGame } from "../../www/api/saved.ts";
import { loadTrees, Tree } from "../../www/api/tree.ts";
import { Match } from "../../www/game/match.ts";
import { newSavedGame, OwnGame } from "../../www/game/own-game.ts";
import { LOCAL } from "../../www/game/players.ts";
import { Autosave } from "../../www/game/study/autosave.ts";
import { Study } from "../../www/game/study/study.ts";
import { exportAll, importAll } from "../../www/storage/backup.ts";
import { rowOf } from "../../www/storage/library.ts";
import { openRecord, openTree } from "../../www/storage/records.ts";
import { Repository } from "../../www/storage/repository.ts";

export const loadModules = () =>
  Promise.all([initCore(), loader.init(), initEngine(), initRecords(), loadTrees(), loadLog()]);

export function directEngine() {
  const engine = new Engine();
  const ask = async (method, args, { signal } = {}) => {
    await null;
    signal?.throwIfAborted();
    return engine[method](...args);
  };
  return { prepare() {}, close() {}, ask };
}

export const computer = (level, seat = "second") => ({ kind: "computer", seat, level });
export const savedOf = (moves, opponent = LOCAL, setup = {}) => new SavedGame(new GameInPlay(setup, moves), opponent);
export const matchOf = (moves, opponent, engine, setup = {}) =>
  new Match(new GameInPlay(setup, moves), opponent, engine);
export const studyOf = (...game) => new Study(new Tree(savedOf(...game).text(), []));

export class MemoryStorage {
  full = false;
  #items = new Map();
  get length() {
    return this.#items.size;
  }
  key = (index) => [...this.#items.keys()][index] ?? null;
  getItem = (key) => this.#items.get(key) ?? null;
  removeItem = (key) => this.#items.delete(key);
  setItem(key, value) {
    if (this.full) throw new Error("full");
    this.#items.set(key, value);
  }
}

export class Device {
  local = new MemoryStorage();
  database = new IDBFactory();
  tabs = new Set();

  async newTab(engine) {
    const tab = new Tab(this, engine);
    this.tabs.add(tab);
    await tab.reload();
    return tab;
  }

  /** Hands every tab the messages that are on their way to it. */
  deliver() {
    while ([...this.tabs].some((tab) => tab.inbox.length > 0)) for (const tab of this.tabs) tab.receive();
  }
}

class Tab {
  session = new MemoryStorage();
  troubles = [];
  /** Messages from other tabs wait here, so that a test decides who has heard of what. */
  inbox = [];
  rivals = 0;

  constructor(device, engine) {
    this.device = device;
    this.engine = engine;
  }

  get match() {
    return this.own.match;
  }

  get moves() {
    return this.match.inPlay.notation();
  }

  async reload() {
    const { device } = this;
    const post = (data) => {
      for (const other of device.tabs) if (other !== this) other.inbox.push(data);
    };
    this.inbox = [];
    this.channel = { postMessage: post };
    this.repository = new Repository({
      local: () => device.local,
      session: () => this.session,
      channel: this.channel,
      trouble: (trouble) => this.troubles.push(trouble),
      rivals: () => this.rivals++,
      changed() {},
      kept() {},
    });
    this.saves = this.repository.saves;
    // Filing happens when a test lists or asks for it, and never on a timer.
    this.saves.fileSoon = () => {};
    // There is one `indexedDB` in a process, so each tab connects at once.
    globalThis.indexedDB = device.database;
    this.library = await this.saves.library();
    await this.repository.migrate();
    await this.library.get("");
    const saved = (await this.saves.resume()) ?? newSavedGame({}, LOCAL);
    this.own = new OwnGame(saved, this.saves, this.engine, () => {});
  }

  receive() {
    for (const data of this.inbox.splice(0)) this.channel.onmessage({ data });
  }

  play(moves) {
    for (const action of actionsOf(moves)) this.match.play(action);
  }

  async rows(state = "kept") {
    return (await this.library.list()).rows.filter((row) => row.state === state);
  }

  /** Gives the id of the study that a file leads to. */
  async openFile(content, hints = {}) {
    const file = await new Reader().open(new Blob([content]), hints, {});
    return openRecord(this.saves, { record: file.only, hints, from: { id: file.id, index: 0 }, content: file.content });
  }

  /** Opens a study as the screen does. */
  async study(id, signal = new AbortController().signal) {
    const text = await this.library.get(id);
    const { tree, files } = await openTree(this.library, rowOf(text), text);
    const study = new Study(tree);
    new Autosave(study, this.saves, files, signal);
    return study;
  }

  async backup() {
    return new Blob([(await exportAll(this.saves)).text]);
  }

  async import(backup) {
    return (await importAll(this.saves, backup)).written.map(({ effect }) => effect);
  }
}

export const pointOf = (name) => ({ x: name.charCodeAt(0) - 97, y: 15 - Number(name.slice(1)) });
export const actionsOf = (moves) => moves.split(" ").map((name) => ({ type: "place", point: pointOf(name) }));
export const say = (study, words) => study.change((tree) => tree.set_comment(words), "work");
