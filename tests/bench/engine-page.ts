// The part of the engine's benchmark that runs in a page. It is sent there as text, so it can use nothing around it.

import type * as CoreModule from "../../www/api/core.ts";
import type * as EngineModule from "../../www/api/engine.ts";

export interface Round {
  speed: number;
  fingerprint: number;
}

export interface InPage {
  readyMs: number;
  /** Does what `lab bench` does natively. */
  search(nodes: number): Round;
  /** Gives the bytes of memory in use afterwards. */
  playEveryRule(): number;
}

export async function startInPage(url: string, wasmFile: string, lines: string[]): Promise<InPage> {
  const core: typeof CoreModule = await import(`${url}core.js`);
  const module: typeof EngineModule = await import(`${url}engine.js`);
  await core.default();
  const positions = lines.map((line) => {
    const [rule, ...moves] = line.split(" ");
    return new core.Game({ rule: rule as CoreModule.Rule }, moves.join(" ")).position();
  });

  // The module keeps its memory private, so it is caught on the way out of the browser's own API.
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(target, self, args) {
      const instance: WebAssembly.Instance = await Reflect.apply(target, self, args);
      memory = instance.exports.memory as WebAssembly.Memory;
      return instance;
    },
  });
  const bytes = await (await fetch(url + wasmFile)).arrayBuffer();
  const arrived = performance.now();
  await module.default(bytes);
  const engine = new module.Engine();
  engine.best_move(new core.Game({ rule: "renju" }, "h8").position(), { time_ms: 0 });
  const readyMs = performance.now() - arrived;

  const search = (nodes: number): Round => {
    let [searched, fingerprint] = [0, 0];
    const started = performance.now();
    for (const position of positions) {
      searched += engine.best_move(position, {
        nodes,
        seed: 0,
        on_progress: (best) => (fingerprint += best.nodes),
      }).nodes;
    }
    return { speed: (1000 * searched) / (performance.now() - started), fingerprint };
  };
  const playEveryRule = (): number => {
    for (const rule of ["freestyle", "standard", "renju", "caro", "caro-exact", "omok"] as const) {
      engine.best_move(new core.Game({ rule, size: 22 }, "k11 l12").position(), { time_ms: 100 });
    }
    return memory?.buffer.byteLength ?? Number.NaN;
  };
  return { readyMs, search, playEveryRule };
}
