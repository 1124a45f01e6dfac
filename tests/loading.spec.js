// What the first screen downloads, and the handover to the full module.
import { gzipSync } from "node:zlib";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";

test("the first screen is within 600 KB, gzipped", async ({ page, site }) => {
  const bodies = new Map();
  page.on("response", (response) => bodies.set(response.url(), page.request.get(response.url())));
  await new Playground(page).open(site);
  // Offline use is set up seconds after the first screen, which a slow run of this test can reach.
  const first = [...bodies].filter(([address]) => !/\/(offline\.\w+|meaning\.js)$/.test(address));
  let bytes = 0;
  for (const [, body] of first) bytes += gzipSync(await (await body).body()).length;
  expect([...bodies.keys()].filter((address) => address.endsWith(".wasm"))).toHaveLength(1);
  expect(bytes).toBeLessThan(600_000);
});

test("what is typed while the full module loads is kept, with the caret and the undo steps", async ({
  app,
  page,
  context,
}) => {
  const example = await app.box("Candidate").inputValue();
  await app.enter(HARBOUR);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/sumlens-full_bg/, (route) => released.then(() => route.continue()));
  await app.press("More", /^Word pyramid/);
  await expect(page.getByText("Loading the rest")).toBeVisible();
  await app.box("Candidate").fill("Storms closed");
  release();
  await app.scored();
  await expect(app.box("Candidate")).toBeFocused();
  await page.keyboard.type(" the harbour.");
  await expect(app.box("Candidate")).toHaveValue("Storms closed the harbour.");
  expect(await app.value("word_pyramid.score")).toBe(1);
  await app.press("Undo");
  await expect(app.box("Candidate")).toHaveValue(example);
});

test("a failed download is explained, and can be tried again", async ({ app, page, context }) => {
  await context.route(/sumlens-full\.js/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await app.press("Examples", /nobody wrote/);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await context.unrouteAll();
  await app.press("Try again");
  expect(await app.value("word_network.score")).toBe(1);
});
