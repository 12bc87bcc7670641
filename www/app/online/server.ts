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

/** The server and the id that a room's or a tournament's link names. Without a server, the visitor is told so. */
export function readLink(app: App, { name, params }: Visit): { server: URL; id: string } | undefined {
  const server = configuredServer();
  // A messenger may take the punctuation after a link for part of it.
  if (server) return { server, id: /^[\w-]{0,64}/.exec(params.get(name) ?? "")?.[0] ?? "" };
  app.notices.show(({ online }) => online.noServer, { sticky: true });
  return undefined;
}
