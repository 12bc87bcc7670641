// A tournament as its organiser sees it, and the room with them: the invitation, every board and the standings.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Seat } from "../../../api/core.ts";
import type { Pairing } from "../../../api/protocol.ts";
import { setupAttributes } from "../../../element/attributes.ts";
import type { Tournament, TournamentView } from "../../../game/tournament.ts";
import type { App } from "../../shell/app.ts";
import { button, type Content } from "../../widgets/controls.ts";
import { clockFace } from "../../widgets/game.ts";
import { lookFor } from "../../widgets/looks.ts";
import { linkView, qrCode } from "../link.ts";
import { termsName } from "../terms.ts";
import { openExport, openGameActions } from "./dialogs.ts";
import { progress, resultName, standingsView } from "./standings.ts";

/** About how much wider than high the boards' part of a projector is, counting their captions. */
const ASPECT = 1.6;

export function organiserView(app: App, tournament: Tournament, state: TournamentView): Content {
  const { text } = app;
  const { stage, games: boards } = state;
  const { link } = tournament.connection;
  const { headline, detail } = progress(text, tournament, state);
  const invites = state.is_open && stage !== "gathering" && (state.round < state.rounds || stage === "break");
  const latecomers = html`<p class="latecomers">${text.club.scan}${guard([link, text], () => qrCode(link, text.online.qrCode))}</p>`;
  const head = html`<div class="club-head">
    <div>
      <h2>${headline}</h2>
      <p class="note">${detail || termsName(text, state)}</p>
    </div>
    ${actions(app, tournament, state)} ${invites ? latecomers : nothing}
  </div>`;
  const standings = standingsView(app, tournament, state);
  if (stage === "gathering") {
    return html`<div class="projector" data-gathering>
      <section class="invitation"><h2>${text.club.scan}</h2>${guard([link, text], () => linkView(app, link))}</section>
      <div>${head}${standings}</div>
    </div>`;
  }
  const rows = Math.max(1, Math.round(Math.sqrt(boards.length / ASPECT)));
  const byes = state.byes.map((id) => tournament.player(id)?.name).join(", ");
  return html`<div class="projector">
    <div>
      ${head}
      <ul class="boards" data-look=${lookFor(text, state.setup.rule)} .style=${`--columns: ${Math.ceil(boards.length / rows) || 1}; --rows: ${rows}`}>
        ${repeat(
          boards,
          ({ room }) => room,
          (board, index) => boardView(app, tournament, state, board, index + 1),
        )}
      </ul>
      ${byes && stage !== "over" ? html`<p class="note">${text.club.byes({ names: byes })}</p>` : nothing}
    </div>
    <div>${standings}</div>
  </div>`;
}

function actions(app: App, tournament: Tournament, { stage, round }: TournamentView): Content {
  const text = app.text.club;
  const start = (): unknown => tournament.connection.ask({ type: "start", round: round + 1 }, { now: true });
  if (stage === "gathering") return button(text.start, start, { primary: true });
  if (stage === "break") return button(text.startNow, start);
  if (stage === "playing") return nothing;
  return (["sgf", "csv"] as const).map((format) =>
    button(text.exports[format], () => openExport(app, tournament, format)),
  );
}

function boardView(
  app: App,
  tournament: Tournament,
  { setup }: TournamentView,
  board: Pairing,
  place: number,
): Content {
  const { players, result } = board;
  const { colors, clocks, moves = "" } = tournament.board(board) ?? {};
  const { size, rule, opening, black, white, turn } = setupAttributes(setup);
  // Beside the names, since after a swap "1–0" would read as a win for Black.
  const scores = resultName(board).split(/–| : /);
  const player = (seat: Seat): Content => html`<span class="board-player" ?data-won=${result === seat}>
    <span class="stone ${colors?.[seat]}"></span>
    <bdi>${tournament.player(players[seat])?.name}</bdi>
    ${result ? html`<strong class="result">${scores[Number(seat === "second")]}</strong>` : clocks && clockFace(clocks.left_ms[seat], clocks.running === seat)}
  </span>`;
  return html`<li>
    <div class="live" inert>
      <gomoku-board readonly bare size=${size} rule=${rule} opening=${opening} black=${black ?? nothing}
        white=${white ?? nothing} turn=${turn} moves=${moves} look=${lookFor(app.text, setup.rule)}></gomoku-board>
    </div>
    <button type="button" @click=${() => openGameActions(app, tournament, board)}>
      <span class="spoken">${app.text.club.board({ place })}</span>
      ${player("first")}${player("second")}
    </button>
  </li>`;
}
