import { expect, test } from "./support/playground.js";

const TEXTS = { references: ["the child goes to the café"], candidate: "the children went to a cafe" };

test("a preset, pasted flags and a pasted signature each set the score", async ({ app, page }) => {
  await app.enter(TEXTS);
  const signature = await page.locator(".signature").textContent();
  await app.unfold("Settings");
  await page.getByLabel("Same as").selectOption("DUC");
  expect(await app.value("rouge1.f")).toBe(0.66667);
  await expect(page.locator(".warnings")).toContainText("drops letters from “café”");

  const paste = async (line) => {
    await page.getByLabel("Paste a signature").fill(line);
    await app.press("Apply");
  };
  await paste("-x -2 4 -u -p 0.2");
  await expect(app.button("ROUGE-SU4 F")).toBeVisible();
  await expect(page.getByLabel("Alpha")).toHaveValue("0.2");
  await paste("-w 3");
  await expect(page.getByRole("alert")).toContainText("weight 1.2 only");
  await paste(signature);
  await expect(page.locator(".signature")).toHaveText(signature);
  await expect(page.getByLabel("Same as")).toHaveValue("Sumlens default");
});

test("the language changes the stems", async ({ app, page }) => {
  await app.enter({ references: ["Häuser"], candidate: "Haus" });
  await app.unfold("Settings");
  await page.getByLabel("Stem words").check();
  expect(await app.value("rouge1.f")).toBe(0);
  await page.getByLabel("Language").selectOption("German");
  expect(await app.value("rouge1.f")).toBe(1);
});

test("the panel names why another program's number differs, and gives its call", async ({ app, page }) => {
  await app.enter(TEXTS);
  await app.unfold("Why is my number different?");
  await expect(page.getByRole("row", { name: "DUC" })).toContainText("0.66667");
  const duc = app.explanation.locator("section", { has: page.getByRole("heading", { name: "DUC" }) });
  await expect(duc).toContainText("Stemming F 0.33333 → 0.66667It stems: children = child went = goes");
  await duc.getByText("Perl call").click();
  expect(await app.copied("Copy the call")).toContain("ROUGE-1.5.5.pl -e data -n 1 -x -f A -p 0.5 -m");
  await app.press("Use DUC");
  expect(await app.value("rouge1.f")).toBe(0.66667);
});
