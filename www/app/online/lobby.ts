// The way into a room: making one, or following its link.

import { html, nothing } from "lit-html";
import type { Seat } from "../../api/core.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import type { TimeControl } from "../clock/time.ts";
import { clockField } from "../clock/views.ts";
import type { Content } from "../feature.ts";
import type { Variant } from "../views/options.ts";
import { button, field, segments } from "../views/widgets.ts";
import { linkGameForm } from "./by-link.ts";
import { timeoutSignal } from "./connection.ts";
import { openInvitation } from "./dialogs.ts";
import { linkedRoom, Room } from "./room.ts";
import { errorText, onlineText } from "./text.ts";
import { unfinishedRooms } from "./tickets.ts";
import { variantChooser } from "./variant.ts";
import "./online.css";

export { sendMove } from "./by-link.ts";

const CREATE_WITHIN_MS = 15_000;
const LISTED_ROOMS = 5;

interface Draft {
  variant: Variant;
  seat: Seat;
  clock: TimeControl | undefined;
  waiting: boolean;
  /** The code of the last attempt's error. */
  failure: string | undefined;
}

/** The server that the page names, if any. */
function configuredServer(): URL | undefined {
  const address = document.querySelector<HTMLMetaElement>('meta[name="gomoku-server"]')?.content;
  return address ? new URL(address.replace(/\/?$/, "/"), location.href) : undefined;
}

export function followLink(app: App): void {
  const [server, id] = [configuredServer(), linkedRoom()];
  if (!id || (app.mode instanceof Room && app.mode.id === id)) return;
  if (server) enter(app, server, id);
  else app.notices.show(() => onlineText[app.language].noServer, { sticky: true });
}

export function openLobby(app: App): void {
  const server = configuredServer();
  const { size, rule, opening } = app.game.setup;
  const variant = { size, rule, opening };
  const draft: Draft = { variant, seat: "first", clock: undefined, waiting: false, failure: undefined };
  app.dialogs.open({
    title: () => onlineText[app.language].playFriend,
    body: () => (server ? roomForm(app, server, draft) : linkGameForm(app, variant)),
  });
}

function enter(app: App, server: URL, id: string): Room {
  const room = new Room(app, server, id);
  app.dialogs.close();
  app.enterMode(room);
  return room;
}

function roomForm(app: App, server: URL, draft: Draft): Content {
  const text = onlineText[app.language];
  const change = (changes: Partial<Draft>): void => {
    Object.assign(draft, changes);
    app.render();
  };
  const create = async (): Promise<void> => {
    change({ waiting: true, failure: undefined });
    const { room: id, code } = await requestRoom(server, { ...draft.variant, clock: draft.clock });
    change({ waiting: false, failure: code });
    if (!id) return;
    const room = enter(app, server, id);
    if (await room.ask({ type: "join", seat: draft.seat })) openInvitation(room);
  };
  const sides = segments<Seat>({
    label: app.text.yourSide,
    values: ["first", "second"],
    chosen: draft.seat,
    name: (seat) => boardText[app.language].stones[seat === "first" ? "black" : "white"],
    choose: (seat) => change({ seat }),
  });
  return html`
    <p class="note">${text.roomAbout}</p>
    ${field(app.text.yourSide, sides)}
    ${clockField(app.language, draft.clock, (clock) => change({ clock }))}
    ${variantChooser(app, draft.variant)}
    ${draft.failure ? html`<p class="problem" role="alert">${errorText(text, draft.failure)}</p>` : nothing}
    ${button(text.create, create, { primary: true, enabled: !draft.waiting })}
    ${roomList(app, server)}
  `;
}

async function requestRoom(server: URL, setup: object): Promise<{ room?: string; code?: string }> {
  try {
    const request = { method: "POST", body: JSON.stringify(setup), signal: timeoutSignal(CREATE_WITHIN_MS) };
    return await (await fetch(new URL("api/rooms", server), request)).json();
  } catch {
    return { code: "unreachable" };
  }
}

function roomList(app: App, server: URL): Content {
  const text = onlineText[app.language];
  const date = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const rooms = unfinishedRooms(app.shelf)
    .slice(0, LISTED_ROOMS)
    .map(({ room, visited }) => button(text.resume(date.format(visited)), () => enter(app, server, room)));
  return rooms.length > 0 ? field(text.unfinished, rooms) : nothing;
}
