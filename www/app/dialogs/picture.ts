import { html, nothing } from "lit-html";
import { GameInPlay } from "../../api/game-in-play.ts";
import { measure } from "../../board/geometry.ts";
import { lookNamed } from "../../board/looks/index.ts";
import wood from "../../board/looks/wood.ts";
import { Painter } from "../../board/paint/painter.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { App } from "../shell/app.ts";
import { button, type Content } from "../widgets/controls.ts";
import type { Shown } from "./embed.ts";
import { download, send } from "./offer.ts";

const SIDE = 840;

/** Draws the position once, with move numbers, and returns the view that offers it. */
export function pictureView(app: App, { setup, history, marks }: Shown, fileName: string): () => Content {
  const canvas = document.createElement("canvas");
  const snapshot = takeSnapshot(new GameInPlay(setup, history));
  // In the look's light colours by day and by night, since the picture leaves this page.
  new Painter(canvas, measure(setup.size, SIDE), lookNamed(app.board.look) ?? wood).paint({
    snapshot,
    marks,
    numbers: true,
  });
  // In-app browsers save an image by a long press only if it has a data: address.
  const address = canvas.toDataURL("image/png");
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  const file = new File([bytes], fileName, { type: "image/png" });
  let blocked = false;
  // A strict Content-Security-Policy blocks that address, but not the canvas.
  const showCanvas = (): void => {
    blocked = true;
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", app.text.share.diagram);
    app.render();
  };
  return () => {
    const text = app.text.share;
    return html`<div class="offer">
      ${blocked ? canvas : html`<img src=${address} alt=${text.diagram} @error=${showCanvas} />`}
      <div class="buttons">
        ${navigator.canShare?.({ files: [file] }) ? button(text.send, () => send({ files: [file] }, () => download(file))) : nothing}
        ${button(text.download, () => download(file), { primary: true })}
      </div>
    </div>`;
  };
}
