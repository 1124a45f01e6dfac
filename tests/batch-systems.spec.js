// A researcher's way through Batch.
import { expect, test } from "./support/batch.js";
import { Playground } from "./support/playground.js";

/** Ten words, of which the first `right` are the reference's, so that ROUGE-1 F is a tenth of that. */
const line = (document, right) =>
  `${Array.from({ length: 10 }, (_, at) => `${at < right ? "word" : "other"}${document}x${at}`).join(" ")} .`;
const file = (rights) => `${rights.map((right, document) => line(document, right)).join("\n")}\n`;
// The differences are 1 to 8 tenths, all one way.
const FILES = {
  "refs.txt": file(Array(8).fill(10)),
  "system_a.txt": file([5, 6, 7, 6, 8, 9, 8, 10]),
  "system_b.txt": file([4, 4, 4, 2, 3, 3, 1, 2]),
};

test("a summary opens beside the other system's, with the words that only each has", async ({
  batch,
  page,
}) => {
  await batch.example("Two systems");
  await batch
    .button(/^Councillors met for five hours/)
    .first()
    .click();
  await batch.unfold("All 2 systems side by side");
  const columns = page.locator(".side-by-side > div");
  await expect(columns.locator("h4")).toHaveText(["opening", "rewriter"]);
  await expect(columns.first().locator("mark")).toHaveText(["Councillors met for five hours on Tuesday"]);
});

test("two systems' files become a paired test", { tag: "@firefox" }, async ({ batch, page }) => {
  await batch.choose(FILES);
  await expect(batch.view).toContainText("8 rows in all");
  await batch.start();
  await expect(batch.view).toContainText("16 summaries in 8 rows");
  await batch.press("Compare systems");
  await expect(batch.region("Paired tests")).toContainText(
    "system_a.txt scores higher than system_b.txt on ROUGE-1 F, by 0.450",
  );
  await expect(batch.region("Paired tests")).toContainText("rests on 8 documents");
  // Two of the 256 choices of signs are as extreme. t = 4.5 / sqrt(6 / 8), for which SciPy gives this p.
  expect(await batch.value("permutation.p")).toBeCloseTo(2 / 256, 12);
  expect(await batch.value("wilcoxon.p")).toBeCloseTo(2 / 256, 12);
  expect(await batch.value("t.p")).toBeCloseTo(0.0012583, 6);
  await expect(page.getByRole("img", { name: /system_a\S* minus system_b/ })).toBeVisible();

  await batch.press("Means");
  await expect(batch.region("Means")).toBeVisible();
  expect(await batch.value("rouge1.f")).toBeCloseTo(59 / 80, 12);
  expect(String(await batch.download("Save as a LaTeX table"))).toMatch(/system\\_a\S* & 0\.7375 \[/);
  await batch.unfold("Choose its columns");
  await page.getByRole("checkbox", { name: "ROUGE-2 F" }).check();
  expect(String(await batch.download("Save as a LaTeX table"))).toContain("System & ROUGE-2 F \\\\");
  await batch.press("Variance");
  // 16 scores, each 0.225 from the grand mean on its system's account.
  await expect(page.getByRole("row", { name: /The system/ })).toContainText("0.8100");
  const long = await batch.exported("JSON Lines , a row for each summary");
  expect(long.slice(0, 2).map((row) => [row.document, row["rouge1.recall"]])).toEqual([
    [1, 0.5],
    [1, 0.4],
  ]);
});

test("files of unequal length are refused with both counts, and the batch stays", async ({ batch, page }) => {
  await batch.example("Two systems");
  await batch.press("New batch");
  await batch.choose({ ...FILES, "system_b.txt": file([4, 4, 4, 2, 3, 3, 1]) });
  await expect(page.getByRole("alert")).toContainText(/8 lines.*system_b\.txt.*7/);
  await batch.press("Cancel", /^Back to “Two/);
  await expect(batch.view).toContainText("24 summaries in 12 rows");
});

test("a European CSV with human scores is correlated, and three systems are corrected for", async ({
  batch,
  page,
}) => {
  const rows = ["x", "y", "z"].flatMap((system, rank) =>
    [0, 1, 2, 3].map((document) => {
      const right = 1 + rank * 2 + ((document * (rank + 1)) % 4);
      return [`d${document}`, system, line(document, 10), line(document, right), `${right},5`].join(";");
    }),
  );
  await batch.choose({
    "run.csv": `\ufeffRun of May\r\n\r\ndoc_id;system;reference;summary;note\r\n${rows.join("\r\n")}\r\n`,
  });
  await batch.choice("note").selectOption("Human score");
  await batch.start();
  await batch.press("Against people");
  // The human score is a straight line through ROUGE-1.
  await expect(batch.region("Correlations").locator("td")).toHaveText(Array(9).fill("1.000"));
  await expect(page.getByRole("img", { name: /scatter plot/ }).locator(".point")).toHaveCount(12);
  await batch.press("Compare systems");
  await expect(batch.region("All pairs").locator("tbody tr")).toHaveCount(3);
  await batch.press("y − z");
  await expect(batch.region("Paired tests")).toContainText("after correcting for 3 pairs");
  expect(String(await batch.download("Export", "CSV"))).toMatch(
    /^\ufeffdoc_id;system;reference;summary;note;.*\r?\nd0;x;.*;1,5;0,1/,
  );
});

test("the table sorts and filters, and a row scores the same in the Playground", async ({ batch, page }) => {
  await batch.example("Two systems");
  await batch.press("ROUGE-2 F", "ROUGE-2 F");
  await expect(page.getByRole("columnheader", { name: "ROUGE-2 F" })).toHaveAttribute(
    "aria-sort",
    "descending",
  );
  await batch.scored();
  const values = await page
    .locator('[data-score="rouge2.f"]')
    .evaluateAll((all) => all.map((it) => Number(it.dataset.value)));
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  await page.getByRole("searchbox").fill("OTTERS");
  await batch.choice("System").selectOption("rewriter");
  await expect(batch.rows).toHaveCount(1);
  const inBatch = [await batch.value("rouge1.f"), await batch.value("js.bits")];
  await batch.press(/^Scientists have banned/, "Open in the Playground");
  const playground = new Playground(page);
  await expect(playground.box("Candidate")).toHaveValue(/^Scientists have banned/);
  const card = (key) => page.getByRole("region", { name: "Scores" }).locator(`[data-score="${key}"]`).first();
  await playground.scored();
  await expect(card("rouge1.f")).toHaveAttribute("data-value", String(inBatch[0]));
  await expect(card("js.bits")).toHaveAttribute("data-value", String(inBatch[1]));
});

test("long work can be stopped, keeps what is done, and scrolls to its last row", async ({ batch, page }) => {
  const source = Array.from({ length: 150 }, (_, at) => line(at, 10)).join(" ");
  const rows = Array.from(
    { length: 30_000 },
    (_, at) => `${line(at % 150, 10)},${line(at % 150, 1 + (at % 9))} row${at}`,
  );
  await batch.choose({ "many.csv": `reference,candidate\n${rows.join("\n")}` });
  await batch.box("Source").fill(source);
  await batch.press("Score 30,000 rows");
  await expect(batch.view).toContainText(/Scoring: [1-9]/);
  await batch.press("Stop");
  await expect(batch.view).toContainText("Stopped; what is done is kept.");
  const done = Number(await page.getByRole("progressbar").getAttribute("value"));
  const exported = await batch.exported();
  expect(exported).toHaveLength(30_000);
  expect(exported.findIndex((row) => row.problem === "Not scored: the work was stopped.")).toBe(done);
  await page.getByRole("group", { name: "Table of summaries" }).press("End");
  await expect(batch.button(/row29999$/)).toBeInViewport();
  expect(await batch.rows.count()).toBeLessThan(50);
  await batch.press("Go on");
  await batch.scored();
  await expect(batch.rows.last().locator('[data-score="rouge1.f"]')).toBeVisible();
});

test("a worker that dies is replaced, with the saved batch", async ({ batch, page }) => {
  await batch.example("Two systems");
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {
      throw new Error("simulated crash");
    };
  });
  await batch.press("Means");
  await expect(page.getByRole("alert")).toContainText("This is the batch as it was last saved.");
  await batch.scored();
  await batch.press("Means");
  await expect(batch.region("Means")).toContainText("12 documents");
});

test("under a rouge-score preset the means count an empty reference, and their signature is copied", async ({
  batch,
  page,
}) => {
  await batch.choose({ "pairs.csv": "reference,candidate\na b c,a b\n,q\na b,a\n" });
  await batch.unfold("Scores and settings");
  await page.getByLabel("A signature, or").fill("profile:rouge-score");
  await page.getByLabel("A signature, or").blur();
  await batch.start();
  await batch.press("Means");
  await expect(batch.region("Means")).toContainText("A mean F can lie below both");
  expect(await batch.value("rouge1.f")).toBeCloseTo((0.8 + 0 + 2 / 3) / 3, 12);
  expect(await batch.copied("Copy the signature")).toMatch(/^refs:1\|.*profile:rouge-score.*\|sumlens:/);
});
