// The headers that give the game threads, for hosts that cannot send them. See docs/hosting.md.

const OPENER = "cross-origin-opener-policy";
const EMBEDDER = "cross-origin-embedder-policy";
/** The tags whose loads an isolated page may refuse. */
const LOADING_TAG = /<(?:script|iframe|img|video|audio|link[^>]*stylesheet)\b[^>]*>/gi;

/** An isolated page refuses a worker or a frame without this. By itself it isolates nothing. */
export function withEmbedderPolicy(response: Response): Response {
  if (!response.ok || /require-corp|credentialless/.test(response.headers.get(EMBEDDER) ?? "")) return response;
  const copy = new Response(response.body, response);
  // Not `credentialless`, which Safari lacks.
  copy.headers.set(EMBEDDER, "require-corp");
  return copy;
}

/** Isolates the page, unless its host has chosen another policy, or added tags to it that isolation could break. */
export async function isolated(page: Response, isInRelease: (path: string) => boolean): Promise<Response> {
  const tags = (await page.clone().text()).match(LOADING_TAG) ?? [];
  const isAsBuilt = tags.every((tag) => isInRelease(/"\.\/([^"]+)"/.exec(tag)?.[1] ?? ""));
  const policy = (name: string): string | undefined => page.headers.get(name)?.split(";")[0]?.trim();
  const isDeclined = (policy(OPENER) ?? "same-origin") !== "same-origin" || policy(EMBEDDER) === "unsafe-none";
  if (!isAsBuilt || isDeclined) return page;
  const copy = new Response(page.body, page);
  if (!policy(OPENER)) copy.headers.set(OPENER, "same-origin");
  return withEmbedderPolicy(copy);
}
