// The measures for extracts in Chromium, on a long transcript with five annotators and on ten times that.
import { chromium } from "@playwright/test";
import { launchOptions, serve, target } from "../tests/support/site.js";
import { Corpus } from "./corpus.js";
import { openDocument, peakMemory, report, spread } from "./measures.js";

const METRICS = ["summary_accuracy", "extract", "relative_utility", "word_network", "word_pyramid"];
const [site, library] = [await serve(), await serve(`${target}/package`)];

/**
 * Times the JavaScript package on meetings that it has not seen, so that nothing is cached.
 * @param {number} words
 * @param {boolean} withRecogniser
 */
async function fromCold(words, withRecogniser) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${library.url}package.json`);
  const before = await peakMemory(browser);
  const times = [];
  for (let seed = 1; seed <= 5; seed++) {
    const { recognised, ...meeting } = new Corpus(seed).meeting(words);
    const request = { ...meeting, metrics: METRICS, recognised: withRecogniser ? recognised : null };
    const time = await page.evaluate(
      async ([address, json]) => {
        const { default: init, evaluate } = await import(address);
        await init();
        const [request, start] = [JSON.parse(json), performance.now()];
        const reasons = Object.values(evaluate(request).undefined);
        if (reasons.length > 0) throw new Error(reasons.join("; "));
        return performance.now() - start;
      },
      [`${library.url}sumlens.js`, JSON.stringify(request)],
    );
    times.push(time);
  }
  const measured = `${spread(times)}, ${await peakMemory(browser)} (${before} before)`;
  await browser.close();
  return measured;
}

/**
 * Times what makes the page score, up to the frame that shows a new sentence F.
 * @param {import("@playwright/test").Page} page
 * @param {string} event
 * @param {() => Promise<void>} act
 */
async function untilScored(page, event, act) {
  const timer = await page.evaluateHandle((event) => {
    const value = () => document.querySelector('[data-score="extract.f"]')?.getAttribute("data-value");
    const before = value();
    const time = new Promise((resolve) => {
      const look = (/** @type {number} */ start) =>
        value() && value() !== before
          ? setTimeout(() => resolve(performance.now() - start))
          : requestAnimationFrame(() => look(start));
      addEventListener(event, ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
    });
    return { time };
  }, event);
  await act();
  const time = await timer.evaluate(({ time }) => time);
  await page.waitForSelector('[aria-busy="false"]', { timeout: 300_000 });
  return Number(time);
}

/** @param {number} words */
async function inPage(words) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
  await page.goto(site.url);
  for (const name of ["More", /^Mark the source/]) await page.getByRole("button", { name }).click();
  await page.waitForSelector('main:has(.marker) [aria-busy="false"]');
  const before = await peakMemory(browser);
  const { source, references, candidate } = new Corpus(1).meeting(words);
  const entry = (/** @type {string} */ text) => ({ text });
  const document = { source, references: references.map(entry), candidates: [entry(candidate)] };
  const opening = await untilScored(page, "change", () =>
    openDocument(page, { ...document, view: { lens: "extract" } }),
  );
  await page.getByRole("button", { name: "Mark the source" }).click();
  await page.focus("#source");
  await page.keyboard.press("Control+Home");
  const marks = [];
  for (let round = 0; round < 9; round++) {
    marks.push(await untilScored(page, "keydown", () => page.keyboard.press("Enter")));
  }
  const measured = `opening ${opening.toFixed(0)} ms, a mark ${spread(marks)}, ${await peakMemory(browser)} (${before} before)`;
  await browser.close();
  return measured;
}

console.log("| Five annotators | Measured | Aim |\n|:--|--:|--:|");
for (const [words, aim] of /** @type {const} */ ([
  [20_000, "200 ms, 200 MB"],
  [198_000, "ten times that"],
])) {
  report(`All five measures from cold, ${words} words`, await fromCold(words, false), aim);
  report("The same with a recogniser's transcript", await fromCold(words, true), aim);
  report("In the page, to sentence F drawn", await inPage(words), aim);
}
site.close();
library.close();
