import type { Language } from "../../board/language.ts";
import { ensure, type Format, type Shelf } from "../../board/shelf.ts";

export interface Settings {
  /** Null follows the browser. */
  language: Language | null;
  numbers: boolean;
  sound: boolean;
  touch: "confirm" | "direct";
  /** How long the top level thinks, in milliseconds. */
  time: number;
}

export const THINKING_TIMES = [1000, 2000, 5000, 15_000, 30_000];

const DEFAULTS: Settings = { language: null, numbers: false, sound: true, touch: "confirm", time: 2000 };

const FORMAT: Format<Settings> = {
  version: 1,
  read(data) {
    const settings: Settings = { ...DEFAULTS, ...data };
    ensure([null, "en", "zh"].includes(settings.language));
    ensure(typeof settings.numbers === "boolean" && typeof settings.sound === "boolean");
    ensure(["confirm", "direct"].includes(settings.touch) && THINKING_TIMES.includes(settings.time));
    return settings;
  },
};

export function loadSettings(shelf: Shelf): Settings {
  return shelf.read("settings", FORMAT) ?? DEFAULTS;
}

export function saveSettings(shelf: Shelf, settings: Settings): void {
  shelf.write("settings", FORMAT, settings);
}
