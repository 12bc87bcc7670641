// Versioned JSON in local storage. Nothing here throws, and nothing unreadable is ever written over.

export type Trouble = "unavailable" | "damaged" | "newer";

export interface Format<Value> {
  version: number;
  /** Turns stored data of this version or an earlier one into a value. Throws if it is damaged. */
  read(data: Record<string, unknown>): Value;
}

const PREFIX = "gomoku:";

export class Shelf {
  readonly #onTrouble: (trouble: Trouble) => void;
  readonly #reported = new Set<Trouble>();
  /** Keys whose contents could be neither read nor set aside. */
  readonly #untouchable = new Set<string>();
  /** Saves checking again, at every move, the game that the move before wrote. */
  #written: { stored: string; value: object } | undefined;

  /** `onTrouble` hears of each kind of trouble once. */
  constructor(onTrouble: (trouble: Trouble) => void) {
    this.#onTrouble = onTrouble;
  }

  /** The keys that start with `start`. */
  keys(start: string): string[] {
    const all = this.#attempt(() => Object.keys(localStorage)) ?? [];
    return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  read<Value>(key: string, format: Format<Value>): Value | undefined {
    const stored = this.#attempt(() => localStorage.getItem(PREFIX + key));
    if (stored === null || stored === undefined) return undefined;
    if (stored === this.#written?.stored) return this.#written.value as Value;
    const decoded = decode(stored, format);
    if ("value" in decoded) return decoded.value;
    // What a later release wrote stays where that release will look for it.
    if (decoded.trouble === "newer" || !this.#setAside(key, stored)) this.#untouchable.add(key);
    this.#report(decoded.trouble);
    return undefined;
  }

  /** Returns whether the value was stored. */
  write<Value extends object>(key: string, format: Format<Value>, value: Value): boolean {
    // Whatever is there now is looked at first, so that damage is set aside rather than lost.
    this.read(key, format);
    this.#written = { stored: encode(value, format), value };
    return !this.#untouchable.has(key) && this.#put(key, this.#written.stored);
  }

  remove(key: string): void {
    if (!this.#untouchable.has(key)) this.#attempt(() => localStorage.removeItem(PREFIX + key));
  }

  /** Reads what this tab alone remembers, which lasts through a reload. */
  readForTab<Value>(key: string, format: Format<Value>): Value | undefined {
    const stored = this.#attempt(() => sessionStorage.getItem(PREFIX + key));
    const decoded = stored ? decode(stored, format) : undefined;
    return decoded && "value" in decoded ? decoded.value : undefined;
  }

  writeForTab<Value extends object>(key: string, format: Format<Value>, value: Value): void {
    this.#attempt(() => sessionStorage.setItem(PREFIX + key, encode(value, format)));
  }

  #setAside(key: string, stored: string): boolean {
    const copied = this.#put(`damaged:${Date.now()}:${key}`, stored);
    if (copied) this.remove(key);
    return copied;
  }

  #put(key: string, stored: string): boolean {
    const put = (): true => {
      localStorage.setItem(PREFIX + key, stored);
      return true;
    };
    return this.#attempt(put) ?? false;
  }

  /** Even reading `localStorage` throws where it is blocked. */
  #attempt<Value>(step: () => Value): Value | undefined {
    try {
      return step();
    } catch {
      this.#report("unavailable");
      return undefined;
    }
  }

  #report(trouble: Trouble): void {
    if (this.#reported.has(trouble)) return;
    this.#reported.add(trouble);
    this.#onTrouble(trouble);
  }
}

function encode<Value extends object>(value: Value, { version }: Format<Value>): string {
  return JSON.stringify({ version, ...value });
}

function decode<Value>(stored: string, format: Format<Value>): { value: Value } | { trouble: Trouble } {
  try {
    const { version, ...data } = JSON.parse(stored);
    if (!Number.isInteger(version) || version < 1) return { trouble: "damaged" };
    return version > format.version ? { trouble: "newer" } : { value: format.read(data) };
  } catch {
    return { trouble: "damaged" };
  }
}

/** For a format's `read`: throws unless the stored data is as it should be. */
export function ensure(valid: boolean): asserts valid {
  if (!valid) throw new Error("the stored data is damaged");
}
