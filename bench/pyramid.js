// The pyramid in Chromium: the release site's worker on references and a candidate of 250 words each.
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";
import { openDocument, peakMemory, report, spread, workerTimes } from "./measures.js";

const ROUNDS = 40;
const corpus = new Corpus(3);
const topic = corpus.words(1000);
const summary = () => corpus.prose(corpus.summaryOf(topic, 250));
const site = await serve();

/**
 * Opens a document of that many references in a fresh browser.
 * @param {number} references
 */
async function workbench(references) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
  await page.goto(site.url);
  await page.getByRole("button", { name: "Pyramid, modified" }).click();
  await page.waitForSelector('main:has(.pyramid) [aria-busy="false"]');
  const entry = () => ({ text: summary() });
  const document = {
    source: "",
    references: Array.from({ length: references }, entry),
    candidates: [entry()],
    view: { lens: "pyramid" },
  };
  const start = performance.now();
  await openDocument(page, document);
  await page.getByText("Opened “").waitFor();
  await page.waitForSelector('[aria-busy="false"]');
  return { browser, page, untilDrawn: performance.now() - start };
}

/**
 * Puts new texts in a box, and returns how long the worker took over each.
 * @param {import("@playwright/test").Page} page
 * @param {string} box
 */
async function jobTimes(page, box) {
  const times = await workerTimes(page);
  for (let round = 0; round < ROUNDS; round++) {
    await page.fill(box, summary());
    await page.waitForTimeout(300);
  }
  return times.jsonValue();
}

console.log("| The pyramid | Measured | Aim |\n|:--|--:|--:|");
const four = await workbench(4);
report("Building from four references", spread(await jobTimes(four.page, "#reference-1"), 1), "100 ms");
report("Scoring a candidate against it", spread(await jobTimes(four.page, "#candidate"), 1), "10 ms");
await four.browser.close();

const fifty = await workbench(50);
report(
  "Fifty references, from the file to the pyramid drawn",
  `${fifty.untilDrawn.toFixed(0)} ms`,
  "5,000 ms",
);
report("Peak memory of that tab", await peakMemory(fifty.browser), "300 MB");
await fifty.browser.close();
site.close();
