// What Batch asks or says where a table can be read in more than one way.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/batch.js";
import { root } from "./support/site.js";

const CASES = `${root}/crates/cli/tests/cases/files`;
const LONG = "The storm closed the harbour and then the ferries stayed in port all week.";

test("a column that may be the source or a summary is asked about, also after a reload", async ({
  batch,
  page,
}) => {
  await batch.choose({
    "t.csv": `reference,mine,yours\nA storm closed it.,${LONG},The storm closed the harbour.\n`,
  });
  await expect(batch.button("Score 1 row")).toBeDisabled();
  await page.reload();
  await expect(page.getByRole("group", { name: "A question" })).toContainText("Does “mine” hold");
  await batch.press("Summaries to score");
  await batch.start();
  await expect(batch.view).toContainText("2 summaries in 1 row");
});

test("text files that may be lists or essays are asked about", async ({ batch }) => {
  await batch.choose({
    "Ana.txt": "Storms closed it.\nFerries stayed.",
    "Bo.txt": "It rained.\nBoats sank.",
  });
  await batch.press("A summary a file");
  await batch.box("Source").fill(LONG);
  await batch.start();
  expect(await batch.exported()).toMatchObject([{ name: "Ana" }, { name: "Bo" }]);
});

test("the user can say that a list in a cell is sentences", async ({ batch }) => {
  await batch.choose({ "t.csv": `prediction,reference\na b c d,"['a b', 'c d']"\n` });
  await expect(batch.choice("A list in a cell is").locator(":checked")).toHaveText("Several references");
  await batch.choice("A list in a cell is").selectOption({ label: "The sentences of one reference" });
  await batch.start();
  expect(await batch.exported()).toMatchObject([{ "rouge1.f": 1 }]);
});

test("a Parquet file is a table", async ({ batch }) => {
  await batch.choose({
    "t.parquet": readFileSync(`${root}/crates/import/tests/fixtures/producers/zstd-2.parquet`),
  });
  await batch.start();
  expect((await batch.exported())[0]).toMatchObject({
    summary: "Café\nshut",
    references: ["a", "b"],
    rating: 0.1,
  });
});

test("first and last names are joined", async ({ batch }) => {
  await batch.choose({ "results.xls": readFileSync(`${CASES}/possible-points/results.xls`) });
  await batch.box("Source").fill(readFileSync(`${CASES}/possible-points/source.txt`, "utf8"));
  await batch.start();
  await expect(batch.rows.first()).toContainText("Ada Okafor");
});
