// A workbook's cells mean in Batch what they show in Excel.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/batch.js";
import { root } from "./support/site.js";

test("stored and typed percentages are one scale, and an unused error spoils no row", async ({
  batch,
  page,
}) => {
  await batch.choose({ "marks.xlsx": readFileSync(`${root}/tests/fixtures/percentages.xlsx`) });
  await batch.box("Source").fill(readFileSync(`${root}/tests/fixtures/class-source.txt`, "utf8"));
  await expect(page.getByRole("list", { name: "Bad rows" })).toHaveCount(0);
  await batch.start();
  await expect(batch.box("Grade for Dev")).toHaveValue("60%");
  await batch.box("Grade for Hana").fill("70%");
  await expect(batch.view).toContainText("From 6 grades");
  // The grades given run from 40% to 90%, in fives.
  await expect(page.locator(".suggested")).toHaveText(Array(3).fill(/^about ([4-8][05]|90)%$/));
  expect((await batch.exported()).map((row) => row.problem)).toEqual(Array(9).fill(null));
});
