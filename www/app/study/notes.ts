// The Notes tab: the comment, edited in place, and the tools that mark the board and judge the move.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Judgement, Tool } from "../../api/tree.ts";
import type { Study } from "../../game/study/study.ts";
import type { Catalogue } from "../../locales/index.ts";
import { type Content, ICONS, icon } from "../widgets/controls.ts";
import { JUDGEMENTS } from "./panel.ts";

const TOOL_ICONS: Record<Tool, string> = {
  letter: "M6.5 19 12 5l5.5 14M8.5 14.5h7",
  number: "M9 8l3.5-3v14M9 19h7",
  triangle: "M12 5l7.5 13h-15z",
  square: "M6 6h12v12H6z",
  circle: "M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0",
  cross: ICONS.close,
};

export function commentView({ study: text }: Catalogue, study: Study): TemplateResult {
  const type = ({ target }: Event): void =>
    study.change((tree) => tree.set_comment((target as HTMLTextAreaElement).value), "work");
  const leave = ({ key, target }: KeyboardEvent): unknown =>
    key === "Escape" && (target as HTMLElement).closest<HTMLElement>("#panel")?.focus();
  const toggle = (): void => study.use(study.tool ? null : "letter");
  return html`<div class="comment" ?data-empty=${study.view.comment === ""}>
    <textarea aria-label=${text.comment} placeholder=${text.addComment} .value=${live(study.view.comment)}
      @input=${type} @keydown=${leave}></textarea>
    <button type="button" class="icon-button marker" aria-label=${text.mark} title=${text.mark} aria-pressed=${study.tool !== null} @click=${toggle}
    >${icon("M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM13.5 7 17 10.5")}</button>
  </div>`;
}

/** Out only while the player is marking, when a tap on the board plays no stone. */
export function toolsView({ study: text }: Catalogue, study: Study): Content {
  if (!study.tool) return nothing;
  const { judgement, stone } = study.step;
  const choice = (name: string, face: Content, isOn: boolean, choose: () => void): TemplateResult =>
    html`<button type="button" aria-label=${name} title=${name} aria-pressed=${isOn} @click=${choose}>${face}</button>`;
  const judge = (each: Judgement) => (): void =>
    study.change((tree) => tree.set_judgement(each === judgement ? null : each), "work");
  const tools = (Object.keys(TOOL_ICONS) as Tool[]).map((tool) =>
    choice(text.tools[tool], icon(TOOL_ICONS[tool]), tool === study.tool, () => study.use(tool)),
  );
  const judgements = (Object.keys(JUDGEMENTS) as Judgement[]).map((each) =>
    choice(text.judgements[each], JUDGEMENTS[each], each === judgement, judge(each)),
  );
  return html`<div class="tools">
    <div class="segments" role="group" aria-label=${text.tool}>${tools}</div>
    <div class="segments" role="group" aria-label=${text.judge} ?inert=${!stone}>${judgements}</div>
  </div>`;
}
