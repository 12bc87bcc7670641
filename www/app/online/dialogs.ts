// A room's dialogs: its invitation, its menu, and moving a seat to another browser.

import { html } from "lit-html";
import type { Content } from "../feature.ts";
import { offerView } from "../share/offer.ts";
import { openSettings } from "../views/settings.ts";
import { button, ICONS } from "../views/widgets.ts";
import { qrCode } from "./qr.ts";
import type { Room } from "./room.ts";

export const ROOM_ICONS = {
  draw: "M5 9.5h14M5 14.5h14",
  invite: "M20 4 4 10.5l6.5 3 3 6.5zM10.5 13.5 20 4",
  key: "M3 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M11 12h10v4m-4-4v3",
};

/** Make it once for a dialog, which a running clock redraws many times a second. */
function linkView({ app, text, connection: { link } }: Room): Content {
  return [qrCode(link, text.qrCode), offerView(app, { title: () => text.link, text: link })];
}

export function openInvitation(room: Room): void {
  const link = linkView(room);
  room.app.dialogs.open({
    title: () => room.text.inviteTitle,
    body: () => html`${link}<p class="note">${room.text.inviteAbout}</p>`,
  });
}

export function openRoomMenu(room: Room): void {
  const { app } = room;
  const pass = (): void => {
    app.dialogs.close();
    app.board.pass();
  };
  app.dialogs.open({
    title: () => app.text.menu,
    body: () => html`<div class="menu room-menu">
      ${button(room.text.invite, () => openInvitation(room), { icon: ROOM_ICONS.invite })}
      ${button(app.text.pass, pass, { icon: ICONS.pass, enabled: app.board.interactive && app.board.phase?.stage === "play" })}
      ${button(room.text.moveSeat, () => openSeatCode(room), { icon: ROOM_ICONS.key, enabled: room.connection.online })}
      ${button(app.text.settings, () => openSettings(app), { icon: ICONS.settings })}
    </div>`,
  });
}

export function confirmResignation(room: Room): void {
  const { dialogs, text } = room.app;
  const resign = (): void => {
    dialogs.close();
    room.resign();
  };
  dialogs.open({
    title: () => room.text.resignTitle,
    body: () => html`<div class="buttons">
      ${button(room.text.playOn, () => dialogs.close())}${button(text.resign, resign, { primary: true })}
    </div>`,
  });
}

async function openSeatCode(room: Room): Promise<void> {
  const answer = await room.ask({ type: "get-code" });
  if (!answer) return;
  const link = linkView(room);
  room.app.dialogs.open({
    title: () => room.text.moveSeat,
    body: () => html`<p>${room.text.moveSeatAbout}</p>
      <p class="seat-code" translate="no">${answer.seat_code}</p>
      <p class="note">${room.text.codeWarning}</p>
      ${link}`,
  });
}

export function openCodeEntry(room: Room): void {
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const code = String(new FormData(event.target as HTMLFormElement).get("code"));
    if (await room.ask({ type: "use-code", code })) room.app.dialogs.close();
  };
  room.app.dialogs.open({
    title: () => room.text.enterCode,
    body: () => html`<p class="note">${room.text.enterCodeAbout}</p>
      <form class="row" @submit=${submit}>
        <input type="text" name="code" class="seat-code" aria-label=${room.text.code} maxlength="20" size="11"
          required autofocus autocomplete="off" autocapitalize="characters" spellcheck="false" />
        <button class="button primary">${room.text.takeSeat}</button>
      </form>`,
  });
}
