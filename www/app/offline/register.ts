import { downloadsEnded } from "../../api/download.ts";

/** The service worker downloads the whole site, so it waits until that can no longer slow the first answer. */
const DELAY_MS = { idle: 10_000, afterMove: 1000 };

/** Service workers are absent over plain HTTP, and a browser may refuse them. The game then needs its network. */
async function ifAllowed(use: (workers: ServiceWorkerContainer) => unknown): Promise<void> {
  try {
    if (import.meta.env.PROD) await use(navigator.serviceWorker);
  } catch {}
}

/** `prepare` starts the downloads that must come first. */
export function prepareOffline(board: EventTarget, prepare: () => void): void {
  const register = (): unknown =>
    ifAllowed(async (workers) => {
      if (!workers.controller) prepare();
      await downloadsEnded();
      await workers.register("service-worker.js");
    });
  ifAllowed((workers) => workers.controller?.postMessage(import.meta.url));
  setTimeout(register, DELAY_MS.idle);
  board.addEventListener("move", () => setTimeout(register, DELAY_MS.afterMove), { once: true });
}
