// The element's `record` and `src` attributes: a study that can be walked, but not changed.

import type { Point } from "../api/core.ts";
import { point_name } from "../api/game-in-play.ts";
import { fetchFile, loadFailed, using } from "../api/loader.ts";
import type { Hints } from "../api/records.ts";
import { loadTrees, type NodeView, type Summary, Tree } from "../api/tree.ts";
import type { Part, Parts } from "../board/nodes.ts";
import type { Mark } from "../game/marks.ts";
import { samePoint } from "../game/snapshot.ts";
import { pointOf, Study } from "../game/study/study.ts";
import type { FirstText } from "../locales/index.ts";
import type { StartActivity } from "./attribute-source.ts";
import { button, buttonRow } from "./controls.ts";
import type { BoardElement } from "./element.ts";
import { replayActivity } from "./replay.ts";

/** A to Z, and then numbers. */
const letter = (index: number): string => (index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`);

class RecordReplay extends Study {
  override get interactive(): boolean {
    return false;
  }

  /** The ways to go on from here, where there is more than one. */
  get variations(): NodeView[] {
    const moves = this.view.next.filter(({ action }) => action);
    return moves.length > 1 ? moves : [];
  }

  override play(): boolean {
    return false;
  }

  /** A variation's point takes it, a stone goes back to its move, and any other point goes on. */
  override pick(point: Point): undefined {
    const isThere = (step: NodeView): boolean => samePoint(pointOf(step), point);
    const step = this.variations.find(isThere) ?? this.view.line.slice(0, this.view.place).find(isThere);
    if (step) this.visit(step.node);
    else this.redo();
  }

  protected override get forkMarks(): Mark[] {
    return this.variations.flatMap((step, index) => {
      const point = pointOf(step);
      return point ? { ...point, text: letter(index) } : [];
    });
  }

  /** Nobody plays here, so the host hears of no move. */
  protected override moved(): true {
    return super.moved("jump");
  }
}

const start: StartActivity = async (stage) => {
  const { board, signal } = stage;
  const { record, src } = board;
  const hints: Hints = {
    ...(board.hasAttribute("size") && { size: board.size }),
    ...(board.hasAttribute("rule") && { rule: board.rule }),
    ...(record === null && { file_name: src?.replace(/[?#].*/, "") }),
  };
  const [content] = await Promise.all([record ?? download(src ?? "", signal), loadTrees()]);
  const { tree, warnings } = await read(content, hints);
  const replay = new RecordReplay(tree);
  replay.seek(Number.POSITIVE_INFINITY);
  return replayActivity(stage, replay, (text) => notes(text, board, replay, warnings));
};

export default start;

/** Plain SGF and our links need none of the importers, which are several times the size. */
async function read(
  content: string | Uint8Array,
  hints: Hints,
): Promise<{ tree: Tree; warnings: Summary["warnings"] }> {
  const text = typeof content === "string" ? content : new TextDecoder().decode(content);
  if (/^\s*(\(\s*;|\S*#(game|sgf)=\d\S*\s*$)/.test(text) && !/[\uFFFD\uFF01-\uFF5E]/.test(text)) {
    const tree = Tree.read(text, hints);
    return { tree, warnings: tree.summary().warnings };
  }
  const records = await import("../api/records.ts");
  await records.default();
  const games = records.read_collection(content, hints);
  return using(games, () => ({ tree: Tree.unpack(games.packed(0)), warnings: games.summary(0).warnings }));
}

function notes(text: FirstText, board: BoardElement, replay: RecordReplay, warnings: Summary["warnings"]): Parts {
  const { info, setup } = replay.summary;
  const { stones, choices, pass } = text.game;
  const players = (info.black || info.white) && `${info.black || stones.black} – ${info.white || stones.white}`;
  const isCut = warnings.some(({ after }) => after !== null);
  const caption = [info.title, players, info.event, info.date, isCut && text.replay.cutShort]
    .filter(Boolean)
    .join(" · ");
  const offer = (step: NodeView, index: number): Part => {
    const { action } = step;
    const point = pointOf(step);
    const word =
      action?.type === "choose"
        ? choices[action.choice]
        : action?.type === "declare"
          ? action.count
          : action?.type === "pass"
            ? pass
            : "";
    return button(`${letter(index)} ${point ? point_name(point, setup.size) : word}`, () => {
      replay.visit(step.node);
      board.focus({ preventScroll: true });
    });
  };
  return [
    caption !== "" && { tag: "p", attributes: { part: "caption" }, children: caption },
    replay.variations.length > 0 &&
      buttonRow(replay.variations.map(offer), { role: "group", "aria-label": text.replay.variations }),
    { tag: "p", attributes: { part: "comment", "aria-live": "polite" }, children: replay.view.comment },
  ];
}

async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  try {
    const response = await fetchFile(url, { signal });
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw loadFailed(url, cause);
  }
}
