// Gets the models' files for the page, and keeps them in this browser. Only this origin is ever asked.
// A site, a folder or this browser may have the embedding model alone, so a list of files may end after its two.

/** @type {typeof import("./site.js")} */
const { site } = await import(`./site.js${new URL(import.meta.url).search}`);
/** @type {Record<string, {files: {path: string, bytes: number}[]}>} */
const { meaning, small } = await (await fetch(site.address("models.json"))).json();
/** On the site and in a folder they go by their names alone. */
const FILES = [...meaning.files, ...small.files].map(({ path, bytes }) => ({
  name: path.slice(path.lastIndexOf("/") + 1),
  bytes,
}));
/** Sites under one origin share their caches. */
const CACHE = `sumlens-model ${new URL(".", import.meta.url).pathname}`;

/** It names no release, since what is kept outlasts them. */
const address = (/** @type {string} */ file) => new URL(`meaning/${file}`, import.meta.url).href;

/** The bytes of the module that runs the models, and the site's files. */
async function hosted() {
  const response = await fetch(address("bytes.txt"), { cache: "no-cache" });
  const [moduleBytes, count = 0] = (response.ok ? await response.text() : "").trim().split(" ").map(Number);
  return { moduleBytes, files: FILES.slice(0, count) };
}

/** @returns {Promise<number>} the bytes of this site's files that this browser has not kept */
export async function missingBytes() {
  const missing = (await hosted()).files.slice((await kept())?.length);
  return missing.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** @returns {Promise<number>} the bytes that loading from this site takes, or 0 if it has nothing to add */
export async function offer() {
  const bytes = await missingBytes();
  return bytes && bytes + (await hosted()).moduleBytes;
}

/** @returns {Promise<Blob[] | undefined>} the files, if this browser has kept them */
export async function kept() {
  try {
    const matches = FILES.map(({ name }) => caches.match(address(name), { cacheName: CACHE }));
    const responses = await Promise.all(matches);
    const whole = [responses, responses.slice(0, meaning.files.length)].find((all) => all.every(Boolean));
    return whole && (await Promise.all(whole.flatMap((it) => it?.blob() ?? [])));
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
  await Promise.all(blobs.map((blob, at) => cache.put(address(FILES[at].name), new Response(blob))));
}

export async function forget() {
  await caches.delete(CACHE);
}

/**
 * @param {(bytes: number) => void} onBytes is told each piece's size
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob[]>} those that are kept, then the rest of the site's
 */
export async function fetchFiles(onBytes, signal) {
  const own = (await kept()) ?? [];
  const download = async (/** @type {{name: string}} */ { name }) =>
    new Blob([await site.download(`meaning/${name}`, onBytes, { signal, cache: "no-store" })]);
  return own.concat(await Promise.all((await hosted()).files.slice(own.length).map(download)));
}

/**
 * @param {File[]} files all that a folder holds
 * @returns {Promise<Blob[]>}
 */
export async function pick(files) {
  const hasEntailment = files.some(({ name }) => small.files.some(({ path }) => path === name));
  return FILES.slice(0, hasEntailment ? undefined : meaning.files.length).map(({ name, bytes }) => {
    const named = files.filter((it) => it.name === name);
    if (named.length === 0) throw new Error(`that folder has no ${name}`);
    const file = named.find((it) => it.size <= bytes);
    if (!file) throw new Error(`that ${name} belongs to another, larger model`);
    return file;
  });
}
