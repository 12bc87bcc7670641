// Joins every project for a browser: the core, the engine and the records module, without the element.

import initCore, { Game } from "gomoku-wasm/core";
import initEngine, { Engine } from "gomoku-wasm/engine";
import initRecords, { new_record, write_record } from "gomoku-wasm/records";

Promise.all([initCore(), initEngine(), initRecords()]).then(() => {
  const game = new Game({ rule: "renju" }, "h8");
  game.play(new Engine().best_action(game.setup(), game.history(), { level: 8, nodes: 1000 }));
  globalThis.selfPlayed = write_record(new_record(game.setup(), game.history()), "sgf");
});
