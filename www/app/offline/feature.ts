import type { Feature } from "../feature.ts";

/** The service worker downloads the whole site, so it waits until that can no longer slow the first load. */
const DELAY_MS = { idle: 10_000, afterMove: 1000 };

export default {
  start({ board }) {
    // Absent over plain HTTP.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    if (!workers || import.meta.env.DEV) return;
    // Where the browser refuses, the game simply needs its network.
    const register = (): unknown => workers.register("service-worker.js").catch(() => {});
    workers.controller?.postMessage(import.meta.url);
    setTimeout(register, DELAY_MS.idle);
    board.addEventListener("move", () => setTimeout(register, DELAY_MS.afterMove), { once: true });
  },
} satisfies Feature;
