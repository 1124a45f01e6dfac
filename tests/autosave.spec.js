import { readFileSync } from "node:fs";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";
import { root } from "./support/site.js";

const KEY = "sumlens.autosave";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function reloadWith(app, saved) {
  await app.page.evaluate(([key, saved]) => localStorage.setItem(key, saved), [KEY, saved]);
  await app.page.reload();
  await app.scored();
}

test("work survives an immediate reload", { tag: "@firefox" }, async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.press("JS divergence");
  await page.reload();
  await expect(app.box("Reference 2")).toHaveValue(HARBOUR.references[1]);
  await expect(app.button("JS divergence")).toHaveAttribute("aria-pressed", "true");
});

test("a version 1 autosave opens", async ({ app }) => {
  await reloadWith(app, readFileSync(`${root}/crates/formats/tests/fixtures/document-v1.json`, "utf8"));
  await expect(app.box("Candidate")).toHaveValue("Der Hafen\nist zu.");
  await app.press("Open", /An older draft/);
  await expect(app.box("Candidate")).toHaveValue("An older draft.");
});

test("clearing and loading an example can be undone, even after a reload", async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.press("Clear all", "Undo");
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  await app.press("Examples", /Spanish/, "Undo");
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  await app.press("Redo");
  await page.reload();
  await app.press("Open", /Storms closed/);
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
});

for (const [kind, saved, reason] of [
  ["damaged", '{"format":"sumlens-document","version":1,"docu', "damaged"],
  ["newer", '{"format":"sumlens-document","version":99,"document":{}}', "newer Sumlens"],
]) {
  test(`a ${kind} autosave is reported and left alone until the user decides`, async ({ app, page }) => {
    await reloadWith(app, saved);
    await app.box("Candidate").fill("new words");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(reason);
    expect(await stored(page)).toBe(saved);
    await app.press("Discard it and save again");
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(JSON.parse(await stored(page)).version).toBe(2);
  });
}

test("full storage is reported, and the last save stays", async ({ app, page }) => {
  await app.enter(HARBOUR);
  await expect.poll(() => stored(page)).toContain("raged");
  await page.evaluate(() => {
    for (let size = 1 << 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await app.box("Candidate").fill("more words ".repeat(50));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await stored(page)).toContain("raged");
});

test("two tabs do not lose each other's work", { tag: "@firefox" }, async ({ app, context, site }) => {
  const other = await new Playground(await context.newPage()).open(site);
  await other.box("Candidate").fill("Written in the other tab");
  await expect.poll(() => stored(other.page)).toContain("other tab");
  await app.box("Candidate").fill("Written here");
  await expect(app.page.getByRole("status")).toContainText("Another tab");
  await app.page.reload();
  await app.press("Open", /Written in the other tab/);
  await expect(app.box("Candidate")).toHaveValue("Written in the other tab");
});
