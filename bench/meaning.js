// The page's delays with the models on.
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/support/site.js";
import { loadModel, openDocument, peakMemory, report, spread } from "./measures.js";
import { example, sentences } from "./prose.js";

const ms = (/** @type {number} */ time) => `${time.toFixed(0)} ms`;

console.log("| With the models | Measured | Aim |\n|:--|--:|--:|");
const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(120_000);
const settled = () => page.waitForSelector('.scores[aria-busy="false"]');
const timed = async (/** @type {() => Promise<unknown>} */ act) => {
  const start = performance.now();
  await act();
  await settled();
  return performance.now() - start;
};
await page.goto(site.url);
const { references, candidates } = example("news.json");
await page.getByRole("button", { name: "Clear all" }).click();
report("From the switch to the models running", ms(await timed(() => loadModel(page))), "none");

/** Adds words to the last sentence of a box, and times each to the frame that shows its scores. */
async function edits(/** @type {string} */ box) {
  const text = (await page.inputValue(box)).trim().slice(0, -1);
  const times = [];
  for (const word of "today again too soon now here later there anyway instead".split(" ")) {
    const timer = await page.evaluateHandle(() => {
      const time = new Promise((resolve) => {
        const look = (/** @type {number} */ start) =>
          requestAnimationFrame(() =>
            document.querySelector('[aria-busy="true"]') ? look(start) : resolve(performance.now() - start),
          );
        addEventListener("input", ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
      });
      return { time };
    });
    await page.fill(box, `${text} ${box.slice(1, 4)} ${word}.`);
    times.push(Number(await timer.evaluate(({ time }) => time)));
  }
  return spread(times);
}

const summary = references.flatMap((/** @type {{text: string}} */ it) => it.text.split(" ")).slice(0, 100);
const start = performance.now();
await openDocument(page, {
  source: sentences(600).join(" "),
  references: [],
  candidates: [{ text: `${summary.join(" ")}.` }],
  meaning: true,
  view: { lens: "other", other: "support" },
});
await page.waitForSelector(".claim");
report(
  "A 100-word summary of a 600-word source, to the first finding",
  ms(performance.now() - start),
  "4,000 ms",
);
await settled();
report(`To all ${await page.locator(".claim").count()}`, ms(performance.now() - start), "20,000 ms");
report("A sentence of that summary edited, to its finding", await edits("#candidate"), "3,000 ms");
report("A sentence of that source edited", await edits("#source"), "3,000 ms");

const openNews = async () => {
  await openDocument(page, {
    source: "",
    references,
    candidates: candidates.slice(0, 1),
    meaning: true,
    view: { lens: "pyramid" },
  });
  await page.waitForSelector(".pyramid");
};
report("The pyramid of four references, with its yardsticks", ms(await timed(openNews)), "none");
report("A sentence of its candidate edited", await edits("#candidate"), "3,000 ms");
report("A sentence of a reference", await edits("#reference-1"), "3,000 ms");
report("Peak memory of that tab", await peakMemory(browser), "800 MB");
await browser.close();
site.close();
