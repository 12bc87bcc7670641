// The lobby's panel. A player who seeks a game stays in the lobby on any other screen, and is fetched from there.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Challenge } from "../../api/protocol.ts";
import { random_id } from "../../api/saved.ts";
import { Connection } from "../../game/connection.ts";
import { Lobby, type Seek } from "../../game/lobby.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import type { Visit } from "../shell/screen.ts";
import { button, type Content, field, problem } from "../widgets/controls.ts";
import { statusView } from "../widgets/game.ts";
import type { Variant } from "../widgets/variant.ts";
import { nameBox } from "./name.ts";
import { describeRefusal, showRefusal } from "./server.ts";
import { type Terms, termsFields, termsName } from "./terms.ts";
import { awaited, stopWaiting, waitFor } from "./waiting.ts";

/** The ticket whose token seeks. Tabs share it, so that nobody is paired with themselves. */
const TICKET = "lobby";

/** Ends the notice that shows on other screens meanwhile. */
let reminder: AbortController | undefined;

export function lobbyPanel(app: App, server: URL, terms: Terms, { data, remember, signal }: Visit): () => Content {
  reminder?.abort();
  const waiting = awaited();
  const lobby = waiting instanceof Lobby ? waiting : enter(app, server);
  const seek = (wish: Seek): void => {
    waitFor(lobby).addEventListener("abort", () => leave(lobby));
    lobby.seek(wish);
  };
  // A reload goes on seeking, but Back to this screen does not begin again.
  if (data) seek(data as Seek);
  addEventListener("pagehide", () => remember(lobby.wish), { signal });
  remember(undefined);
  signal.addEventListener("abort", () => (lobby.wish ? remind(app, lobby) : leave(lobby)));

  const find = (): void => seek({ setup: terms.variant, clock: terms.clock ?? undefined, name: app.settings.name });
  const row = ({ id, name, setup, clock }: Challenge): Content => html`<li>
    <span class="seat-text"><strong>${name ?? app.text.online.guest}</strong><small>${termsName(app.text, setup, clock)}</small></span>
    ${button(app.text.lobby.take, () => lobby.take(id, app.settings.name))}
  </li>`;
  return () => {
    const { lobby: text, online } = app.text;
    const { connection, challenges, wish, state } = lobby;
    if (connection.closed && connection.refusal) return problem(describeRefusal(app.text, connection.refusal));
    const empty = connection.online ? text.none : state ? online.reconnecting : online.connecting;
    const list = html`<ul class="games challenges">${repeat(challenges, ({ id }) => id, row)}</ul>`;
    const form = html`${field(online.yourName, nameBox(app, online.optional))} ${termsFields(app.text, terms)}
      ${button(text.find, find, { primary: true })}`;
    return html`${wish ? waitingView(app, lobby, wish) : form}
      <p class="spoken" role="status">${wish ? text.looking : nothing}</p>
      ${field(text.challenges, challenges.length > 0 ? list : html`<p class="note">${empty}</p>`)}`;
  };
}

function waitingView(app: App, lobby: Lobby, { setup, clock }: Seek): Content {
  const text = app.text.lobby;
  const playComputer = (): void => {
    if (app.own.match.opponent.kind !== "computer")
      app.own.next({ opponent: { kind: "computer", ...app.settings.computer } });
    app.router.go("");
  };
  const actions = [
    button(text.playComputer, playComputer, { primary: true }),
    button(text.cancel, () => lobby.cancel()),
  ];
  return html`<div class="card">
    <p class="note">${termsName(app.text, setup as Variant, clock ?? null)}</p>
    ${statusView({ headline: text.looking, detail: text.about }, actions)}
  </div>`;
}

function enter(app: App, server: URL): Lobby {
  const { repository, notices } = app;
  const { token } = repository.ticket(TICKET);
  const lobby: Lobby = new Lobby({
    connect: (listener) => new Connection(server, { type: "hello-lobby", token }, listener),
    refused: (code) => showRefusal(app, code),
    changed() {
      if (reminder && !reminder.signal.aborted && !lobby.wish) stopWaiting(lobby);
      app.render();
    },
    paired(room) {
      repository.ticket(room, { token, playing: true });
      repository.ticket(TICKET, { token: random_id() });
      leave(lobby);
      app.router.go(`room=${room}`);
      notices.show((text) => text.lobby.paired);
    },
  });
  return lobby;
}

function remind(app: App, lobby: Lobby): void {
  reminder = new AbortController();
  const action = { label: (text: Catalogue) => text.lobby.cancel, run: () => lobby.cancel() };
  app.notices.show((text) => text.lobby.looking, { action, sticky: true, signal: reminder.signal });
}

function leave(lobby: Lobby): void {
  reminder?.abort();
  lobby.connection.close();
  stopWaiting(lobby);
}
