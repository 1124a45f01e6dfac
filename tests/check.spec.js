// Check my summary, as a student and a teacher use it.
import { expect, Playground, test } from "./support/playground.js";

const SOURCE =
  "Honeybees are vital to farms because bees carry pollen between flowers. Without pollen, apple trees and almond " +
  "trees grow no fruit. A single hive holds 40,000 bees in summer. Many hives now die each winter, since a tiny " +
  "mite weakens the bees. Farmers in Oregon protect hives by planting wild flowers beside their fields.";
const WEAK = "Without pollen, apple trees and almond trees grow no fruit. A hive has 90,000 bees.";

test.slow();

async function enter(page, site, summary) {
  const app = await new Playground(page).open(`${site}#/check`);
  await app.press("Clear all");
  await expect(app.box("Source")).toBeFocused();
  await app.box("Source").fill(SOURCE);
  await app.box("Your summary").fill(summary);
  await app.scored();
  return app;
}

const steps = (page) => page.getByRole("list", { name: "Next steps" }).getByRole("listitem");

test("a weak draft becomes a good one", { tag: "@firefox" }, async ({ page, site }) => {
  const app = await enter(page, site, WEAK);
  await expect(steps(page).first()).toContainText("Use your own words");
  await expect(app.marks("Source", "mark.lifted")).toContainText(["apple trees"]);
  await app.press(/^Show me.*Check a name or number/);
  await expect(app.marks("Your summary", "mark.lit")).toContainText([/90/]);

  await app
    .box("Your summary")
    .fill(
      "Farms need honeybees becuase they move polen from flower to flower. With no pollen, fruit trees fail. " +
        "A mite kills many hives in winter, so farmers plant wild flowers.",
    );
  await app.unfold("Spelling and grammar");
  await app.press("Change “becuase” to “because”");
  await app.scored();
  await app.press("Change “polen” to “pollen”");
  await expect(app.box("Your summary")).toHaveValue(/^Farms need honeybees because they move pollen from/);
  await expect(page.getByRole("heading", { name: "No more steps from these checks" })).toBeVisible();
  await expect(app.explanation.getByText("I have not checked whether your sentences")).toBeVisible();
  await expect(page.locator("#fold-progress > summary")).toContainText("less copying");
  await app.unfold("An estimate");
  await expect(page.locator("#fold-estimate")).toContainText("not a grade");
});

test("with the model, a reversed fact is the first step, beside its passage", async ({ page, site }) => {
  const app = await enter(
    page,
    site,
    "Farms need honeybees to move pollen. The mite makes the bees stronger.",
  );
  await page.getByRole("checkbox", { name: "Match by meaning" }).check();
  await app.press(/^Load the model/);
  await expect(steps(page).first()).toContainText(
    /^Read this again. Does it say the same as you\?.*stronger.*tiny mite weakens/,
    { timeout: 60_000 },
  );
  await app.press(/^Show me.*Read this again/);
  await expect(app.marks("Source", "mark.lit")).toContainText([/mite weakens/]);
  await expect(page.locator("#fold-estimate")).toContainText("Check that first");
});

test("a draft is checked against the sentences that the student marked, also after a reload", async ({
  page,
  site,
}) => {
  const app = await enter(page, site, "Farms need honeybees, which move pollen from flower to flower.");
  await app.press("Mark what matters");
  await page.getByRole("checkbox", { name: /^Honeybees are vital/ }).check();
  await page.getByRole("checkbox", { name: /^Many hives now die/ }).check();
  await expect(page.locator("#fold-ideas > summary")).toContainText("1 of 2 found");
  await page.reload();
  await expect(steps(page).first()).toContainText(/^Use a sentence that you marked.*“Many hives now die/);
});

test("paper has every step and the marks", async ({ page, site }) => {
  const app = await enter(
    page,
    site,
    `${WEAK} A hive has 90,000 bees in Peru, and it is becuase of a apple.`,
  );
  await expect(app.marks("Your summary", "mark.fault")).toContainText(["becuase"], { timeout: 60_000 });
  await app.scored();
  const titles = await page.locator(".feedback .steps strong").allTextContents();
  expect(titles.length).toBeGreaterThan(3);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("article").locator("ol b")).toHaveText(titles);
  await expect(page.getByRole("article").locator("mark.lifted")).toContainText(["apple trees"]);
  await expect(app.box("Source")).toBeHidden();
});

test("Keep mine keeps one place, and accepting a suggestion keeps the scroll", async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 500 });
  const app = await enter(page, site, "Bees move polen to trees. Without polen there is no frut on a farm.");
  await app.unfold("Spelling and grammar");
  await app.button("Keep mine: “polen”").first().click();
  await expect(app.button("Keep mine: “polen”")).toHaveCount(1);
  await app.button("Change “polen” to “pollen”").scrollIntoViewIfNeeded();
  const scrolled = () => page.evaluate(() => scrollY);
  const before = await scrolled();
  expect(before).toBeGreaterThan(0);
  await app.press("Change “polen” to “pollen”");
  await expect(app.box("Your summary")).toHaveValue(/^Bees move polen.*Without pollen/);
  await app.scored();
  // The page is one row shorter now.
  expect(Math.abs((await scrolled()) - before)).toBeLessThan(80);
});

test("on a phone the parts are tabs, the next step is in sight, and Show me opens its passage", async ({
  page,
  site,
}) => {
  const app = await enter(page, site, WEAK);
  await page.setViewportSize({ width: 390, height: 720 });
  await page.getByRole("tab", { name: "Write" }).click();
  await expect(app.box("Source")).toBeHidden();
  await app.box("Your summary").fill("Farms need honeybees, which move pollen from flower to flower.");
  await page.getByRole("tab", { name: "Source" }).click();
  await app.press("Mark what matters");
  await page.getByRole("checkbox", { name: /^Farmers in Oregon/ }).check();
  await page.getByRole("tab", { name: "Write" }).click();
  await expect(app.button(/^Use a sentence that you marked/)).toBeInViewport();
  await expect(app.box("Your summary")).toBeInViewport();
  await app.press(/^Use a sentence that you marked/, /^Show me.*Use a sentence/);
  await expect(app.marks("Source", "mark.lit").first()).toBeInViewport();
  await expect(app.marks("Source", "mark.lit")).toContainText([/Farmers in Oregon/]);
});

test("a teacher sets a task from a model answer, and a student may overrule the program", async ({
  page,
  site,
}) => {
  const teacher = await enter(page, site, "My own draft about bees and hives.");
  await teacher.follow("For teachers");
  await teacher.box("Model answer").fill("A tiny mite weakens hives.");
  await teacher.press("Draw key ideas from it", "Draw key ideas from it");
  await expect(teacher.box(/^Idea/)).toHaveValue("A tiny mite weakens hives");
  await teacher.unfold("No hint");
  await teacher.box(/^Hint for idea 1/).fill("Why do hives die?");
  // This one is left in the box.
  await teacher.box("New key ideas").fill("Farmers plant wild flowers");
  await page.getByRole("spinbutton", { name: "Fewest words" }).fill("100");
  const link = await teacher.copied("Copy link for students");

  const app = await teacher.open(link);
  await expect(app.box("Your summary")).toHaveValue("");
  await expect(page.getByText("Your task asks for at least 100 words.").first()).toBeVisible();
  await app
    .box("Your summary")
    .fill("Parasites make colonies ill. Near their land, farmers plant some wyld flowrs.");
  await expect(page.locator("#fold-ideas > summary")).toContainText("1 of 2 found");
  await expect(steps(page).first()).toContainText(/Why do hives die\?.*“Many hives now die/);
  await expect(app.explanation).not.toContainText("A tiny mite weakens hives");
  await steps(page).first().getByText("Did you say it another way?").click();
  await steps(page).first().getByRole("button", { name: "Parasites make colonies ill." }).click();
  await page.reload();
  await expect(page.locator("#fold-ideas > summary")).toContainText("1 of 2 found, 1 that you pointed to");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("article")).toContainText("You say that you have this");
});

test("without the dictionary the rest works, and it can be fetched again", async ({
  page,
  site,
  context,
}) => {
  await context.route(/language-worker_bg/, (route) => route.fulfill({ body: "not a module" }));
  const app = await enter(page, site, WEAK.replace("hive", "hyve"));
  await expect(page.getByRole("alert")).toContainText("The rest works");
  await expect(steps(page).first()).toContainText("Use your own words");
  await context.unrouteAll();
  await app.press("Try again");
  await expect(app.marks("Your summary", "mark.fault")).toContainText(["hyve"], { timeout: 60_000 });
});

test("one word, a pasted text and swapped boxes get advice, and no estimate", async ({ page, site }) => {
  const app = await enter(page, site, "bees");
  await expect(steps(page)).toHaveText([/^Make it a sentence/]);
  await app.box("Your summary").fill(SOURCE);
  await expect(page.locator("#fold-estimate")).toContainText("most of these words are the source's");
  await app.box("Source").fill(WEAK);
  await app.press("Swap them");
  await expect(app.box("Source")).toHaveValue(SOURCE);
  await expect(app.box("Your summary")).toHaveValue(WEAK);
});

test("the first feedback leaves the box that is being typed in alone", async ({ page, site, context }) => {
  let startWorkers;
  const held = new Promise((resolve) => (startWorkers = resolve));
  await context.route(/worker-loader/, (route) => held.then(() => route.continue()));
  await page.goto(`${site}#/check`);
  const app = new Playground(page);
  await app.box("Your summary").fill("Bees carry");
  startWorkers();
  await app.scored();
  await page.keyboard.type(" pollen.");
  await expect(app.box("Your summary")).toHaveValue("Bees carry pollen.");
});
