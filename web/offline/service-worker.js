// Serves one release of the site, from this browser where it can.
//
// scripts/list-site.sh puts FILES before this, so each release has a worker of its own. A file is kept under its
// checksum, and one that does not have it is refused: an old page never gets a new release's file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Sites under one origin share their caches. */
const CACHE = `sumlens-site ${new URL(SCOPE).pathname}`;
/** Parts that are fetched only once they are used, or asked for. */
const HEAVY = [/language-worker|^wordnet/, /^meaning\/model/];
const ALL = Object.keys(FILES);

const nameOf = (/** @type {string} */ address) =>
  address.startsWith(SCOPE) ? address.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : "";
const keyOf = (/** @type {string} */ name) => `${SCOPE}${name}?sha256=${FILES[name].sha256}`;
const kept = (/** @type {string} */ name) => caches.match(keyOf(name), { cacheName: CACHE });
const isHeavy = (/** @type {string} */ name) => HEAVY.some((part) => part.test(name));
/** All files of the heavy parts that these belong to. */
const partsOf = (/** @type {string[]} */ names) =>
  ALL.filter((name) => HEAVY.some((part) => part.test(name) && names.some((it) => part.test(it))));

/**
 * The body streams, so that the page can show progress, but ends in an error if it is not this release's.
 * @param {string} name
 * @param {(cause: unknown) => void} onNoRoom
 */
async function download(name, onNoRoom) {
  const response = await fetch(name === "index.html" ? SCOPE : SCOPE + name, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${name} is not on the server`);
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  const checked = new TransformStream({
    transform(piece, out) {
      pieces.push(piece);
      out.enqueue(piece);
    },
    async flush() {
      const blob = new Blob(pieces);
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
      if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[name].sha256) {
        worker.registration.update().catch(() => {});
        throw new Error(`${name} is of another release`);
      }
      await (await caches.open(CACHE)).put(keyOf(name), new Response(blob, { headers })).catch(onNoRoom);
    },
  });
  return new Response(response.body.pipeThrough(checked), { headers });
}

/** @param {string[]} names */
async function keep(names) {
  for (const name of names) {
    if (await kept(name)) continue;
    const response = await download(name, (cause) => {
      throw cause;
    });
    await response.arrayBuffer();
  }
}

async function keptKeys() {
  return (await (await caches.open(CACHE)).keys()).map((request) => request.url);
}

worker.addEventListener("install", (event) => {
  const used = async () => partsOf((await keptKeys()).map(nameOf));
  event.waitUntil(used().then((used) => keep([...ALL.filter((name) => !isHeavy(name)), ...used])));
});

// The browser waits with this until no tab runs the release before.
worker.addEventListener("activate", (event) => {
  const sweep = async () => {
    const [cache, current] = [await caches.open(CACHE), new Set(ALL.map(keyOf))];
    for (const key of await keptKeys()) if (!current.has(key)) await cache.delete(key);
    await worker.clients.claim();
  };
  event.waitUntil(sweep());
});

worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method === "GET" && Object.hasOwn(FILES, name)) {
    event.respondWith(kept(name).then((it) => it ?? download(name, () => {})));
  }
});

/** @type {Record<string, (addresses: string[]) => Promise<unknown>>} */
const ORDERS = {
  used: (addresses) => keep(partsOf(addresses.map(nameOf))),
  keepAll: () => keep(ALL),
  async missingBytes() {
    const have = new Set(await keptKeys());
    return ALL.reduce((sum, name) => sum + (have.has(keyOf(name)) ? 0 : FILES[name].bytes), 0);
  },
  /** Answers whether it did: another tab would go on with the old page over the new files. */
  async takeOver() {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const isAlone = tabs.filter((tab) => nameOf(tab.url) === "index.html").length <= 1;
    if (isAlone) worker.skipWaiting();
    return isAlone;
  },
};

worker.addEventListener("message", (event) => {
  const [order, addresses] = event.data;
  const outcome = ORDERS[order](addresses).then(
    (value) => ({ value }),
    (error) => ({ error: String(error) }),
  );
  event.waitUntil(outcome.then((it) => event.ports[0].postMessage(it)));
});
