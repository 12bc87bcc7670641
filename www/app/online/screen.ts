// Online: the lobby, and at #online=friend and #online=club a new room or tournament. Without a server, a game by link.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { newSavedGame } from "../../game/own-game.ts";
import type { App } from "../shell/app.ts";
import type { OpenScreen, Screen } from "../shell/screen.ts";
import { configuredServer } from "../shell/server.ts";
import { button, type Content, field, segments } from "../widgets/controls.ts";
import { RoomList } from "../widgets/rooms.ts";
import { roomForm, tournamentForm } from "./forms.ts";
import { lobbyPanel } from "./lobby.ts";
import { type Terms, variantChooser } from "./terms.ts";
import "./online.css";

const TABS = ["lobby", "friend", "club"] as const;
/** Between strangers, and in a tournament, a game without a clock may never end. */
const USUAL_CLOCK = { initial_ms: 300_000, increment_ms: 5000 };

const open: OpenScreen = (app, visit) => {
  const { params, signal } = visit;
  const { size, rule, opening } = app.own.match.snapshot.setup;
  const terms = (clock: Terms["clock"]): Terms => ({ variant: { size, rule, opening }, clock });
  const server = configuredServer();
  if (!server) return byLink(app, terms(null));

  const hasLobby = !document.querySelector('meta[name="gomoku-lobby"][content="off"]');
  const tabs = TABS.filter((each) => each !== "lobby" || hasLobby);
  let tab = tabs.find((each) => each === params.get("online")) ?? (hasLobby ? "lobby" : "friend");
  const panels = {
    lobby: hasLobby ? lobbyPanel(app, server, terms(USUAL_CLOCK), visit) : () => nothing,
    friend: roomForm(app, server, terms(null), signal),
    club: tournamentForm(app, server, terms(USUAL_CLOCK), signal),
  };
  const choose = (to: typeof tab): void => {
    tab = to;
    app.router.rename(to === "lobby" ? "online" : `online=${to}`);
  };
  const rooms = new RoomList(app.repository, server, signal, () => app.render());
  const panel = (): Content => {
    const { online: text, options } = app.text;
    const list = rooms.view(app.text, (address) => app.router.go(address), { withFinished: true });
    return html`${segments({ label: options.online, values: tabs, chosen: tab, name: (each) => text.tabs[each], choose })}
      ${keyed(tab, panels[tab]())} ${list ? field(text.yourGames, list) : nothing}`;
  };
  return { title: () => app.text.options.online, panel };
};

export default open;

function byLink(app: App, terms: Terms): Screen {
  const begin = (): void => app.play(newSavedGame(terms.variant, { kind: "link", seat: "second" }));
  return {
    title: () => app.text.online.title,
    panel: () => html`<p>${app.text.online.byLinkAbout}</p>
      ${variantChooser(app.text, terms)} ${button(app.text.online.firstMove, begin, { primary: true })}`,
  };
}
