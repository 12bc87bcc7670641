// Online: the lobby, and at #online=friend and #online=club a new room or tournament. Without a server, a game by link.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Ticket } from "../../game/connection.ts";
import { newSavedGame } from "../../game/own-game.ts";
import type { App } from "../shell/app.ts";
import type { OpenScreen, Screen } from "../shell/screen.ts";
import { button, type Content, field, segments } from "../widgets/controls.ts";
import { openRooms, roomsView } from "../widgets/rooms.ts";
import { roomForm, tournamentForm } from "./create.ts";
import { lobbyView } from "./lobby.ts";
import { findServer } from "./server.ts";
import { type Terms, variantChooser } from "./terms.ts";
import { lobbyOf, roomAt, showing, watch } from "./watch.ts";
import "./online.css";

const TABS = ["lobby", "friend", "club"] as const;
/** Of tournaments, and of rooms whose game is over. */
const MOST_PAST = 3;
/** Between strangers, and in a tournament, a game without a clock may never end. */
const USUAL_CLOCK = { initial_ms: 300_000, increment_ms: 5000 };

const open: OpenScreen = async (app, { params, signal }) => {
  const { size, rule, opening } = app.own.match.snapshot.setup;
  const setup = { size, rule, opening };
  if (!(await findServer()) || signal.aborted) return byLink(app, { setup });
  watch(app);

  const hasLobby = !document.querySelector('meta[name="gomoku-lobby"][content="off"]');
  const tabs = TABS.filter((each) => each !== "lobby" || hasLobby);
  let tab = tabs.find((each) => each === params.get("online")) ?? (hasLobby ? "lobby" : "friend");
  const timed = { setup, clock: USUAL_CLOCK };
  const friendly = { setup, seat: "first" as const };
  const panels = {
    lobby: () => (signal.aborted ? nothing : lobbyView(app, showing(app, lobbyOf(app), signal), timed)),
    friend: () => roomForm(app, friendly, signal),
    club: () => tournamentForm(app, timed, signal),
  };
  const choose = (to: typeof tab): void => {
    tab = to;
    app.router.rename(to === "lobby" ? "online" : `online=${to}`);
  };
  // The last few finished games are asked after, since one may have an offer of a rematch.
  const isPast = ({ playing, unsent, seen }: Ticket): unknown =>
    !playing && unsent && (!seen || (seen.you && !seen.club && !seen.called_off));
  const past = app.repository
    .tickets()
    .filter(isPast)
    .slice(0, MOST_PAST)
    .map(({ room }) => showing(app, roomAt(app, room), signal));
  const panel = (): Content => {
    const { online: text, options } = app.text;
    const tickets = app.repository.tickets();
    const finished = past.flatMap(({ id }) => tickets.filter(({ room, seen }) => room === id && seen?.you));
    const tournaments = tickets.filter(({ club }) => club !== undefined).slice(0, MOST_PAST);
    const list = roomsView(app, [...new Set([...openRooms(tickets), ...finished]), ...tournaments]);
    return html`${segments({ label: options.online, values: tabs, chosen: tab, name: (each) => text.tabs[each], choose })}
      ${keyed(tab, panels[tab]())} ${list ? field(text.yourGames, list) : nothing}`;
  };
  return { title: () => app.text.options.online, panel };
};

export default open;

function byLink(app: App, terms: Terms): Screen {
  const begin = (): void => app.play(newSavedGame(terms.setup, { kind: "link", seat: "second" }));
  return {
    title: () => app.text.online.title,
    panel: () => html`<p>${app.text.online.byLinkAbout}</p>
      ${variantChooser(app.text, terms)} ${button(app.text.online.firstMove, begin, { primary: true })}`,
  };
}
