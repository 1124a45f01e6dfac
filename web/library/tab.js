// One tab's use of the library: what it shows, saving that safely beside other tabs, and wiping everything.
// The modules call it as `sumlensTab`.

const release = new URL(import.meta.url).search;
/** @type {[typeof import("./library.js"), typeof import("./tab-memory.js"), typeof import("./released-batch.js")]} */
const [library, memory, releasedBatch] = await Promise.all([
  import(`./library.js${release}`),
  import(`./tab-memory.js${release}`),
  import(`./released-batch.js${release}`),
]);

/**
 * @typedef {import("./library.js").Description} Description
 * @typedef {import("./library.js").Claim} Claim
 * @typedef {{description: Description, content: string, isEdit: boolean, claim?: Claim}} Save
 */

/** Earlier releases kept the document here, for every site of the origin. */
const RELEASED_AUTOSAVE = "sumlens.autosave";
/** Starts the name of the saves that a tab had not finished when it closed. */
const UNSAVED = "unsaved ";
const OWN_UNSAVED = UNSAVED + library.randomId();
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What the modules are told. */
const status = {
  /** @type {object[]} */
  records: [],
  /** @type {string[]} */
  gone: [],
  /** The name of the browser's error, while work cannot be saved. */
  failure: "",
};
/** @type {Map<string, string>} by the id of each document that this tab had to save as a copy, the copy's */
const copies = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Map<string, Save>} */
const pending = new Map();
/** @type {Set<string>} documents that another tab was showing when this one last did */
const elsewhere = new Set();
let shown = { id: "", release() {} };
let saving = Promise.resolve();
let isWiped = false;
let hasAskedToPersist = false;

function tell() {
  for (const listener of listeners) listener();
}

/** @param {unknown} error */
function fail(error) {
  status.failure = (error instanceof Error && error.name) || "Error";
  tell();
}

async function refresh() {
  const { records, gone, epoch, ...now } = await library.list();
  if (now.isWiped) return startAfresh();
  // A tab that was closed during a wipe can be restored with what it showed.
  if ((memory.all("sessionStorage").get("epoch") ?? epoch) !== epoch) memory.clear("sessionStorage");
  memory.put("sessionStorage", "epoch", epoch);
  Object.assign(status, { records: records.map((it) => ({ ...it, date: DATE.format(it.changed) })), gone });
  tell();
}

/** Only a reload removes the texts from this tab's undo steps, caches and workers. */
function startAfresh() {
  isWiped = true;
  pending.clear();
  memory.clear("sessionStorage");
  memory.put("sessionStorage", "wiped", "");
  location.reload();
}

/** @param {string} id of the document that this tab shows. It is this tab's to edit unless another had it first. */
function show(id) {
  if (id === shown.id && !elsewhere.has(id)) return;
  shown.release();
  const own = { id, release() {} };
  shown = own;
  // Without HTTPS there are no locks, and the revisions alone keep two tabs from overwriting each other.
  navigator.locks
    ?.request(`${library.SITE} ${id}`, { ifAvailable: true }, (lock) => {
      lock ? elsewhere.delete(id) : elsewhere.add(id);
      if (lock && shown === own && id) return new Promise((resolve) => (own.release = () => resolve(null)));
    })
    .catch(() => {});
}

/**
 * Leaves a document to the tab that has it, and goes on in a copy.
 * @param {string} id
 * @param {Save} save
 */
function saveAsCopy(id, save) {
  pending.delete(id);
  if (!save.isEdit) return;
  const copy = library.randomId();
  pending.set(copy, { ...save, claim: undefined });
  if (!save.claim) copies.set(id, copy);
  if (recall("document") === id) remember("document", copy);
  tell();
}

/** What fails is tried again with the next change. */
async function drain() {
  for (const [id, save] of pending) {
    const outcome = await library.write(id, save.description, [["content", save.content]], save.claim);
    const latest = pending.get(id);
    pending.delete(id);
    if (!latest || outcome === "gone") continue;
    if (outcome === "saved") {
      if (latest !== save) pending.set(id, latest);
    } else if (save.description.kind === "document") {
      saveAsCopy(id, latest);
    } else {
      // Of two tabs on one lesson, the later wins.
      await library.read(id, ["content"]);
      pending.set(id, { ...latest, claim: undefined });
    }
  }
  if (status.failure) status.failure = await refresh().then(() => "");
  tell();
}

/** @returns {Promise<void>} when all that is pending has been tried */
function flush() {
  saving = saving.then(() => (pending.size > 0 ? drain() : undefined)).catch(fail);
  return saving;
}

/**
 * @param {string} id
 * @param {Description} description
 * @param {string} content
 * @param {boolean} isEdit is false for a change of view, which is not worth a copy
 */
function save(id, description, content, isEdit) {
  if (isWiped) return;
  const own = copies.get(id) ?? id;
  const next = { description, content, isEdit: isEdit || Boolean(pending.get(own)?.isEdit) };
  elsewhere.has(own) ? saveAsCopy(own, next) : pending.set(own, next);
  flush();
}

/** Finishes the saves of tabs that have closed. */
function recover() {
  for (const [name, json] of memory.all("localStorage")) {
    if (!name.startsWith(UNSAVED)) continue;
    for (const [id, save] of JSON.parse(json)) if (!pending.has(id)) pending.set(id, save);
    memory.put("localStorage", name);
  }
  return flush();
}

/** A browser may abandon a transaction when the page closes, so what is pending also goes where it is written at once. */
function leave() {
  const saves = [...pending].map(([id, save]) => [id, { claim: library.claimOn(id), ...save }]);
  return memory.put("localStorage", OWN_UNSAVED, saves.length > 0 ? JSON.stringify(saves) : undefined);
}

/**
 * @param {string} id
 * @returns {Promise<[Description | undefined, string | undefined]>}
 */
async function open(id) {
  await recover();
  copies.delete(id);
  const unsaved = pending.get(id);
  const [record, content] = unsaved
    ? [unsaved.description, unsaved.content]
    : await library.read(id, ["content"]);
  return [record, /** @type {string | undefined} */ (content)];
}

/**
 * A value for this tab after a reload and, unless `isPrivate`, for the next new tab.
 * @param {string} name
 * @param {string} value
 */
function remember(name, value, isPrivate = false) {
  if (isWiped) return;
  memory.put("sessionStorage", name, value);
  if (isPrivate) return;
  memory.put("localStorage", name, value);
  queueMicrotask(tell);
}

/** @param {string} name */
function recall(name) {
  const value = memory.all("sessionStorage").get(name) ?? memory.all("localStorage").get(name) ?? "";
  // From now on, what other tabs remember no longer changes it.
  remember(name, value, true);
  return value;
}

/** The released autosave, if there is one. With `isMoved`, removes it. */
function releasedAutosave(isMoved = false) {
  try {
    return isMoved ? localStorage.removeItem(RELEASED_AUTOSAVE) : localStorage.getItem(RELEASED_AUTOSAVE);
  } catch {
    return null;
  }
}

/** @param {string} id */
async function remove(id) {
  await recover();
  pending.delete(id);
  await library.remove(id);
  // There may now be room for what could not be saved.
  await flush();
}

/** Every tab of this site then starts afresh. */
async function wipe() {
  pending.clear();
  memory.clear("localStorage");
  releasedAutosave(true);
  await releasedBatch.discard();
  await library.clear();
}

async function start() {
  await refresh();
  const batch = await releasedBatch.migrate();
  if (batch) remember("batch", batch);
  await recover();
}

export const tab = {
  ready: start().catch(fail),
  /** Whether this page has started because everything was wiped. */
  wasWiped: memory.all("sessionStorage").has("wiped") && memory.put("sessionStorage", "wiped"),
  status: () => JSON.stringify({ ...status, copies: [...copies] }),
  /** @param {() => void} listener */
  watch(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
  show,
  save,
  open,
  leave,
  remember,
  recall,
  releasedAutosave,
  remove,
  wipe,
};
Object.assign(globalThis, { sumlensTab: tab });

new BroadcastChannel(library.SITE).onmessage = async () => {
  await refresh().catch(fail);
  // Otherwise a browser may drop the data when the disk is nearly full.
  if (hasAskedToPersist || status.records.length === 0 || document.hidden) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
};
// A tab that was frozen has missed the news, and the tab that had its document may have closed.
addEventListener("focus", () => {
  show(shown.id);
  refresh().catch(fail);
});
addEventListener("pageshow", () => memory.put("localStorage", OWN_UNSAVED));
