import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Batch } from "./support/batch.js";
import { expect, test } from "./support/playground.js";
import { root } from "./support/site.js";

async function expectSound(app) {
  await app.scored();
  await expectAccessible(app.page);
}

async function expectAccessible(page) {
  // The other mode opens a tab for each check, which only frames of another origin need.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html + node.failureSummary)]),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 1366],
  ["light", 320],
  ["dark", 390],
]) {
  test.describe(`${colorScheme}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("no axe violation and no sideways scrolling", async ({ app }) => {
      await expectSound(app);
      await app.press("Shuffle", "Side by side", "Other variants");
      await app.unfold("Settings");
      await app.unfold("Why is my number different?");
      await app.unfold("Python call");
      await expectSound(app);
      for (const button of [
        "BLEU",
        "Pyramid, modified",
        "Summary accuracy",
        "JS divergence",
        "Share",
        "Clear all",
      ]) {
        await app.press(button);
        await expectSound(app);
      }
    });

    test("nor in the list of saved work, or its question", async ({ app, page, site }) => {
      await app.press("Shuffle");
      await page.goto(`${site}#/saved`);
      await expect(app.button(/^Residents/)).toBeVisible();
      await expectAccessible(page);
      await app.press("Wipe from this browser");
      await expectAccessible(page);
    });

    test("nor when matching by meaning", async ({ app, page }) => {
      test.slow();
      await app.press("More", /^Semantic match/);
      await expect(app.button(/^Load the model/)).toBeVisible();
      await expectSound(app);
      await app.press(/^Load the model/);
      await expect(page.locator('[data-score="semantic.recall"]')).toBeVisible({ timeout: 60_000 });
      await expectSound(app);
      for (const buttons of [["More", /^Closest passages/], ["Pyramid, modified"]]) {
        await app.press(...buttons);
        await expectSound(app);
      }
    });

    test("nor in Learn", async ({ page, site }) => {
      test.slow();
      const learn = { page, scored: () => expect(page.locator('[aria-busy="true"]')).toHaveCount(0) };
      for (const [slug, title] of [
        ["", /How summaries/],
        ["/glossary", /Glossary/],
        ["/relative-utility", /Relative utility/],
        ["/is-it-real", /difference real/],
      ]) {
        await page.goto(`${site}#/learn${slug}`);
        await expect(page.locator("#learn-title")).toHaveText(title);
        await expectSound(learn);
      }
    });

    test("nor in Batch", async ({ page, site }) => {
      test.slow();
      const batch = await new Batch(page).open(`${site}#/batch`);
      await expectSound(batch);
      for (const [example, buttons] of [
        ["A class", ["Grade the most useful next", "Ideas and copying", "Grader", "Export"]],
        ["Two systems", ["Means", "Compare systems", "Against people", "Variance", "Columns and settings"]],
      ]) {
        await batch.example(example);
        for (const button of buttons) {
          await batch.press(button);
          await expectSound(batch);
        }
        await page.keyboard.press("Escape");
        if (example === "A class") await batch.press("New batch");
      }
    });

    test("nor in the measures for extracts", async ({ app }) => {
      await app.press("Examples", /recorded meeting/);
      await expectSound(app);
      for (const item of [/^Relative utility Judges/, /^Recognition errors/, /^Word pyramid Galley/]) {
        await app.press("More", item);
        await expectSound(app);
      }
      await app.press("Mark the source");
      await expectSound(app);
      await app.press("Examples", /nobody wrote/);
      await app.box("Candidate").fill("The big ferry finally after long delays.");
      await expectSound(app);
    });

    test("nor with the language layer", async ({ app, page }) => {
      test.slow();
      await page.getByRole("link", { name: "Check my summary" }).click();
      await expect(app.box("Your summary")).toBeVisible();
      await app.scored();
      for (const pane of ["Source", "Write", "Feedback"]) {
        if (width < 700) await page.getByRole("tab", { name: pane }).click();
        if (pane === "Source") await app.press(/^Mark what matters/);
        for (const fold of await page.locator(".fold:not([open]) > summary:visible").elementHandles())
          await fold.click();
        if (width < 700 || pane === "Feedback") await expectSound(app);
      }
      await app.follow("For teachers");
      await app.box("New key ideas").fill("Ferries stopped");
      await app.press("Add");
      await app.unfold("No hint");
      await expectAccessible(page);
      await page.getByRole("link", { name: "Playground" }).click();
      await app.press("More", /^Readability/, "More", /^Language steps/);
      await page.getByRole("checkbox", { name: "Show parts of speech" }).check();
      await expectSound(app);
    });

    test("nor in set work, or its tables", async ({ page, site }) => {
      const batch = new Batch(page);
      for (const kind of ["lessons", "own", "build"]) {
        await page.goto(`${site}#/learn/set/${kind}`);
        await expect(page.locator(`[aria-current][href$=${kind}]`)).toBeVisible();
        await expectAccessible(page);
      }
      await batch.box("Reference 1").fill("Big storms came");
      await batch.press("Add reference");
      await batch.box("Reference 2").fill("Storms closed cafes");
      await batch.press("Try it as a student", "Big");
      await expectAccessible(page);
      await batch.open(`${site}#/batch`);
      await batch.choose({ "a.json": readFileSync(`${root}/crates/course/tests/fixtures/hand-in-v1.json`) });
      await expect(batch.region("Judgements")).toBeVisible();
      await expectAccessible(page);
    });

    test("nor in the workbench", async ({ app }) => {
      await app.press("Pyramid, modified", /^Unit 1 /, "Expressed");
      await app.select("Candidate", "A storm destroyed");
      await expectSound(app);
      await app.box("Candidate").fill("Ferries are cancelled.");
      await app.press(/^Review/);
      await expectSound(app);
      await app.press("Key ideas");
      await app.box("New key ideas").fill("Ferries stopped");
      await app.press("Add");
      await expectSound(app);
      await app.press("More", /DUC coverage/);
      await expectSound(app);
    });
  });
}
