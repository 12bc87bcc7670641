import { codedError, type GomokuError } from "./error.ts";

/** Where a module comes from, when not from the file beside its script. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

type Instantiate = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

export interface Loader {
  /** Loads the module once. After a failure, the next call tries again. */
  init(source?: WasmSource): Promise<void>;
  /** Throws "not-ready" until `init` has finished. */
  assertReady(): void;
}

export function createLoader(file: () => URL, instantiate: Instantiate): Loader {
  let loading: Promise<void> | undefined;
  let ready = false;

  async function load(source: WasmSource): Promise<void> {
    try {
      await instantiate({ module_or_path: await compile(source) });
      ready = true;
    } catch (cause) {
      throw loadFailed(isAddress(source) ? source : "the WebAssembly module", cause);
    }
  }

  return {
    init(source) {
      loading ??= load(source ?? file()).catch((error) => {
        loading = undefined;
        throw error;
      });
      return loading;
    },
    assertReady() {
      if (!ready) throw codedError("not-ready", "await init() first");
    },
  };
}

/** Calls `use`, and then frees a module's object. */
export function using<Held extends { free(): void }, Value>(held: Held, use: (held: Held) => Value): Value {
  try {
    return use(held);
  } finally {
    held.free();
  }
}

export const isAddress = (source: WasmSource): source is string | URL =>
  typeof source === "string" || source instanceof URL;

/** Rejects unless the host sends the file. */
export async function fetchFile(file: string | URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(String(file), options);
  // A host of single-page apps answers every unknown address with its page. Others only get the type wrong.
  const isHtml = response.ok && response.headers.get("content-type")?.startsWith("text/html");
  const isPage = isHtml && /^\s*</.test(await response.clone().text());
  if (response.ok && !isPage) return response;
  const error = new Error(`its host answered ${isPage ? "with a page" : response.status}`);
  throw Object.assign(error, (isPage || response.status === 404) && { missing: response.url || String(file) });
}

/** Names the file, and passes on whether it is `missing`. */
export function loadFailed(file: string | URL, cause: unknown): GomokuError {
  const { missing } = Object(cause) as Partial<GomokuError>;
  return Object.assign(codedError("load-failed", `${file} did not load: ${cause}`, cause), missing && { missing });
}

/** Node's fetch cannot read files. Asking for its module this way keeps that out of browser bundles. */
export async function readFile(file: string | URL): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (!String(file).startsWith("file:")) return undefined;
  return globalThis.process?.getBuiltinModule?.("node:fs/promises").readFile(new URL(file));
}

export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (!isAddress(source)) return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source);
  const bytes = await readFile(source);
  return bytes ? WebAssembly.compile(bytes) : compileResponse(await fetchFile(source));
}

export async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  // Streaming insists on the right type, which not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
