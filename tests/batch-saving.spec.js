// Batches as records of the library.
import { readFileSync } from "node:fs";
import { Batch, expect, test } from "./support/batch.js";
import { everythingStored, plant, savedWork, untilStored } from "./support/library.js";
import { HARBOUR } from "./support/playground.js";
import { root } from "./support/site.js";

const roll = (name) => `name;summary;grade\n${name};Storms closed the harbour.;\nBen;Cafes stayed open.;\n`;

async function grade(batch, file, name, value) {
  await batch.choose({ [file]: roll(name) });
  await batch.box("Source").fill(HARBOUR.source);
  await batch.start();
  await batch.box(`Grade for ${name}`).fill(value);
  await expect(batch.view).toContainText("1 grade is not exported");
  await batch.scored();
}

test("a new batch leaves the last and its grades, and each can be renamed or deleted", {
  tag: "@firefox",
}, async ({ batch, page }) => {
  await grade(batch, "first.csv", "Ada", "7");
  await batch.press("New batch");
  await grade(batch, "second.csv", "Zoe", "3");
  await expect(batch.button("Undo")).toHaveCount(0);
  await page.reload();
  await expect(batch.box("Grade for Zoe")).toHaveValue("3");

  const rows = await savedWork(page);
  await batch.press("Rename first.csv");
  await batch.box("Name").fill("Year 8");
  await page.keyboard.press("Enter");
  await batch.press("Delete second.csv");
  await expect(page.getByRole("dialog")).toContainText("1 grade is not exported");
  await batch.press("Delete");
  await expect(rows).toHaveCount(1);
  await page.getByRole("link", { name: "Batch" }).click();
  await batch.press(/^Back to “Year 8”/);
  await expect(batch.box("Grade for Ada")).toHaveValue("7");
  await expect(batch.view.getByRole("heading", { name: "Year 8" })).toBeVisible();
  expect(await everythingStored(page)).not.toContain("Zoe");
});

test("a teacher is reminded of grades until they are exported", async ({ batch, page }) => {
  await grade(batch, "class.csv", "Ada", "7");
  await expect(batch.view).toContainText("Safari removes a site's data after seven days");
  await batch.exported();
  await expect(batch.view).not.toContainText("not exported");
  await batch.box("Grade for Ben").fill("4");
  await batch.scored();
  await page.reload();
  await expect(batch.view).toContainText("1 grade is not exported");
});

test("a preview survives a reload with all that was typed, and Cancel removes it", async ({
  batch,
  page,
}) => {
  await batch.choose({ "class.csv": roll("Ada") });
  await batch.box("Source").fill(HARBOUR.source);
  await batch.box("Key ideas").fill("The harbour was shut");
  await untilStored(page, "was shut");
  await page.reload();
  await expect(batch.box("Source")).toHaveValue(HARBOUR.source);
  await expect(batch.box("Key ideas")).toHaveValue(/^The harbour was shut/);
  await batch.choice("Column names").selectOption("There are none");
  await expect(batch.view).toContainText("3 rows in all");
  await batch.press("Cancel");
  await expect.poll(() => everythingStored(page)).not.toContain("Ada");
});

test("two tabs never overwrite each other's grades", async ({ batch, context, site, page }) => {
  await grade(batch, "class.csv", "Ada", "7");
  const other = await new Batch(await context.newPage()).open(`${site}#/batch`);
  const clash = async (theirs, ours) => {
    await other.box("Grade for Ben").fill(theirs);
    await other.scored();
    await batch.box("Grade for Ben").fill(ours);
    await expect(page.getByRole("alert")).toContainText("Another tab has changed the saved batch");
  };
  await clash("4", "5");
  await batch.press("Load the other tab's");
  await expect(batch.box("Grade for Ben")).toHaveValue("4");
  await clash("2", "9");
  await batch.press("New batch");
  await expect(page.getByText("Export them first")).toBeVisible();
  await batch.press("Keep this tab's as a copy");
  await batch.scored();
  for (const [tab, value] of [
    [batch, "9"],
    [other, "2"],
  ]) {
    await tab.page.reload();
    await expect(tab.box("Grade for Ben")).toHaveValue(value);
  }
});

test("a released batch moves into the library", async ({ page, site }) => {
  const part = (name) => [
    name,
    { utf8: readFileSync(`${root}/crates/batch/tests/fixtures/${name}-1.json`, "utf8") },
  ];
  await plant(page, site, "sumlens-batch", { parts: [["revision", 0.5], part("table"), part("work")] });
  const batch = await new Batch(page).open(`${site}#/batch`);
  await expect(batch.box("Grade for Two")).toHaveValue("fail");
  await page.reload();
  await expect(await savedWork(page)).toHaveText([/^bees\.csv/]);
  expect(await page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
});

test("a batch from a newer Sumlens is left untouched, beside new work", async ({ page, site }) => {
  const newer = '{"format": "sumlens-batch-work", "version": 99, "content": "mine"}';
  await plant(page, site, "sumlens-batch", { parts: [["work", { utf8: newer }]] });
  const batch = await new Batch(page).open(`${site}#/batch`);
  await expect(page.getByRole("alert")).toContainText("saved by a newer Sumlens");
  expect(String(await batch.download("Download it"))).toBe(newer);
  await batch.example("Two systems");
  await page.reload();
  await expect(batch.view).toContainText("24 summaries in 12 rows");
  await expect(await savedWork(page)).toHaveCount(2);
});
