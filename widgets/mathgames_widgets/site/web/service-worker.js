// Answers from this browser's copy of the site. An asset never changes, so its copy is always
// right. A page comes from the network while there is one, so that a new build is seen at once.

const ROOT = self.registration.scope;
const STORE = `mathgames ${ROOT}`;
const PATIENCE_MS = 4000;

const bare = (url) => url.replace(/[?#].*/, "");
const kept = (url) => caches.match(url, { cacheName: STORE, ignoreVary: true }).catch(() => null);

async function asset(event) {
  const url = bare(event.request.url);
  const copy = await kept(url);
  if (copy) return copy;
  const response = await fetch(event.request);
  // A school's filter or a host may answer with a page of its own, which must not be kept.
  if (response.status === 200 && !response.headers.get("Content-Type")?.includes("html")) {
    const twin = response.clone();
    event.waitUntil(caches.open(STORE).then((cache) => cache.put(url, twin)).catch(() => null));
  }
  return response;
}

async function page(request) {
  const path = bare(request.url);
  const names = [path, `${path}.html`, `${path}index.html`]; // some hosts drop the ending
  const copy = (await Promise.all(names.map(kept))).find(Boolean);
  if (!copy) return fetch(request);
  const answer = fetch(request).then((response) => (response.status >= 500 ? copy : response), () => copy);
  return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "HEAD") event.respondWith(new Response()); // "Go on" asks whether a reload will work
  else if (method !== "GET" || !url.startsWith(ROOT)) return;
  else if (url.startsWith(`${ROOT}voici/assets/`)) event.respondWith(asset(event));
  else event.respondWith(page(event.request));
});
