// Match by meaning, with the real model.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { command, expect, Playground, test } from "./support/playground.js";
import { root } from "./support/site.js";

const SHIP = {
  source: "The king bought a large ship. It was built of oak. His advisers worried about the price.",
  references: ["The king bought a large ship."],
  candidate: "The monarch purchased a big vessel.",
};
const MODEL = /model_quantized/;

test.slow();

const theSwitch = (page) => page.getByRole("checkbox", { name: "Match by meaning" });
const panel = (page) => page.getByRole("region", { name: "The model" });
const ready = (page) =>
  expect(panel(page)).toContainText("Matching by meaning, on your device", { timeout: 60_000 });

async function load(app) {
  await theSwitch(app.page).check();
  await app.press(/^Load the model/);
  await ready(app.page);
}

test("a paraphrase with no word of its unit goes from missed to matched, and no word score moves", {
  tag: "@firefox",
}, async ({ app, page }) => {
  const asked = [];
  page.on("request", (request) => MODEL.test(request.url()) && asked.push(request));
  await app.enter(SHIP);
  await app.press("Pyramid, modified");
  await expect(app.marks("Reference 1", "mark.missed")).toContainText(["king bought"]);
  const wordScores = async () => [
    await app.value("rouge1.f"),
    await app.value("js.bits"),
    await app.value("summary_accuracy.score"),
  ];
  const before = await wordScores();
  await expect(theSwitch(page)).not.toBeChecked();
  await theSwitch(page).check();
  await expect(panel(page)).toContainText(/needs a model of (7\d|80) MB/);
  expect([await app.value("pyramid.modified"), asked.length]).toEqual([0, 0]);

  await load(app);
  expect(await app.value("pyramid.modified")).toBe(1);
  expect(await wordScores()).toEqual(before);
  await expect(app.marks("Candidate", "mark.meant")).toHaveText(["The monarch purchased a big vessel"]);
  await expect(app.button(/expressed by meaning, \d+%/)).toContainText(
    /purchased a big vessel.*king bought a large ship/,
  );
  await expect(page.locator(".signature")).toContainText("meaning:all-MiniLM-L6-v2");
  for (const wrong of ["The monarch sold a big vessel.", "The monarch never purchased a big vessel."]) {
    await app.box("Candidate").fill(wrong);
    expect(await app.value("pyramid.modified")).toBe(0);
  }

  await app.box("Candidate").fill(SHIP.candidate);
  await app.scored();
  await page.reload();
  await ready(page);
  expect([await app.value("pyramid.modified"), asked.length]).toEqual([1, 1]);
  await app.press("Clear all", "Undo");
  await expect(theSwitch(page)).toBeChecked();
  await app.press("Remove the model");
  await expect(theSwitch(page)).toBeFocused();
  expect(await app.value("pyramid.modified")).toBe(0);
  await expect(page.locator(".signature")).not.toContainText("meaning");
  await theSwitch(page).check();
  await expect(app.button(/^Load the model/)).toBeVisible();
});

test("semantic links words, and each sentence finds its passage or none", async ({ app, page }) => {
  const texts = { ...SHIP, candidate: `${SHIP.candidate} Bananas ripen in warm kitchens.` };
  await app.enter(texts);
  await app.press("More", /^Semantic match/);
  await expect(page.locator(".card.chosen")).toContainText("needs the model");
  await load(app);
  const { scores } = command({ ...texts, meaning: true, metrics: ["semantic"] });
  expect(await app.value("semantic.f")).toBeCloseTo(scores["semantic.f"], 1.7);
  await page
    .getByRole("toolbar", { name: "In the candidate" })
    .getByRole("button", { name: /^purchased/ })
    .hover();
  await expect(app.marks("Reference 1", "mark.lit")).toHaveText(["bought"]);

  await app.press("More", /^Closest passages/);
  expect(await app.value("closest_passage.close")).toBe(0.5);
  await expect(page.getByRole("toolbar", { name: "Sentences" }).getByRole("button")).toHaveText([
    /monarch.*Source The king bought a large ship/,
    /Bananas.*Nothing in the source is close/,
  ]);
});

test("word scores do not wait while a long source is read, and a newer text takes over", async ({
  app,
  page,
}) => {
  const source = Array.from(
    { length: 1500 },
    (_, at) => `Ship number ${at} left the harbour with a cargo of oak.`,
  ).join(" ");
  await app.enter({ ...SHIP, source });
  await load(app);
  await app.press("More", /^Closest passages/);
  await expect(panel(page)).toContainText(/Reading for meaning: \d+ passages/);
  await app.box("Candidate").fill(SHIP.references[0]);
  await expect(page.locator('[data-score="rouge1.f"]')).toHaveAttribute("data-value", "1");
  await expect(panel(page)).toContainText("Reading for meaning");
  await app.box("Source").fill(SHIP.source);
  expect(await app.value("closest_passage.similarity")).toBeCloseTo(1, 4);
});

test("loading can be cancelled, and a damaged model is refused and not kept", async ({
  app,
  page,
  context,
}) => {
  await app.enter(SHIP);
  await context.route(MODEL, () => {});
  await theSwitch(page).check();
  await app.press(/^Load the model/);
  await expect(panel(page).getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await context.route(MODEL, (route) => route.fulfill({ body: "cut short" }));
  await app.press(/^Load the model/);
  await expect(page.getByRole("alert")).toContainText(
    /model_quantized.onnx is damaged.*still matched by words/,
  );
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await context.unrouteAll();
  await load(app);
  expect(await app.value("pyramid.modified")).toBe(1);
});

test("a site without the model says how to get it, and takes a folder", async ({ app, page, context }) => {
  await context.route(/bytes\.txt/, (route) => route.fulfill({ body: "0\n" }));
  await app.enter(SHIP);
  await theSwitch(page).press("Space");
  await expect(panel(page)).toContainText("./x model");
  await expect(theSwitch(page)).toBeFocused();
  const folder = mkdtempSync(`${tmpdir()}/sumlens-`);
  const choose = async () => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      app.press("Choose a model folder"),
    ]);
    await chooser.setFiles(folder);
  };
  writeFileSync(`${folder}/tokenizer.json`, readFileSync(`${root}/dist/meaning/tokenizer.json`));
  await choose();
  await expect(page.getByRole("alert")).toContainText("that folder has no model_quantized.onnx");
  cpSync(`${root}/dist/meaning/model_quantized.onnx`, `${folder}/onnx/model_quantized.onnx`);
  await choose();
  await ready(page);
  expect(await app.value("pyramid.modified")).toBe(1);
  rmSync(folder, { recursive: true });
});

test("a student's paraphrase of a key idea is found, and shown beside it", async ({ page, site }) => {
  const app = await new Playground(page).open(`${site}#/check`);
  const idea = "Sleep improves memory";
  const document = {
    source: `${idea}. Pupils who sleep eight hours do better in tests. Phones in the bedroom keep many of them awake.`,
    references: [],
    candidates: [{ text: "A good night in bed helps you recall your lessons. Phones keep pupils awake." }],
    ideas: [{ label: idea }],
  };
  await app.drop("Source", {
    "class.sumlens.json": JSON.stringify({ format: "sumlens-document", version: 2, document }),
  });
  await expect(page.locator("#fold-ideas")).toContainText("0 of 1 found");
  await load(app);
  await app.unfold("Key ideas");
  await expect(page.getByRole("list", { name: "Key ideas" })).toContainText(
    /in other words.*Sleep improves.*You wrote A good night/,
  );
  await expect(app.marks("Your summary", "mark.meant").first()).toContainText("night");

  await app.box("Your summary").fill("Phones keep the pupils awake. ".repeat(401));
  await expect(page.getByRole("alert")).toContainText(/2,000 words.*by their words/);
  await expect(page.getByRole("list", { name: "Next steps" })).toBeVisible();
});
