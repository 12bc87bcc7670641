// A room's dialogs.

import { html } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { ReactionKind } from "../../api/protocol.ts";
import type { Asked, Connection } from "../../game/connection.ts";
import type { Room } from "../../game/room.ts";
import type { App } from "../shell/app.ts";
import type { StudyRequest } from "../shell/screen.ts";
import { button, type Content, toggle } from "../widgets/controls.ts";
import { form } from "../widgets/form.ts";
import { entryButton } from "../widgets/rows.ts";
import { linkView } from "./link.ts";
import { nameBox } from "./name.ts";

const REACTIONS: readonly ReactionKind[] = ["hello", "good-move", "oops", "thanks", "good-game"];

export const ROOM_ICONS = {
  draw: "M5 9.5h14M5 14.5h14",
  invite: "M20 4 4 10.5l6.5 3 3 6.5zM10.5 13.5 20 4",
  key: "M3 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M11 12h10v4m-4-4v3",
  earlier: "M4 12a8 8 0 1 0 16 0 8 8 0 0 0-16 0M12 7.5V12l3 2",
  name: "M8.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M5 20a7 5.5 0 0 1 14 0",
  react: "M4.5 5.5h15v10H11L7 19v-3.5H4.5z",
  leave: "M10 4.5H5.5v15H10M10 12h10m-3.5-3.5L20 12l-3.5 3.5",
};

export function openInvitation(app: App, room: Room): void {
  const text = app.text.online;
  const link = linkView(app, room.connection.link);
  app.dialogs.open({ title: () => text.inviteTitle, body: () => html`${link}<p class="note">${text.inviteAbout}</p>` });
}

export function openName(app: App, room: Room): void {
  const text = app.text.online;
  const save = async (name: string): Promise<void> => {
    if (await askAndClose(app, room.connection, { type: "set-name", name })) app.changeSettings({ name });
  };
  const body = (): Content =>
    form(nameBox(text.yourName, app.settings.name), text.save, (typed) => save(typed("name")));
  app.dialogs.open({ title: () => text.yourName, body });
}

export function openReactions(app: App, room: Room): void {
  const text = app.text.online;
  const say = (kind: ReactionKind): unknown => room.connection.ask({ type: "react", kind }, { now: true });
  const reaction = (kind: ReactionKind): Content =>
    button(
      text.reactions[kind],
      app.dialogs.closing(() => say(kind)),
    );
  app.dialogs.open({
    title: () => text.react,
    body: () => html`<div class="reactions">${REACTIONS.map(reaction)}</div>
      ${toggle(text.mute, Boolean(app.settings.muted), (muted) => app.changeSettings({ muted }))}`,
  });
}

export async function openEarlierGames(app: App, room: Room): Promise<void> {
  const games = await room.earlierGames();
  const { state } = room;
  const { text } = app;
  if (!games || !state) return;
  const rows = games.map(({ round, game }) => {
    const study = (): void => app.router.go("study", { data: { game } satisfies StudyRequest });
    const summary = game.summary();
    const entry = { ...summary, name: [text.online.numbered({ round }), summary.name].filter(Boolean).join(" · ") };
    return html`<li>${entryButton(text, entry, study)}</li>`;
  });
  const side = (seat: Seat): Content => html`<bdi>${room.nameOf(seat) ?? text.game.players[room.who(seat)]}</bdi>`;
  app.dialogs.open({
    title: () => text.online.earlier,
    body: () => html`<p class="match-score">${side("first")} ${text.number(state.score.first)}–${text.number(state.score.second)} ${side("second")}</p>
      <ul class="games">${rows}</ul>`,
  });
}

/** The code that moves a room's seat, or in a tournament the place of `{ player }`. */
export async function openSeatCode(app: App, connection: Connection, about: string, player = {}): Promise<void> {
  const code = (await connection.ask({ type: "get-code", ...player }, { now: true }))?.seat_code;
  if (!code) return;
  const text = app.text.online;
  const link = linkView(app, connection.link);
  app.dialogs.open({
    title: () => text.moveSeat,
    body: () => html`<p>${about}</p>
      <p class="seat-code" translate="no">${code}</p>
      <p class="note">${text.codeWarning}</p>
      ${link}`,
  });
}

export function openCodeEntry(app: App, connection: Connection, about = app.text.online.enterCodeAbout): void {
  const text = app.text.online;
  const box = html`<input type="text" name="code" class="seat-code" aria-label=${text.code} maxlength="20" size="11"
    required autofocus autocomplete="off" autocapitalize="characters" spellcheck="false" />`;
  const entry = form(box, text.takeSeat, (typed) =>
    askAndClose(app, connection, { type: "use-code", code: typed("code") }),
  );
  app.dialogs.open({ title: () => text.enterCode, body: () => html`<p class="note">${about}</p>${entry}` });
}

/** Asks what a dialog is for, and closes it once that is granted. Sent later, it could act on another game. */
export async function askAndClose(app: App, connection: Connection, request: Asked): Promise<boolean> {
  const isGranted = Boolean(await connection.ask(request, { now: true }));
  if (isGranted) app.dialogs.close();
  return isGranted;
}
