// What the first screen downloads, and what a visitor sees while a download lasts or fails.
import { gzipSync } from "node:zlib";
import { Batch } from "./support/batch.js";
import { expect, Playground, test } from "./support/playground.js";

test("the first screen is within 1,200 KB, gzipped", async ({ page, site }) => {
  const bodies = new Map();
  page.on("response", (response) => bodies.set(response.url(), page.request.get(response.url())));
  await new Playground(page).open(site);
  // Offline use is set up seconds after the first screen, which a slow run of this test can reach.
  const first = [...bodies].filter(
    ([address]) => !/\/(offline\.\w+|meaning\.js|models\.json)(\?|$)/.test(address),
  );
  let bytes = 0;
  for (const [, body] of first) bytes += gzipSync(await (await body).body()).length;
  expect([...bodies.keys()].filter((address) => address.includes(".wasm"))).toHaveLength(1);
  expect(bytes).toBeLessThan(1_200_000);
});

test("the frame shows before the page has loaded, and its links work", async ({ page, site, context }) => {
  const { promise, resolve } = deferred();
  await context.route(/sumlens-web.*\.wasm/, (route) => promise.then(() => route.continue()));
  await page.goto(site, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Sumlens" })).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Loading Sumlens");
  await page.getByRole("link", { name: "Learn" }).click();
  resolve();
  await expect(page.getByRole("link", { name: "Fool ROUGE" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Sumlens", exact: true })).toHaveCount(1);
});

for (const [part, address, contentType] of [
  ["module", /sumlens-web.*\.wasm/, "application/wasm"],
  ["script", /sumlens-web.*\.js/, "text/javascript"],
]) {
  test(`a page whose ${part} is cut short says so, and can be tried again`, async ({
    page,
    site,
    context,
  }) => {
    await context.route(address, (route) => route.fulfill({ contentType, body: "" }));
    await page.goto(`${site}#/check`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expect(page.getByText("Loading Sumlens")).toBeHidden();
    await context.unrouteAll();
    const app = new Playground(page);
    await app.press("Try again");
    await expect(app.box("Your summary")).toBeVisible();
  });
}

test("a failed download of Batch is explained, and can be tried again", async ({ app, page, context }) => {
  await context.route(/batch-view\.js/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.getByRole("link", { name: "Batch" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await context.unrouteAll();
  await app.press("Try again");
  await new Batch(page).example("Two systems");
});

test("a view says that its module is still being built, and starts when it is there", async ({
  page,
  site,
  context,
}) => {
  await context.route(/(batch-view|language-worker)_bg/, (route) => route.fulfill({ body: "" }));
  await page.goto(`${site}#/check`);
  await expect(page.getByText("The dictionary is still being built")).toBeVisible();
  await expect(page.getByRole("list", { name: "Next steps" })).toBeVisible();
  await page.getByRole("link", { name: "Batch" }).click();
  await expect(page.getByText("Batch is still being built")).toBeVisible();
  await context.unrouteAll();
  await new Batch(page).example("Two systems");
});

function deferred() {
  let resolve;
  return { promise: new Promise((it) => (resolve = it)), resolve };
}
