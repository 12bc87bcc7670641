import { timeoutSignal } from "../../game/requests.ts";
import { lookUp } from "../../locales/catalogue.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import type { Visit } from "../shell/screen.ts";
import { configuredServer } from "../shell/server.ts";

export function describeRefusal({ online }: Catalogue, code: string): string {
  return lookUp(online.errors, code) ?? online.refused({ code });
}

export function showRefusal(app: App, code: string): void {
  app.notices.show((text) => describeRefusal(text, code));
}

/** A page that was kept offline may be older than its server, which a request that passes the cache finds. */
export async function findServer(): Promise<URL | undefined> {
  if (!configuredServer() && navigator.serviceWorker?.controller) {
    const response = await fetch("./", { method: "HEAD", signal: timeoutSignal(3000) }).catch(() => undefined);
    const content = response?.headers.get("gomoku-server");
    if (content)
      document.head.append(Object.assign(document.createElement("meta"), { name: "gomoku-server", content }));
  }
  return configuredServer();
}

/** The id that a room's or a tournament's link names. Without a server, the visitor is told so. */
export async function readLink(app: App, { name, params, signal }: Visit): Promise<string | undefined> {
  const server = await findServer();
  if (!server) app.notices.show(({ online }) => online.noServer, { sticky: true });
  // A messenger may take the punctuation after a link for part of it.
  return server && !signal.aborted ? /^[\w-]{0,64}/.exec(params.get(name) ?? "")?.[0] : undefined;
}
