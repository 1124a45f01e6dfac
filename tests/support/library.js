// What the browser keeps, seen from outside the page's own code.
import { expect } from "@playwright/test";

/** Every text in IndexedDB and Web Storage, as one string. */
export function everythingStored(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const texts = [JSON.stringify([{ ...localStorage }, { ...sessionStorage }])];
    const readable = (_, it) => (it instanceof Uint8Array ? new TextDecoder().decode(it) : it);
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        texts.push(
          JSON.stringify(await result(database.transaction(store).objectStore(store).getAll()), readable),
        );
      }
      database.close();
    }
    return texts.join();
  });
}

export async function untilStored(page, words) {
  await expect.poll(() => everythingStored(page)).toContain(words);
}

/**
 * Makes a database while none of the site's code runs. `stores` has each store's entries as [key, value], and a value
 * `{utf8}` stands for bytes.
 */
export async function plant(page, site, name, stores) {
  const blank = `${site}blank`;
  await page.route(blank, (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(blank);
  await page.evaluate(
    ([name, json]) =>
      new Promise((resolve) => {
        const stores = JSON.parse(json, (_, it) =>
          it?.utf8 === undefined ? it : new TextEncoder().encode(it.utf8),
        );
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
          for (const [store, entries] of Object.entries(stores)) {
            const keyPath = store === "records" ? "id" : undefined;
            const made = request.result.createObjectStore(store, { keyPath });
            for (const [key, value] of entries) made.put(value, keyPath ? undefined : key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [name, JSON.stringify(stores)],
  );
}

/** Goes to Saved work, and gives its rows. */
export async function savedWork(page) {
  await page.evaluate(() => {
    location.hash = "#/saved";
  });
  const list = page.getByRole("region", { name: "Saved work" });
  await expect(list).toBeVisible();
  return list.getByRole("listitem");
}
