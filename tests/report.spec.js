// The saved report, opened as its reader would.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/playground.js";

test("a report stands alone, with the scores and highlights, and the user's text stays text", async ({
  app,
  page,
  context,
}) => {
  const candidate = "the cat <img src=x onerror=alert(1)> &amp;";
  await app.enter({ references: ["the cat sat down"], candidate });
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Share", /^Save a report/)]);
  const report = await context.newPage();
  await report.setContent(readFileSync(await download.path(), "utf8"));
  await expect(report.getByRole("row", { name: /ROUGE-1 recall/ })).toContainText("0.5000");
  await expect(report.locator(".text")).toHaveText([candidate, "the cat sat down"]);
  await expect(report.locator(".text").last().locator("mark.missed")).toHaveText(["sat", "down"]);
  await expect(report.locator("img, script, link")).toHaveCount(0);
  expect((await new AxeBuilder({ page: report }).analyze()).violations).toEqual([]);
});
