// Opening and closing menus.
import { Batch } from "./support/batch.js";
import { expect, test } from "./support/playground.js";

const openOnes = (page) => page.locator(".menu:visible");

test("a menu opens and closes by keyboard, and gives the focus back", { tag: "@firefox" }, async ({
  app,
  page,
}) => {
  const examples = app.button("Examples");
  for (const closingKey of ["Escape", "Enter"]) {
    await examples.press("Enter");
    await expect(examples).toHaveAttribute("aria-expanded", "true");
    await page.keyboard.press("Tab");
    await expect(openOnes(page).getByRole("button").first()).toBeFocused();
    await page.keyboard.press(closingKey);
    await expect(openOnes(page)).toHaveCount(0);
    await expect(examples).toHaveAttribute("aria-expanded", "false");
    await expect(examples).toBeFocused();
  }
  await examples.press("Enter");
  await app.button("Share").press("Enter");
  await expect(openOnes(page)).toHaveText([/Copy link/]);
});

test("a press outside a menu closes it and still counts, and one inside does not", async ({ app, page }) => {
  await app.press("Share");
  await app.box("Link").click();
  await expect(app.box("Link")).toBeFocused();
  await app.box("Candidate").click();
  await expect(openOnes(page)).toHaveCount(0);
  await expect(app.box("Candidate")).toBeFocused();
  await app.button("Share").dblclick();
  await expect(openOnes(page)).toHaveId("share-menu");
  await app.press("Examples");
  await expect(openOnes(page)).toHaveId("examples-menu");
  await app.press("Share", "Markdown");
  await expect(openOnes(page)).toHaveCount(0);
});

test("Batch's menu closes after an export, and on leaving the view", async ({ app, page }) => {
  await page.getByRole("link", { name: "Batch" }).click();
  const batch = new Batch(page);
  await batch.example("Two systems");
  await batch.download("Export", "CSV");
  await expect(openOnes(page)).toHaveCount(0);
  await batch.press("Export");
  await page.goBack();
  await app.scored();
  await page.goForward();
  await expect(batch.button("Export")).toHaveAttribute("aria-expanded", "false");
});
