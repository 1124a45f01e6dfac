// Loads the site's own files and starts workers, in the page and in every worker. The modules call it as `sumlensSite`.

/** Names this build. In each address, it keeps a browser from using what it cached of another. */
const release = new URL(import.meta.url).search;
/** A browser remembers a failed import, so after a failure each address is a new one. */
let failures = 0;
/** On the port between two workers: the child has died, or is to be ended. */
const ENDED = null;

/** @param {string} file */
function address(file) {
  return new URL(file + release, import.meta.url).href + "&".repeat(failures);
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
  failures++;
  throw error;
}

/** @param {string} script */
function importScript(script) {
  return import(address(script)).catch(fail);
}

/**
 * @param {string} file
 * @param {(bytes: number) => void} onBytes is told each piece's size
 * @param {RequestInit} [options]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(file, onBytes, options = { cache: "no-cache" }) {
  const response = await fetch(address(file), options);
  if (!response.ok || !response.body) throw new Error(`this site lacks ${file.split("/").pop()}`);
  const pieces = [];
  for (const reader = response.body.getReader(); ; ) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    onBytes(value.length);
  }
}

/**
 * Starts a module on this thread, and gives its exports.
 * @param {string} module
 * @param {Uint8Array} wasm
 */
async function start(module, wasm) {
  try {
    const exports = await import(address(`${module}.js`));
    await exports.default({ module_or_path: wasm });
    return exports;
  } catch (error) {
    fail(error);
  }
}

/**
 * Starts a worker from what `worker-loader.js` takes. Ending it ends those that it asked for.
 * @param {string} name
 * @param {unknown[]} module
 * @returns {Worker}
 */
function spawn(name, module) {
  const worker = new Worker(address("worker-loader.js"), { name });
  /** @type {Set<Worker>} */
  const children = new Set();
  worker.addEventListener("message", (event) => {
    const [port] = event.ports;
    if (!port) return;
    event.stopImmediatePropagation();
    const child = spawn(event.data.name, event.data.module);
    children.add(child);
    child.onmessage = ({ data }) => port.postMessage(data);
    child.onerror = (error) => {
      error.preventDefault();
      port.postMessage(ENDED);
    };
    port.onmessage = ({ data }) => {
      if (data !== ENDED) return child.postMessage(data);
      children.delete(child);
      child.terminate();
    };
  });
  worker.terminate = () => {
    for (const it of [...children, worker]) Worker.prototype.terminate.call(it);
  };
  worker.postMessage(module);
  return worker;
}

/**
 * In Firefox, `new Worker` in a worker can block its thread for ever. So the page starts the new one, and a port stands
 * in for it.
 * @param {string} name
 * @param {unknown[]} module
 */
function spawnThroughPage(name, module) {
  const { port1: port, port2 } = new MessageChannel();
  postMessage({ name, module }, { transfer: [port2] });
  port.onmessage = (event) => {
    if (event.data !== ENDED) return;
    event.stopImmediatePropagation();
    port.dispatchEvent(new Event("error"));
  };
  return Object.assign(port, { terminate: () => port.postMessage(ENDED) });
}

/**
 * The files that were dropped, with a folder's in its place. It must be called during the event.
 * @param {DataTransfer} transfer
 * @returns {Promise<File[]>}
 */
async function droppedFiles(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return [...transfer.files];
  const files = [];
  for (const entry of entries) {
    if (!entry || entry.name.startsWith(".")) continue;
    if (entry.isFile) {
      const read = new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      // An empty file is named as one that could not be used.
      files.push(await read.catch(() => new File([], entry.name)));
      continue;
    }
    // A reader gives a hundred entries at a time, and they join the list that is being walked.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let before = -1; before < entries.length; ) {
      before = entries.length;
      entries.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
    }
  }
  return files;
}

export const site = {
  droppedFiles,
  release,
  address,
  import: importScript,
  download,
  start,
  spawn: "document" in globalThis ? spawn : spawnThroughPage,
};
Object.assign(globalThis, { sumlensSite: site });
