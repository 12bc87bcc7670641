import "gomoku-wasm";
import "../self-play.js";
