// Learn, as a student works through it.
import { readdirSync, readFileSync } from "node:fs";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";
import { root } from "./support/site.js";

const FOLDER = `${root}/crates/lessons/lessons`;
const LESSONS = readdirSync(FOLDER)
  .toSorted()
  .map((file) => JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8")));

const tryIt = (page) => page.getByRole("region", { name: "Try", exact: true });

test("every lesson can be completed, one after another", { tag: "@firefox" }, async ({ page, site }) => {
  test.slow();
  const app = new Playground(page);
  await page.goto(`${site}#/learn`);
  for (const [at, { title, predict, solution, pairs, why, view, offers_model }] of LESSONS.entries()) {
    await page.getByRole("link", { name: at === 0 ? title : `Next: ${title}`, exact: true }).click();
    await expect(page.getByRole("heading", { name: `${at + 1}. ${title}` })).toBeFocused();
    await app.press(predict.choices[predict.right]);
    await expect(page.getByRole("region", { name: "Predict" })).toContainText(`Right. ${predict.reply}`);
    await expect(page.getByText(why[0])).toBeHidden();
    if (solution.settings) {
      await app.unfold("Settings");
      for (const name of ["Stem words", "Remove stop words"]) await page.getByLabel(name).check();
    } else {
      await app.box(pairs?.[0] ?? "Candidate").fill(solution.pairs ?? solution.candidate);
    }
    await expect(tryIt(page)).toContainText("Goal reached.");
    await expect(page.getByText(why[0])).toBeVisible();
    if (view && !offers_model) await expect(page.locator("#explanation-title")).toHaveText(/^How .* got/);
  }
});

test("a lesson has its own link, leaves the visitor's work alone and leads to the Playground", async ({
  app,
  page,
  site,
}) => {
  await app.enter(HARBOUR);
  await page.goto(`${site}#/learn/rouge-by-hand`);
  await expect(app.box("Candidate")).toHaveValue("A bridge is shut.");
  await app.box("Reference 1").fill("The storm was bad.");
  await expect(tryIt(page)).toContainText("as they were given");
  await app.press("Show one way");
  await expect(tryIt(page)).toContainText("Goal reached.");
  await app.press("Start again");
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(app.box("Candidate")).toHaveValue(HARBOUR.candidate);
  await page.goBack();
  await app.press("Open in the Playground");
  await expect(app.box("Reference 1")).toHaveValue("The storm closed the old bridge.");
  expect(await app.value("rouge1.recall")).toBeCloseTo(1 / 6, 9);
  await app.press("Undo");
  await expect(app.box("Candidate")).toHaveValue(HARBOUR.candidate);
});

test("with large type, the goal, the texts and the sum are in sight together, and the goal leads on", async ({
  page,
  site,
}) => {
  const app = new Playground(page);
  await page.goto(`${site}#/learn/rouge-by-hand`);
  await page.getByLabel("Large type").check();
  await page.locator("[aria-labelledby=question]").getByRole("button").first().click();
  await app.press("Now try it", "Show one way");
  for (const part of [tryIt(page), app.box("Candidate"), app.box("Reference 1"), page.locator(".sum")]) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }
  await expect(page.locator("summary", { hasText: "Settings" })).toBeHidden();
  await app.press("Read why");
  await expect(page.locator(".why summary")).toBeInViewport();
  await app.follow("Next lesson");
  await expect(page.getByRole("heading", { name: /^4\. / })).toBeFocused();
});

test("lessons load the dictionary and the model that they need", async ({ page, site }) => {
  test.slow();
  const app = new Playground(page);
  await page.goto(`${site}#/learn/readability`);
  await expect(app.explanation).toContainText("Found no possible mistake", { timeout: 60_000 });
  await page.goto(`${site}#/learn/entailment`);
  await app.box("Candidate").fill("Northport did not win the final.");
  await page.getByRole("checkbox", { name: "Match by meaning" }).check();
  await app.press(/^Load the model/);
  await expect(app.explanation).toContainText("The source says otherwise", { timeout: 60_000 });
});

test("large type holds in the other views, and an unknown lesson leads to the list", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#/learn/no-such-lesson`);
  await expect(page.getByRole("alert")).toContainText("names no lesson");
  await page.getByLabel("Large type").check();
  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(new Playground(page).box("Source")).toHaveCSS("font-size", "22.4px");
});

test("a goal is judged in a worker, not on the page's own thread", async ({ page, site }) => {
  await page.goto(`${site}#/learn/rouge-by-hand`);
  await expect(tryIt(page)).toHaveAttribute("aria-busy", "false");
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await new Playground(page).press("Show one way");
  await expect(tryIt(page)).toHaveAttribute("aria-busy", "true");
  await expect(tryIt(page)).not.toContainText("Goal reached.");
});

test("a reload keeps the prediction, the texts, finished lessons and large type", async ({ page, site }) => {
  const app = new Playground(page);
  await page.goto(`${site}#/learn/rouge-by-hand`);
  const choice = page.locator("[aria-labelledby=question]").getByRole("button").last();
  await choice.click();
  await app.press("Show one way");
  await expect(tryIt(page)).toContainText("Goal reached.");
  await page.getByLabel("Large type").check();
  await app.box("Candidate").fill("My own try");
  await page.reload();
  await expect(choice).toHaveAttribute("aria-pressed", "true");
  await expect(app.box("Candidate")).toHaveValue("My own try");
  await expect(page.getByLabel("Large type")).toBeChecked();
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Finished" })).toHaveText([/ROUGE/]);
});

test("a tab that is returned to goes on from what another did in its lesson", async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`${site}#/learn/rouge-by-hand`);
    await expect(tryIt(tab)).toHaveAttribute("aria-busy", "false");
  }
  await new Playground(other).box("Candidate").fill("My own try");
  // Under test, every tab keeps the focus.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(new Playground(page).box("Candidate")).toHaveValue("My own try", { timeout: 1000 });
  }).toPass();
});
