// What is stored, checked on its way back. docs/storage.md describes each version.

import type { Action, Seat } from "../api/core.ts";
import type { TimeControl } from "../api/game-in-play.ts";
import { SavedGame } from "../api/saved.ts";
import { LOOKS, type LookName } from "../board/looks/index.ts";
import type { Ticket } from "../game/connection.ts";
import { TOP_LEVEL } from "../game/players.ts";
import { ensure, type Format } from "./local-store.ts";

const USUAL_SETTINGS = {
  /** A language tag; null follows the browser. */
  language: null as string | null,
  /** "auto" goes by the rule. */
  look: "auto" as LookName | "auto",
  theme: "system" as (typeof THEMES)[number],
  numbers: false,
  sound: true,
  threats: false,
  touch: "confirm" as "confirm" | "direct",
  /** How long the top level thinks, in milliseconds. */
  time: 2000,
  /** The computer as it was last chosen, for whenever it is the opponent again. */
  computer: { seat: "second" as Seat, level: 2 },
  /** Whether the player changes colour with each new game against it. */
  alternate: false,
};

export interface Settings extends Readonly<typeof USUAL_SETTINGS> {
  /** The clock that two players last had. */
  clock?: TimeControl | null;
  /** What other players are shown online. */
  name?: string;
  /** Whether their reactions are hidden. */
  muted?: boolean;
  /** Whether the player has been offered a backup. */
  backupOffered?: boolean;
  /** The puzzle that the first release left open, until it has been shown. */
  puzzle?: string | undefined;
  analysis?: Partial<AnalysisSettings>;
}

export interface AnalysisSettings extends Record<"count" | "threads" | "table_mb", number> {
  /** Whether it goes on while the page is hidden. */
  unattended: boolean;
}

export const THEMES = ["system", "light", "dark"] as const;
export const THINKING_TIMES = [1000, 2000, 5000, 15_000, 30_000];

const isText = (value: unknown): value is string => typeof value === "string";
const isTime = (value: unknown): boolean => typeof value === "number" && new Date(value).getTime() >= 0;
const isComputer = ({ seat, level }: Settings["computer"]): boolean =>
  ["first", "second"].includes(seat) && Number.isInteger(level) && level >= 1 && level <= TOP_LEVEL;

/** The way to the branch of a study that is being analysed. */
export const BRANCH: Format<{ line: Action[] }> = {
  version: 1,
  read({ line }) {
    ensure(Array.isArray(line));
    return { line };
  },
};

export const SETTINGS: Format<Settings> = {
  version: 1,
  read(data) {
    const settings: Settings = { ...USUAL_SETTINGS, ...data };
    const { numbers, sound, threats, alternate } = settings;
    ensure([numbers, sound, threats, alternate].every((flag) => typeof flag === "boolean"));
    ensure((settings.language === null || isText(settings.language)) && isComputer(settings.computer));
    ensure(["confirm", "direct"].includes(settings.touch) && THINKING_TIMES.includes(settings.time));
    ensure(isText(settings.name ?? ""));
    ensure(!settings.clock || (settings.clock.initial_ms > 0 && settings.clock.increment_ms >= 0));
    ensure(["auto", ...LOOKS].includes(settings.look) && THEMES.includes(settings.theme));
    return settings;
  },
};

export const TICKET: Format<Ticket> = {
  version: 1,
  read(data) {
    const ticket = data as unknown as Ticket;
    ensure(isText(ticket.room) && isText(ticket.token) && ticket.token.length >= 32);
    ensure(isTime(ticket.visited) && typeof ticket.playing === "boolean");
    return ticket;
  },
};

/** The text of a game, a study or a collection. Rust checks it. */
export const SAVED = textFormat((text) => SavedGame.read(text).free());
/** The log, for adding a line to. Its lines are checked when they are read. */
export const LOG = textFormat(() => {});

export const POINTER: Format<{ id: string }> = {
  version: 1,
  read({ id }) {
    ensure(isText(id));
    return { id };
  },
};

export function textFormat(check: (text: string) => void): Format<{ text: string }> {
  return {
    version: 3,
    read({ text }) {
      ensure(isText(text));
      check(text);
      return { text };
    },
  };
}
