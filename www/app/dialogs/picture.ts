// The Share dialog's Picture tab. Rust draws it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Latest, nextTask } from "../../api/latest.ts";
import { loadPictures, Pictures } from "../../api/picture.ts";
import type { Shared } from "../../api/tree.ts";
import { lookNamed } from "../../board/looks/index.ts";
import type { App } from "../shell/app.ts";
import { button, segments, toggle } from "../widgets/controls.ts";
import { download, fileNamed, send } from "./offer.ts";
import type { Shown, View } from "./share.ts";

const TYPES = { png: "image/png", svg: "image/svg+xml", gif: "image/gif" };
const KINDS = ["png", "svg", "gif"] as const;
const SWITCHES = ["numbers", "coordinates", "crop", "plain"] as const;

export async function pictureView(app: App, shown: Shown, { sgf, node, end }: Shared): Promise<View> {
  await loadPictures();
  const pictures = new Pictures(sgf);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const making = new Latest();
  const options = { kind: "png" as keyof typeof TYPES, numbers: true, coordinates: true, crop: false, plain: false };
  let caption = "";
  let file: File | undefined;
  let address = "";

  const make = async (signal: AbortSignal): Promise<void> => {
    const { look } = app.board;
    const { kind, plain } = options;
    // In the look's light colours by day and by night, since the picture leaves this page.
    const palette = plain ? undefined : lookNamed(look)?.light;
    const style = { ...options, caption, palette, paper: look === "paper", orientation: shown.orientation ?? 0 };
    const gif = kind === "gif" ? pictures.animate(end, style) : undefined;
    file = undefined;
    while (!signal.aborted && gif?.step(context)) await nextTask();
    if (signal.aborted) return;
    if (!gif) pictures.paint(node, style, context);
    const png = (): Promise<Blob> => new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
    const content = gif?.finish() ?? (kind === "svg" ? pictures.svg(node, style) : await png());
    const made = new File([content], fileNamed(shown.name, kind), { type: TYPES[kind] });
    // In-app browsers save an image by a long press only if it has a data: address.
    const reader = new FileReader();
    await new Promise((resolve) => Object.assign(reader, { onload: resolve }).readAsDataURL(made));
    if (!signal.aborted) [file, address] = [made, `${reader.result}`];
    app.render();
  };
  const change = (to: Partial<typeof options>): void => {
    Object.assign(options, to);
    making.run(make, () => app.notices.show(({ share }) => share.noPicture));
  };
  const copy = async (made: File): Promise<void> => {
    try {
      if (options.kind === "svg") await navigator.clipboard.writeText(await made.text());
      else await navigator.clipboard.write([new ClipboardItem({ [made.type]: made })]);
      app.notices.show(({ share }) => share.copied);
    } catch {
      app.notices.show(({ share }) => share.notCopied);
    }
  };
  change({});

  return () => {
    const text = app.text.share;
    const [made, enabled] = [file as File, file !== undefined];
    const { kind } = options;
    const describe = (event: Event): void => {
      caption = (event.target as HTMLInputElement).value;
      change({});
    };
    // A strict Content-Security-Policy blocks the address, but not the canvas. That also shows a GIF being made.
    const showCanvas = (): void => {
      address = "";
      app.render();
    };
    const picture = enabled && address ? html`<img src=${address} alt="" @error=${showCanvas} />` : canvas;
    return html`<div class="offer">
      <div class="picture" role="img" aria-label=${text.diagram} aria-busy=${!enabled}>${picture}</div>
      ${segments({ label: text.forms.picture.name, values: KINDS, chosen: kind, name: (each) => each.toUpperCase(), choose: (to) => change({ kind: to }) })}
      <details>
        <summary>${text.options}</summary>
        ${SWITCHES.map((name) => toggle(text.switches[name], options[name], (on) => change({ [name]: on })))}
        <input type="text" maxlength="200" aria-label=${text.caption} placeholder=${text.caption} .value=${live(caption)} @input=${describe} />
      </details>
      <div class="buttons">
        ${kind === "gif" ? nothing : button(text.copy, () => copy(made), { enabled })}
        ${"canShare" in navigator ? button(text.send, () => send({ files: [made] }, () => download(made)), { enabled }) : nothing}
        ${button(text.download, () => download(made), { primary: true, enabled })}
      </div>
    </div>`;
  };
}
