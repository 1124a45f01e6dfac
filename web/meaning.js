// Gets the model's files for the page, and opens them in a worker. Only this origin is ever asked.

const FILES = ["model_quantized.onnx", "tokenizer.json"];
/** Sites under one origin share their caches. */
const CACHE = `sumlens-model ${new URL(".", import.meta.url).pathname}`;
/** A longer file is not the model, and is not read. */
const MAX_BYTES = 30_000_000;

const address = (/** @type {string} */ file) => new URL(`meaning/${file}`, import.meta.url).href;
/** For what changes with each release. */
const current = (/** @type {string} */ file) => address(file) + new URL(import.meta.url).search;
let download = new AbortController();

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
 * @param {(bytes: number) => void} onBytes hears of each piece's size
 * @returns {Promise<Blob[]>}
 */
export function fetchFiles(onBytes) {
  download = new AbortController();
  const one = async (/** @type {string} */ file) => {
    const response = await fetch(address(file), { signal: download.signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new Error(`this site lacks ${file}`);
    const counter = new TransformStream({
      transform(piece, out) {
        onBytes(piece.length);
        out.enqueue(piece);
      },
    });
    return new Response(response.body.pipeThrough(counter)).blob();
  };
  return Promise.all(FILES.map(one));
}

export function cancel() {
  download.abort();
}

/**
 * @param {File[]} files all that a folder holds
 * @returns {Promise<Blob[]>}
 */
export async function pick(files) {
  return FILES.map((name) => {
    const file = files.find((it) => it.name === name);
    if (!file) throw new Error(`that folder has no ${name}`);
    if (file.size > MAX_BYTES) throw new Error(`that ${name} belongs to another, larger model`);
    return file;
  });
}

/**
 * @param {Blob[]} blobs
 * @returns {Promise<unknown>} the `Model` of sumlens-meaning-wasm
 */
export async function open(blobs) {
  const { default: init, Model } = await import(current("model.js"));
  await init({ module_or_path: current("model_bg.wasm") });
  return new Model(...(await Promise.all(blobs.map(async (it) => new Uint8Array(await it.arrayBuffer())))));
}
