// A club, at #club=ID; and with `&organiser`, the screen that runs it, which is fit for a projector.

import { html } from "lit-html";
import type { Club } from "../../../game/club.ts";
import type { App } from "../../shell/app.ts";
import type { OpenScreen } from "../../shell/screen.ts";
import { button, type Content } from "../../widgets/controls.ts";
import { statusView } from "../../widgets/game.ts";
import { describeRefusal, readLink } from "../server.ts";
import { stopWaiting } from "../waiting.ts";
import { attend, attended, clubAddress, enterClub } from "./attend.ts";
import { clubCommands } from "./dialogs.ts";
import { organiserView } from "./organiser.ts";
import { playerView } from "./player.ts";
import "../online.css";
import "./club.css";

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
    app.router.rename(clubAddress(id, true));
  }
  const key = given || (params.has("organiser") ? known : undefined);
  const club = (!key && attended(id)) || enterClub(app, server, id, key);

  const ticker = setInterval(() => (club.state?.organiser || club.nextIn !== undefined) && app.render(), TICK_MS);
  keepAwake(signal);
  document.body.toggleAttribute("data-wide", Boolean(key));
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    document.body.removeAttribute("data-wide");
    if (club.isPlaying) return attend(app, server, id, club);
    club.connection.close();
    stopWaiting(club);
  });
  return {
    title: () => club.state?.name ?? app.text.club.title,
    panel() {
      const { state, connection } = club;
      if (!state || connection.closed) return trouble(app, club);
      return state.organiser ? organiserView(app, server, club, state) : playerView(app, club, state);
    },
    commands: () => clubCommands(app, server, club, key),
  };
};

export default open;

function trouble({ text, router }: App, { connection: { closed, refusal } }: Club): Content {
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
