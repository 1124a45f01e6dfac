// The language steps and readability in the Playground.
import { expect, test } from "./support/playground.js";

test.slow();

test("each step raises the score, says what it changed, and leaves the text as typed", async ({
  app,
  page,
}) => {
  const candidate = "John loves mountians. He purchased boots.";
  await app.enter({ references: ["John loves mountains. John bought boots."], candidate });
  await app.press("More", /^Language steps/);
  expect(await app.value("rouge1.f")).toBe(3 / 6);
  for (const [name, change, hits] of [
    ["Correct spelling", "mountians → mountains", 4],
    ["Replace pronouns", "He → John", 5],
    ["Accept synonyms", "purchased → bought", 6],
    ["Show parts of speech", "loves verb", 6],
  ]) {
    await page.getByRole("checkbox", { name }).check();
    await expect(page.getByRole("toolbar", { name })).toContainText(change, { timeout: 60_000 });
    expect(await app.value("rouge1.f")).toBeCloseTo(hits / 6, 12);
  }
  await expect(app.marks("Candidate", "mark.match")).toContainText(["mountians", "He", "purchased"]);
  await expect(app.box("Candidate")).toHaveValue(candidate);
  await app.press("Switch the steps off and close");
  expect(await app.value("rouge1.f")).toBe(3 / 6);
});

test("readability shows evidence beside ratings, which are kept", async ({ app, page }) => {
  await app.enter({ candidate: "She closed a old harbour. The harbour lost money. Cats chase mice." });
  await app.press("More", /^Readability/);
  await expect(page.getByRole("toolbar", { name: "Evidence: Grammaticality" })).toBeVisible({
    timeout: 60_000,
  });
  expect(await app.value("readability.continuity")).toBe(1 / 2);
  await expect(page.getByRole("toolbar", { name: "Evidence: Referential clarity" })).toHaveText("She");
  await expect(page.getByRole("toolbar", { name: "Evidence: Focus" })).toHaveText("Cats chase mice.");
  await expect(page.getByRole("row", { name: /^harbour/ })).toHaveText("harbourOS–");
  const two = page.getByRole("radiogroup", { name: "Focus" }).getByRole("radio", { name: "2" });
  await two.check();
  await page.reload();
  await expect(two).toBeChecked();
});
