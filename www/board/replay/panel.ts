import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { point_name } from "../../api/core.ts";
import { button } from "../controls.ts";
import { languageOf, translations } from "../language.ts";
import { boardText } from "../text.ts";
import { pointOf, type Replay, type Variation } from "./replay.ts";

const replayText = translations({
  en: {
    first: "Start",
    previous: "Previous move",
    next: "Next move",
    last: "End",
    slider: "Move",
    variations: "Variations",
    cutShort: "A move that the rules refuse was left out, with all that follows it.",
    step: (step: number, length: number) => `Move ${step} of ${length}`,
  },
  zh: {
    first: "开局",
    previous: "上一手",
    next: "下一手",
    last: "终局",
    slider: "手数",
    variations: "变化",
    cutShort: "已略去不合规则的一手及其后续着法。",
    step: (step, length) => `第 ${step} 手，共 ${length} 手`,
  },
});

/** What changes in height comes last, so that the buttons stay under the finger. */
export function replayView(replay: Replay): TemplateResult {
  const { board, seek } = replay.host;
  const { step, length, comment, variations } = replay;
  const { title, black, white, event, date } = replay.script.info;
  const language = languageOf(board);
  const text = replayText[language];
  const { stones, choices, pass } = boardText[language];
  const players = (black || white) && `${black || stones.black} – ${white || stones.white}`;
  const caption = [title, players, event, date, replay.script.cutShort && text.cutShort].filter(Boolean).join(" · ");
  const { headline, detail } = board.status;

  const jump = (label: string, icon: string, to: number): TemplateResult =>
    button(label, () => seek(to), { icon, enabled: to !== step && to >= 0 && to <= length });
  const offer = (variation: Variation): TemplateResult => {
    const { action, letter } = variation;
    const point = pointOf(variation);
    const word = action?.type === "choose" ? choices[action.choice] : action?.type === "pass" ? pass : "";
    return button(`${letter} ${point ? point_name(point, board.setup?.size) : word}`, () => {
      replay.take(variation);
      board.focus({ preventScroll: true });
    });
  };

  return html`<div class="controls replay" part="controls">
    <div class="buttons">
      ${jump(text.first, "M17 6l-6 6 6 6M7 6v12", 0)}
      ${jump(text.previous, "M15 6l-6 6 6 6", step - 1)}
      <input
        type="range"
        part="slider"
        aria-label=${text.slider}
        max=${length}
        .value=${live(String(step))}
        @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}
      />
      ${jump(text.next, "M9 6l6 6-6 6", step + 1)}
      ${jump(text.last, "M7 6l6 6-6 6M17 6v12", length)}
    </div>
    <p part=${board.outcome ? "status result" : "status"}>
      <strong>${text.step(step, length)}</strong>
      <span>${board.outcome ? `${headline}${boardText[language].stop}${detail}` : ""}</span>
    </p>
    ${caption ? html`<p part="caption">${caption}</p>` : nothing}
    ${
      variations.length > 0
        ? html`<div class="buttons" role="group" aria-label=${text.variations}>${variations.map(offer)}</div>`
        : nothing
    }
    <p part="comment" aria-live="polite">${comment}</p>
  </div>`;
}
