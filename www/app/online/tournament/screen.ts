// A tournament, at #club=ID; and with `&organiser`, the screen that runs it, which is fit for a projector.

import { html } from "lit-html";
import type { OpenScreen } from "../../shell/screen.ts";
import { problem } from "../../widgets/controls.ts";
import { statusView } from "../../widgets/game.ts";
import { connectionTrouble, readLink } from "../server.ts";
import { showing, tournamentAt } from "../watch.ts";
import { tournamentCommands } from "./dialogs.ts";
import { organiserView } from "./organiser.ts";
import { playerView } from "./player.ts";
import "../online.css";
import "./tournament.css";

/** Often enough for clocks that show whole seconds, and are only watched. */
const TICK_MS = 500;
const KEY_LENGTH = 32;

const open: OpenScreen = async (app, visit) => {
  const id = await readLink(app, visit);
  if (id === undefined) return undefined;
  const { params, signal } = visit;
  const given = params.get("key")?.replace(/\W+$/, "");
  const { key: known } = app.repository.ticket(id);
  // The address bar is projected with the rest.
  if (given !== undefined) app.router.rename(`club=${id}&organiser`);
  const key = given ?? (params.has("organiser") ? known : undefined);
  const isWhole = key === undefined || key.length >= KEY_LENGTH;
  if (given && isWhole && !known) app.repository.ticket(id, { key });
  if (key === undefined) app.router.rename(`club=${id}`);
  const tournament = showing(app, tournamentAt(app, id, isWhole ? key : undefined), signal);

  const ticker = setInterval(() => (key || tournament.nextIn !== undefined) && app.render(), TICK_MS);
  document.body.toggleAttribute("data-wide", Boolean(key));
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    document.body.removeAttribute("data-wide");
  });
  return {
    title: () => tournament.state?.name ?? app.text.club.title,
    panel() {
      const { state, connection } = tournament;
      const trouble = (!state || connection.closed) && connectionTrouble(app, connection, app.text.club.cannotEnter);
      if (trouble || !state) return trouble && html`<div role="status">${statusView(trouble, trouble.actions)}</div>`;
      if (key !== undefined && !state.organiser) return problem(app.text.club.badKey);
      return state.organiser ? organiserView(app, tournament, state) : playerView(app, tournament, state);
    },
    commands: () => tournamentCommands(app, tournament, key),
  };
};

export default open;
