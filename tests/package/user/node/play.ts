import initCore, { Game } from "gomoku-wasm/core";
import initEngine, { Engine } from "gomoku-wasm/engine";
import initRecords, { new_record, write_record } from "gomoku-wasm/records";

await Promise.all([initCore(), initEngine(), initRecords()]);
const game = new Game({ rule: "renju" });
const engine = new Engine();
while (!game.check_win()) game.play(engine.best_action(game.setup(), game.history(), { level: 2, seed: 1 }));
console.log(game.check_win()?.reason, write_record(new_record(game.setup(), game.history()), "moves"));
