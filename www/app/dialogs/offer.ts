// Handing text or a file to the player. In-app browsers may block downloads, sharing and
// the clipboard without saying so, which is why the content itself is always shown too.

import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../shell/app.ts";
import { button } from "../widgets/controls.ts";
import { reachOf } from "./reach.ts";
import "./offer.css";

export interface Offer {
  /** Names the text for screen readers. */
  title: string;
  text: string;
  /** With one, the text can be downloaded. */
  fileName?: string;
  /** The address that the text depends on, if it does not end with a link. */
  address?: string;
}

/** Laying out more than this in a text box takes seconds, so it waits until it is asked for. */
const LONGEST_SHOWN = 50_000;
/** More would freeze the page, so it is only copied or downloaded. */
const LONGEST_BOXED = 1_000_000;

/** Selectable text, with buttons to copy it and to share or save it. */
export function offerView(app: App, { title, text, fileName, address }: Offer): TemplateResult {
  const words = app.text.share;
  const isBoxed = text.length <= LONGEST_BOXED;
  const fill = (box: HTMLTextAreaElement): void => {
    if (box.value === "") box.value = text;
    box.select();
  };
  const copy = async (): Promise<void> => {
    const box = document.querySelector<HTMLTextAreaElement>(".offer textarea");
    const copied = await copyText(text, box ? () => fill(box) : undefined);
    app.notices.show(({ share }) => share[copied ? "copied" : box ? "copyByHand" : "tooLong"]);
  };
  const isLink = /^https?:\S*$/.test(text);
  const canShare = !fileName && !address && "share" in navigator;
  const link = address ?? (fileName ? undefined : /https?:\/\/\S+$/.exec(text)?.[0]);
  const reach = link && reachOf(link);
  const box =
    (): TemplateResult => html`<textarea readonly ?data-prose=${!isLink && !fileName && !address} rows=${isLink || address ? 3 : 6} aria-label=${title}
    placeholder=${words.tapToShow} .value=${text.length > LONGEST_SHOWN ? "" : text}
    @click=${(event: Event) => fill(event.target as HTMLTextAreaElement)}></textarea>`;
  return html`<div class="offer">
    ${reach ? html`<p class="problem" role="note">${words.reach[reach]}</p>` : nothing}
    ${isBoxed ? box() : note(words.tooLong)}
    <div class="buttons">
      ${button(words.copy, copy, { primary: !fileName && !canShare })}
      ${canShare ? button(words.send, () => send(isLink ? { url: text } : { text }, copy), { primary: true }) : nothing}
      ${fileName ? button(words.download, () => download(new File([text], fileName)), { primary: true }) : nothing}
    </div>
  </div>`;
}

export const note = (words: string): TemplateResult => html`<p class="note">${words}</p>`;

/** Opens the Web Share sheet. Closing it is no failure. */
export function send(data: ShareData, otherwise: () => unknown): void {
  navigator.share(data).catch((error) => error?.name === "AbortError" || otherwise());
}

export function fileNamed(name: string, extension: string): string {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  return `${stem.slice(0, 60) || "gomoku"}.${extension}`;
}

export function download(file: File): void {
  const href = URL.createObjectURL(file.type ? file : new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copyText(text: string, select?: () => void): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    select?.();
    return select !== undefined && document.execCommand("copy");
  }
}
