// The panel of the replay mode.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Action, point_name, type Stone } from "../../api/core.ts";
import type { Step } from "../../api/tree.ts";
import { boardText } from "../../board/text.ts";
import type { Content } from "../feature.ts";
import { libraryText } from "../library/text.ts";
import { variantName } from "../views/options.ts";
import { choiceButtons } from "../views/status.ts";
import { button, ICONS, icon, iconButton } from "../views/widgets.ts";
import { openComment, openDetails, openMore, share } from "./dialogs.ts";
import { openPlayOn } from "./play-on.ts";
import type { Replay } from "./replay.ts";
import { declaredResult } from "./session.ts";
import { describeWarning, replayText } from "./text.ts";
import "./replay.css";

const GLYPHS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  last: "M17 6v12M7 6l6 6-6 6",
  play: "M8 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  comment: "M5 5h14v10h-8l-4 4v-4H5z",
  playOn: "M4 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0M16 12h5m-2.5-2.5L21 12l-2.5 2.5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
};

export function replayPanel(replay: Replay): TemplateResult {
  const { app } = replay;
  const text = replayText[app.language];
  return html`<div class="replay" tabindex="-1">
    ${heading(replay)}
    <div class="remarks" role="region" aria-label=${text.remarks} tabindex="0">${remarks(replay)}</div>
    ${moveList(replay)}
    ${transport(replay)}
    <div class="toolbar">
      ${button(text.comment, () => openComment(replay), { icon: GLYPHS.comment })}
      ${button(text.playOn, () => openPlayOn(app), { icon: GLYPHS.playOn, enabled: !app.board.outcome })}
      ${button(text.share, () => share(replay), { icon: GLYPHS.share })}
      ${button(text.more, () => openMore(replay), { icon: ICONS.menu })}
    </div>
  </div>`;
}

function heading(replay: Replay): TemplateResult {
  const { app, session } = replay;
  const text = replayText[app.language];
  const { setup, assumed } = session.summary;
  const variant = variantName(app, { ...setup, opening: "free" });
  const summary = assumed.rule || assumed.size ? text.assumed(variant) : variant;
  return html`<section class="replay-head" ?data-result=${app.board.outcome !== null}>
    <h2>${app.board.status.headline}</h2>
    <button type="button" class="summary" aria-label="${text.details}: ${summary}" @click=${() => openDetails(replay)}>
      ${summary}${icon(ICONS.expand)}
    </button>
  </section>`;
}

/** What there is to say about this position, the most pressing first. */
function remarks(replay: Replay): Content[] {
  const { app, session } = replay;
  const text = replayText[app.language];
  const { warnings, info } = session.summary;
  const [warning] = warnings;
  const declared = session.onMainLine && session.index === session.line.length - 1 && declaredResult(info.result);
  const detail = declared ? text.declared(libraryText[app.language].results[declared]) : app.board.status.detail;
  const choices = choiceButtons(app);
  const variation = (step: Step): TemplateResult =>
    html`<button type="button" class="move" @click=${() => replay.change(() => session.visit(step.node))}>${actionName(replay, step.action)}</button>`;
  return [
    warning
      ? html`<p class="problem" role="alert">${describeWarning(app.language, warning)} ${warnings.length > 1 ? text.moreWarnings(warnings.length - 1) : nothing}</p>`
      : nothing,
    choices.length > 0 ? html`<div class="buttons">${choices}</div>` : nothing,
    session.next.length > 1
      ? html`<div class="variations" role="group" aria-label=${text.variations}><span class="note">${text.variations}</span>${session.next.map(variation)}</div>`
      : nothing,
    detail ? html`<p class="note">${detail}</p>` : nothing,
    html`<p class="comment" aria-live="polite">${session.node.comment}</p>`,
  ];
}

function moveList(replay: Replay): TemplateResult {
  const { app, session } = replay;
  const text = replayText[app.language];
  const { turn } = session.summary.setup;
  const turns: Stone[] = turn === "black" ? ["white", "black"] : ["black", "white"];
  let number = 0;
  const item = ({ action, siblings, has_comment }: Step, index: number): TemplateResult => {
    const isMove = action?.type === "place" || action?.type === "pass";
    if (isMove) number++;
    const name = index === 0 ? text.start : actionName(replay, action);
    const isCurrent = index === session.index;
    const notes = [
      isMove ? `${number} ${name}` : name,
      siblings > 1 && text.hasVariations,
      has_comment && text.hasComment,
    ];
    return html`<li><button type="button" class="move" aria-label=${notes.filter(Boolean).join(", ")}
      aria-current=${isCurrent ? "step" : nothing} tabindex=${isCurrent ? 0 : -1}
      ?data-fork=${siblings > 1} ?data-comment=${has_comment} @click=${() => replay.seek(index)}
    >${isMove ? html`<span class="stone ${turns[number % 2]}">${number}</span> ` : nothing}<span class="name">${name}</span></button></li>`;
  };
  return html`<ol class="move-list" aria-label=${text.moves}>${session.line.map(item)}</ol>`;
}

function transport(replay: Replay): TemplateResult {
  const text = replayText[replay.app.language];
  const { index, line } = replay.session;
  const last = line.length - 1;
  const slide = (event: Event): void => replay.seek((event.target as HTMLInputElement).valueAsNumber);
  return html`<div class="transport">
    ${iconButton(GLYPHS.first, text.first, () => replay.seek(0), index > 0)}
    ${iconButton(ICONS.back, text.back, () => replay.seek(index - 1), index > 0)}
    ${iconButton(replay.playing ? GLYPHS.pause : GLYPHS.play, replay.playing ? text.pause : text.autoplay, () => replay.toggleAutoplay(), last > 0)}
    ${iconButton(GLYPHS.forward, text.forward, () => replay.seek(index + 1), index < last)}
    ${iconButton(GLYPHS.last, text.last, () => replay.seek(last), index < last)}
    <input type="range" min="0" max=${last} .value=${live(String(index))} aria-label=${text.position}
      aria-valuetext=${text.positionOf(index, last)} @input=${slide} />
  </div>`;
}

function actionName({ app, session }: Replay, action: Action | null): string {
  const text = replayText[app.language];
  if (!action) return text.end;
  if (action.type === "choose") return boardText[app.language].choices[action.choice];
  if (!("point" in action)) return text.actions[action.type];
  const name = point_name(action.point, session.summary.setup.size);
  return action.type === "foul" ? text.foul(name) : name;
}
