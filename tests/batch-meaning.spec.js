// Match by meaning in Batch, with the real model.
import { expect, test } from "./support/batch.js";
import { command } from "./support/playground.js";

const REFERENCE = "The king bought a large ship.";
const PARAPHRASE = "The monarch purchased a big vessel.";

test.slow();

async function startByMeaning(batch, { checksClaims = true } = {}) {
  await batch.page.getByRole("checkbox", { name: "Match by meaning" }).check();
  await batch.page.getByRole("checkbox", { name: /^Check claims/ }).setChecked(checksClaims);
  await batch.press(/^Score \d/);
  await expect(batch.region("The model")).toContainText(/needs a model of (7\d|80) MB.*Scoring waits for it/);
  await batch.press(/^Load the model/);
}

test("a paraphrase counts, the export names the model, and the row opens by meaning", async ({
  batch,
  page,
}) => {
  const rows = [PARAPHRASE, "The monarch sold a big vessel."].map((it) => `${REFERENCE},${it}`);
  await batch.choose({ "ships.csv": ["reference,summary", ...rows].join("\n") });
  await startByMeaning(batch);
  const exported = await batch.exported();
  expect(exported.map((row) => row["pyramid.modified"])).toEqual([1, 0]);
  const { signature } = command({ references: [REFERENCE], candidate: PARAPHRASE, entailment: "small" });
  expect(JSON.stringify(exported[0])).toContain(signature);
  await expect(batch.view).toContainText("matched by meaning");

  await batch.rows.first().getByRole("button").first().click();
  await batch.press(/Playground/);
  await expect(page.locator('.card [data-score="pyramid.modified"]')).toHaveAttribute("data-value", "1", {
    timeout: 60_000,
  });
});

test("it shows progress, stops, and goes on after a reload", async ({ batch, page }) => {
  const rows = Array.from(
    { length: 300 },
    (_, at) => `${REFERENCE},${PARAPHRASE} It sailed on voyage ${at}.`,
  );
  await batch.choose({ "ships.csv": ["reference,summary", ...rows].join("\n") });
  await startByMeaning(batch, { checksClaims: false });
  await expect(batch.view).toContainText(/Scoring: [1-9]\d* of 300/, { timeout: 60_000 });
  await batch.press("Stop");
  await batch.scored();
  await expect(batch.view).toContainText(/Scoring: [1-9]\d* of 300. Stopped/);
  await batch.press("Go on");
  await page.reload();
  await expect(batch.button("Export")).toBeVisible();
  const exported = await batch.exported();
  expect(exported.map((row) => row["pyramid.recall"])).toEqual(rows.map(() => 1));
});

test("a class's key idea is found in other words", async ({ batch }) => {
  const idea = "Sleep improves memory";
  const answers = ["Ana,Resting at night helps you remember things.", "Ben,Phones keep pupils awake in bed."];
  await batch.choose({ "class.csv": ["student,summary", ...answers].join("\n") });
  await batch
    .box("Source")
    .fill(`${idea}. Pupils who sleep well do better in tests. Phones keep many of them awake.`);
  await batch.box("Key ideas").fill(idea);
  await startByMeaning(batch);
  await batch.scored();
  await expect(batch.rows).toContainText(["1 of 1", "0 of 1"]);
});

test("support has its columns, the least supported come first, and systems are compared on it", async ({
  batch,
  page,
}) => {
  const facts = [
    ["The ferry left on time.", "The boat was punctual.", "The ferry was late."],
    ["Prices rose last year.", "Things became more expensive.", "Prices fell last year."],
    ["The team won the final.", "The team won.", "The team lost the final."],
  ];
  await batch.choose({ "facts.csv": ["article,summary_careful,summary_careless", ...facts].join("\n") });
  await startByMeaning(batch);
  await batch.scored();
  await expect(page.getByRole("columnheader", { name: "Contradicted" })).toBeVisible();
  await batch.press("Least supported first");
  await expect(batch.rows).toContainText([
    "careless",
    "careless",
    "careless",
    "careful",
    "careful",
    "careful",
  ]);
  await batch.press("Means");
  await expect(batch.region("Means")).toContainText(/Contradicted\s*lower is better.*Weakest claim/);
});
