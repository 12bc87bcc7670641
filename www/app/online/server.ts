import { html, type TemplateResult } from "lit-html";
import { type Connection, timeoutSignal } from "../../game/connection.ts";
import { lookUp } from "../../locales/catalogue.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import type { Visit } from "../shell/screen.ts";
import { configuredServer } from "../shell/server.ts";
import { button } from "../widgets/controls.ts";

export function describeRefusal({ online }: Catalogue, code: string): string {
  return lookUp(online.errors, code) ?? online.refused({ code });
}

export function showRefusal(app: App, code = "unreachable", request?: string): void {
  // What overtook a late request is on the screen already. A hasty reaction is dropped, and a search goes on.
  if (["stale", "game-over"].includes(code) || request === "react") return;
  if (code === "unreachable" && (request === "seek" || request === "cancel")) return;
  app.notices.show((text) => describeRefusal(text, code));
}

/** Gives the text of the server's answer. If there is none, the player is told why. */
export async function post(app: App, route: "rooms" | "clubs" | "export", body: object): Promise<string | undefined> {
  try {
    const request = { method: "POST", body: JSON.stringify(body), signal: timeoutSignal(15_000) };
    const response = await fetch(new URL(`api/${route}`, configuredServer()), request);
    // `text()` would drop the byte order mark, by which a spreadsheet knows UTF-8.
    if (response.ok) return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
    showRefusal(app, (await response.json()).code);
  } catch {
    // No answer, or a proxy's error page.
    showRefusal(app);
  }
  return undefined;
}

/** What a screen says while it has no connection to its place. */
export function connectionTrouble({ text, router }: App, { closed, refusal }: Connection, title: string) {
  const detail = refusal ? describeRefusal(text, refusal) : "";
  if (!closed) return { headline: text.online.connecting, detail, actions: [] };
  const way = refusal?.startsWith("no-")
    ? button(text.page.backToGame, () => router.go(""), { primary: true })
    : button(text.problems.retry, () => location.reload(), { primary: true });
  return { headline: title, detail, actions: [way] };
}

/** The dot that says whether a player is connected. */
export function presence({ online }: Catalogue, isHere: boolean): TemplateResult {
  const label = isHere ? online.connected : online.notConnected;
  return html`<span class="presence" role="img" aria-label=${label} title=${label} ?data-here=${isHere}></span>`;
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
