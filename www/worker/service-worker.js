// Keeps the built site for offline use. It never reloads a page: page/updates.js chooses the moment for that.

/** Set by `npm run build`: this release's name and files. @type {{ name: string, files: string[] }} */
// @ts-expect-error: see above.
const release = BUILT_RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Several copies of the site may share one origin. */
const PREFIX = `snake-universe ${worker.registration.scope} `;
const CACHE = PREFIX + release.name;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => {
  const requests = release.files.map((file) => new Request(file, { cache: "no-cache" }));
  const stock = async () => {
    // Made anew, so that it is the last in the list even when an old release is deployed again.
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).addAll(requests);
    await worker.skipWaiting();
  };
  event.waitUntil(stock());
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    // The release before stays, for a tab that is still playing it and may yet open a panel. An older tab reloads.
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE).slice(0, -1);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (request.method !== "GET" || !path.startsWith(worker.registration.scope)) return;
  const [, code] = path.slice(worker.registration.scope.length).match(/^c\/(\w+)/) ?? [];
  // With no network, a challenge that was opened before can still be raced.
  const stored = () => Response.redirect(`${worker.registration.scope}#challenge=${code}`);
  if (code) return event.respondWith(fetch(request).catch(stored));
  event.respondWith(path === worker.registration.scope ? page(request) : file(request));
});

/** The network first, so that a new release is seen at once. @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, slow]).catch(() => undefined);
  if (response instanceof Response && response.status < 400) return response;
  return (await caches.match("./", { cacheName: CACHE })) ?? fresh;
}

/** Scripts and wasm are named after their content, so a kept copy is always the right one. @param {Request} request */
async function file(request) {
  const options = { ignoreVary: true };
  return (
    (await caches.match(request, { ...options, cacheName: CACHE })) ??
    (await caches.match(request, options)) ??
    fetch(request)
  );
}
