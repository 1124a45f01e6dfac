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
  await expect(steps(page)).toHaveText([
    /^Use your own words/,
    /^Say the main idea/,
    /^Add another key idea/,
  ]);
  await expect(app.marks("Source", "mark.lifted")).toContainText(["apple trees"]);
  await app.press(/^Show me.*Say the main idea/);
  await expect(app.marks("Source", "mark.lit")).toContainText(["Honeybees are vital"]);
  await app.unfold("more for later");
  await expect(page.locator(".later")).toContainText("“90,000”");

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
  await expect(page.getByRole("heading", { name: "Nice work" })).toBeVisible();
  await expect(page.locator("#fold-progress > summary")).toContainText(/more ideas?, less copying/);
  await app.unfold("An estimate");
  await expect(page.locator("#fold-estimate")).toContainText("not a grade");
  await app.unfold("How is the source built?");
  await page.getByRole("radio", { name: /why something/ }).check();
  await expect(page.locator("#fold-structure")).toContainText("shows this shape with “because”, “so”");
});

test("copied ideas earn no credit, on the screen or on paper", async ({ page, site }) => {
  const app = await enter(page, site, SOURCE);
  await expect(page.locator("#fold-ideas > summary")).toContainText(/0 of (\d) in your own words, \1 copied/);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("article")).toContainText("Copied. Say it in your own words: Honeybees");
  await expect(app.box("Source")).toBeHidden();
});

test("a teacher's link sets the ideas and the length, and a student may overrule the program", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const teacher = await enter(page, site, "My own model answer about bees and hives.");
  await teacher.unfold("For teachers");
  await teacher.box("New key ideas").fill("A tiny mite weakens hives");
  await teacher.press("Add");
  // This one is left in the box.
  await teacher.box("New key ideas").fill("Farmers plant wild flowers");
  await page.getByRole("spinbutton", { name: "Most words" }).fill("10");
  const link = await teacher.copied("Copy link for students");

  const app = await teacher.open(link);
  await expect(app.box("Your summary")).toHaveValue("");
  await app
    .box("Your summary")
    .fill("Parasites make colonies ill. Farmers plant wyld flowrs near their land.");
  await expect(steps(page).nth(1)).toContainText("You have 11 words. Your task asks for 5 to 10.");
  await expect(page.locator("#fold-ideas > summary")).toContainText("1 of 2 found");
  await steps(page).first().getByText("Did you say it another way?").click();
  await steps(page).first().getByRole("button", { name: "Parasites make colonies ill." }).click();
  await page.reload();
  await expect(page.locator("#fold-ideas > summary")).toContainText("2 of 2 found");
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
  await expect(steps(page)).toHaveText([/^Good start/]);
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
