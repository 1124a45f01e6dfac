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
  await paste(signature.slice(0, signature.indexOf("|stem")));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(page.getByLabel("Alpha")).toHaveValue("0.2");
  await paste(signature);
  await expect(page.locator(".signature")).toHaveText(signature);
  expect(await app.copied("Copy the signature")).toBe(signature);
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

test("the panel has a step for a chat's names, and says when it lists only some words", async ({
  app,
  page,
}) => {
  await app.enter({
    source: "Amanda: I baked cookies.\nJerry: Sure!\nAmanda: I'll bring some.",
    references: ["Amanda: storms floods homes schools roads bridges walls shops ferries"],
    candidate: "Amanda: storm flood home school road bridge wall shop ferry",
  });
  await expect(page.locator(".warnings")).toContainText("not scored in the summaries: “Amanda:”");
  await app.unfold("Why is my number different?");
  const section = (name) => app.explanation.locator("section", { has: page.getByRole("heading", { name }) });
  await expect(section("Hugging Face")).toContainText("Names and times F 0.00000 → 0.10000");
  await expect(section("rouge-score, stemmed")).toContainText(
    "shop = shops Only some of the words are listed.",
  );
});
