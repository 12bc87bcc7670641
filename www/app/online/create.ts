// Making a room or a tournament.

import { html } from "lit-html";
import type { Seat } from "../../api/core.ts";
import { TOURNAMENT_ROUNDS } from "../../api/protocol.ts";
import { firstStoneOf } from "../../game/players.ts";
import type { App } from "../shell/app.ts";
import { type Content, field, segments } from "../widgets/controls.ts";
import { form } from "../widgets/form.ts";
import { nameBox, ownNameBox } from "./name.ts";
import type { Arrival } from "./room.ts";
import { post } from "./server.ts";
import { type Terms, termsFields } from "./terms.ts";

const ROUNDS = Array.from({ length: TOURNAMENT_ROUNDS }, (_, index) => index + 1);
const USUAL_ROUNDS = 5;

export function roomForm(app: App, terms: Terms & { seat: Seat }, signal: AbortSignal): Content {
  const { online: text, options, game } = app.text;
  const create = async (): Promise<void> => {
    const made = await post(app, "rooms", { ...terms.setup, clock: terms.clock });
    const data: Arrival = { seat: terms.seat };
    if (made && !signal.aborted) app.router.go(`room=${JSON.parse(made).room}`, { data, replace: true });
  };
  const sides = segments<Seat>({
    label: options.yourSide,
    values: ["first", "second"],
    chosen: terms.seat,
    name: (each) => game.stones[firstStoneOf(each)],
    choose: (seat) => (terms.seat = seat),
  });
  const fields = html`<p class="note">${text.roomAbout}</p>
    ${field(text.yourName, ownNameBox(app, text.optional))} ${field(options.yourSide, sides)}
    ${termsFields(app.text, terms)}`;
  return form(fields, text.create, create, "fields");
}

export function tournamentForm(app: App, terms: Terms, signal: AbortSignal): Content {
  const { club: text, online } = app.text;
  const create = async (typed: (name: string) => string): Promise<void> => {
    const body = { ...terms.setup, clock: terms.clock, name: typed("name"), rounds: Number(typed("rounds")) };
    const made = await post(app, "clubs", body);
    if (made && !signal.aborted) app.router.go(JSON.parse(made).organiser_url.split("#")[1], { replace: true });
  };
  const rounds = html`<select name="rounds" aria-label=${text.rounds}>
    ${ROUNDS.map((each) => html`<option ?selected=${each === USUAL_ROUNDS}>${each}</option>`)}
  </select>`;
  const fields = html`<p class="note">${text.about}</p>
    ${field(text.clubName, nameBox(text.clubName, "", { placeholder: online.optional }))}
    ${field(text.rounds, rounds, text.roundsAbout)} ${termsFields(app.text, terms)}`;
  return form(fields, text.create, create, "fields");
}
