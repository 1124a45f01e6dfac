// Moves the one batch that earlier releases kept, in a database of its own, into the library.

/** @type {typeof import("./library.js")} */
const library = await import(`./library.js${new URL(import.meta.url).search}`);

const DATABASE = "sumlens-batch";

/** @returns {Promise<string | undefined>} the batch's id in the library, if there was one */
export async function migrate() {
  const request = indexedDB.open(DATABASE);
  // It does not exist, and is not to be made.
  request.onupgradeneeded = () => request.transaction?.abort();
  const database = await library.resultOf(request).catch(() => {});
  if (!database) return;
  const parts = database.transaction("parts").objectStore("parts");
  const [revision, table, work] = await Promise.all(
    ["revision", "table", "work"].map((key) => library.resultOf(parts.get(key))),
  ).finally(() => database.close());
  // Two tabs that start together choose the same id, and the second finds it taken.
  const id = table || work ? `batch-${revision}` : undefined;
  const description = { kind: "batch", title: titleOf(work), detail: "", origin: "" };
  if (id && (await library.write(id, description, Object.entries({ table, work }))) === "gone") return;
  discard();
  return id;
}

export function discard() {
  return library.resultOf(indexedDB.deleteDatabase(DATABASE));
}

/** @param {Uint8Array} work */
function titleOf(work) {
  try {
    return String(JSON.parse(new TextDecoder().decode(work)).content.name ?? "A batch");
  } catch {
    return "A batch";
  }
}
