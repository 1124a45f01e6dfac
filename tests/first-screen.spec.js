// What a newcomer sees first, on a laptop and on a phone.
import { expect, HARBOUR, HEADLINES, test } from "./support/playground.js";

const welcome = (page) => page.getByRole("region", { name: "Welcome" });
const lines = (marks) => marks.first().evaluate((it) => getComputedStyle(it).textDecorationLine);

test("the welcome leads to empty boxes, and stays away after a reload", async ({ app, page }) => {
  await expect(welcome(page).getByRole("link")).toHaveCount(3);
  await app.press("Score my own texts");
  await expect(app.box("Candidate")).toBeFocused();
  await expect(app.box("Candidate")).toHaveValue("");
  await app.press("Undo");
  await page.reload();
  await expect(app.box("Candidate")).toHaveValue(/^A storm/);
  await expect(welcome(page)).toBeHidden();
});

test("the scores are put in words, and summary accuracy disowns the facts", async ({ app, page }) => {
  await app.enter({ ...HARBOUR, candidate: "Local cafes stayed open for 40 days." });
  await expect(page.getByRole("region", { name: "Scores" })).toContainText(
    "The source does not have “40”. It seems to cover 0 of the 1 point that both references make, and to miss “Storms closed the harbour”.",
  );
  await expect(page.locator(".card", { hasText: "Summary accuracy" })).toContainText("not a fact check");
});

test("only matches are marked, until the rest is asked for", async ({ app, page }) => {
  const [matched, extra] = ["mark.match", "mark.extra"].map((it) => app.marks("Candidate", it));
  expect([await lines(matched), await lines(extra)]).toEqual(["underline", "none"]);
  await page.getByRole("checkbox", { name: "Mark the other words too" }).check();
  await expect.poll(() => lines(extra)).toBe("underline");
});

test("with no reference, what needs none comes first", async ({ app, page }) => {
  await app.enter({ source: HARBOUR.source, candidate: HARBOUR.candidate });
  await expect(page.locator(".card .choose")).toContainText(["Support", "JS divergence", "ROUGE-1 F"]);
  await expect(app.button("Support")).toHaveAttribute("aria-pressed", "true");
  await app.box("Reference 1").fill(HARBOUR.references[0]);
  await expect(app.button("ROUGE-1 F")).toHaveAttribute("aria-pressed", "true");
  await app.press("More");
  await expect(page.locator("#more-menu h2")).toContainText([/only a source/, /references/, /transcript/]);
});

test("two candidates stand side by side", async ({ app, page }) => {
  await app.enter({ ...HARBOUR, candidate: "Storms closed the harbour." });
  await app.press("Add candidate");
  await app.box("Candidate").fill("A storm closed the cafes.");
  await app.press("Side by side");
  await expect(page.locator(".side-by-side mark")).toHaveText(["cafes", "harbour"]);
});

test("nothing overflows at 800 px", async ({ app, page }) => {
  await page.setViewportSize({ width: 800, height: 768 });
  await app.press("Shuffle", "Side by side", "Other variants");
  const overflowing = () =>
    [document.documentElement, ...document.querySelectorAll(".card, .explanation, .heading")]
      .filter((it) => it.scrollWidth > it.clientWidth)
      .map((it) => it.className);
  expect(await page.evaluate(overflowing)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("the summary is on the first screen, and the scores stay above any text", async ({ app, page }) => {
    await expect(app.box("Candidate")).toBeInViewport({ ratio: 0.9 });
    await app.box("Source").scrollIntoViewIfNeeded();
    await expect(app.box("Candidate")).not.toBeInViewport();
    for (const key of HEADLINES) await expect(page.locator(`.card [data-score="${key}"]`)).toBeInViewport();
    await app.button("JS divergence").tap();
    await app.button("See the sum").tap();
    await expect(page.getByRole("heading", { name: /^How JS divergence got/ })).toBeInViewport();
  });
});
