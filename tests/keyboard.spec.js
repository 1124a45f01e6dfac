// Every view by the keyboard alone, at 200% zoom: a laptop's screen then holds half as many CSS pixels each way.
import { Batch } from "./support/batch.js";
import { expect, HARBOUR, Playground, test } from "./support/playground.js";

test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });
test.slow();

const CONTROLS = "a[href], button, input, select, textarea, summary";

/** Runs in the page. */
function faultOfFocus() {
  const control = document.activeElement;
  const name = control.outerHTML.slice(0, 160);
  if (control === document.body || control.dataset.visited) return "round";
  control.dataset.visited = "true";
  const shown = [control, ...(control.labels ?? [])];
  const isInSight = (element) =>
    [...element.getClientRects()].some(({ left, right, top, bottom }) => {
      const middle = (start, end, most) => (Math.max(start, 0) + Math.min(end, most)) / 2;
      const found = document.elementFromPoint(
        middle(left, right, innerWidth),
        middle(top, bottom, innerHeight),
      );
      return element.contains(found);
    });
  const isOutlined = (element) =>
    [null, "::after"].some((part) => getComputedStyle(element, part).outlineStyle !== "none");
  if (!shown.some(isInSight)) return `out of sight: ${name}`;
  const around = [...shown, control.parentElement, control.parentElement.parentElement];
  // A box shows the focus as a ring round its panel.
  const panel = control.closest(".text");
  const hasRing = control.matches("textarea") && panel && getComputedStyle(panel).boxShadow !== "none";
  return hasRing || around.some(isOutlined) ? null : `no outline: ${name}`;
}

/** Tabs once round the page: every control is reached, is in sight when it is, and shows that it has the focus. */
async function expectTabbable(page) {
  const faults = [];
  await page.getByRole("link", { name: "Playground", exact: true }).focus();
  await page.keyboard.press("Shift+Tab");
  for (let ends = 0; ends < 2; ) {
    await page.keyboard.press("Tab");
    const fault = await page.evaluate(faultOfFocus);
    if (fault === "round") ends++;
    else if (fault) faults.push(fault);
  }
  const missed = await page.locator(CONTROLS).evaluateAll((controls) => {
    // The arrow keys reach the others of a group.
    const isStop = (it) => it.checkVisibility() && !it.disabled && it.tabIndex >= 0 && it.type !== "radio";
    const missed = controls.filter((it) => isStop(it) && !it.dataset.visited).map((it) => it.outerHTML);
    for (const it of document.querySelectorAll("[data-visited]")) delete it.dataset.visited;
    return missed;
  });
  expect.soft([...faults, ...missed]).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

async function activate(app, ...controls) {
  for (const control of controls) {
    await app.tabTo(control.click ? control : app.button(control), 200);
    await app.page.keyboard.press("Enter");
  }
}

async function type(app, box, text) {
  await app.tabTo(app.box(box), 200);
  await app.page.keyboard.press("Control+A");
  await app.page.keyboard.type(text);
}

test("the Playground: an example, its scores and its settings", async ({ app, page }) => {
  await activate(app, "Examples", /meaning reversed/, page.locator("summary", { hasText: "Settings" }));
  await expect(app.box("Candidate")).toHaveValue(/^The injection/);
  await app.scored();
  await expectTabbable(page);
  for (const [score, title] of [
    ["JS divergence", "How JS divergence got"],
    ["Pyramid, modified", "Unit 1"],
  ]) {
    await activate(app, score);
    await expect(app.explanation).toContainText(title);
    await app.scored();
    await expectTabbable(page);
  }
});

test("Check my summary: a draft and its feedback", async ({ page, site }) => {
  const app = await new Playground(page).open(`${site}#/check`);
  await activate(app, "Clear all");
  await type(app, "Source", HARBOUR.source);
  await app.tabTo(page.getByRole("tab", { name: "Source" }), 200);
  await page.keyboard.press("ArrowRight");
  await type(app, "Your summary", "Ferries will resume sailing on Monday morning.");
  await activate(app, /^Use your own words/, /^Show me.*Use your own words/);
  await expect(app.marks("Your summary", "mark.lit").first()).toBeVisible();
  await app.scored();
  await expectTabbable(page);
});

test("Batch: a class is graded and exported", async ({ page, site }) => {
  const batch = await new Batch(page).open(`${site}#/batch`);
  await expectTabbable(page);
  await activate(batch, /^A class/);
  await expect(batch.button("Export")).toBeVisible();
  await batch.scored();
  await expectTabbable(page);
  await activate(batch, "Grade the most useful next");
  await expect(batch.box("Your grade")).toBeFocused();
  await expect(batch.box("Your grade")).toBeInViewport();
  const name = await page.getByRole("complementary").locator("h3 bdi").textContent();
  await page.keyboard.type("B");
  await expect(batch.box(`Grade for ${name}`)).toHaveValue("B");
  await batch.scored();
  await expectTabbable(page);
  const download = page.waitForEvent("download");
  await activate(batch, "Export", "CSV");
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);
});

test("Learn: a lesson from the list to its goal", async ({ page, site }) => {
  const app = new Playground(page);
  await page.goto(`${site}#/learn`);
  await activate(app, page.getByRole("link", { name: "ROUGE by hand" }));
  await activate(app, page.getByRole("region", { name: "Predict" }).getByRole("button").first());
  await type(app, "Candidate", "The storm closed the bridge.");
  await expect(page.getByRole("region", { name: "Try", exact: true })).toContainText("Goal reached.");
  await expectTabbable(page);
});
