// Playing a friend: in a room where the site has a server, and by sending links where it has none.

import { html } from "lit-html";
import type { Feature } from "../feature.ts";
import { button } from "../views/widgets.ts";

const lobby = () => import("./lobby.ts");
const SEND = { en: "Send link", zh: "发送链接" };

/** The moves with which the game came, and which therefore need no sending. */
let received = "";

export default {
  start(app) {
    const follow = async (): Promise<void> => {
      if (location.hash.startsWith("#room=")) (await app.load(lobby))?.followLink(app);
    };
    addEventListener("hashchange", follow);
    follow();
  },
  gameReplaced(app) {
    received = app.game.moves;
  },
  panel(app) {
    const { extras, moves, computer } = app.game;
    if (!extras.byLink || computer || moves === received) return undefined;
    const send = async () => (await app.load(lobby))?.sendMove(app);
    return html`<div><div class="actions">${button(SEND[app.language], send, { primary: true })}</div></div>`;
  },
  menu: [
    {
      label: { en: "Play a friend", zh: "邀请好友" },
      icon: "M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 19a6 5 0 0 1 12 0M15 5a3 3 0 0 1 0 6m2 3.5q4 1 4 4.5",
      order: 350,
      run: async (app) => (await app.load(lobby))?.openLobby(app),
    },
  ],
} satisfies Feature;
