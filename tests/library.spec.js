// Documents as records: reloads, several tabs, deleting, wiping, and what earlier releases left.
import { readFileSync } from "node:fs";
import { Batch } from "./support/batch.js";
import { everythingStored, plant, savedWork, untilStored } from "./support/library.js";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";
import { root } from "./support/site.js";

const RELEASED_KEY = "sumlens.autosave";
const fixture = (path) => readFileSync(`${root}/${path}`, "utf8");
const newTab = async (context, url) => new Playground(await context.newPage()).open(url);

async function reloadWithReleased(app, saved) {
  await app.page.evaluate(([key, saved]) => localStorage.setItem(key, saved), [RELEASED_KEY, saved]);
  await app.page.reload();
  await app.scored();
}

test("work survives an immediate reload", { tag: "@firefox" }, async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.press("JS divergence");
  await app.box("Candidate").fill("Typed at the last moment");
  await page.reload();
  await expect(app.box("Candidate")).toHaveValue("Typed at the last moment");
  await expect(app.box("Reference 2")).toHaveValue(HARBOUR.references[1]);
  await expect(app.button("JS divergence")).toHaveAttribute("aria-pressed", "true");
  await expect(await savedWork(page)).toHaveCount(1);
});

test("a document is listed, renamed, reopened, downloaded and deleted", async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.press("Examples", /Spanish/, "Open", /All saved work/);
  await app.press(/^Rename Storms closed/);
  await app.box("Name").fill("Harbour <b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("Renamed.");
  await page.reload();
  await expect(await savedWork(page)).toHaveText([/^Harbour <b>“Storms closed.*2 references.*\d{4}/]);
  const file = JSON.parse(readFileSync(await app.saved("Download Harbour <b>"), "utf8"));
  expect(file.document.source).toBe(HARBOUR.source);
  await app.press(/^Harbour <b>/);
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);

  await app.box("Candidate").fill("Storms raged on");
  const rows = await savedWork(page);
  await app.press("Delete Harbour <b>", "Cancel");
  await expect(app.button("Delete Harbour <b>")).toBeFocused();
  await app.press("Delete Harbour <b>", "Delete");
  await expect(rows).toHaveCount(0);
  await page.getByRole("link", { name: "Playground" }).click();
  await expect(app.box("Source")).toHaveValue("");
  await page.keyboard.press("Control+z");
  await page.reload();
  await app.scored();
  expect(await everythingStored(page)).not.toContain("Storms");
});

test("two tabs keep their own texts, and switching adds no copies", { tag: "@firefox" }, async ({
  app,
  page,
  context,
  site,
}) => {
  await app.enter({ source: "word ".repeat(120_000), candidate: "Written first" });
  await app.press("Open");
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => globalThis.sumlensTab.status().includes("Written first"));
  const other = await newTab(context, site);
  await expect(other.box("Candidate")).toHaveValue("Written first");
  for (let edit = 1; edit <= 5; edit++) {
    for (const [tab, name] of [
      [other, "There"],
      [app, "Here"],
    ]) {
      await tab.page.bringToFront();
      await tab.box("Candidate").fill(`${name} ${edit}`);
      await tab.page.waitForFunction((it) => globalThis.sumlensTab.status().includes(it), `${name} ${edit}`);
    }
  }
  for (const tab of [app, other]) await tab.page.reload();
  await expect(app.box("Candidate")).toHaveValue("Here 5");
  await expect(other.box("Candidate")).toHaveValue("There 5");
  await expect(await savedWork(page)).toHaveText([/Here 5/, /There 5/]);
});

test("a second tab that only looks makes no copy, and does not write back what is deleted", async ({
  app,
  page,
  context,
  site,
}) => {
  await app.enter(HARBOUR);
  await untilStored(page, "raged");
  const other = await newTab(context, site);
  await other.press("JS divergence");
  await other.page.reload();
  await expect(other.box("Source")).toHaveValue(HARBOUR.source);
  const rows = await savedWork(page);
  await expect(rows).toHaveCount(1);
  await app.press(/^Delete Storms/, "Delete");
  await expect(other.box("Source")).toHaveValue("");
  await other.box("Candidate").fill("Something else");
  await expect(rows).toHaveText([/Something else/]);
  expect(await everythingStored(page)).not.toContain("Storms");
});

test("without locks, as over plain HTTP, two tabs still lose nothing", async ({ context, site }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const first = await newTab(context, site);
  await first.enter(HARBOUR);
  await untilStored(first.page, "raged");
  const second = await newTab(context, site);
  await second.box("Candidate").fill("From the second");
  await untilStored(first.page, "From the second");
  await first.box("Candidate").fill("From the first");
  await expect(first.page.getByRole("status")).toContainText("saved as a copy");
  await expect(await savedWork(first.page)).toHaveText([/From the first/, /From the second/]);
});

test("a wipe asks, and then removes everything in every tab", async ({ app, page, context, site }) => {
  await app.enter(HARBOUR);
  const teacher = await new Batch(await context.newPage()).open(`${site}#/batch`);
  await teacher.choose({
    "class.csv": "name,summary,reference\nZephyrine,Otters juggle stones.,Otters play.\n",
  });
  await teacher.start();
  const stale = await new Batch(await context.newPage()).open(`${site}#/batch`);
  await teacher.press(/Otters juggle/, /Playground/);
  await teacher.box("Candidate").fill("Otters juggle pebbles.");
  await untilStored(page, "pebbles");

  await stale.press("Wipe from this browser", "Cancel");
  expect(await everythingStored(page)).toContain("Zephyrine");
  await stale.press("Wipe from this browser", "Wipe everything");
  for (const tab of [stale, teacher, app]) {
    await expect(tab.page.getByText("All work is wiped")).toBeVisible();
  }
  for (const tab of [stale, teacher, app]) {
    expect(await everythingStored(tab.page)).not.toMatch(/Zephyrine|Otters|Storms closed/);
  }
  await expect(app.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await app.enter({ candidate: "The next person" });
  await expect(await savedWork(page)).toHaveText([/The next person/]);
});

test("a wipe that fails does not claim to have worked", async ({ app, page }) => {
  await app.enter(HARBOUR);
  const rows = await savedWork(page);
  await expect(rows).toHaveCount(1);
  await page.evaluate(() => {
    IDBObjectStore.prototype.clear = () => {
      throw new DOMException("", "UnknownError");
    };
  });
  await app.press("Wipe from this browser", "Wipe everything");
  await expect(page.getByRole("alert")).toContainText("The wipe failed");
  await expect(rows).toHaveCount(1);
});

test("two sites under one origin keep their work apart", async ({ app, page, context, site }) => {
  await app.enter(HARBOUR);
  await untilStored(page, "raged");
  const neighbour = await newTab(context, site.replace("/course/", "/other/"));
  await expect(neighbour.box("Source")).not.toHaveValue(HARBOUR.source);
  await expect(await savedWork(neighbour.page)).toHaveCount(0);
  await neighbour.press("Wipe from this browser", "Wipe everything");
  await expect(neighbour.page.getByText("All work is wiped")).toBeVisible();
  await page.reload();
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
});

test("the browser is asked to keep the work, once there is some", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      globalThis.asked = (globalThis.asked ?? 0) + 1;
    };
  });
  await app.enter(HARBOUR);
  await untilStored(page, "raged");
  await expect.poll(() => page.evaluate(() => globalThis.asked)).toBe(1);
});

test("full storage is reported, and the change is saved once there is room", async ({ app, page }) => {
  await app.enter(HARBOUR);
  await untilStored(page, "raged");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.box("Candidate").fill("One change too many");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await everythingStored(page)).toContain("raged");
  await page.reload();
  await expect(app.box("Candidate")).toHaveValue("One change too many");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("after a panic the page says so, and a reload has the last step", async ({ app, page, faults }) => {
  await app.enter(HARBOUR);
  await app.box("Candidate").fill("Storms closed it for good");
  await app.scored();
  await page.evaluate(() => {
    Node.prototype.cloneNode = () => {
      throw new WebAssembly.RuntimeError("simulated");
    };
  });
  await app.press("Add reference");
  await expect(page.getByRole("alert")).toContainText("Sumlens has stopped");
  await expect(app.box("Source")).not.toBeEditable();
  await app.press("Reload");
  await app.scored();
  await expect(app.box("Candidate")).toHaveValue("Storms closed it for good");
  await expect(app.box(`Reference ${HARBOUR.references.length + 1}`)).toBeVisible();
  faults.length = 0;
});

for (const version of [1, 2]) {
  test(`a version ${version} autosave moves into the library, once`, { tag: "@firefox" }, async ({
    app,
    page,
  }) => {
    const saved = JSON.parse(fixture(`crates/formats/tests/fixtures/document-v${version}.json`));
    saved.earlier = [{ source: "", references: [], candidates: [{ text: "An older draft." }] }];
    for (const _ of ["at the upgrade", "from a tab of the old release"]) {
      await reloadWithReleased(app, JSON.stringify(saved));
      await expect(app.box("Source")).toHaveValue(saved.document.source.replaceAll("\r\n", "\n"));
    }
    expect(await page.evaluate((key) => localStorage.getItem(key), RELEASED_KEY)).toBeNull();
    await expect(await savedWork(page)).toHaveCount(2);
    await app.press(/^An older draft/);
    await expect(app.box("Candidate")).toHaveValue("An older draft.");
  });
}

for (const [kind, saved, reason] of [
  ["damaged", '{"format":"sumlens-document","version":1,"docu', "damaged"],
  ["newer", '{"format":"sumlens-document","version":99,"document":{}}', "newer Sumlens"],
]) {
  test(`a ${kind} autosave is reported and kept as it is, beside new work`, async ({ app, page }) => {
    await reloadWithReleased(app, saved);
    await expect(page.getByRole("alert")).toContainText(reason);
    await app.box("Candidate").fill("new words");
    await page.reload();
    await expect(app.box("Candidate")).toHaveValue("new words");
    await savedWork(page);
    expect(readFileSync(await app.saved(/^Download An autosave/), "utf8")).toBe(saved);
  });
}

test("a version 1 library opens whole", async ({ page, site }) => {
  await plant(
    page,
    site,
    `sumlens ${new URL(site).pathname}`,
    JSON.parse(fixture("tests/fixtures/library-v1.json")),
  );
  await page.goto(site);
  const app = new Batch(page);
  const reopen = async (name) => {
    await savedWork(page);
    await app.press(name);
  };
  await reopen(/^Harbour story/);
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  await reopen(/^graded\.csv/);
  await expect(app.box("Grade for Ada")).toHaveValue("7");
  await expect(app.view).toContainText("1 grade is not exported");
  await reopen(/^waiting\.csv/);
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
  await app.start();
  await expect(app.rows).toHaveCount(2);
  await reopen(/Finished/);
  await expect(page.getByRole("group").getByRole("button", { pressed: true })).toHaveCount(1);
});

test("a source that is deleted before another is pasted stays with its document", async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.box("Source").fill("");
  await app.box("Source").fill("Bees carry pollen between flowers, and many of our crops depend on them.");
  await page.reload();
  await app.press("Open", /^Storms closed the harbour/);
  await expect(app.box("Source")).toHaveValue(HARBOUR.source);
});
