// Keeps each release whole, in a cache of its own. A new release takes over once it is complete, but only pages
// opened after that see it: an open page asks for hashed names, which its own release's cache goes on answering.

import { isolated, withEmbedderPolicy } from "./isolation.ts";
import type { Release } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: Release;

const { id, files } = RELEASE;
const site = self.registration.scope;
/** Caches belong to the origin, which may host several copies of the game. */
const prefix = `gomoku ${site} `;
const cacheName = prefix + id;

const isHashed = (path: string): boolean => path.startsWith("assets/");
const isInRelease = (path: string): boolean => Object.hasOwn(files, path);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(dropUnusedReleases(String(event.data))));

self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" ? pathOf(event.request.url) : undefined;
  if (path) event.respondWith(answer(event.request, path));
});

async function answer(request: Request, path: string): Promise<Response> {
  const response = (await cached(path)) ?? (await fetch(request));
  // In another site's frame, the game cannot be isolated.
  if (path === "index.html" && request.destination === "document") return isolated(response, isInRelease);
  return isHashed(path) || path === "embed.html" ? withEmbedderPolicy(response) : response;
}

/** If any file fails, so does the install, and the browser tries again on a later visit. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const store = async (path: string): Promise<void> => {
    const kept = isHashed(path) ? await cached(path) : undefined;
    const response = kept ?? (await download(path));
    // Stored with its header, a script is sent as it is, and the browser can keep its compiled code.
    await cache.put(site + path, isHashed(path) ? withEmbedderPolicy(response) : response);
  };
  await Promise.all(Object.keys(files).map(store));
  await self.skipWaiting();
}

/** Refuses a file of another release, which a host may send in the middle of an upload. */
async function download(path: string): Promise<Response> {
  // Servers add tags to pages, so a page is known by the files that it names rather than by its hash.
  const isPage = path.endsWith(".html");
  const integrity = isPage ? "" : (files[path] ?? "");
  const response = await fetch(site + path, { integrity, cache: isHashed(path) ? "default" : "reload" });
  const named = isPage ? ((await response.clone().text()).match(/(?<="\.\/)assets\/[^"]+/g) ?? []) : [];
  if (!response.ok || !named.every(isInRelease)) throw new Error(`${path} is missing, or of another release`);
  // Some hosts redirect /page.html to /page, and a navigation cannot be answered with a redirected response.
  return new Response(await response.blob(), response);
}

/** The file of the site that a URL names, if any. All else, such as a server's api/, is left to the network. */
function pathOf(url: string): string | undefined {
  if (!url.startsWith(site)) return undefined;
  const path = url.slice(site.length).replace(/[?#].*/, "") || "index.html";
  return isHashed(path) ? path : [path, `${path}.html`].find(isInRelease);
}

function cached(path: string): Promise<Response | undefined> {
  // A hashed name means the same bytes in every release.
  return caches.match(site + path, { ignoreVary: true, ...(!isHashed(path) && { cacheName }) });
}

/** A page reports the URL of its script. If that is of this release and no other page is open, the rest can go. */
async function dropUnusedReleases(script: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  const pages = await self.clients.matchAll();
  const updating = self.registration.installing ?? self.registration.waiting;
  if (updating || pages.length > 1 || !isInRelease(pathOf(script) ?? "")) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}
