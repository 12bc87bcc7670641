// What was played from the study's position, in the chosen games. Its tab is downloaded when it is opened.

import type { Point } from "../../../api/core.ts";
import { Latest } from "../../../api/latest.ts";
import { type Answer, type Continuation, type Filter, reader } from "../../../api/reader-client.ts";
import { CollectionQuery } from "../../../game/collection-query.ts";
import { isMotion } from "../../../game/controller.ts";
import type { Mark } from "../../../game/marks.ts";
import { samePoint } from "../../../game/snapshot.ts";
import type { Study } from "../../../game/study/study.ts";
import type { Row } from "../../../storage/database.ts";
import { isCollection } from "../../../storage/library.ts";
import { type CollectionFile, EXPLORED, getCollection } from "../../../storage/records.ts";
import type { App } from "../../shell/app.ts";
import type { Content } from "../../widgets/controls.ts";
import { Pages } from "../../widgets/pages.ts";
import type { Panel } from "../panel.ts";
import { type OwnGames, ownGames } from "./sources.ts";
import type { ExplorerTab } from "./tab.ts";

/** The rarer moves wait behind a button, so that the board stays calm and the games are near. */
export const USUAL_MOVES = 6;
const FILTER = "explorer-filter";

export class Explorer implements Panel {
  files: Row[] = [];
  /** Without one, the explorer is over `own`. */
  file: CollectionFile | undefined;
  filter: Filter;
  readonly #app: App;
  readonly #study: Study;
  readonly pages = new Pages(8, () => this.#ask());
  own: OwnGames | undefined;
  query: CollectionQuery<Answer> | undefined;
  #tab: ExplorerTab | undefined;
  #isOpen = false;
  allMoves = false;
  readonly #choosing: Latest;

  constructor(app: App, study: Study, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    this.#choosing = new Latest(signal);
    this.filter = (app.repository.recall(FILTER) as Filter | undefined) ?? {};
    study.watch((change) => isMotion(change) && this.#isOpen && this.#askAfresh(), { signal, first: true });
    // Another tab may have added games meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || !this.#isOpen || this.#load(), { signal });
    signal.addEventListener("abort", () => this.query?.stop());
  }

  /** The stones that were played from here, with their numbers of games. */
  get played(): (Point & { games: number })[] {
    const moves = this.#isOpen && this.query?.isCurrent ? this.shownMoves() : [];
    return moves.flatMap((move) => {
      const point = this.pointOf(move);
      return point ? { ...point, games: move.tally.games } : [];
    });
  }

  get marks(): Mark[] {
    const { open, compact } = this.#app.text;
    return this.played.map(({ games: count, ...point }) => {
      // A bare number would pass for a move's.
      const text = count < 1000 ? open.explorer.times({ count }) : compact(count);
      return { ...point, stone: this.#study.snapshot.phase.turn, text };
    });
  }

  /** The names that the filter's player may be part of. */
  get players(): string[] {
    return this.query?.answer?.players ?? [];
  }

  /** It follows the cursor only while something of it is in view. */
  follow(isOpen: boolean): void {
    if (isOpen && !this.#isOpen) this.#load();
    this.#isOpen = isOpen;
  }

  #load(): void {
    this.#askAfresh();
    this.#explore(this.#app.repository.recall(EXPLORED));
  }

  choose(id: string): Promise<void> {
    this.#app.repository.remember(EXPLORED, id);
    return this.#explore(id);
  }

  /** The file with this id, or else the player's own games. Until there is a choice, the latest collection kept. */
  async #explore(chosen: unknown): Promise<void> {
    const signal = this.#choosing.next();
    const { rows } = await (await this.#app.saves.library()).list();
    const files = rows.filter((row) => isCollection(row) && row.state !== "deleted");
    const id = files.find((each) => (chosen === undefined ? each.state === "kept" : each.id === chosen))?.id;
    const file = id ? await getCollection(this.#app.saves, id) : undefined;
    const own = file ? undefined : await ownGames(this.#app, rows);
    const source = file ?? own;
    if (!source || signal.aborted) return;
    this.files = files;
    this.file = file;
    this.own = own;
    if (source.id !== this.query?.source.id) {
      this.query?.stop();
      // With no games, the reader need not even be fetched.
      const isEmpty = own?.entries.length === 0;
      this.query = isEmpty ? undefined : new CollectionQuery(reader, source, true, () => this.#study.refresh());
      this.#askAfresh();
    }
    this.#study.refresh();
  }

  narrow(changes: Filter): void {
    this.filter = { ...this.filter, ...changes };
    this.#app.repository.remember(FILTER, this.filter);
    this.#askAfresh();
  }

  async open(): Promise<void> {
    const module = await this.#app.fetch(() => import("./tab.ts"));
    this.#tab ??= module && new module.ExplorerTab(this.#app, this.#study, this);
    this.#study.refresh();
  }

  view(): Content {
    return this.#tab?.view();
  }

  shownMoves(): Continuation[] {
    const moves = this.query?.answer?.moves ?? [];
    return this.allMoves || moves.length <= USUAL_MOVES + 1 ? moves : moves.slice(0, USUAL_MOVES);
  }

  /** Of points that are alike, one that the tree has already. None for a pass. */
  pointOf({ points }: Continuation): Point | undefined {
    const known = this.#study.view.next.flatMap(({ action }) => (action?.type === "place" ? action.point : []));
    return known.find((point) => points.some((each) => samePoint(each, point))) ?? points[0];
  }

  #askAfresh(): void {
    this.pages.reset();
    this.allMoves = false;
    this.#ask();
  }

  #ask(): Promise<void> | undefined {
    const question = { position: this.#study.inPlay.position(), filter: this.applied(), mostGames: this.pages.shown };
    return this.query?.ask((reader, source, asking) => reader.ask("explore", [source, question, {}], asking));
  }

  applied(): Filter {
    return this.filter.player?.trim() ? this.filter : { ...this.filter, stone: undefined };
  }
}
