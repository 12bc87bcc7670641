// The lobby's panel.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Challenge, ListedGame } from "../../api/protocol.ts";
import type { Seek } from "../../game/connection.ts";
import type { Lobby } from "../../game/lobby.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, field, problem } from "../widgets/controls.ts";
import { form } from "../widgets/form.ts";
import { statusView } from "../widgets/game.ts";
import { ownNameBox } from "./name.ts";
import { describeRefusal } from "./server.ts";
import { type Terms, termsFields, termsName } from "./terms.ts";
import { openBoard } from "./watch.ts";

export function lobbyView(app: App, lobby: Lobby, terms: Terms): Content {
  const { lobby: text, online } = app.text;
  const { name } = app.settings;
  const { connection, wish, state } = lobby;
  if (connection.closed && connection.refusal) return problem(describeRefusal(app.text, connection.refusal));
  const { challenges = [], games = [], yours, nearest, present } = (connection.online && state) || {};
  const row = (it: Challenge | ListedGame): Content => {
    const isGame = "room" in it;
    const title = (isGame ? [it.black, it.white] : [it.name]).map((name) => name || online.guest).join(" – ");
    const take = (challenge: number): unknown => connection.ask({ type: "take", challenge, name }, { now: true });
    return html`<li>
      <span class="seat-text"><strong>${title}</strong><small>${termsName(app.text, it)}</small></span>
      ${isGame ? button(online.watch, () => openBoard(app, it.room)) : button(text.take, () => take(it.id), { primary: it.id === nearest })}
    </li>`;
  };
  const list = (title: string, items: (Challenge | ListedGame)[]): Content => {
    const rows = repeat(items, (it) => ("room" in it ? it.room : it.id), row);
    return items.length > 0 ? field(title, html`<ul class="games challenges">${rows}</ul>`) : nothing;
  };
  const offered = challenges.filter(({ id }) => id === nearest);
  const others = challenges.filter(({ id }) => id !== yours && id !== nearest);
  const find = (): void => lobby.seek({ setup: terms.setup, clock: terms.clock ?? undefined, name: app.settings.name });
  const fields = [field(online.yourName, ownNameBox(app, online.optional)), termsFields(app.text, terms)];
  const here = present ? text.present({ count: present }) : state ? online.reconnecting : online.connecting;
  return html`${wish ? waitingView(app, lobby, wish) : form(fields, text.find, find, "fields")}
    <p class="spoken" role="status">${wish ? text.looking : nothing}</p>
    <p class="note">${app.text.sentences(here, present && offered.length + others.length === 0 ? text.none : "")}</p>
    ${list(text.nearest, offered)} ${list(text.challenges, others)} ${list(text.inPlay, games)}`;
}

function waitingView(app: App, lobby: Lobby, wish: Seek): Content {
  const text = app.text.lobby;
  const playComputer = (): void => {
    if (app.own.match.opponent.kind !== "computer")
      app.own.next({ opponent: { kind: "computer", ...app.settings.computer } });
    app.router.go("");
  };
  const actions = [
    button(text.playComputer, playComputer, { primary: !lobby.state?.nearest }),
    button(text.cancel, () => lobby.cancel()),
  ];
  const status = lobby.connection.online
    ? { headline: text.looking, detail: text.about }
    : { headline: app.text.online.connecting, detail: text.unreachable };
  return html`<div class="card">
    <p class="note">${termsName(app.text, wish as Terms)}</p>
    ${statusView(status, actions)}
  </div>`;
}
