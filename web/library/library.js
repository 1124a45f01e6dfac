// All of a visitor's work, in IndexedDB: a record for each document, batch or lesson, with its content in named parts.
// The page and Batch's worker both use it. docs/formats.md has the format.

/**
 * @typedef {{kind: string, title: string, detail: string, origin: string}} Description
 * @typedef {Description & {id: string, name: string, changed: number, revision: string}} SavedRecord
 * @typedef {{writer: string, revision?: string, epoch?: string}} Claim who writes, and what they last saw
 */

/** Sites under one origin share their storage, so every name in it starts with this. */
export const SITE = `sumlens ${new URL(".", import.meta.url).pathname}`;
const VERSION = 1;
/** The key of a random value that each wipe changes, so that nothing from before it is written back. */
const EPOCH = "epoch";
/** A database that has not opened by now is blocked or broken, and the page starts without it. */
const OPEN_TIMEOUT_MS = 5000;

export const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const WRITER = randomId();
/** @type {Map<string, string>} of each record, as this page or worker last read or wrote it */
const revisions = new Map();
const channel = new BroadcastChannel(SITE);
/** @type {string | undefined} */
let epoch;
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });
}

async function connect() {
  const request = indexedDB.open(SITE, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("records", { keyPath: "id" });
    request.result.createObjectStore("parts");
  };
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, new Error("no answer")));
  const database = await Promise.race([resultOf(request), timeout]);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Does all of `act` or none of it, and tells every tab of a change.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore, parts: IDBObjectStore, isWiped: boolean) => T | Promise<T>} act
 */
async function transact(mode, act) {
  connection ??= connect();
  const database = await connection.catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = database.transaction(["records", "parts"], mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const parts = transaction.objectStore("parts");
  const run = async () => {
    const stored = (await resultOf(parts.get(EPOCH))) ?? "";
    epoch ??= stored;
    return act(transaction.objectStore("records"), parts, epoch !== stored);
  };
  const abort = (/** @type {unknown} */ error) => {
    transaction.abort();
    throw error;
  };
  const [result] = await Promise.all([run().catch(abort), done]);
  if (mode === "readwrite") channel.postMessage(null);
  return result;
}

const partsOf = (/** @type {string} */ id) => IDBKeyRange.bound([id], [id, []]);

/** @returns {Claim} */
export const claimOn = (/** @type {string} */ id) => ({ writer: WRITER, revision: revisions.get(id), epoch });

/** The records, the latest first; those that were read or written here and are gone; and whether all were wiped. */
export function list() {
  return transact("readonly", async (records, _, isWiped) => {
    const seen = [...revisions.keys()];
    /** @type {SavedRecord[]} */
    const all = await resultOf(records.getAll());
    const ids = new Set(all.map(({ id }) => id));
    const gone = seen.filter((id) => !ids.has(id));
    return { records: all.sort((a, b) => b.changed - a.changed), gone, isWiped, epoch: String(epoch) };
  });
}

/**
 * @param {string} id
 * @param {string[]} names of the parts to read. With none, a later write still builds on what was read before.
 * @returns {Promise<[SavedRecord | undefined, ...unknown[]]>}
 */
export function read(id, names) {
  return transact("readonly", async (records, parts) => {
    const record = await resultOf(records.get(id));
    if (names.length > 0) record ? revisions.set(id, record.revision) : revisions.delete(id);
    return [record, ...(await Promise.all(names.map((name) => resultOf(parts.get([id, name])))))];
  });
}

/**
 * Never writes over what another tab has saved, or writes back what was deleted.
 * @param {string} id
 * @param {Description | undefined} description is left out for parts that are not the user's own work
 * @param {[string, unknown][]} changed parts by name; `undefined` removes one
 * @param {Claim} [claim]
 * @returns {Promise<"saved" | "conflict" | "gone">}
 */
export async function write(id, description, changed, claim = claimOn(id)) {
  const revision = `${claim.writer} ${randomId()}`;
  const outcome = await transact("readwrite", async (records, parts, isWiped) => {
    /** @type {SavedRecord | undefined} */
    const stored = await resultOf(records.get(id));
    if (isWiped || (claim.epoch ?? epoch) !== epoch) return "gone";
    if (!stored && (claim.revision || !description)) return "gone";
    const isSeen = stored?.revision === claim.revision || stored?.revision.startsWith(`${claim.writer} `);
    if (!isSeen) return "conflict";
    if (description) records.put({ name: "", ...stored, ...description, id, revision, changed: Date.now() });
    for (const [name, part] of changed)
      part === undefined ? parts.delete([id, name]) : parts.put(part, [id, name]);
    return "saved";
  });
  if (outcome === "saved" && description) revisions.set(id, revision);
  return outcome;
}

/**
 * @param {string} id
 * @param {string} name
 */
export function rename(id, name) {
  return transact("readwrite", async (records) => {
    const stored = await resultOf(records.get(id));
    if (stored) records.put({ ...stored, name });
  });
}

/** @param {string} id */
export function remove(id) {
  return transact("readwrite", (records, parts) => {
    records.delete(id);
    parts.delete(partsOf(id));
  });
}

export function clear() {
  return transact("readwrite", (records, parts) => {
    records.clear();
    parts.clear();
    parts.put(randomId(), EPOCH);
  });
}
