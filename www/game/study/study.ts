// A game tree on the board. Rust holds the tree and the cursor; this keeps the game in play at that cursor.

import type { Action, Point, Seat } from "../../api/core.ts";
import { GameInPlay } from "../../api/game-in-play.ts";
import type { Merged } from "../../api/saved.ts";
import {
  compose_symmetries,
  type NodeView,
  type StudyView,
  type Summary,
  type Tool,
  type Transposition,
  type Tree,
} from "../../api/tree.ts";
import { Controller } from "../controller.ts";
import type { Mark } from "../marks.ts";
import { samePoint } from "../snapshot.ts";
import { NOTE_COLOUR, replyMark } from "./values.ts";

/** A player's own work is stored at once. The engine's findings can wait. */
export type Edit = "work" | "finding";

export class Study extends Controller {
  /** For reading. Whatever changes it goes through `change`. */
  readonly tree: Tree;
  view: StudyView;
  summary: Summary;
  /** While there is one, a point chosen is marked rather than played. */
  tool: Tool | null = null;
  /** What the panel in view draws on the board. It hides the record's own marks on the same points. */
  overlay: () => readonly Mark[] = () => [];
  onEdit: (edit: Edit) => void = () => {};
  readonly #followers: (() => void)[] = [];

  constructor(tree: Tree) {
    const view = tree.view();
    const summary = tree.summary();
    super(gameAt(summary, view));
    this.tree = tree;
    this.view = view;
    this.summary = summary;
  }

  /** The node at the cursor. */
  get step(): NodeView {
    return this.view.line[this.view.place] as NodeView;
  }

  /** The record's letters and shapes here. */
  get ownMarks(): Mark[] {
    const isOnBlack = (point: Point): boolean =>
      this.snapshot.stones.some((placed) => placed.stone === "black" && samePoint(placed, point));
    return this.view.marks.flatMap(({ point, shape, text }): Mark | [] => {
      if (!shape) return text ? { ...point, text } : [];
      if (shape === "circle") return { ...point, text: "○" };
      return { ...point, shape, color: isOnBlack(point) ? "#fff" : NOTE_COLOUR };
    });
  }

  override get marks(): readonly Mark[] {
    const layers = [this.forkMarks, this.ownMarks, this.overlay()];
    return layers.reduce((below, above) => [
      ...below.filter((mark) => !above.some((top) => samePoint(top, mark))),
      ...above,
    ]);
  }

  override nameOf(seat: Seat): string | undefined {
    return this.summary.players[seat] || undefined;
  }

  override get canRedo(): boolean {
    return this.view.place < this.view.line.length - 1;
  }

  override undo(): boolean {
    return this.view.place > 0 && this.seek(this.view.place - 1);
  }

  override redo(): boolean {
    return this.canRedo && this.seek(this.view.place + 1);
  }

  override accepts(point: Point): boolean {
    return !this.tool && super.accepts(point);
  }

  override pick(point: Point): Action | undefined {
    const { tool } = this;
    if (!tool) return super.pick(point);
    this.change((tree) => tree.toggle_mark(point, tool), "work");
    return undefined;
  }

  use(tool: Tool | null): void {
    this.tool = tool;
    this.notify();
  }

  /** Turns or mirrors the view, by a symmetry's index. Points keep their names. */
  turn(symmetry: number): void {
    this.orientation = compose_symmetries(this.orientation, symmetry);
    this.notify();
  }

  /** Goes to the same position elsewhere in the tree, and turns the view so that no stone seems to move. */
  transpose({ node, symmetry }: Omit<Transposition, "moves">): void {
    this.orientation = compose_symmetries(symmetry, this.orientation);
    this.visit(node);
  }

  /** Goes to a place on the line being followed. */
  seek(place: number): true {
    this.change((tree) => tree.seek(Math.max(0, Math.min(place, this.view.line.length))));
    return true;
  }

  visit(node: number): void {
    this.change((tree) => tree.visit(node));
  }

  /** `record::Study::play_points` describes it. */
  playPoints(points: readonly Point[], { whole = false, pass = false } = {}): boolean {
    return this.change((tree) => tree.play_points(points, whole, pass), "work");
  }

  /** Deletes this move and all after it. Gives what puts them back. */
  remove(): () => void {
    const node = this.change((tree) => tree.remove(), "work");
    return () => {
      try {
        this.change((tree) => tree.restore(node), "work");
      } catch {
        // The file has been read another way since, or what led to the branch has gone in another tab.
      }
    };
  }

  /** Takes in a version from elsewhere. */
  merge(text: string): Merged {
    return this.change((tree) => tree.merge(text));
  }

  /** Changes the tree or its cursor, and brings the board and the watchers up to date. */
  change<Result>(apply: (tree: Tree) => Result, edit?: Edit): Result {
    const from = this.step.node;
    const { rule, size, turn } = this.summary.setup;
    const result = apply(this.tree);
    this.view = this.tree.view();
    this.summary = this.tree.summary();
    if (
      this.step.node === from &&
      rule === this.summary.setup.rule &&
      size === this.summary.setup.size &&
      turn === this.summary.setup.turn
    ) {
      this.notify();
    } else {
      this.inPlay = gameAt(this.summary, this.view);
      this.moved(this.view.line[this.view.place - 1]?.node === from ? "action" : "jump");
    }
    if (edit) this.onEdit(edit);
    return result;
  }

  /** `follower` runs when the cursor has moved, before anything is drawn. */
  onMove(follower: () => void): void {
    this.#followers.push(follower);
  }

  /** Tells the watchers that a panel has news. */
  refresh(): void {
    this.notify();
  }

  protected override follow(): void {
    for (const follower of this.#followers) follower();
  }

  /** The tree's moves from here: each with its value, or else as a dot where there are several. */
  protected get forkMarks(): Mark[] {
    const replies = this.view.replies.filter(({ node }) => node !== null);
    const dots = replies.map(({ line }): Mark => ({ ...(line[0] as Point), shape: "dot", color: NOTE_COLOUR }));
    return replies.flatMap((reply, rank) =>
      reply.evaluation || reply.imported
        ? replyMark(reply, this.snapshot.phase.turn, reply === this.view.replies[0])
        : (replies.length > 1 && dots[rank]) || [],
    );
  }

  /** Follows the action if the tree has it, and otherwise starts a variation. */
  protected override commit(action: Action): true {
    this.change((tree) => tree.play_line(this.step.node, [action]), "work");
    return true;
  }

  /** Goes to the line that has the other offers, which for the last offer is a step back. */
  protected override withdraw(point: Point): boolean {
    if (!this.inPlay.withdraw(point)) return false;
    this.change((tree) => tree.play_line(0, this.inPlay.history()), "work");
    return true;
  }
}

/** The game in play holds the whole line, and stands at the cursor. */
function gameAt({ setup }: Summary, { line, place }: StudyView): GameInPlay {
  const inPlay = new GameInPlay(setup, actionsOf(line));
  inPlay.seek(actionsOf(line.slice(0, place + 1)).length);
  return inPlay;
}

export function actionsOf(steps: readonly NodeView[]): Action[] {
  return steps.flatMap(({ action }) => action ?? []);
}

export function pointOf({ action }: NodeView): Point | null {
  return action && "point" in action ? action.point : null;
}
