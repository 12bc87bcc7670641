// The explorer's tab: what was played from this position, how it went, and in which games.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Action, Point } from "../../../api/core.ts";
import { GameInPlay } from "../../../api/game-in-play.ts";
import { Latest } from "../../../api/latest.ts";
import { type Answer, type Continuation, type Filter, reader } from "../../../api/reader-client.ts";
import { compose_symmetries } from "../../../api/tree.ts";
import { CollectionQuery } from "../../../game/collection-query.ts";
import { isMotion } from "../../../game/controller.ts";
import type { Mark } from "../../../game/marks.ts";
import { samePoint } from "../../../game/snapshot.ts";
import type { Study } from "../../../game/study/study.ts";
import type { Row } from "../../../storage/database.ts";
import { isCollection } from "../../../storage/library.ts";
import { type CollectionFile, EXPLORED, getCollection, type Opening } from "../../../storage/records.ts";
import { waitingView } from "../../dialogs/progress.ts";
import type { App } from "../../shell/app.ts";
import { button, type Content, summaryButton } from "../../widgets/controls.ts";
import { actionName } from "../../widgets/game.ts";
import { entryButton, entryTitle, listedButton, Pages } from "../../widgets/rows.ts";
import type { Panel } from "../panel.ts";
import { type OwnGames, ownGames } from "./sources.ts";
import { resultsBar } from "./tally.ts";
import "./explorer.css";

/** The rarer moves wait behind a button, so that the board stays calm and the games are near. */
const USUAL_MOVES = 6;
const FILTER = "explorer-filter";

const dialogs = (): Promise<typeof import("./dialogs.ts")> => import("./dialogs.ts");

type Found = Answer["games"][number];

export class ExplorerPanel implements Panel {
  files: Row[] = [];
  /** Without one, the explorer is over `#own`. */
  file: CollectionFile | undefined;
  filter: Filter;
  readonly #app: App;
  readonly #study: Study;
  readonly #pages = new Pages(8, () => this.#ask());
  #own: OwnGames | undefined;
  #collectionQuery: CollectionQuery<Answer> | undefined;
  #isOpen = false;
  #allMoves = false;
  readonly #choosing: Latest;

  constructor(app: App, study: Study, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    this.#choosing = new Latest(signal);
    this.filter = (app.repository.recall(FILTER) as Filter | undefined) ?? {};
    study.watch((change) => isMotion(change) && this.#isOpen && this.#askAfresh(), { signal, first: true });
    // Another tab may have added games meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || !this.#isOpen || this.#load(), { signal });
    signal.addEventListener("abort", () => this.#collectionQuery?.stop());
  }

  /** The stones that were played from here, with their numbers of games. */
  get played(): (Point & { games: number })[] {
    const moves = this.#isOpen && this.#collectionQuery?.isCurrent ? this.#shownMoves() : [];
    return moves.flatMap((move) => {
      const point = this.#pointOf(move);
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
    return this.#collectionQuery?.answer?.players ?? [];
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
    this.#own = own;
    if (source.id !== this.#collectionQuery?.source.id) {
      this.#collectionQuery?.stop();
      // With no games, the reader need not even be fetched.
      const isEmpty = own?.entries.length === 0;
      this.#collectionQuery = isEmpty
        ? undefined
        : new CollectionQuery(reader, source, true, () => this.#study.refresh());
      this.#askAfresh();
    }
    this.#study.refresh();
  }

  narrow(changes: Filter): void {
    this.filter = { ...this.filter, ...changes };
    this.#app.repository.remember(FILTER, this.filter);
    this.#askAfresh();
  }

  view(): Content {
    const app = this.#app;
    const collectionQuery = this.#collectionQuery;
    const { setup } = this.#study.snapshot;
    if (!collectionQuery && !this.#own) return nothing;
    const text = app.text.open.explorer;
    const answer = collectionQuery?.state === "ready" && collectionQuery.answer;
    const summary = this.#summary();
    const hasOpenings = answer && setup.rule === "renju" && setup.size === 15;
    return html`<div class="explorer" aria-busy=${Boolean(answer) && !collectionQuery?.isCurrent}>
      <div class="game-row">
        ${summaryButton(`${text.options}: ${summary}`, summary, () => app.fetch(async () => (await dialogs()).openOptions(app, this)))}
        ${hasOpenings ? button(text.openings, () => this.#openings(), { quiet: true }) : nothing}
      </div>
      ${answer ? this.#findings(answer) : collectionQuery ? waitingView(app.text, collectionQuery) : html`<p class="note">${text.empty}</p>`}
    </div>`;
  }

  #summary(): string {
    const { text } = this.#app;
    const { player = "", stone, rule, from = "", to = "" } = this.filter;
    const who = player.trim() && [player.trim(), stone && text.game.stones[stone]];
    const source = this.file ? entryTitle(text, this.file.summary) : text.page.screens.games;
    return [source, who, rule && text.options.rules[rule], (from || to) && `${from} – ${to}`]
      .flat()
      .filter(Boolean)
      .join(" · ");
  }

  #findings({ tally, moves, games }: Answer): Content {
    const { text } = this.#app;
    const words = text.open.explorer;
    if (tally.games === 0) return html`<p class="note">${words.none}</p>`;
    const hidden = moves.length - this.#shownMoves().length;
    const showAll = (): void => {
      this.#allMoves = true;
      this.#study.refresh();
      setTimeout(() => document.querySelectorAll<HTMLElement>(".next-moves button")[USUAL_MOVES]?.focus());
    };
    return html`
      ${moves.length > 0 ? html`<ul class="next-moves" aria-label=${words.moves}>${this.#shownMoves().map((move) => this.#moveRow(move))}</ul>` : nothing}
      ${hidden > 0 ? html`<button type="button" class="link" @click=${showAll}>${words.moreMoves({ count: hidden })}</button>` : nothing}
      <p class="explored">${text.open.several({ count: tally.games })} ${resultsBar(text, tally)}</p>
      ${this.#pages.view(text, games, (game) => this.#gameRow(game), tally.games)}
    `;
  }

  #moveRow(move: Continuation): TemplateResult {
    const { text } = this.#app;
    const study = this.#study;
    const point = this.#pointOf(move);
    const action: Action = point ? { type: "place", point } : { type: "pass" };
    // Another rule may forbid it here, or the opening may want a choice first.
    const isLegal = point ? study.accepts(point) : study.snapshot.phase.can_pass;
    const play = (): unknown =>
      isLegal && this.#collectionQuery?.isCurrent && study.play(point ? study.inPlay.action_at(point) : action);
    return html`<li><button type="button" aria-disabled=${isLegal || !this.#collectionQuery?.isCurrent ? nothing : "true"} @click=${play}>
      <strong>${actionName(text, action, study.snapshot.setup.size)}</strong>
      <span>${text.open.several({ count: move.tally.games })}</span>
      ${resultsBar(text, move.tally)}
    </button></li>`;
  }

  #gameRow(game: Found): Content {
    const { text } = this.#app;
    const entry = this.#own?.entries[game.index];
    return entry
      ? entryButton(text, entry, () => this.#go(`study=${encodeURIComponent(entry.id)}`, game))
      : listedButton(text, game, () => this.#openListed(game));
  }

  #shownMoves(): Continuation[] {
    const moves = this.#collectionQuery?.answer?.moves ?? [];
    return this.#allMoves || moves.length <= USUAL_MOVES + 1 ? moves : moves.slice(0, USUAL_MOVES);
  }

  /** Of points that are alike, one that the tree has already. None for a pass. */
  #pointOf({ points }: Continuation): Point | undefined {
    const known = this.#study.view.next.flatMap(({ action }) => (action?.type === "place" ? action.point : []));
    return known.find((point) => points.some((each) => samePoint(each, point))) ?? points[0];
  }

  #askAfresh(): void {
    this.#pages.reset();
    this.#allMoves = false;
    this.#ask();
  }

  #ask(): Promise<void> | undefined {
    const question = { position: this.#study.inPlay.position(), filter: this.#applied(), mostGames: this.#pages.shown };
    return this.#collectionQuery?.ask((reader, source, asking) =>
      reader.ask("explore", [source, question, {}], asking),
    );
  }

  #applied(): Filter {
    return this.filter.player?.trim() ? this.filter : { ...this.filter, stone: undefined };
  }

  async #openings(): Promise<void> {
    const filter = this.#applied();
    const tallies = await this.#collectionQuery?.once((reader, source, asking) =>
      reader.ask("openings", [source, filter, {}], asking),
    );
    if (!tallies) return;
    (await this.#app.fetch(dialogs))?.openOpenings(this.#app, tallies, ({ stones }) => {
      const history = stones.map((point): Action => ({ type: "place", point }));
      const position = new GameInPlay({ rule: "renju" }, history);
      this.#app.router.go("study&explorer", { data: { position, back: true } });
    });
  }

  async #openListed(game: Found): Promise<void> {
    const written = await this.#collectionQuery?.once((reader, source, asking) =>
      reader.ask("write", [source, game.index, game.index + 1, {}], asking),
    );
    const [record] = written ?? [];
    const { file } = this;
    if (record && file)
      this.#go("study", game, { record, hints: file.hints, from: { id: file.id, index: game.index } });
  }

  /** Opens a game at this position, turned so that no stone seems to move. */
  #go(address: string, { reached: { line, symmetry } }: Found, opening?: Opening): void {
    const orientation = compose_symmetries(symmetry, this.#study.orientation);
    const spot = { tab: "notes", analysing: false, orientation };
    this.#app.router.go(address, { data: { opening, cursor: { line, place: line.length }, spot, back: true } });
  }
}
