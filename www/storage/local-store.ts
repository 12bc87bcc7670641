// Versioned JSON in local or session storage. Nothing here throws, and nothing unreadable is ever written over.

export type StorageProblem = "unavailable" | "damaged" | "newer";

export interface Format<Value> {
  version: number;
  /** Turns stored data of this version or an earlier one into a value. Throws if it is damaged. */
  read(data: Record<string, unknown>): Value;
}

const PREFIX = "gomoku:";

export class LocalStore {
  readonly #storage: () => Storage;
  readonly #onTrouble: (trouble: StorageProblem) => void;
  readonly #reported = new Set<StorageProblem>();
  /** Keys whose contents could be neither read nor set aside. */
  readonly #untouchable = new Set<string>();
  /** Saves checking again, at every move, the game that the move before wrote. */
  #written: { stored: string; value: object } | undefined;

  /** Even getting hold of the storage throws where it is blocked. `onTrouble` hears of each kind once. */
  constructor(storage: () => Storage, onTrouble: (trouble: StorageProblem) => void = () => {}) {
    this.#storage = storage;
    this.#onTrouble = onTrouble;
  }

  keys(start: string): string[] {
    const keys = this.#attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ""));
    return (keys ?? []).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  /** The values whose keys start with `start`, by key. */
  readAll<Value>(start: string, format: Format<Value>): [key: string, value: Value][] {
    const entries = this.keys(start).map((key) => [key, this.read(key, format)]);
    return entries.filter((entry): entry is [string, Value] => entry[1] !== undefined);
  }

  /** What this store wrote last comes back as the very same object, for as long as it is what is stored. */
  read<Value>(key: string, format: Format<Value>): Value | undefined {
    const stored = this.#attempt((storage) => storage.getItem(PREFIX + key));
    if (stored === null || stored === undefined) return undefined;
    if (stored === this.#written?.stored) return this.#written.value as Value;
    let trouble: StorageProblem = "damaged";
    try {
      const { version, ...data } = JSON.parse(stored);
      ensure(Number.isInteger(version) && version >= 1);
      if (version <= format.version) return format.read(data);
      trouble = "newer";
    } catch {}
    // What a later release wrote stays where that release will look for it.
    if (trouble === "damaged" && this.#put(`damaged:${Date.now()}:${key}`, stored)) this.remove(key);
    else this.#untouchable.add(key);
    this.#report(trouble);
    return undefined;
  }

  /** Returns whether the value was stored. */
  write<Value extends object>(key: string, format: Format<Value>, value: Value): boolean {
    // Whatever is there now is looked at first, so that damage is set aside rather than lost.
    this.read(key, format);
    this.#written = { stored: JSON.stringify({ version: format.version, ...value }), value };
    return !this.#untouchable.has(key) && this.#put(key, this.#written.stored);
  }

  remove(key: string): void {
    if (!this.#untouchable.has(key)) this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  #put(key: string, stored: string): boolean {
    const put = (storage: Storage): true => {
      storage.setItem(PREFIX + key, stored);
      return true;
    };
    return this.#attempt(put) ?? false;
  }

  #attempt<Value>(step: (storage: Storage) => Value): Value | undefined {
    try {
      return step(this.#storage());
    } catch {
      this.#report("unavailable");
      return undefined;
    }
  }

  #report(trouble: StorageProblem): void {
    if (this.#reported.has(trouble)) return;
    this.#reported.add(trouble);
    this.#onTrouble(trouble);
  }
}

/** For a format's `read`: throws unless the stored data is as it should be. */
export function ensure(valid: boolean): asserts valid {
  if (!valid) throw new Error("the stored data is damaged");
}
