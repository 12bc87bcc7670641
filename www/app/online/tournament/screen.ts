// A tournament, at #club=ID; and with `&organiser`, the screen that runs it, which is fit for a projector.

import { html } from "lit-html";
import type { Tournament } from "../../../game/tournament.ts";
import type { App } from "../../shell/app.ts";
import type { OpenScreen } from "../../shell/screen.ts";
import { button, type Content } from "../../widgets/controls.ts";
import { statusView } from "../../widgets/game.ts";
import { describeRefusal, readLink } from "../server.ts";
import { stopWaiting } from "../waiting.ts";
import { attend, attended, enterTournament, tournamentAddress } from "./attend.ts";
import { tournamentCommands } from "./dialogs.ts";
import { organiserView } from "./organiser.ts";
import { playerView } from "./player.ts";
import "../online.css";
import "./tournament.css";

/** Often enough for clocks that show whole seconds, and are only watched. */
const TICK_MS = 500;

const open: OpenScreen = (app, visit) => {
  const link = readLink(app, visit);
  if (!link) return undefined;
  const { server, id } = link;
  const { params, signal } = visit;
  const given = params.get("key");
  const { key: known } = app.repository.ticket(id);
  if (given) {
    // The address bar is projected with the rest.
    app.repository.ticket(id, { key: known ?? given });
    app.router.rename(tournamentAddress(id, true));
  }
  const key = given || (params.has("organiser") ? known : undefined);
  const tournament = (!key && attended(id)) || enterTournament(app, server, id, key);

  const ticker = setInterval(
    () => (tournament.state?.organiser || tournament.nextIn !== undefined) && app.render(),
    TICK_MS,
  );
  keepAwake(signal);
  document.body.toggleAttribute("data-wide", Boolean(key));
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    document.body.removeAttribute("data-wide");
    if (tournament.isPlaying) return attend(app, server, id, tournament);
    tournament.connection.close();
    stopWaiting(tournament);
  });
  return {
    title: () => tournament.state?.name ?? app.text.club.title,
    panel() {
      const { state, connection } = tournament;
      if (!state || connection.closed) return trouble(app, tournament);
      return state.organiser ? organiserView(app, server, tournament, state) : playerView(app, tournament, state);
    },
    commands: () => tournamentCommands(app, server, tournament, key),
  };
};

export default open;

function trouble({ text, router }: App, { connection: { closed, refusal } }: Tournament): Content {
  const detail = refusal ? describeRefusal(text, refusal) : "";
  const way = closed ? [button(text.page.backToGame, () => router.go(""), { primary: true })] : [];
  return html`<div role="status">${statusView({ headline: closed ? text.club.cannotEnter : text.online.connecting, detail }, way)}</div>`;
}

/** Nobody touches a projector, or a phone between rounds; and a phone that sleeps misses its game. */
function keepAwake(signal: AbortSignal): void {
  const hold = async (): Promise<void> => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  hold();
  document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal });
}
