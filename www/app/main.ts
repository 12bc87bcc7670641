import { GomokuBoard } from "../board/gomoku-board.ts";
import { App } from "./app.ts";
import type { Feature } from "./feature.ts";

const features = Object.values(import.meta.glob<Feature>("./*/feature.ts", { eager: true, import: "default" }));
const board = document.querySelector("gomoku-board");

if (board instanceof GomokuBoard) {
  new App(board, features).start();
  document.getElementById("fallback")?.remove();
}
