import { expect, HARBOUR, Playground, test } from "./support/playground.js";

test("awkward texts get a right score or a reason", async ({ app, page }) => {
  for (const [candidate, reference, f] of [
    ["猫在睡觉 2020", "股市大跌 2020", 0.2],
    ["القط نائم", "القط يأكل", 0.5],
    ["cat 😀", "cat 🐈", 1],
    ["the harbour wall was\r\nbuilt long ago", "the harbour wall was built long ago", 1],
    ["cat <img src=x onerror=alert(1)> <svg onload=x>", "cat svg onload x", 1],
  ]) {
    await app.enter({ source: candidate, references: [reference], candidate });
    expect(await app.value("rouge1.f")).toBeCloseTo(f, 12);
  }
  await expect(page.locator("img")).toHaveCount(0);
  await app.enter({ ...HARBOUR, candidate: "?! … 😀" });
  await expect(page.locator(".card", { hasText: "needs a candidate with words" })).toHaveCount(5);
});

test("past a limit the message names it and the text stays", async ({ app, page }) => {
  const long = "word ".repeat(20_001);
  await app.box("Reference 2").fill(long);
  await expect(page.getByRole("alert")).toContainText(
    "Reference 2 has 20,001 words; the limit is 20,000 words",
  );
  await expect(app.box("Reference 2")).toHaveValue(long);
  await app.box("Reference 2").fill("short");
  expect(await app.value("rouge1.f")).toBeGreaterThan(0);
});

test("typing in a long text is scored, and saved even if the tab reloads at once", async ({ app, page }) => {
  const long = "word ".repeat(5000);
  await app.enter({ source: long, candidate: "zebra" });
  await app.box("Source").press("Control+End");
  await page.keyboard.type("zebra");
  await expect.poll(() => app.value("js.bits")).toBeLessThan(1);
  // As in a busy tab, nothing that is put off gets to run before the page goes.
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 100);
    window.setTimeout = () => 0;
  });
  await page.keyboard.type("s");
  await page.reload();
  await expect(app.box("Source")).toHaveValue(`${long}zebras`);
});

test("dropped files fill boxes, whatever their line ends and byte-order marks", { tag: "@firefox" }, async ({
  app,
}) => {
  await app.enter({ candidate: "café two" });
  await app.drop("Reference 1", {
    "ann.txt": "\ufeffone\r\ncafé two",
    "bob.txt": Buffer.from("\ufeffcafé", "utf16le"),
  });
  await expect(app.box("Reference 1")).toHaveValue("one\ncafé two");
  await expect(app.box("Reference 2")).toHaveValue("café");
  await expect(app.marks("Reference 1", "mark.match")).toHaveText(["café", "two"]);
  await expect(app.button("bob")).toBeVisible();
});

test("a file that is not text, or is too large, leaves the box as it was", async ({ app, page }) => {
  const before = await app.box("Candidate").inputValue();
  await app.drop("Candidate", { "old.txt": Buffer.from("café", "latin1") });
  await expect(page.getByRole("alert")).toContainText("“old.txt” is not plain UTF-8 text");
  await app.drop("Candidate", { "big.txt": "x".repeat(1_000_001) });
  await expect(page.getByRole("alert")).toContainText("limit of 1 MB");
  await expect(app.box("Candidate")).toHaveValue(before);
});

test("a worker that dies is restarted, and the user is told", async ({ page, site }) => {
  const app = await new Playground(page).open(site);
  await app.enter({ references: ["a b"], candidate: "a" });
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {
      throw new Error("simulated crash");
    };
  });
  await app.box("Candidate").fill("a b");
  await expect(page.getByRole("alert")).toContainText("was restarted");
  expect(await app.value("rouge1.f")).toBe(1);
});

test("a job that runs too long gives way to a newer one", async ({ app, page }) => {
  await app.enter({ references: ["a b"], candidate: "a" });
  await page.workers()[0].evaluate(() => {
    self.postMessage = () => {};
  });
  await app.box("Candidate").fill("b");
  await app.box("Candidate").fill("a b");
  expect(await app.value("rouge1.f")).toBe(1);
});
