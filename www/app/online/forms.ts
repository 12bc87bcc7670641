// Making a room or a tournament.

import { html, nothing } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { GomokuError } from "../../api/error.ts";
import { NAME_LENGTH, TOURNAMENT_ROUNDS } from "../../api/protocol.ts";
import { firstStoneOf } from "../../game/players.ts";
import { post } from "../../game/requests.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, field, problem, segments } from "../widgets/controls.ts";
import { nameBox, onEnter } from "./name.ts";
import type { Arrival } from "./room.ts";
import { describeRefusal } from "./server.ts";
import { type Terms, termsFields } from "./terms.ts";

const ROUNDS = Array.from({ length: TOURNAMENT_ROUNDS }, (_, index) => index + 1);

export function roomForm(app: App, server: URL, terms: Terms, signal: AbortSignal): () => Content {
  let seat: Seat = "first";
  const create = submitButton(app, async () => {
    const { room } = JSON.parse(await post(server, "rooms", bodyOf(terms)));
    if (!signal.aborted) app.router.go(`room=${room}`, { data: { seat } satisfies Arrival, replace: true });
  });
  return () => {
    const { online: text, options, game } = app.text;
    const sides = segments<Seat>({
      label: options.yourSide,
      values: ["first", "second"],
      chosen: seat,
      name: (each) => game.stones[firstStoneOf(each)],
      choose: (to) => (seat = to),
    });
    return html`<p class="note">${text.roomAbout}</p>
      ${field(text.yourName, nameBox(app, text.optional, create.run))} ${field(options.yourSide, sides)}
      ${termsFields(app.text, terms)} ${create.view(text.create)}`;
  };
}

export function tournamentForm(app: App, server: URL, terms: Terms, signal: AbortSignal): () => Content {
  let name = "";
  let rounds = 5;
  const create = submitButton(app, async () => {
    const made = JSON.parse(await post(server, "clubs", { ...bodyOf(terms), rounds, name: name || undefined }));
    if (!signal.aborted) app.router.go(new URL(made.organiser_url).hash.slice(1), { replace: true });
  });
  const typed = (event: Event): string => (event.target as HTMLInputElement).value.trim();
  return () => {
    const { club: text, online } = app.text;
    const title = html`<input type="text" aria-label=${text.clubName} placeholder=${online.optional} value=${name}
      maxlength=${NAME_LENGTH} @input=${(event: Event) => (name = typed(event))} @keydown=${onEnter(create.run)} />`;
    const count = html`<select aria-label=${text.rounds} @change=${(event: Event) => (rounds = Number(typed(event)))}>
      ${ROUNDS.map((each) => html`<option .selected=${each === rounds}>${each}</option>`)}
    </select>`;
    return html`<p class="note">${text.about}</p>
      ${field(text.clubName, title)} ${field(text.rounds, count, text.roundsAbout)}
      ${termsFields(app.text, terms)} ${create.view(text.create)}`;
  };
}

function bodyOf({ variant, clock }: Terms): object {
  return { ...variant, clock: clock ?? undefined };
}

/** A button that waits for the server, with the cause above it if that refuses. */
function submitButton(app: App, submit: () => Promise<void>): { run(): void; view(label: string): Content } {
  let attempt: { waiting?: boolean; code?: string } = {};
  const run = async (): Promise<void> => {
    if (attempt.waiting) return;
    attempt = { waiting: true };
    attempt = await submit().then(
      () => ({}),
      ({ code }: GomokuError) => ({ code }),
    );
    app.render();
  };
  const view = (label: string): Content => [
    attempt.code ? problem(describeRefusal(app.text, attempt.code)) : nothing,
    button(label, run, { primary: true, enabled: !attempt.waiting }),
  ];
  return { run, view };
}
