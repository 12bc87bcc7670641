// A clock's face and the choice of a time control, at one screen or online.

import { html, type TemplateResult } from "lit-html";
import { type Language, translations } from "../../board/language.ts";
import { field, segments } from "../views/widgets.ts";
import { formatTime, type TimeControl } from "./time.ts";
import "./clock.css";

/** Often enough that no second is seen to linger. */
export const TICK_MS = 200;
const LOW_MS = 20_000;

const CONTROLS: TimeControl[] = (
  [
    [1, 2],
    [3, 2],
    [5, 5],
    [10, 10],
    [30, 30],
  ] as const
).map(([minutes, seconds]) => ({ initial_ms: minutes * 60_000, increment_ms: seconds * 1000 }));

const clockText = translations({
  en: {
    clock: "Clock",
    none: "None",
    untimed: "Take all the time you like.",
    about: (minutes: number, seconds: number) => `${minutes} min each, and ${seconds} s more after every move.`,
  },
  zh: {
    clock: "棋钟",
    none: "不计时",
    untimed: "想多久都可以。",
    about: (minutes, seconds) => `每方 ${minutes} 分钟，每走一步加 ${seconds} 秒。`,
  },
});

/** Such as "5+3": minutes, and seconds of increment. */
export function controlName({ initial_ms, increment_ms }: TimeControl): string {
  return `${Number((initial_ms / 60_000).toFixed(2))}+${increment_ms / 1000}`;
}

export function clockFace(left_ms: number, running: boolean): TemplateResult {
  return html`<span class="clock" role="timer" ?data-running=${running} ?data-low=${left_ms < LOW_MS}
    >${formatTime(left_ms)}</span>`;
}

export function clockField(
  language: Language,
  chosen: TimeControl | undefined,
  choose: (control: TimeControl | undefined) => void,
): TemplateResult {
  const text = clockText[language];
  const choices = segments({
    label: text.clock,
    values: [undefined, ...CONTROLS],
    chosen: chosen && (CONTROLS.find((control) => controlName(control) === controlName(chosen)) ?? chosen),
    name: (control) => (control ? controlName(control) : text.none),
    choose,
  });
  const note = chosen ? text.about(chosen.initial_ms / 60_000, chosen.increment_ms / 1000) : text.untimed;
  return field(text.clock, choices, note);
}
