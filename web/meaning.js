// Gets the model's files for the page, and keeps them in this browser. Only this origin is ever asked.

/** @type {typeof import("./site.js")} */
const { site } = await import(`./site.js${new URL(import.meta.url).search}`);
/** @type {{path: string, bytes: number}[]} */
const MANIFEST = (await (await fetch(site.address("models.json"))).json()).meaning.files;
/** On the site and in a folder they go by their names alone. */
const FILES = MANIFEST.map(({ path }) => path.slice(path.lastIndexOf("/") + 1));
/** Sites under one origin share their caches. */
const CACHE = `sumlens-model ${new URL(".", import.meta.url).pathname}`;

export const BYTES = MANIFEST.reduce((sum, { bytes }) => sum + bytes, 0);

/** It names no release, since what is kept outlasts them. */
const address = (/** @type {string} */ file) => new URL(`meaning/${file}`, import.meta.url).href;

/** @returns {Promise<number>} the bytes that loading from this site takes, or 0 if it lacks the model */
export async function offer() {
  const response = await fetch(address("bytes.txt"), { cache: "no-cache" });
  return response.ok ? Number(await response.text()) : 0;
}

/** @returns {Promise<Blob[] | undefined>} the files, if this browser has kept them */
export async function kept() {
  try {
    const responses = await Promise.all(
      FILES.map((file) => caches.match(address(file), { cacheName: CACHE })),
    );
    return responses.every((it) => it !== undefined)
      ? await Promise.all(responses.map((it) => it.blob()))
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Blob[]} blobs
 * @returns {Promise<void>} fails where a browser has no room, or no caches for an address without HTTPS
 */
export async function keep(blobs) {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, at) => cache.put(address(file), new Response(blobs[at]))));
}

export async function forget() {
  await caches.delete(CACHE);
}

/**
 * @param {(bytes: number) => void} onBytes is told each piece's size
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob[]>}
 */
export function fetchFiles(onBytes, signal) {
  const download = (/** @type {string} */ file) =>
    site.download(`meaning/${file}`, onBytes, { signal, cache: "no-store" });
  return Promise.all(FILES.map(async (file) => new Blob([await download(file)])));
}

/**
 * @param {File[]} files all that a folder holds
 * @returns {Promise<Blob[]>}
 */
export async function pick(files) {
  return FILES.map((name, at) => {
    const file = files.find((it) => it.name === name);
    if (!file) throw new Error(`that folder has no ${name}`);
    if (file.size > MANIFEST[at].bytes) throw new Error(`that ${name} belongs to another, larger model`);
    return file;
  });
}
