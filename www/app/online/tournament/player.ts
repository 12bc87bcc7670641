// A tournament as its players and visitors see it.

import { html, nothing } from "lit-html";
import type { Pairing } from "../../../api/protocol.ts";
import type { Tournament, TournamentView } from "../../../game/tournament.ts";
import type { Catalogue } from "../../../locales/index.ts";
import type { App } from "../../shell/app.ts";
import { button, type Content, field } from "../../widgets/controls.ts";
import { form } from "../../widgets/form.ts";
import { statusView } from "../../widgets/game.ts";
import { isAwake } from "../awake.ts";
import { openCodeEntry } from "../dialogs.ts";
import { nameBox } from "../name.ts";
import { termsName } from "../terms.ts";
import { openBoard } from "../watch.ts";
import { progress, resultName, standingsView } from "./standings.ts";

export function playerView(app: App, tournament: Tournament, state: TournamentView): Content {
  const { text } = app;
  const { you } = tournament;
  const game = state.yours.find(({ result }) => !result);
  const { headline, detail } = progress(text, tournament, state);
  const join = async (name: string): Promise<void> => {
    // Kept first, since a game may begin before the answer comes.
    app.changeSettings({ name });
    await tournament.connection.ask({ type: "join", name });
  };
  const mayJoin = state.is_open && (!you || you.status === "out");
  const box = nameBox(text.club.name, you?.name ?? app.settings.name, { required: true });
  const enterCode = (): void => openCodeEntry(app, tournament.connection, text.club.enterCodeAbout);
  const toBoard = game ? [button(text.club.toBoard, () => openBoard(app, game.room), { primary: true })] : [];
  const pairing = (board: Pairing): Content => html`<li>
    <button type="button" class="pairing" @click=${() => openBoard(app, board.room)}>
      <bdi>${tournament.player(board.players.first)?.name}</bdi>
      <strong>${resultName(board) || "–"}</strong>
      <bdi>${tournament.player(board.players.second)?.name}</bdi>
    </button>
  </li>`;
  return html`<div class="card">
      <p class="note">${termsName(text, state)}</p>
      ${statusView({ headline, detail: detail || advice(text, tournament, state) }, toBoard)}
      <p class="spoken" role="status">${text.announcement(headline, advice(text, tournament, state))}</p>
      ${mayJoin ? form(box, text.online.join, (typed) => join(typed("name"))) : nothing}
      ${state.stage !== "over" ? button(text.online.enterCode, enterCode, { quiet: true }) : nothing}
      ${tournament.isPlaying && !isAwake() ? html`<p class="note">${text.club.keepScreenOn}</p>` : nothing}
    </div>
    ${standingsView(app, tournament, state)}
    ${state.games.length > 0 ? field(text.club.round({ round: state.round, rounds: state.rounds }), html`<ul class="pairings">${state.games.map(pairing)}</ul>`) : nothing}`;
}

/** What the player should expect next. */
function advice(
  { club: text, online, sentences }: Catalogue,
  { you }: Tournament,
  { stage, byes, players, round, rounds, system, games }: TournamentView,
): string {
  if (!you) return "";
  if (you.status === "removed") return online.errors.removed;
  if (stage === "over") return text.place({ rank: you.rank, count: players.length });
  if (you.status === "out") return text.out;
  if (byes.includes(you.id))
    return sentences(text.bye, system === "swiss" ? text.byeScores : "", round < rounds ? text.wait : "");
  if (stage === "gathering") return text.wait;
  const yourGame = games.find(({ players }) => players.first === you.id || players.second === you.id);
  if (round === rounds || (yourGame && !yourGame.result)) return "";
  return yourGame ? text.wait : text.late;
}
