// The saved report, opened as its reader would.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, HARBOUR, test } from "./support/playground.js";
import { sumlens } from "./support/site.js";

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

test("the command writes the same report, and a link from Python opens the same scores", async ({
  app,
  page,
}, testInfo) => {
  await app.enter(HARBOUR);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Share", /^Save a report/)]);
  const texts = {
    source: HARBOUR.source,
    a: HARBOUR.references[0],
    b: HARBOUR.references[1],
    "Candidate 1": HARBOUR.candidate,
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(testInfo.outputPath(name), text);
  const files = ["-s", "source", "-r", "a", "b", "-c", "Candidate 1"];
  execFileSync(sumlens, ["score", ...files, "--report", "report.html"], { cwd: testInfo.outputPath() });
  expect(readFileSync(testInfo.outputPath("report.html"), "utf8")).toBe(
    readFileSync(await download.path(), "utf8"),
  );

  const request =
    '{"candidate": "cats sat", "references": ["a cat sat down"], "metrics": ["rouge2"], "rouge": {"stem": True}}';
  const script = `import sumlens, sys; print(sumlens.evaluate(${request}).link(sys.argv[1]))`;
  await page.goto(execFileSync("python3", ["-c", script, page.url()], { encoding: "utf8" }).trim());
  // One bigram of one, and one of three.
  await expect(page.locator('[data-score="rouge2.f"]').first()).toHaveAttribute("data-value", "0.5");
});
