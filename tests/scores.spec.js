import { command, expect, HARBOUR, HEADLINES, test } from "./support/playground.js";

test("it opens on an example, with the scores, the candidate and the explanation in view", {
  tag: "@firefox",
}, async ({ app, page }) => {
  for (const key of HEADLINES) await expect(page.locator(`[data-score="${key}"]`)).toBeInViewport();
  await expect(app.box("Candidate")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("heading", { name: /How ROUGE-1 F got/ })).toBeInViewport();
  await expect(
    page.locator(".card", { hasText: /first words.* 0\.\d\d.*References.* score 0\.\d\d–/ }),
  ).toHaveCount(4);
});

test("the page and the command give the same numbers, to the last bit", async ({ app, page }) => {
  const texts = async (name) =>
    Promise.all((await page.getByRole("textbox", { name }).all()).map((box) => box.inputValue()));
  const [[source], references, [candidate]] = await Promise.all(
    [/^Source/, /^Reference/, /^Candidate/].map(texts),
  );
  const { scores } = command({
    source,
    references,
    candidate,
    metrics: ["rouge1", "pyramid", "summary_accuracy", "support", "js", "shape"],
  });
  for (const card of ["ROUGE-1 F", "Pyramid, modified", "Summary accuracy", "JS divergence"]) {
    await app.press(card);
    for (const shown of await page.locator("[data-score]").all()) {
      expect(Number(await shown.getAttribute("data-value"))).toBe(
        scores[await shown.getAttribute("data-score")],
      );
    }
  }
});

test("scores follow the typing", { tag: "@firefox" }, async ({ app }) => {
  await app.enter({ references: ["the cat sat down"], candidate: "the cat" });
  expect(await app.value("rouge1.recall")).toBe(0.5);
  await app.box("Candidate").pressSequentially(" sat");
  expect(await app.value("rouge1.recall")).toBe(0.75);
});

test("ROUGE shows its sum, its words and the reference that counted", async ({ app }) => {
  await app.enter(HARBOUR);
  const words = (name) => app.explanation.getByRole("toolbar", { name }).getByRole("button");
  await expect(app.explanation).toContainText("Against Reference 1 the one that it matches best");
  await expect(app.explanation).toContainText("Recall = 6 matched / 11 words in the reference = 0.5455");
  await expect(words("Clipped")).toHaveText(["storms"]);
  await expect(words("Extra")).toHaveText(["raged"]);
  await expect(words("Missed")).toHaveText(["will", "sailing", "on", "monday", "morning"]);
  await app.press("Reference 2");
  await expect(words("Missed")).toHaveText(["local", "cafes", "stayed", "open"]);
  await app.press("Reference 1", "ROUGE- L");
  await expect(words("Common subsequence")).toHaveText(["storms closed the harbour ferries", "resume"]);
});

test("every variant has a sum and highlights", async ({ app, page }) => {
  await app.enter({ references: ["a b c d e f g"], candidate: "a b c d x e" });
  await expect(app.button("BLEU")).toBeHidden();
  await app.press("Other variants");
  for (const [name, sum] of [
    ["ROUGE- 2", "3 matched / 6 bigrams in the reference"],
    ["ROUGE- Lsum", "5 matched / 7 words in the reference"],
    ["ROUGE- W", "Weight = f(4) + f(1) = 6.2780"],
    ["ROUGE- S4", "10 matched / 20 pairs in the reference"],
    ["ROUGE- SU4", "15 matched / 27 units in the reference"],
    ["BLEU", "4-grams = 1 matched / 3 in the candidate"],
  ]) {
    await app.press(name);
    await expect(app.explanation).toContainText(sum);
    await expect(app.marks("Reference 1").first()).toHaveText(/^a/);
  }
  await app.press("ROUGE- S4");
  await page.getByLabel("Most words between").fill("");
  expect(await app.value("rougeS*.recall")).toBe(10 / 21);
});

test("the pyramid shows its tiers, its units and both sums", { tag: "@firefox" }, async ({ app }) => {
  await app.enter({ ...HARBOUR, candidate: "Storms closed the harbour." });
  await app.press("Pyramid, modified");
  await expect(app.explanation.getByRole("toolbar", { name: "Weight 2" })).toHaveText(/Unit 1 ✓/);
  await expect(app.explanation).toContainText("Modified = 2 earned / 3, the best 2 units (2 + 1) = 0.6667");
  expect(await app.value("pyramid.original")).toBe(1);
  await expect(app.marks("Reference 2", "mark.missed")).toHaveText(["Local cafes stayed open"]);
});

test("summary accuracy draws a heat map with the candidate on it", async ({ app }) => {
  await app.enter({ ...HARBOUR, candidate: "Local cafes stayed open." });
  await app.press("Summary accuracy");
  await expect(app.explanation).toContainText("Accuracy = 4 votes earned / 8 at best = 0.5000");
  await expect(app.marks("Source", "mark.heat-5")).toHaveText(["Storms closed the harbour"]);
  await expect(app.marks("Source", "mark.taken")).toHaveText(["Local cafes stayed open"]);
});

test("JS divergence leads with the word that adds most", async ({ app }) => {
  await app.enter({ source: "rain rain rain town", candidate: "town" });
  await app.press("JS divergence");
  await expect(
    app.explanation.getByRole("toolbar", { name: "Words" }).getByRole("button").first(),
  ).toHaveText(/rain.*3\/4.*0\/1.*0\.3750/);
  await expect(app.explanation).toContainText("JS, in bits = 0.3750 + 0.0000 + 0.1738 = 0.5488");
});

test("a card without its texts says what it needs and leads there", async ({ app, page }) => {
  await app.enter({ candidate: "A summary." });
  await expect(page.locator(".card [data-score]")).toHaveCount(0);
  await app.button("Paste the original").first().click();
  await expect(app.box("Source")).toBeFocused();
});

test("candidates are named, compared and removed", async ({ app, page }) => {
  await app.enter({ references: ["a b c d"], candidate: "a b c d" });
  await app.press("Add candidate");
  await app.box("Candidate").fill("a x y z");
  await app.press("Name candidate");
  await app.box("Name").fill("<b>Mine</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row", { name: "<b>Mine</b>" })).toContainText("0.25");
  await app.press("Candidate 1");
  await expect(app.box("Candidate")).toHaveValue("a b c d");
  await app.press("Remove candidate");
  await expect(app.box("Candidate")).toHaveValue("a x y z");
});

test("the fooling buttons show which scores notice", async ({ app, page }) => {
  await app.enter(HARBOUR);
  await app.press("Shuffle", "Repeat", "Negate", "Use the opening");
  await expect(app.box("Candidate")).toHaveValue(HARBOUR.candidate);
  const cell = (row, key) => page.getByRole("row", { name: row }).locator(`[data-score="${key}"]`);
  await expect(cell("shuffled", "rouge1.f")).toHaveAttribute(
    "data-value",
    String(await app.value("rouge1.f")),
  );
  await expect(cell("repeated", "shape.words")).toHaveText("16");
  await expect(cell("negated", "pyramid.modified")).toHaveText("0.00");
  await expect(cell("opening", "shape.copied")).toHaveText("100%");
});
